"""Where `anytod data prepare` puts a corpus, and what it records beside TFDS's own files."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anytod.errors import InputError, find
from anytod.files import read_json

VERSION = "1.0.0"


@dataclass(frozen=True)
class SplitInfo:
    shared: dict[str, Any]
    extent: str


@dataclass(frozen=True)
class Metadata:
    fingerprint: str
    """A hash of all that was read."""
    splits: dict[str, SplitInfo]


def dataset_name(corpus: str) -> str:
    return f"anytod_{corpus}"


def dataset_folder(data_dir: Path, corpus: str) -> Path:
    return data_dir / dataset_name(corpus) / VERSION


def read_metadata(data_dir: Path, corpus: str) -> Metadata:
    folder = dataset_folder(data_dir, corpus)
    if not folder.is_dir():
        raise InputError(
            f"{corpus} is not prepared in {data_dir}; run: "
            f"anytod data prepare {corpus} --from DIR --tfds_data_dir {data_dir}"
        )
    return read_json(folder / "metadata.json", Metadata)


def read_split_info(data_dir: Path, corpus: str, split: str) -> SplitInfo:
    return find(f"split of the prepared {corpus}", split, read_metadata(data_dir, corpus).splits)
