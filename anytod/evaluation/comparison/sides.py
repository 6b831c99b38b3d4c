"""Finds and reads the predictions on one side of a comparison."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from anytod.errors import InputError, first_few
from anytod.evaluation.export import PREDICTIONS_FILE, SIGNATURE_FILE
from anytod.evaluation.metrics import Scores
from anytod.evaluation.predictions import Prediction, read_predictions
from anytod.files import read_json

_RESULT = re.compile(r"(?P<name>.+-(?P<split>\w+))-(?P<step>\d+)-predictions\.jsonl")


@dataclass(frozen=True)
class Side:
    path: Path
    files: Sequence[Path]
    turns: Mapping[tuple[str, int], Prediction]
    """By the dialogue's id and the turn's number."""

    @classmethod
    def read(cls, path: Path) -> "Side":
        """`path` is a file, a folder of one evaluation or run, or a folder of several."""
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        files = [path] if path.is_file() else _files_in(path)
        turns: dict[tuple[str, int], Prediction] = {}
        for file in files:
            for line in read_predictions(file):
                if (place := (line["dialogue"], line["turn"])) in turns:
                    raise InputError(
                        f"{file}: dialogue {place[0]}, turn {place[1]}, is twice in {path}; "
                        "runs can be pooled only if they score different dialogues"
                    )
                turns[place] = line
        return cls(path, files, turns)

    @property
    def signatures(self) -> list[str]:
        return list(filter(None, map(_signature_beside, self.files)))


def _files_in(folder: Path) -> list[Path]:
    """The folder's own predictions, or else those of each folder in it, as of a sweep's runs."""
    if own := _final_predictions(folder):
        return [own]
    runs = sorted(path for path in folder.iterdir() if path.is_dir() and path.name[0] != ".")
    found = {run: _final_predictions(run) for run in runs}
    if not any(found.values()):
        raise InputError(
            f"{folder}: holds no predictions; anytod evaluate --export DIR writes them"
        )
    if lacking := [run.name for run, file in found.items() if not file]:
        raise InputError(f"{folder}: these folders hold no predictions: {first_few(lacking)}")
    return list(filter(None, found.values()))


def _final_predictions(folder: Path) -> Path | None:
    """An export's file, or a run's at its last step. The test split wins over any other."""
    if (folder / PREDICTIONS_FILE).is_file():
        return folder / PREDICTIONS_FILE
    ranks = {
        path: (int(parts["step"]), parts["split"] == "test")
        for path in (*folder.glob("*.jsonl"), *folder.glob("inference_eval/*.jsonl"))
        if (parts := _RESULT.fullmatch(path.name))
    }
    final = sorted(path for path, rank in ranks.items() if rank == max(ranks.values()))
    if len(final) > 1:
        names = first_few([path.name for path in final])
        raise InputError(f"{folder}: holds several evaluations; name one of {names}")
    return final[0] if final else None


def _signature_beside(file: Path) -> str | None:
    if file.name == PREDICTIONS_FILE and (text := file.with_name(SIGNATURE_FILE)).is_file():
        return text.read_text("utf-8").strip()
    scores = file.with_name(file.name.replace("-predictions.jsonl", "-scores.json"))
    return (
        read_json(scores, Scores).get("signature") if scores != file and scores.is_file() else None
    )
