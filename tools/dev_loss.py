"""Pass 1's loss a turn on held-out data, which compares checkpoints in a minute each."""

import argparse
import itertools
import json
import operator
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import jax
import numpy as np
import optax

from anytod.bots import testing
from anytod.bots.folder import Definition
from anytod.corpora import CORPORA
from anytod.data.batching import to_batch
from anytod.data.examples import ExampleMaker
from anytod.dialogue import AnswerKey, Dialogue
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.engine.adapters import StoredModel, find_model
from anytod.models import t5

_DIALOGUES = 25
_LENGTHS = ((512, 192), (1024, 320))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="+")
    parser.add_argument("--from", dest="sgd", type=Path, required=True, help="SGD's folder")
    arguments = parser.parse_args()

    sgd = CORPORA["sgd"].dialogues(CORPORA["sgd"].read(arguments.sgd, "dev", []).sample(150))
    sets = {
        "sgd_unseen": [one for one in sgd if not any(key.seen for key in one.keys)][:_DIALOGUES],
        "bots": list(_dev_bots()),
    }
    for path in arguments.models:
        stored = find_model(path)
        print(json.dumps({"step": stored.step(), **_losses(stored, sets)}), flush=True)


def _dev_bots() -> Iterator[Dialogue]:
    for folder in sorted((Path(__file__).parent / "bots/dev").iterdir()):
        bot = Definition.read(folder)
        for result in testing.run_without_model(bot, testing.cases_of(bot)):
            states = itertools.accumulate((reply.heard for reply in result.replies), operator.or_)
            exchanges = tuple(
                replace(
                    reply.as_exchange(),
                    state=state,
                    user_actions=(OFF_TOPIC,) if reply.off_topic else reply.user_actions,
                )
                for reply, state in zip(result.replies, states, strict=True)
            )
            keys = (AnswerKey({}, frozenset(), scored=False),) * len(exchanges)
            yield Dialogue(result.case.name, bot.schema, lambda turn: (), exchanges, keys)


def _losses(stored: StoredModel, sets: dict[str, list[Dialogue]]) -> dict[str, float]:
    description = stored.description()
    params = jax.device_put(dict(stored.merged_weights()))
    logits = jax.jit(partial(t5.logits, replace(description.network, lora_rank=0)))
    maker = ExampleMaker(description.format, stored.vocabulary(), *_LENGTHS[-1], selection_share=0)
    losses = {}
    for name, dialogues in sets.items():
        total = 0.0
        for example in itertools.chain.from_iterable(map(maker.examples, dialogues)):
            size = len(example.inputs), len(example.targets)
            batch = to_batch(
                [[example]], next(one for one in _LENGTHS if np.less_equal(size, one).all())
            )
            each = optax.softmax_cross_entropy_with_integer_labels(
                logits(params, batch), batch["decoder_target_tokens"]
            )
            total += float((each * batch["decoder_loss_weights"]).sum())
        losses[name] = round(total / sum(len(one.exchanges) for one in dialogues), 2)
    return losses


if __name__ == "__main__":
    main()
