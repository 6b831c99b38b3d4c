"""What `t5x plan` needs of a model family. An instance is pickled to another process."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

import jax

from anytod.devices.network import Network, Params
from anytod.devices.sharding import Layout


class Sizing(ABC):
    """Describes a model's batches and evaluation, so that their memory can be estimated."""

    network: Network

    @abstractmethod
    def batch_shapes(self) -> Mapping[str, tuple[int, int]]:
        """The rows and the length of each feature of a training batch."""

    @abstractmethod
    def compile_evaluation(self, params: Params, layout: Layout) -> jax.stages.Compiled:
        """Compiles an evaluation's largest program. `params` holds only shapes and shardings."""

    @abstractmethod
    def evaluation_copy_bytes(self, params: Params) -> int:
        """The bytes that an evaluation adds to one device, apart from its compiled program."""

    @abstractmethod
    def evaluation_savings(self, data_shards: int) -> Iterable[str]:
        """Advice on settings that make an evaluation smaller."""

    @abstractmethod
    def network_savings(self, data_shards: int) -> Iterable[str]:
        """Advice on settings that make both a step and an evaluation smaller."""
