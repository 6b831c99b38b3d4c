"""TFDS datasets that hold a corpus's checked records, one for each dialogue."""

import dataclasses
import hashlib
import json
import tempfile
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
import tensorflow_datasets as tfds

from anytod.corpora import FolderCorpus, Split
from anytod.data import prepared
from anytod.errors import InputError
from anytod.files import in_bucket
from anytod.tensorflow_setup import keep_off_accelerators

keep_off_accelerators()

# TFDS would look for each dataset in its public bucket, and none of ours is there.
tfds.core.utils.gcs_utils._is_gcs_disabled = True


class _RecordsBuilder(tfds.core.GeneratorBasedBuilder, skip_registration=True):  # type: ignore[call-arg]
    VERSION = tfds.core.Version(prepared.VERSION)

    def __init__(self, *, splits: Mapping[str, Split] | None = None, **options: Any) -> None:
        self._splits = splits
        super().__init__(**options)

    def _info(self) -> tfds.core.DatasetInfo:
        features = {
            "index": np.int64,
            "record": tfds.features.Text(),
        }
        return tfds.core.DatasetInfo(
            builder=self,
            description="Dialogues as JSON. Schemas are in the metadata.",
            features=tfds.features.FeaturesDict(features),
            metadata=tfds.core.MetadataDict(),
        )

    def _split_generators(self, dl_manager: Any) -> dict[str, Any]:
        if not self._splits:
            raise InputError(f"build {self.name} with: anytod data prepare CORPUS --from DIR")
        infos = {name: prepared.SplitInfo(s.shared, s.extent) for name, s in self._splits.items()}
        metadata = prepared.Metadata(_fingerprint(self._splits), infos)
        self.info.metadata.update(dataclasses.asdict(metadata))
        return {name: self._generate_examples(split) for name, split in self._splits.items()}

    def _generate_examples(self, split: Split) -> Iterator[tuple[int, dict[str, Any]]]:
        for index, record in enumerate(split.records):
            yield index, {"index": index, "record": json.dumps(record)}


@cache
def builder_of(corpus: str) -> type[_RecordsBuilder]:
    """Defining a builder registers it with TFDS, under the dataset's name."""
    attributes = {"name": prepared.dataset_name(corpus), "__module__": __name__}
    return type(f"Anytod{corpus.title()}", (_RecordsBuilder,), attributes)


def prepare(corpus: FolderCorpus, splits: Mapping[str, Split], data_dir: Path) -> Path:
    """Builds the dataset, unless it is already there with the same content."""
    folder = prepared.dataset_folder(data_dir, corpus.name)
    if in_bucket(data_dir) and not prepared.is_prepared(data_dir, corpus.name):
        with tempfile.TemporaryDirectory() as local:
            prepare(corpus, splits, Path(local))
            prepared.copy(corpus.name, Path(local), data_dir)
    if folder.exists():
        if prepared.read_metadata(data_dir, corpus.name).fingerprint != _fingerprint(splits):
            raise InputError(
                f"{folder} holds another copy of {corpus.name}; "
                "delete it, or choose another --tfds_data_dir"
            )
        return folder
    builder = builder_of(corpus.name)(splits=splits, data_dir=data_dir)
    builder.download_and_prepare(
        download_config=tfds.download.DownloadConfig(try_download_gcs=False)
    )
    return folder


def read_split(data_dir: Path, corpus: str, split: str) -> Split:
    """The records come in the order of the official files."""
    info = prepared.read_split_info(data_dir, corpus, split)
    if in_bucket(data_dir):
        with tempfile.TemporaryDirectory() as local:
            prepared.copy(corpus, data_dir, Path(local))
            return read_split(Path(local), corpus, split)
    folder = prepared.dataset_folder(data_dir, corpus)
    try:
        with tf.device("CPU"):
            rows = list(tfds.as_numpy(tfds.builder_from_directory(folder).as_dataset(split=split)))
    except tf.errors.OpError as error:
        raise InputError(f"{folder}: damaged; delete it and prepare {corpus} again") from error
    records = [json.loads(row["record"]) for row in sorted(rows, key=lambda row: row["index"])]
    return Split(split, records, info.shared, info.extent)


def _fingerprint(splits: Mapping[str, Split]) -> str:
    content = {name: vars(split) for name, split in splits.items()}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
