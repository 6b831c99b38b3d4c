"""Scores of the agent's replies against a corpus's labels."""

from anytod.evaluation.metrics.summary import Scores, judgements, score, score_verdicts
from anytod.evaluation.metrics.turns import ScoredTurn, scored_turns

__all__ = ["ScoredTurn", "Scores", "judgements", "score", "score_verdicts", "scored_turns"]
