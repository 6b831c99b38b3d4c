"""The memory that T5 needs on a device, for `t5x plan`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import jax

from anytod.data.tasks import Mixture
from anytod.devices.network import Params
from anytod.devices.sharding import Layout, bytes_on_one_device
from anytod.experiment import Experiment
from anytod.formats import FORMATS
from anytod.models.sizing import Sizing
from anytod.models.t5.config import Decoding
from anytod.models.t5.configured import configured_metadata
from anytod.models.t5.decoding import BatchGenerator
from anytod.models.t5.network import FEATURES
from anytod.models.t5.trainable import T5Network


class T5Sizing(Sizing):
    def __init__(self, experiment: Experiment, mixture: Mixture) -> None:
        self._metadata = metadata = configured_metadata(experiment, mixture)
        self._config, self._decoding = metadata.network, experiment.settings(Decoding)
        self._rows, self._model_parallel = (
            experiment.training.batch_size,
            experiment.partitioning.model_parallel,
        )
        self._searches_on_host = metadata.format in FORMATS and FORMATS[metadata.format].blockwise
        self.network = T5Network(self._config)

    def batch_shapes(self) -> Mapping[str, tuple[int, int]]:
        inputs, targets = self._metadata.lengths
        return {
            name: (self._rows, inputs if name.startswith("encoder") else targets)
            for name in (*FEATURES, "decoder_target_tokens", "decoder_loss_weights")
        }

    def compile_evaluation(self, params: Params, layout: Layout) -> jax.stages.Compiled:
        decoding = replace(self._decoding, half_weights=False)
        # The search on the host is not one program, so the search on the devices stands in for it.
        # The two hold as much memory when every shard has a whole batch of rows.
        if self._searches_on_host:
            decoding = replace(decoding, batch_size=decoding.batch_size * layout.data_parallel)
        weights, lengths = _without_lora(params).items(), self._metadata.lengths
        generator = BatchGenerator(self._config, weights, decoding, *lengths, layout.mesh)
        return generator.compiled(decoding.constrained)

    def evaluation_copy_bytes(self, params: Params) -> int:
        """Merging LoRA copies each adapted matrix, and `half_weights` copies every matrix."""
        weights = _without_lora(params)
        adapted = [key.replace("/lora_a", "/kernel") for key in params if key.endswith("/lora_a")]
        copies = bytes_on_one_device([weights[name] for name in adapted])
        if self._decoding.halves(self._config, self._searches_on_host):
            copies += bytes_on_one_device(weights) // 2
        return copies

    def evaluation_savings(self, data_shards: int) -> Iterator[str]:
        if self._decoding.batch_size > data_shards:
            yield f"lower Decoding.batch_size, down to {data_shards}"
        if self._decoding.beams > 1:
            yield "lower Decoding.beams"

    def network_savings(self, data_shards: int) -> Iterator[str]:
        if self._config.dtype == "float32":
            yield "set T5Config.dtype = 'bfloat16'"
        if data_shards % 2 == 0 and self._config.num_heads % (2 * self._model_parallel) == 0:
            yield f"set Partitioning.model_parallel = {2 * self._model_parallel}"


def _without_lora(params: Params) -> Params:
    return {name: shape for name, shape in params.items() if "/lora_" not in name}
