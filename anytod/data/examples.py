"""Dialogues as training examples."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from jaxtyping import Int

from anytod.agent import Context
from anytod.dialogue import Dialogue, recommend
from anytod.dialogue.label_checks import has_unknown_user_labels
from anytod.formats import format_named
from anytod.weights.vocabulary import EOS, Vocabulary

INPUT_COLUMNS = ("encoder_input_tokens", "encoder_blocks")
TARGET_COLUMNS = (
    "decoder_target_tokens",
    "decoder_blocks",
    "decoder_positions",
    "decoder_loss_weights",
)


@dataclass(frozen=True)
class Example:
    """One encoder input, with all the answers that share it laid end to end."""

    inputs: Int[np.ndarray, "S input_columns"]
    targets: Int[np.ndarray, "T target_columns"]


def plain_example(inputs: Sequence[int], targets: Sequence[int]) -> Example:
    """Makes an ordinary T5X example, whose input is one block and whose target is one answer."""
    return _example((tuple(inputs),), [(token, 0, place, 1) for place, token in enumerate(targets)])


@dataclass(frozen=True)
class ExampleMaker:
    """Words a dialogue's turns in a format, and tokenises them into examples."""

    format: str
    vocabulary: Vocabulary
    input_length: int
    target_length: int
    tracking_share: float = 1.0
    """The share of the tracker's questions to keep (the paper's pass 1)."""
    selection_share: float = 1.0
    """The share of turns that also get an example of selection (the paper's pass 2)."""
    override_share: float = 1.0
    """The share of selection examples to keep where the system overrode the recommendation."""
    ablations: tuple[str, ...] = ()
    counts: Counter[str] = field(default_factory=Counter)
    """Counts all `questions`, and those that were `truncated`, `too_long` or `mislabelled`."""

    def examples(self, dialogue: Dialogue) -> Iterator[Example]:
        for part in dialogue.as_read:
            yield from self._examples_of(part)

    def _examples_of(self, dialogue: Dialogue) -> Iterator[Example]:
        encode = self.vocabulary.encode
        rng, tracking_rng = random.Random(dialogue.id), random.Random(f"{dialogue.id} tracking")
        form = format_named(self.format, self.ablations)(self.vocabulary.count, self.input_length)
        shared_blocks: tuple[tuple[int, ...], ...] = ()
        targets: list[tuple[int, int, int, int]] = []
        for question, answer in form.gold(dialogue):
            _, exchange_number, stage = question.key
            turn = exchange_number - len(dialogue.before)
            if _is_mislabelled(dialogue, turn, stage):
                self.counts.update(questions=1, mislabelled=1)
                continue
            if stage == "selection" and rng.random() >= self._chance_to_keep(dialogue, turn):
                continue
            if stage == "tracking" and tracking_rng.random() >= self.tracking_share:
                continue
            blocks, prefix = self.vocabulary.encode_blocks(question.blocks), encode(question.prefix)
            segment = [
                (token, len(blocks) - 1, position, int(position >= len(prefix)))
                for position, token in enumerate((*prefix, *encode(answer), EOS))
            ]
            too_long = (
                sum(map(len, blocks)) > self.input_length or len(segment) > self.target_length
            )
            self.counts.update(questions=1, truncated=question.truncated, too_long=too_long)
            if too_long:
                continue
            if (
                blocks[: len(shared_blocks)] != shared_blocks
                or len(targets) + len(segment) > self.target_length
            ):
                yield _example(shared_blocks, targets)
                targets = []
            shared_blocks = blocks
            targets += segment
        if targets:
            yield _example(shared_blocks, targets)

    def _chance_to_keep(self, dialogue: Dialogue, turn: int) -> float:
        if self.override_share < 1:
            exchanges = Context.of_turn(dialogue, turn).exchanges
            recommended = recommend(dialogue.program, dialogue.schema, exchanges)
            if recommended and not set(exchanges[-1].system_actions) <= set(recommended):
                return self.selection_share * self.override_share
        return self.selection_share


def _is_mislabelled(dialogue: Dialogue, turn: int, stage: str) -> bool:
    """Whether the answer would teach the model a name that is not in the schema."""
    exchange, schema = dialogue.exchanges[turn], dialogue.schema
    if stage == "selection":
        return not set(exchange.system_actions) <= schema.system_action.keys()
    return has_unknown_user_labels(exchange, schema)


def _example(
    blocks: tuple[tuple[int, ...], ...], targets: list[tuple[int, int, int, int]]
) -> Example:
    numbers = np.repeat(range(len(blocks)), list(map(len, blocks)))
    inputs = np.stack([np.concatenate(blocks), numbers], axis=1)
    columns = np.array(targets, np.int32).reshape(-1, len(TARGET_COLUMNS))
    return Example(inputs.astype(np.int32), columns)
