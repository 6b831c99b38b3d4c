"""The settings needed to use a T5's weights, which checkpoints and adapters store."""

from dataclasses import dataclass, replace

from anytod.models.t5.config import T5Config


@dataclass(frozen=True)
class T5Metadata:
    network: T5Config
    format: str
    input_length: int
    target_length: int
    ablations: tuple[str, ...] = ()
    """The ablations that the model was trained with, and so must be evaluated with."""
    task: str | None = None
    """The task or mixture that the model was last trained on."""

    @property
    def lengths(self) -> tuple[int, int]:
        return self.input_length, self.target_length

    def as_joined(self) -> "T5Metadata":
        """Migrates the metadata of a file from before `paper` had the authors' layout."""
        is_paper = self.format == "paper"
        return replace(self, ablations=(*self.ablations, "joined")) if is_paper else self

    def signature(self, fingerprint: str) -> str:
        """Names the model whose weights have this fingerprint."""
        network = self.network
        adapter = f"+lora{network.lora_rank}" if network.lora_rank else ""
        return (
            f"t5-{network.emb_dim}x{network.num_encoder_layers}{adapter}#{fingerprint}"
            f"|trained_on:{self.task or 'unknown'}"
        )
