"""Times a turn and a training step beside Transformers and CTranslate2, on $ANYTOD_CORPORA/sgd."""

import json
import logging
import os
import re
import sys
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from anytod.cli import process
from anytod.errors import InputError
from anytod.files import user_path

sys.path.insert(0, str(Path(__file__).parents[1]))

_log = logging.getLogger("anytod.benchmark")


def benchmark(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON alone on stdout")
    add("--rounds", type=int, default=6, help="timed jobs of each kind; default: 6")
    add("--peers", type=user_path, default="~/.cache/anytod/peers", help="their venv")
    arguments = parser.parse_args(argv)
    if "ANYTOD_CORPORA" not in os.environ:
        raise InputError("set ANYTOD_CORPORA to the folder that holds sgd")
    if not 1 <= arguments.rounds <= 50:
        raise InputError("--rounds is from 1 to 50")
    results = _measure(Path(os.environ["ANYTOD_CORPORA"], "sgd"), arguments.peers, arguments.rounds)
    if arguments.json:
        print(json.dumps(results, indent=2))
    else:
        from flax.traverse_util import flatten_dict

        for name, value in flatten_dict(results, sep=".").items():
            print(f"{name:<72}{value}")


def _measure(folder: Path, peers_folder: Path, rounds: int) -> dict[str, Any]:
    from anytod.corpora import CORPORA
    from anytod.models.t5.shipped import BY_FORMAT
    from anytod.models.t5.weight_files.adapters import Adapter
    from tools.benchmarking import bot_turns, ceilings, decoding, peers, scaling, training

    sgd, model = CORPORA["sgd"], Adapter(BY_FORMAT["stream"])
    split, base = sgd.read(folder, "dev", []), model.base().partition("@")[0]
    _log.info("Installing the peers in %s", peers_folder)
    python = peers.install(peers_folder)
    setup = python, model, base
    _log.info("Timing turns")
    turn = decoding.whole_turns(*setup, sgd.dialogues(split.sample(2 * rounds + 1)))
    decode = decoding.same_tokens(*setup, sgd.dialogues(split.sample(rounds + 2)))
    batch = decoding.same_batches(*setup, sgd.dialogues(split.sample(200)), rounds)
    bot_turn = bot_turns.bot_turns(python, Adapter(BY_FORMAT["ask"]), 3 * rounds)
    _log.info("Timing training")
    train = training.seconds_a_turn(*setup, sgd.dialogues(split.sample(200)), rounds)
    step = training.same_batches(*setup, rounds)
    rate, bandwidth = ceilings.operations_a_second(), ceilings.bytes_a_second()
    network = model.metadata().network
    _log.info("Timing long conversations")
    same = list(map(list.__eq__, decode.outputs["ours"], decode.outputs["ctranslate2"]))
    same_rows = list(map(list.__eq__, *(chain(*jobs) for jobs in batch.outputs.values())))
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {
        "speedup": {
            "turn_vs_transformers": turn.speedup_over("transformers"),
            "turn_vs_ctranslate2": turn.speedup_over("ctranslate2"),
            "bot_turn_vs_ctranslate2": bot_turn.speedup_over("ctranslate2"),
            "train_vs_transformers": train.speedup_over(),
            "same_work_decode_vs_ctranslate2": decode.speedup_over("ctranslate2"),
            "same_work_batch_decode_vs_transformers": batch.speedup_over(),
            "same_work_train_vs_transformers": step.speedup_over(),
        },
        "seconds": {
            "turn": turn.summary(),
            "bot_turn": bot_turn.summary(),
            "turn_trained": train.summary(),
            "same_work_decode": decode.summary(),
            "same_work_batch_decode": batch.summary(),
            "same_work_train": step.summary(),
        },
        "agreement": {
            "share_of_identical_decodes": sum(same) / len(same),
            "share_of_identical_batch_rows": sum(same_rows) / len(same_rows),
            "first_losses": {name: round(losses[0], 2) for name, losses in step.outputs.items()},
        },
        "share_of_ceiling": {
            "training": round(training.same_work_operations(network) / step.median / rate, 2),
            "decoding": round(decoding.same_work_bytes(network) / decode.median / bandwidth, 2),
        },
        "chat": scaling.scaling(),
        "machine": {
            "processor": processor and processor[1],
            "cores": len(os.sched_getaffinity(0)),
            "gigaflops": round(rate / 1e9),
            "gigabytes_a_second": round(bandwidth / 1e9, 1),
        },
        "model": base,
    }


if __name__ == "__main__":
    process.restart_with_tuned_malloc()
    sys.exit(process.run("benchmark", benchmark, None))
