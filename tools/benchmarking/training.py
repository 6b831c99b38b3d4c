"""Times training steps against Transformers, both with the shipped model's LoRA and AdamW."""

import contextlib
import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from anytod.data import pipeline
from anytod.data.batching import Batch, to_batch
from anytod.data.examples import Example, ExampleMaker
from anytod.devices.network import Params
from anytod.dialogue import Dialogue
from anytod.models.stacks import PLAIN
from anytod.models.t5 import network as t5
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import lora
from anytod.models.t5.trainable import T5Network
from anytod.models.t5.weight_files import huggingface
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.settings import Optimizer, Partitioning, Step
from anytod.training.trainer import Trainer, has_bfloat16
from tools.benchmarking.decoding import paper_passes
from tools.benchmarking.peers import Side, Timed, peer
from tools.benchmarking.timing import Timings, timed

SAME_WORK_BATCH = 4, 512, 128

_PEER_TURNS = 2
_BY_ROW = Step(microbatches=SAME_WORK_BATCH[0], z_loss=0.0)


def seconds_a_turn(
    python: Path, model: Adapter, base: str, dialogues: Sequence[Dialogue], rounds: int
) -> Timings:
    """Times training per turn. Our step takes a packed row, and the peer's takes two turns."""
    metadata, vocabulary = model.metadata(), model.vocabulary()
    lengths = metadata.input_length, metadata.target_length
    maker = ExampleMaker(metadata.format, vocabulary, *lengths)
    examples = [example for dialogue in dialogues for example in maker.examples(dialogue)]
    shuffled = pipeline.stored_examples(examples, seed=0)
    rows = list(itertools.islice(pipeline.packed_batches([(shuffled, 1)], lengths, 1, 0, [0]), 128))
    examples_a_row = np.mean([row["encoder_segment_ids"].max() for row in rows])
    turn_count = sum(len(dialogue.exchanges) for dialogue in dialogues)
    turns_a_row = examples_a_row * turn_count / len(examples)
    rng = np.random.default_rng(0)
    step = timed(_stepper(metadata.network, base, Step(bfloat16_products=True)))

    def ours(job: int) -> Timed:
        seconds, loss = step(rows[job])
        return seconds / turns_a_row, loss

    by_dialogue = [paper_passes(dialogue, vocabulary) for dialogue in dialogues[: rounds + 1]]
    chosen = [
        [pair for turn in rng.choice(len(turns), _PEER_TURNS) for pair in turns[turn]]
        for turns in by_dialogue
    ]

    def theirs(side: Side, job: int) -> Timed:
        seconds, loss = side(
            {"batches": [([inputs], [targets]) for inputs, targets in chosen[job]]}
        )
        return seconds / _PEER_TURNS, loss

    sides: dict[str, Side] = {"ours": ours}
    with contextlib.ExitStack() as stack:
        for bfloat16 in {False, has_bfloat16()}:
            options = _options(metadata.network, base) | {"bfloat16": bfloat16}
            side = stack.enter_context(peer(python, "transformers_trainer", **options))
            sides["transformers_bfloat16" if bfloat16 else "transformers"] = partial(theirs, side)
        return Timings.of(sides, range(rounds + 1))


def same_batches(python: Path, model: Adapter, base: str, rounds: int) -> Timings:
    """Times both sides on the same random tokens, in float32.

    LoRA starts at zero, so the first losses can be compared. Working on one row at a time stays in
    the processor's cache. We always do that, and the peer is timed both ways.
    """
    (rows, *lengths), rng = SAME_WORK_BATCH, np.random.default_rng(0)
    config = replace(model.metadata().network, age_bias=False)
    step = _stepper(config, base, _BY_ROW)

    def ours(job: dict[str, list]) -> float:
        examples = [
            Example(
                np.array([(token, 0) for token in inputs]),
                np.array([(token, 0, position, 1) for position, token in enumerate(targets)]),
            )
            for inputs, targets in zip(*job["batches"][0], strict=True)
        ]
        return step(to_batch([[example] for example in examples], (lengths[0], lengths[1])))

    jobs = [
        {"batches": [[rng.integers(3, 32_000, (rows, length)).tolist() for length in lengths]]}
        for _ in range(rounds + 1)
    ]
    with peer(python, "transformers_trainer", **_options(config, base)) as transformers:

        def by_row(job: dict[str, list]) -> Timed:
            pairs = zip(*job["batches"][0], strict=True)
            return transformers({"batches": [([inputs], [targets]) for inputs, targets in pairs]})

        sides = {"ours": timed(ours), "transformers": transformers, "transformers_by_row": by_row}
        return Timings.of(sides, jobs)


def same_work_operations(config: T5Config) -> int:
    """Returns XLA's count of the floating-point operations in one step's gradients."""
    (rows, inputs, targets), config = SAME_WORK_BATCH, replace(config, age_bias=False)
    batch = {
        name: jnp.zeros((rows, inputs if name.startswith("encoder") else targets), int)
        for name in (*t5.FEATURES, "decoder_target_tokens", "decoder_loss_weights")
    }

    def gradients(params: Params) -> Any:
        trained = {name: array for name, array in params.items() if lora.is_trained(config, name)}
        key = jax.random.key(0)
        return jax.grad(lambda weights: t5.loss(config, params | weights, batch, key, PLAIN, 0.0))(
            trained
        )

    costs: Any = jax.jit(gradients).lower(t5.param_shapes(config)).cost_analysis()
    return int(costs["flops"])


def _options(config: T5Config, base: str) -> dict[str, object]:
    frozen = config.frozen_encoder_layers
    return {"model_name": base, "rank": config.lora_rank, "frozen_layers": frozen}


def _stepper(config: T5Config, base: str, settings: Step) -> Callable[[Batch], float]:
    trainer = Trainer(T5Network(config), Optimizer("adamw", 1e-4), settings, Partitioning(), seed=0)
    state = trainer.new_state(huggingface.load_params(base))

    def step(batch: Batch) -> float:
        nonlocal state
        state, loss = jax.block_until_ready(trainer.step(state, batch))
        return float(loss)

    return step
