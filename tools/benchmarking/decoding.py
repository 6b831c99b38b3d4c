"""Times decoding against other libraries: whole turns, and identical amounts of work."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from anytod.agent import Agent
from anytod.agent.replay import replay
from anytod.dialogue import Dialogue
from anytod.formats import FORMATS, TextTracker
from anytod.models.t5 import network as t5
from anytod.models.t5.config import Decoding, T5Config
from anytod.models.t5.decoding import BatchGenerator, Generator, Request
from anytod.models.t5.decoding.device_loop import is_read_each_step
from anytod.models.t5.jax_model import JaxModel
from anytod.models.t5.weight_files import huggingface
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.weights.vocabulary import EOS, PAD, Vocabulary
from tools.benchmarking.peers import Side, Timed, peer
from tools.benchmarking.timing import Timings, timed

SAME_WORK_TOKENS = 700, 100
SAME_WORK_ROWS = 16

Pass = tuple[list[int], list[int]]


def paper_passes(dialogue: Dialogue, vocabulary: Vocabulary) -> list[list[Pass]]:
    """Returns the input and target tokens of each turn's two passes."""
    turns: list[list[Pass]] = [[] for _ in dialogue.exchanges]
    for question, answer in FORMATS["paper"].with_default_limit(vocabulary.count).gold(dialogue):
        [inputs] = vocabulary.encode_blocks(question.blocks)
        turns[question.key[1]].append((list(inputs), [*vocabulary.encode(answer), EOS]))
    return turns


def _tracking_input(turn: Sequence[Pass]) -> list[int]:
    inputs, _ = turn[0]
    return inputs


def live_turn(agent: Agent, dialogue: Dialogue, turn: int) -> None:
    """Tracks and selects for one turn, with the corpus's earlier turns as its history."""
    only_turn = slice(turn, turn + 1)
    exchanges, keys = dialogue.exchanges[only_turn], dialogue.keys[only_turn]
    before = dialogue.exchanges[:turn]
    replay(agent, [replace(dialogue, before=before, exchanges=exchanges, keys=keys)])


def whole_turns(python: Path, model: Adapter, base: str, dialogues: Sequence[Dialogue]) -> Timings:
    """Times one turn of each dialogue. Our agent answers the earlier ones first, as a bot would.

    No model of this size is trained on the paper's layout, so the peers write as many tokens as
    the right answers have.
    """
    vocabulary, rng = model.vocabulary(), np.random.default_rng(0)
    jobs = [(dialogue, int(rng.integers(len(dialogue.exchanges)))) for dialogue in dialogues]

    def answer(agent: Agent, job: tuple[Dialogue, int]) -> Timed:
        dialogue, timed_turn = job
        for turn in range(timed_turn):
            live_turn(agent, dialogue, turn)
        return timed(lambda _: live_turn(agent, *job))(None)

    def in_paper_layout(side: Side) -> Side:
        def run(job: tuple[Dialogue, int]) -> Timed:
            dialogue, turn = job
            passes = paper_passes(dialogue, vocabulary)[turn]
            return side({"passes": [(inputs, len(targets)) for inputs, targets in passes]})

        return run

    # Another instance compiles the shapes, so that the timed one has seen none of the answers.
    rehearsal = Agent.around(TextTracker(JaxModel.live(model)))
    for job in jobs:
        answer(rehearsal, job)
    agent = Agent.around(TextTracker(JaxModel.live(model)))
    with contextlib.ExitStack() as stack:
        sides: dict[str, Side] = {"ours": lambda job: answer(agent, job)}
        for name, int8 in (("transformers", False), ("transformers", True), ("ctranslate2", True)):
            side = stack.enter_context(peer(python, f"{name}_decoder", model_name=base, int8=int8))
            sides[f"{name}_int8" if int8 else name] = in_paper_layout(side)
        return Timings.of(sides, jobs)


@dataclass(frozen=True)
class _Exactly:
    """A constraint that allows `length` tokens other than EOS, and then only EOS."""

    length: int
    size: int

    def allowed(self) -> np.ndarray:
        is_eos: np.ndarray = np.arange(self.size) == EOS
        return ~is_eos if self.length else is_eos

    def after(self, token: int) -> "_Exactly":
        return replace(self, length=self.length - 1)


def same_tokens(python: Path, model: Adapter, base: str, dialogues: Sequence[Dialogue]) -> Timings:
    """Times decoding a fixed number of tokens with the base model, in float32 with no guessing."""
    (length, count), vocabulary = SAME_WORK_TOKENS, model.vocabulary()
    config = replace(model.metadata().network, age_bias=False)
    decoding = Decoding(half_weights=False, guess=False)
    generator = Generator(config, huggingface.weights(base), decoding, count + 2)
    limits: Any = _Exactly(count, vocabulary.size)

    def ours(job: dict[str, Any]) -> list[list[int]]:
        [(inputs, _)] = job["passes"]
        [best] = generator.generate([Request((tuple(inputs),), (), limits)])
        return [list(best.tokens) if best else []]

    last_turns = (paper_passes(dialogue, vocabulary)[-1] for dialogue in dialogues)
    texts = map(_tracking_input, last_turns)
    jobs = [{"passes": [(tokens[-length:], count)]} for tokens in texts if len(tokens) >= length]
    with peer(python, "ctranslate2_decoder", model_name=base, int8=False) as theirs:
        return Timings.of({"ours": timed(ours), "ctranslate2": theirs}, jobs)


def same_batches(
    python: Path, model: Adapter, base: str, dialogues: Sequence[Dialogue], rounds: int
) -> Timings:
    """Times the batch decoder that evaluation uses, with the base model in float32."""
    (length, count), vocabulary = SAME_WORK_TOKENS, model.vocabulary()
    config = replace(model.metadata().network, age_bias=False)
    weights = huggingface.load_params(base)
    # The peer may not stop early, so nor may we. EOS now ties with PAD, whose lower id wins.
    head = weights["decoder/logits_dense/kernel"] = weights["decoder/logits_dense/kernel"].copy()
    head[:, EOS] = head[:, PAD]
    decoding = Decoding(batch_size=SAME_WORK_ROWS)
    generator = BatchGenerator(config, weights.items(), decoding, length, count)

    def ours(job: dict[str, Any]) -> list[list[int]]:
        answers = generator.generate_tokens(job["rows"])
        assert all(len(answer) == count for answer in answers)
        return list(map(list, answers))

    turns = (turn for dialogue in dialogues for turn in paper_passes(dialogue, vocabulary))
    texts = map(_tracking_input, turns)
    rows = (tokens[-length:] for tokens in texts if len(tokens) >= length)
    jobs = [
        {"rows": [next(rows) for _ in range(SAME_WORK_ROWS)], "length": count}
        for _ in range(rounds + 1)
    ]
    with peer(python, "transformers_batch_decoder", model_name=base) as theirs:
        return Timings.of({"ours": timed(ours), "transformers": theirs}, jobs)


def same_work_bytes(config: T5Config) -> int:
    """Counts the bytes that `same_tokens` must read: decoder matrices, input keys and values."""
    length, count = SAME_WORK_TOKENS
    shapes = t5.param_shapes(config)
    weights = sum(shape.size for name, shape in shapes.items() if is_read_each_step(name))
    memory = 2 * config.num_decoder_layers * config.num_heads * config.head_dim * length
    return int(4 * (weights + memory) * count)
