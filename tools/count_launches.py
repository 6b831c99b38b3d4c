"""Evaluates a model on $ANYTOD_CORPORA/sgd on virtual devices, and counts JAX's launches."""

import dataclasses
import hashlib
import itertools
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest import mock

from anytod.cli import process
from anytod.errors import InputError
from anytod.files import user_path

sys.path.insert(0, str(Path(__file__).parents[1]))


def count_launches(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    add = parser.add_argument
    add("model", type=user_path, help="a MODEL_DIR, a checkpoint or an adapter")
    add("--dialogues", type=int, default=128, help="of the dev split; default: 128")
    add("--devices", type=int, default=8, help="default: 8")
    add("--model_parallel", type=int, default=1, help="default: 1")
    add("--batch_size", type=int, default=32, help="Decoding.batch_size; default: 32")
    arguments = parser.parse_args(argv)
    if "ANYTOD_CORPORA" not in os.environ:
        raise InputError("set ANYTOD_CORPORA to the folder that holds sgd")
    os.environ.update(JAX_PLATFORMS="cpu", JAX_NUM_CPU_DEVICES=str(arguments.devices))

    from anytod.corpora import CORPORA
    from anytod.devices.sharding import Layout
    from anytod.evaluation.replay import predict_all
    from anytod.formats import TextPredictor
    from anytod.models.t5.config import Decoding
    from anytod.models.t5.decoding import batches, guiding
    from anytod.models.t5.jax_model import JaxModel
    from anytod.models.t5.trainable import T5Network
    from anytod.models.t5.weight_files.adapters import find_weights
    from anytod.settings import Partitioning
    from tools.benchmarking.launches import counted

    stored, sgd = find_weights(arguments.model), CORPORA["sgd"]
    split = sgd.read(Path(os.environ["ANYTOD_CORPORA"], "sgd"), "dev", [])
    dialogues = sgd.dialogues(split.sample(arguments.dialogues))
    layout = Layout(Partitioning(arguments.model_parallel), T5Network(stored.metadata().network))
    broken, breaks = [], batches._breaks_constraint
    callbacks, masks = itertools.count(), guiding._masks

    def noted(*given: Any) -> bool:
        broken.append(breaks(*given))
        return broken[-1]

    def called_back(*given: Any) -> Any:
        next(callbacks)
        return masks(*given)

    with (
        counted() as counts,
        mock.patch.object(batches, "_breaks_constraint", noted),
        mock.patch.object(guiding, "_masks", called_back),
    ):
        model = JaxModel.load(stored, Decoding(batch_size=arguments.batch_size), layout)
        turns = [
            turn for replies in predict_all(TextPredictor(model), dialogues) for turn in replies
        ]
    answers = [call.answer for turn in turns for call in turn.model_calls]
    report = {
        "turns": len(turns),
        "rows": len(answers),
        "rows_decoded_again": sum(broken),
        "rows_that_did_not_end": answers.count(None),
        **dataclasses.asdict(counts),
        "callbacks_a_device": next(callbacks) // arguments.devices,
        "digest_of_answers": hashlib.sha256(json.dumps(answers).encode()).hexdigest()[:16],
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    sys.exit(process.run("count_launches", count_launches, None))
