"""The adapters that come with the package."""

from pathlib import Path

_FOLDER = Path(__file__).parents[2] / "shipped"

NAME = "shipped"

BY_FORMAT = {"stream": _FOLDER / "adapter.safetensors", "ask": _FOLDER / "ask.safetensors"}

FOR_BOTS, FOR_CORPORA = BY_FORMAT["ask"], BY_FORMAT["stream"]
"""The adapters that are used when no model is named."""


def path_for(path: str, format: str | None) -> str:
    """Gives the format's shipped adapter for the name `shipped`, unless a path has that name."""
    is_named = path == NAME and not Path(path).exists()
    return str(BY_FORMAT.get(format or "", FOR_CORPORA)) if is_named else path
