"""Builds an ONNX graph one operation at a time, with matrix products in 8 bits."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from anytod.models.t5.int8.quantised import LARGEST, Quantised

Value = str
"""The name of a tensor in a graph."""

_RUNTIME_DOMAIN = "com.microsoft"
_OPERATOR_SETS = (("", 23), (_RUNTIME_DOMAIN, 1))
# Processors multiply unsigned bytes by signed ones, so activations are shifted to around this.
_ZERO_POINT = np.uint8(128)


class Graph:
    def __init__(self) -> None:
        self._model = helper.make_model(
            onnx.GraphProto(name="t5"),
            ir_version=11,
            opset_imports=[helper.make_opsetid(*versioned) for versioned in _OPERATOR_SETS],
        )
        self._graph = self._model.graph

    def input(self, name: str, dtype: type, shape: Sequence[int | None]) -> Value:
        """A size of None may differ from run to run."""
        element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._graph.input.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def output(self, name: str, value: Value) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def apply(self, operator: str, *operands: Any, **attributes: Any) -> Value:
        """An operand that is not a `Value` becomes a constant."""
        names = [one if isinstance(one, Value) else self._constant(one) for one in operands]
        result = f"{operator}_{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def products(self, rows: Value, matrices: Sequence[Quantised]) -> list[Value]:
        """Multiplies `rows` by each matrix.

        Each row is rounded on a scale of its own, so an answer does not depend on its batch.
        """
        one = np.float32(1)
        peaks = self.apply("ReduceMax", self.apply("Abs", rows), [-1])
        steps = self.apply("Max", self.apply("Div", peaks, np.float32(LARGEST)), np.float32(1e-30))
        rounded = self.apply("QuantizeLinear", self.apply("Div", rows, steps), one, _ZERO_POINT)
        results = []
        for matrix in matrices:
            operands = rounded, matrix.rows.T, one, 1 / matrix.scales, _ZERO_POINT
            in_steps = self.apply("MatMulIntegerToFloat", *operands, domain=_RUNTIME_DOMAIN)
            results.append(self.apply("Mul", in_steps, steps))
        return results

    def save(self, path: Path) -> None:
        """The weights go in a file beside the graph, since a graph's own file holds only 2 GB."""
        weights = path.with_suffix(".weights")
        onnx.save_model(self._model, path, save_as_external_data=True, location=weights.name)
        if weights.exists():  # Very small weights stay in the graph.
            shutil.copymode(path, weights)  # ONNX makes it private, but a cache may be shared.

    def _constant(self, value: Any) -> Value:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name
