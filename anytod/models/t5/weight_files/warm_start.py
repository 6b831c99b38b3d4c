"""The first parameters of a run, from weights of any kind that we read."""

from collections.abc import Collection

from anytod.devices.network import Params
from anytod.devices.sharding import Layout, placed
from anytod.files import located
from anytod.models.recipe import Start
from anytod.models.t5.network import lora, param_shapes
from anytod.models.t5.weight_files import huggingface
from anytod.models.t5.weight_files.adapters import Adapter, StoredWeights, weights_at
from anytod.models.t5.weight_files.t5x_checkpoints import T5xCheckpoint
from anytod.weights.shapes import check_shapes, checked
from anytod.weights.trees import stored_shapes
from anytod.weights.vocabulary import Vocabulary
from anytod.weights.vocabulary_files import T5_VOCABULARY, read_vocabulary, vocabulary_path


def start_from(source: str, needed: Params, layout: Layout) -> Start:
    """`needed` has the network's shapes. Only T5X's checkpoints bring a step and statistics."""
    path = located(source)
    if stored := weights_at(path):
        _check_fit(stored, needed, source)
        read = stored.params if _has_lora(needed) else stored.merged_weights
        return Start(dict(read(layout)))
    if t5x := T5xCheckpoint.find(path):
        return Start(t5x.params(_needed(needed), layout), t5x.step(), t5x.statistics)
    return Start(placed(checked(huggingface.weights(source), _needed(needed), source), layout))


def check_initial(source: str, needed: Params) -> None:
    """Refuses a source that cannot start a network of these shapes. Reads only metadata."""
    path = located(source)
    if stored := weights_at(path):
        _check_fit(stored, needed, source)
        if isinstance(stored, Adapter):
            stored.check()
        else:
            described = param_shapes(stored.metadata().network)
            check_shapes(stored_shapes(stored.path / "state", "params"), described, source)
    elif t5x := T5xCheckpoint.find(path):
        check_shapes(t5x.shapes(), _needed(needed), source)
    else:
        check_shapes(huggingface.shapes(source), _needed(needed), source)


def initial_step(source: str) -> int:
    """The step that `start_from` starts at."""
    path = located(source)
    t5x = None if weights_at(path) else T5xCheckpoint.find(path)
    return t5x.step() if t5x else 0


def vocabulary_of(source: str) -> Vocabulary:
    """The vocabulary that goes with the weights. A T5X checkpoint has none, and gets T5's."""
    path = located(source)
    if stored := weights_at(path):
        return stored.vocabulary()
    return read_vocabulary(vocabulary_path(T5_VOCABULARY if T5xCheckpoint.find(path) else source))


def _has_lora(network: Params) -> bool:
    return any("/lora_" in name for name in network)


def _check_fit(stored: StoredWeights, network: Params, source: str) -> None:
    """Checks the stored shapes. A network without LoRA gets any stored additions merged in."""
    shapes = param_shapes(stored.metadata().network)
    if not _has_lora(network):
        shapes = {name: shape for name, shape in shapes.items() if "/lora_" not in name}
    check_shapes(shapes, _needed(network, shapes), source)


def _needed(network: Params, offered: Collection[str] = ()) -> Params:
    """The parameters that a source must have. Additions that it does not offer can start fresh."""
    return {
        name: shape
        for name, shape in network.items()
        if name in offered or not lora.is_addition(name)
    }
