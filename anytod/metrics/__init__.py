"""Scores of the agent's outcomes against a corpus's labels."""

from anytod.metrics.summary import Scores, score

__all__ = ["Scores", "score"]
