"""Scores of the agent's outcomes against a corpus's labels."""

from anytod.metrics.summary import Scores, score, score_verdicts
from anytod.metrics.turns import ScoredTurn, scored_turns

__all__ = ["ScoredTurn", "Scores", "score", "score_verdicts", "scored_turns"]
