"""Where `anytod data prepare` puts a corpus, and what it records beside TFDS's own files."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anytod.errors import InputError, find
from anytod.files import read_json

VERSION = "1.0.0"

_METADATA_FILE = "metadata.json"
_OWN_MARK = "sgd_layout.txt"


@dataclass(frozen=True)
class SplitInfo:
    """The fields of a prepared `Split` that are stored apart from its records."""

    shared: dict[str, Any]
    extent: str


@dataclass(frozen=True)
class Metadata:
    fingerprint: str
    """A hash of the content of every split."""
    splits: dict[str, SplitInfo]


def dataset_name(corpus: str) -> str:
    return f"anytod_{corpus}"


def dataset_folder(data_dir: Path, corpus: str) -> Path:
    return data_dir / dataset_name(corpus) / VERSION


def copy(corpus: str, from_dir: Path, to_dir: Path) -> None:
    """Copies a prepared corpus to or from a bucket, without TensorFlow's own storage client."""
    source, target = (dataset_folder(folder, corpus) for folder in (from_dir, to_dir))
    target.mkdir(parents=True, exist_ok=True)
    for path in sorted(source.glob("*.*"), key=lambda path: path.name == _METADATA_FILE):
        (target / path.name).write_bytes(path.read_bytes())


def mark_as_own(data_dir: Path, corpus: str) -> None:
    note = "A corpus in SGD's layout. This file tells t5x to offer its tasks.\n"
    (dataset_folder(data_dir, corpus) / _OWN_MARK).write_text(note)


def own_names(data_dir: Path) -> list[str]:
    """The corpora that were prepared under a name of the researcher's own."""
    marks = data_dir.glob(f"{dataset_name('*')}/{VERSION}/{_OWN_MARK}")
    return sorted(mark.parent.parent.name.removeprefix(dataset_name("")) for mark in marks)


def is_prepared(data_dir: Path, corpus: str) -> bool:
    return (dataset_folder(data_dir, corpus) / _METADATA_FILE).exists()


def read_metadata(data_dir: Path, corpus: str) -> Metadata:
    folder = dataset_folder(data_dir, corpus)
    if not folder.is_dir():
        raise InputError(
            f"{corpus} is not prepared in {data_dir}; run: "
            f"anytod data prepare {corpus} --from DIR --tfds_data_dir {data_dir}"
        )
    return read_json(folder / _METADATA_FILE, Metadata)


def read_split_info(data_dir: Path, corpus: str, split: str) -> SplitInfo:
    return find(f"split of the prepared {corpus}", split, read_metadata(data_dir, corpus).splits)
