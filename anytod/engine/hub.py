"""Files of a model, from a folder or the Hugging Face hub."""

import re
from pathlib import Path

from anytod.errors import InputError, first_line
from anytod.files import home_expanded


def model_folder(source: str, *patterns: str) -> Path:
    """A local folder with the model's files that match. A hub name may end in `@revision`."""
    if (folder := home_expanded(source)).is_dir():
        return folder
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*(@\S+)?", source):
        raise InputError(f"{source}: no such folder, and not a hub name like google/flan-t5-small")
    from huggingface_hub import snapshot_download

    name, _, revision = source.partition("@")
    try:
        return Path(
            snapshot_download(name, revision=revision or None, allow_patterns=list(patterns))
        )
    except (OSError, ValueError) as error:
        cause = first_line(error)
        raise InputError(
            f"{source}: no such folder, and the hub did not supply it: {cause}"
        ) from error


def pinned(source: str) -> str:
    """A hub name with the commit that it stands for today. A folder stays as it is."""
    if home_expanded(source).is_dir():
        return source
    return f"{source.partition('@')[0]}@{model_folder(source, 'config.json').name}"
