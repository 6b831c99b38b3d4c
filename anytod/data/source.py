"""Splits and token stores of tasks, cached beside the prepared data."""

import hashlib
import json
import logging
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cached_property
from importlib import resources
from pathlib import Path

import filelock

from anytod.corpora import Corpus, GeneratedCorpus, Record, Split
from anytod.data import prepared
from anytod.data.ablations import Ablation
from anytod.data.examples import ExampleMaker
from anytod.data.exposure import Exposure, Portion
from anytod.data.tasks import Mixture, Task
from anytod.data.token_store import TokenStore, write_store
from anytod.files import cache_folder, in_bucket, new_folder, read_json

_log = logging.getLogger(__name__)

# A change to any of these can change the tokens, so their content is part of a cache's name.
_FILES_BEHIND_TOKENS = (
    *(f"{package}/**/*.py" for package in ("agent", "corpora", "data", "dialogue", "formats")),
    "models/t5/tasks.py",
    "corpora/**/*.json",
    "corpora/**/*.yaml",
    "weights/vocabulary.py",
)


class Source:
    """Reads the splits and tokenised examples of tasks from one folder of prepared data."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir

    def split(self, task: Task, name: str) -> Split:
        return task.subset.split(name, lambda stored: self.stored_split(task.corpus, stored))

    def exposure(self, mixture: Mixture, split: str) -> Exposure:
        """What a model meets when it is trained on this split of the mixture."""
        exposure = Exposure()
        for task, own_split, _ in mixture.with_split(split):
            if isinstance(task, Task):
                corpus = task.corpus
                # Generating a corpus takes seconds, and none that is generated has services.
                is_generated = isinstance(corpus, GeneratedCorpus)
                records = [] if is_generated else self.split(task, own_split).records
                services = {name for record in records for name in corpus.services_in(record)}
                exposure = exposure.plus(Exposure((Portion.of(task, own_split),), tuple(services)))
        return exposure

    def fingerprint(self, corpus: Corpus) -> str | None:
        """Returns a hash that tells one prepared copy of a corpus from another."""
        if isinstance(corpus, GeneratedCorpus):
            return None
        return prepared.read_metadata(self._data_dir, corpus.name).fingerprint[:16]

    def stored_split(self, corpus: Corpus, name: str) -> Split:
        if isinstance(corpus, GeneratedCorpus):
            return corpus.generate(name)
        info = prepared.read_split_info(self._data_dir, corpus.name, name)
        folder = self._cache(corpus) / name

        def write() -> None:
            from anytod.data import tfds_datasets  # Only a cold cache needs TensorFlow.

            records = tfds_datasets.read_split(self._data_dir, corpus.name, name).records
            with new_folder(folder) as scratch:
                (scratch / "records.json").write_text(json.dumps(records))

        _write_once(folder, write)
        return Split(
            name, read_json(folder / "records.json", list[Record]), info.shared, info.extent
        )

    def tokens(
        self, task: Task, ablation: Ablation, maker: ExampleMaker, name: str = "train"
    ) -> TokenStore:
        """Returns a split's tokenised examples, and caches them on first use."""
        folder = self._cache(task.corpus) / f"{task.name}-{name}-{_digest(task, ablation, maker)}"

        def write() -> None:
            split = self.split(task, name)
            _log.info("Tokenising %d dialogues for %s", len(split.records), task.name)
            dialogues = map(task.converter(split, ablation), split.records)
            maker.counts.clear()
            examples = (example for dialogue in dialogues for example in maker.examples(dialogue))
            write_store(folder, examples, maker.counts)

        _write_once(folder, write)
        return TokenStore(folder)

    def _cache(self, corpus: Corpus) -> Path:
        if isinstance(corpus, GeneratedCorpus):
            return Path(self._scratch.name)
        folder = prepared.dataset_folder(self._data_dir, corpus.name)
        # Tokens are mapped into memory, which takes a local file.
        if in_bucket(folder) or not (os.access(folder, os.W_OK) or (folder / "cache").exists()):
            return cache_folder() / f"{corpus.name}-{self.fingerprint(corpus)}"
        return folder / "cache"

    @cached_property
    def _scratch(self) -> tempfile.TemporaryDirectory[str]:
        """A temporary folder for the tokens of generated corpora, which have no prepared folder."""
        return tempfile.TemporaryDirectory(prefix="anytod-")


def _write_once(folder: Path, write: Callable[[], None]) -> None:
    """Calls `write` unless the folder exists, under a lock as other processes may want it too."""
    if not folder.exists():
        with filelock.FileLock(f"{folder}.lock"):
            if not folder.exists():
                write()


def _digest(task: Task, ablation: Ablation, maker: ExampleMaker) -> str:
    shares = maker.tracking_share, maker.selection_share, maker.override_share
    settings = (maker.format, maker.input_length, maker.target_length, *shares)
    digest = hashlib.sha256(repr((settings, ablation.labels)).encode() + maker.vocabulary.model)
    root = Path(str(resources.files("anytod")))
    paths = [path for pattern in _FILES_BEHIND_TOKENS for path in sorted(root.glob(pattern))]
    for path in (*paths, *_source_of(task.corpus)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _source_of(corpus: Corpus) -> list[Path]:
    """Returns the source files of a corpus that a user added. A built-in corpus gives none."""
    top = sys.modules[type(corpus).__module__.partition(".")[0]]
    if top.__name__ == "anytod" or not (file := getattr(top, "__file__", None)):
        return []
    path = Path(file)
    return sorted(path.parent.rglob("*.py")) if path.name == "__init__.py" else [path]
