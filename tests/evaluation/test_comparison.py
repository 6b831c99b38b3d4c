"""The paired bootstrap, against the sign test."""

import json

import pytest
from scipy import stats

from anytod.errors import InputError
from anytod.evaluation.comparison import Side, compare


def write(path, marks, first=0):
    labels = {"state": {}, "user_actions": None, "selected": None}
    lines = [
        {
            "dialogue": str(n),
            "turn": 0,
            "utterance": "",
            **labels,
            "gold": labels,
            "verdicts": {"jga": mark},
        }
        for n, mark in enumerate(marks, first)
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def test_pairing_finds_a_gain_that_the_two_intervals_would_hide(tmp_path):
    alike = [True, False] * 150
    a = write(tmp_path / "a.jsonl", alike + [False] * 40 + [True] * 22)
    b = write(tmp_path / "b.jsonl", alike + [True] * 40 + [False] * 22)
    result = compare(Side.read(a), Side.read(b))
    assert list(result["scores"]) == ["jga"]
    assert result["scores"]["jga"]["difference"] == pytest.approx(100 * 18 / 362, abs=0.01)
    assert result["scores"]["jga"]["p"] == pytest.approx(stats.binomtest(40, 62).pvalue, abs=0.012)
    assert len(result["changed"]) == 62


def test_programs_are_compared_by_how_much_they_recommend(tmp_path):
    def side(name, *advice):
        path = write(tmp_path / name, [True] * len(advice))
        lines = [
            json.loads(line) | {"recommended": list(actions), "verdicts": {"coverage": True}}
            for line, actions in zip(path.read_text().splitlines(), advice, strict=True)
        ]
        path.write_text("\n".join(map(json.dumps, lines)))
        return Side.read(path)

    sizes = compare(side("a", "xyz", "xy"), side("b", "x", "x"))["scores"]["recommended_mean"]
    assert (sizes["a"], sizes["b"], sizes["difference"]) == (2.5, 1, -1.5)


def test_a_sweep_pools_the_final_test_predictions_of_its_runs(tmp_path):
    for run, first in (("one", 0), ("two", 5)):
        folder = tmp_path / run / "inference_eval"
        write(folder / "star-test-100-predictions.jsonl", [True] * 2, first)
        for name in ("star-dev-100", "star-test-20"):
            write(folder / f"{name}-predictions.jsonl", [False])
    assert [dialogue for dialogue, _ in Side.read(tmp_path).turns] == ["0", "1", "5", "6"]

    (tmp_path / "three").mkdir()
    with pytest.raises(InputError, match="hold no predictions: three"):
        Side.read(tmp_path)
    write(tmp_path / "three/predictions.jsonl", [True])
    with pytest.raises(InputError, match="dialogue 0, turn 0, is twice"):
        Side.read(tmp_path)


def test_a_score_with_other_gold_labels_is_left_out(tmp_path):
    a, b = (write(tmp_path / name, [True]) for name in "ab")
    b.write_text(
        b.read_text().replace('"gold": {"state": {}', '"gold": {"state": {"day": "Monday"}')
    )
    with pytest.raises(InputError, match="no score in common"):
        compare(Side.read(a), Side.read(b))
