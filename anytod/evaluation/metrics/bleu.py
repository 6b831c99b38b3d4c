"""BLEU of the replies."""

from collections.abc import Iterable

import numpy as np
from sacrebleu import BLEU
from scipy import sparse

from anytod.evaluation.metrics.bootstrap import Measure, Sums


def bleu(items: Iterable[Iterable[tuple[str, str]]]) -> Measure:
    """sacreBLEU's corpus score with its defaults. An item is pairs of a reply and its reference."""
    scorer = BLEU(effective_order=True)  # Which changes no count, and spares a warning a sentence.
    rows = []
    for pairs in items:
        rows.append(np.zeros(10))
        for reply, reference in pairs:
            found = scorer.sentence_score(reply, [reference])
            rows[-1] += [*found.counts, *found.totals, found.sys_len, found.ref_len]
    return Measure(sparse.csr_array(np.array(rows)), _combine)


def _combine(sums: Sums) -> np.ndarray:
    rows = sums.astype(int).tolist()
    return np.array([BLEU.compute_bleu(r[:4], r[4:8], r[8], r[9], "exp").score for r in rows])
