"""BLEU of the replies."""

from collections.abc import Sequence

from sacrebleu import BLEU

from anytod.metrics.turns import ScoredTurn


def reply_bleu(turns: Sequence[ScoredTurn]) -> float:
    """sacreBLEU's corpus score with its defaults, in percent."""
    replies = [turn.predicted.reply for turn in turns]
    return float(BLEU().corpus_score(replies, [[turn.gold.reply for turn in turns]]).score)
