"""Training steps beside Transformers, both with the shipped model's LoRA and AdamW."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import jax
import numpy as np

from anytod.data.batching import pack, to_batch
from anytod.data.examples import Example, ExampleMaker
from anytod.dialogue import Dialogue
from anytod.engine import huggingface
from anytod.engine.adapters import Adapter
from anytod.engine.optimizers import Optimizer
from anytod.engine.sharding import Partitioning
from anytod.engine.trainer import Batch, Step, Trainer
from anytod.models.config import T5Config
from tools.benchmarking.decoding import paper_passes
from tools.benchmarking.peers import Timed, peer
from tools.benchmarking.timing import Timings, timed

SAME_WORK_BATCH = 4, 512, 128

_PEER_TURNS = 2


def seconds_a_turn(
    python: Path, model: Adapter, base: str, dialogues: Sequence[Dialogue], rounds: int
) -> Timings:
    """Both passes of every turn. Ours trains a packed row; the peer, two turns of a dialogue."""
    description, vocabulary = model.description(), model.vocabulary()
    lengths = description.input_length, description.target_length
    maker = ExampleMaker(description.format, vocabulary, *lengths)
    examples = [example for one in dialogues for example in maker.examples(one)]
    sizes = np.array([(len(one.inputs), len(one.targets)) for one in examples])
    rows, rng = pack(sizes, np.array(lengths)), np.random.default_rng(0)
    turns_a_row = sum(len(one.exchanges) for one in dialogues) / len(rows)
    step = timed(_stepper(description.network, base))

    def ours(job: int) -> Timed:
        seconds, loss = step(to_batch([[examples[one] for one in rows[job]]], lengths))
        return seconds / turns_a_row, loss

    def theirs(job: int) -> Timed:
        turns = paper_passes(dialogues[job], vocabulary)
        chosen = [one for turn in rng.choice(len(turns), _PEER_TURNS) for one in turns[turn]]
        seconds, loss = transformers({"batches": [([one], [other]) for one, other in chosen]})
        return seconds / _PEER_TURNS, loss

    with peer(
        python, "transformers_trainer", **_options(description.network, base)
    ) as transformers:
        return Timings.of({"ours": ours, "transformers": theirs}, range(rounds + 1))


def same_batches(python: Path, model: Adapter, base: str, rounds: int) -> Timings:
    """Random tokens. LoRA starts at zero, so the first losses can be compared."""
    (rows, *lengths), rng = SAME_WORK_BATCH, np.random.default_rng(0)
    config = replace(model.description().network, age_bias=False)
    step = _stepper(config, base)

    def ours(job: dict[str, list]) -> float:
        examples = [
            Example(
                np.array([(token, 0) for token in inputs]),
                np.array([(token, 0, position, 1) for position, token in enumerate(targets)]),
            )
            for inputs, targets in zip(*job["batches"][0], strict=True)
        ]
        return step(to_batch([[one] for one in examples], (lengths[0], lengths[1])))

    jobs = [
        {"batches": [[rng.integers(3, 32_000, (rows, length)).tolist() for length in lengths]]}
        for _ in range(rounds + 1)
    ]
    with peer(python, "transformers_trainer", **_options(config, base)) as transformers:
        return Timings.of({"ours": timed(ours), "transformers": transformers}, jobs)


def _options(config: T5Config, base: str) -> dict[str, object]:
    frozen = config.frozen_encoder_layers
    return {"model_name": base, "rank": config.lora_rank, "frozen_layers": frozen}


def _stepper(config: T5Config, base: str) -> Callable[[Batch], float]:
    trainer = Trainer(config, Optimizer("adamw", 1e-4), Step(z_loss=0.0), Partitioning(), seed=0)
    state = trainer.new_state(huggingface.load_params(base))

    def step(batch: Batch) -> float:
        nonlocal state
        state, loss = jax.block_until_ready(trainer.step(state, batch))
        return float(loss)

    return step
