"""The adapters that come with the package."""

from pathlib import Path

_FOLDER = Path(__file__).parents[2] / "shipped"

BY_FORMAT = {"stream": _FOLDER / "adapter.safetensors", "ask": _FOLDER / "ask.safetensors"}

FOR_BOTS, FOR_CORPORA = BY_FORMAT["ask"], BY_FORMAT["stream"]
"""The adapters that are used when no model is named."""
