"""Decoding on the devices, in batches of a few fixed shapes: for evaluating a plain T5."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding

from anytod.devices.axes import axis_rules, sharding_of
from anytod.devices.network import Params
from anytod.models.t5.config import Decoding, T5Config
from anytod.models.t5.decoding.device_loop import ROWS, Decoded, Loop, decode, is_read_each_step
from anytod.models.t5.decoding.guiding import guided_by
from anytod.models.t5.decoding.half_weights import halved
from anytod.models.t5.decoding.search import Generated, Request
from anytod.models.t5.decoding.shapes import power_of_two
from anytod.models.t5.network import param_axes
from anytod.models.t5.network.layers import TURNED
from anytod.weights.vocabulary import EOS

_SHORT_WIDTHS = (64, 128, 192, 256, 384)
"""Powers of two follow. Long inputs go with large models, which take minutes to compile."""


class BatchGenerator:
    """Splits each batch's rows over the mesh's `data` axis, and decodes them in one launch.

    Where the mesh spans several processes, all must make the same calls, and all get every answer.
    """

    def __init__(
        self,
        config: T5Config,
        weights: Iterable[tuple[str, Any]],
        decoding: Decoding,
        input_length: int,
        target_length: int,
        mesh: Mesh | None = None,
    ) -> None:
        """The weights must have LoRA merged. Weights already on the devices stay where they are."""
        self._mesh = mesh or Mesh(np.array([jax.local_devices()[:1]]), ("data", "model"))
        self._loop = Loop(replace(config, lora_rank=0), decoding.beams, target_length, guided=False)
        self._input_length, shards = input_length, self._mesh.shape["data"]
        self._rows = -(-decoding.batch_size // shards) * shards
        self._params: Params = {}
        axes = param_axes(self._loop.config)
        for name, array in weights:
            array = halved(name, array) if decoding.halves(config, on_host=False) else array
            if isinstance(array, np.ndarray):
                self._place(name, array, axes[name])
            else:
                self._params[name] = array

    def generate_tokens(self, inputs: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
        """Returns each answer without its end token. An answer that reaches the limit is cut."""
        answers = self._decode([Request((tuple(tokens),)) for tokens in inputs], guided=False)
        return [(_without_end(answer) or answer).tokens for answer in answers]

    def generate(self, requests: Sequence[Request]) -> list[Generated | None]:
        """Returns an answer for each request, or None where it did not end within the limit."""
        if any(len(request.blocks) > 1 or request.prefix for request in requests):
            raise ValueError("only `Generator` takes several blocks, or a prefix")
        # An unconstrained greedy answer that fits its constraint is also the constrained answer.
        # That is not so for a beam, where hypotheses that break the constraint push others out.
        guided = self._loop.beams > 1 and any(request.constraint for request in requests)
        answers = self._decode(requests, guided)
        broken = [
            n for n, request in enumerate(requests) if _breaks_constraint(request, answers[n])
        ]
        mended = self._decode([requests[number] for number in broken], guided=True)
        for number, answer in zip(broken, mended, strict=True):
            answers[number] = answer
        return list(map(_finished, requests, answers))

    def compiled(self, guided: bool) -> jax.stages.Compiled:
        """Compiles the program for inputs of full length. The weights may be mere shapes."""
        place = NamedSharding(self._mesh, ROWS)
        shapes = (self._rows, self._input_length), (self._rows,), (self._rows,)
        batch = (jax.ShapeDtypeStruct(shape, np.int32, sharding=place) for shape in shapes)
        with jax.set_mesh(self._mesh):
            return decode.lower(replace(self._loop, guided=guided), self._params, *batch).compile()

    def _place(self, name: str, array: np.ndarray, axes: tuple[str | None, ...]) -> None:
        if self._mesh.devices.flat[0].platform == "cpu" and is_read_each_step(name):
            name, array, axes = name.replace("kernel", TURNED), array.T.copy(), axes[::-1]
        self._params[name] = _placed(array, sharding_of(axes, self._mesh, axis_rules()))

    def _decode(self, requests: Sequence[Request], guided: bool) -> list[Generated]:
        """Returns the answers in the order of the requests, with their end tokens still on."""
        # A batch is as wide as its longest input, and runs until its longest answer ends.
        order = sorted(
            range(len(requests)),
            key=lambda number: (requests[number].opening_only, -len(requests[number].blocks[0])),
        )
        answers: dict[int, Generated] = {}
        for start in range(0, len(order), self._rows):
            numbers = order[start : start + self._rows]
            decoded = self._launch([requests[number] for number in numbers], guided)
            answers |= {number: _answer_in(decoded, row) for row, number in enumerate(numbers)}
        return [answers[number] for number in range(len(requests))]

    def _launch(self, requests: Sequence[Request], guided: bool) -> Decoded:
        width = self._width(max(len(request.blocks[0]) for request in requests))
        inputs = np.zeros((self._rows, width), np.int32)
        lengths, limits = np.zeros((2, self._rows), np.int32)
        for row, request in enumerate(requests):
            [tokens] = request.blocks
            inputs[row, : len(tokens)], lengths[row] = tokens, len(tokens)
            first_token_only = request.opening_only and not request.constraint
            limits[row] = 1 if first_token_only else self._loop.target_length
        batch = [
            _placed(array, NamedSharding(self._mesh, ROWS)) for array in (inputs, lengths, limits)
        ]
        with jax.set_mesh(self._mesh), guided_by([request.constraint for request in requests]):
            decoded = decode(replace(self._loop, guided=guided), self._params, *batch)
            on_host: Decoded = jax.device_get(jax.block_until_ready(decoded))
        return on_host

    def _width(self, length: int) -> int:
        width = next((short for short in _SHORT_WIDTHS if short >= length), power_of_two(length))
        return min(width, self._input_length) if length <= self._input_length else width


def _placed(array: np.ndarray, place: NamedSharding) -> jax.Array:
    """Each process hands its own devices their parts."""
    return jax.make_array_from_callback(array.shape, place, array.__getitem__)


def _answer_in(decoded: Decoded, row: int) -> Generated:
    best, length = decoded.best, decoded.best.length[row]
    openings = decoded.opening_tokens[row].tolist(), decoded.opening_probabilities[row].tolist()
    return Generated(
        tuple(best.tokens[row, :length].tolist()),
        tuple(best.probabilities[row, :length].tolist()),
        tuple(zip(*openings, strict=True)),
    )


def _breaks_constraint(request: Request, answer: Generated) -> bool:
    if not request.constraint:
        return False
    if ended := _without_end(answer):
        return not request.constraint.accepts(ended.tokens)
    return not request.constraint.permits(answer.tokens)


def _finished(request: Request, answer: Generated) -> Generated | None:
    if request.constraint:
        return _without_end(replace(answer, openings=()))
    if request.opening_only:
        token, share = answer.openings[0]
        return Generated((token,), (share,), answer.openings)
    return _without_end(answer)


def _without_end(answer: Generated) -> Generated | None:
    """Strips the end token. Returns None for an answer that never ended."""
    if answer.tokens[-1:] != (EOS,):
        return None
    return Generated(answer.tokens[:-1], answer.probabilities[:-1], answer.openings)
