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
    rows = sums.astype(int).tolist()
    return np.array([BLEU.compute_bleu(r[:4], r[4:8], r[8], r[9], "exp").score for r in rows])
