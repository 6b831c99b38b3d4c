"""A checkpoint of ours that holds T5."""

from collections.abc import Iterator

import numpy as np

from anytod.data.exposure import Exposure, stored_exposure
from anytod.devices.network import Params
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.models.t5.metadata import T5Metadata
from anytod.models.t5.network import lora, param_shapes
from anytod.weights.checkpoints import Checkpoint
from anytod.weights.vocabulary import Vocabulary
from anytod.weights.vocabulary_files import VOCABULARY_FILE, read_vocabulary


class T5Checkpoint(Checkpoint):
    def metadata(self) -> T5Metadata:
        if (family := self.family()) != "t5":
            raise InputError(f"{self.path} holds a {family} model, not T5")
        metadata = self.read_metadata(T5Metadata)
        return metadata.as_joined() if self.version() < 3 else metadata

    def exposure(self) -> Exposure | None:
        return stored_exposure(self)

    def vocabulary(self) -> Vocabulary:
        return read_vocabulary(self.path / VOCABULARY_FILE)

    def params(self, layout: Layout | None = None) -> Params:
        return self.read_params(param_shapes(self.metadata().network), layout)

    def merged_weights(self, layout: Layout | None = None) -> Iterator[tuple[str, np.ndarray]]:
        """The parameters, with LoRA folded into the matrices."""
        params = self.params(layout)
        return lora.folded(params.items(), params)
