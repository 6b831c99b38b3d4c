"""BLEU of the replies."""

from collections.abc import Iterable

import numpy as np
from sacrebleu import BLEU
from scipy import sparse

from anytod.evaluation.metrics.bootstrap import Measure, Sums


def bleu(items: Iterable[Iterable[tuple[str, str]]]) -> Measure:
    """Measures sacreBLEU's default corpus score. An item is a list of (reply, reference) pairs."""
    # `effective_order` changes no count. Without it, sacreBLEU warns about every sentence.
    scorer = BLEU(effective_order=True)
    rows = []
    for pairs in items:
        rows.append(np.zeros(10))
        for reply, reference in pairs:
            sentence = scorer.sentence_score(reply, [reference])
            rows[-1] += [*sentence.counts, *sentence.totals, sentence.sys_len, sentence.ref_len]
    return Measure(sparse.csr_array(np.array(rows)), _combine)


def _combine(sums: Sums) -> np.ndarray:
    return np.array(list(map(_score, sums.astype(int).tolist())))


def _score(row: list[int]) -> float:
    matches, totals, (length, reference_length) = row[:4], row[4:8], row[8:]
    if not reference_length:
        return np.nan
    return BLEU.compute_bleu(matches, totals, length, reference_length, "exp").score
