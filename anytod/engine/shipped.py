"""The adapters that come with the package."""

from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "shipped"

FOR_BOTS = _FOLDER / "adapter.safetensors"
FOR_CORPORA = _FOLDER / "adapter.safetensors"
