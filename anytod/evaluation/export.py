"""`--export`: a folder with our predictions, and those that a corpus's own scorer reads."""

import json
import os
from dataclasses import replace
from pathlib import Path

from anytod.errors import InputError
from anytod.evaluation.predictions import prediction_lines
from anytod.evaluation.replay import Replay
from anytod.files import write_whole

PREDICTIONS_FILE = "predictions.jsonl"
# DSTC8's scorer reads every .json file of the folder, so ours have other endings.
SIGNATURE_FILE = "signature.txt"


def check_folder(folder: Path) -> None:
    """Files of an earlier export would be scored together with the new ones."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"--export {folder}: choose a new or empty folder")
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"--export {folder}: {nearest} is no folder that you can write to")


def export(replay: Replay, folder: Path) -> None:
    evaluated = replay.evaluated
    replies = dict(zip((one.id for one in evaluated.dialogues), replay.replies, strict=True))
    options = evaluated.protocol.ablation.options(None, evaluated.task.format)
    if evaluated.task.reworded:
        [variant] = evaluated.task.corpus.variants(evaluated.split)
        options = replace(options, variant=variant)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in evaluated.task.corpus.official_files(
        evaluated.split, options, replies
    ).items():
        write_whole(folder / name, json.dumps(content, indent=1) + "\n")
    write_whole(folder / SIGNATURE_FILE, replay.signature + "\n")
    write_whole(
        folder / PREDICTIONS_FILE, "".join(f"{line}\n" for line in prediction_lines(replay))
    )
