"""What a model was trained on. That decides which turns count as seen, and what it may score."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from anytod.corpora import Corpus, Record, Split, Subset
from anytod.data.tasks import Task
from anytod.dialogue import AnswerKey, Dialogue
from anytod.errors import InputError
from anytod.files import read_json
from anytod.weights.checkpoints import Checkpoint

EXPOSURE_FILE = "trained_on.json"
"""The file of a checkpoint that holds its `Exposure`."""


@dataclass(frozen=True, order=True)
class Portion:
    """One split of a corpus, or of one of its subsets."""

    corpus: str
    subset: str
    split: str

    @classmethod
    def of(cls, task: Task, split: str) -> "Portion":
        names = (name for name, subset in task.corpus.subsets.items() if subset is task.subset)
        return cls(task.corpus.name, next(names, ""), split)

    def subset_of(self, corpus: Corpus) -> Subset:
        return corpus.subsets.get(self.subset, Subset())


@dataclass(frozen=True)
class Exposure:
    """All the data behind a model, including that of the weights which it started from."""

    portions: tuple[Portion, ...] = ()
    services: tuple[str, ...] | None = ()
    """The services of corpora in SGD's layout, or None if the model does not record them."""

    def plus(self, other: "Exposure") -> "Exposure":
        portions = tuple(sorted({*self.portions, *other.portions}))
        if self.services is None or other.services is None:
            return Exposure(portions, None)
        return Exposure(portions, tuple(sorted({*self.services, *other.services})))

    def marking(self, dialogue: Dialogue, corpus: Corpus, record: Record) -> Dialogue:
        """Marks a turn as seen only if the model was trained on its services, task or flow."""
        is_met = any(one.subset_of(corpus).is_seen(record) for one in self._portions_of(corpus))

        def marked(key: AnswerKey) -> AnswerKey:
            frames = tuple(
                replace(frame, seen=is_met and frame.seen)
                if self.services is None
                else replace(frame, seen=frame.domain in self.services)
                for frame in key.frames
            )
            seen = all(frame.seen for frame in frames) if frames else is_met and key.seen
            return replace(key, seen=seen, frames=frames)

        return replace(dialogue, keys=tuple(map(marked, dialogue.keys)))

    def check_scored_on(self, task: Task, split: str, read: Callable[[str], Split]) -> None:
        """Refuses a subset that holds out what the model was trained on, or tests on it.

        `read` gives a stored split of the task's corpus.
        """
        scored = Portion.of(task, split)
        for portion in self._portions_of(task.corpus):
            trained = portion.subset_of(task.corpus)
            # A model may be scored on its own training split, where that is what was asked for.
            shared = () if portion.subset == scored.subset else trained.sources_of(portion.split)
            leaked = sum(
                source in shared or not task.subset.is_seen(record)
                for source in task.subset.sources_of(split)
                for record in read(source).records
                if task.subset.keeps(split, record) and trained.keeps(portion.split, record)
            )
            if leaked:
                own = "_".join(filter(None, (portion.corpus, portion.subset)))
                raise InputError(
                    f"the model was trained on {own}, whose {portion.split} split has {leaked:,} "
                    f"dialogues of the {split} split of {task.name}, or their tasks"
                )

    def _portions_of(self, corpus: Corpus) -> list[Portion]:
        return [portion for portion in self.portions if portion.corpus == corpus.name]


def stored_exposure(checkpoint: Checkpoint) -> Exposure | None:
    """None for a checkpoint from before they recorded it."""
    path = checkpoint.path / EXPOSURE_FILE
    return read_json(path, Exposure) if path.exists() else None
