"""The dialogues that an evaluation replays, and where they came from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from anytod.agent.predictor import Predictor
from anytod.corpora import Split
from anytod.data.ablations import Ablation
from anytod.data.exposure import Exposure
from anytod.data.tasks import Task
from anytod.dialogue import Dialogue
from anytod.errors import InputError
from anytod.evaluation.signatures import signature
from anytod.settings.runs import SystemActions


@dataclass(frozen=True)
class Protocol:
    """How a model is scored, whatever the data."""

    ablation: Ablation
    exposure: Exposure | None = None
    """What the model was trained on. If that is unknown, the corpus says what counts as seen."""
    system_actions: SystemActions | None = None
    """Whether the agent is told the earlier system actions. The default is the model's."""


@dataclass(frozen=True)
class EvaluationSet:
    """The dialogues to score, with the task, split and protocol that produced them."""

    task: Task
    split: Split
    """The whole split, of which `dialogues` may be a sample."""
    protocol: Protocol
    dialogues: Sequence[Dialogue]

    @classmethod
    def of(
        cls,
        task: Task,
        split_name: str,
        read: Callable[[str], Split],
        protocol: Protocol,
        limit: int | None = None,
    ) -> "EvaluationSet":
        """`read` gives a stored split of the task's corpus."""
        read = cache(read)
        split = task.subset.split(split_name, read)
        sample = split.sample(limit)
        dialogues = task.dialogues(sample, protocol.ablation)
        if not any(key.scored for dialogue in dialogues for key in dialogue.keys):
            raise InputError(f"these {len(dialogues)} dialogues of {task.name} have no scored turn")
        if exposure := protocol.exposure:
            exposure.check_scored_on(task, split_name, read)
            pairs = zip(dialogues, sample.records, strict=True)
            dialogues = [exposure.marking(one, task.corpus, record) for one, record in pairs]
        return cls(task, split, protocol, dialogues)

    @property
    def name(self) -> str:
        return set_name(self.task, self.protocol, self.split.name)

    def as_put_to(self, predictor: Predictor) -> "EvaluationSet":
        """Drops the labels that the predictor has no answer for, and hides what it must predict."""
        is_told = self._system_actions(predictor) == "known"

        def put(dialogue: Dialogue) -> Dialogue:
            tracked = dialogue.tracked and predictor.tracks
            return replace(dialogue, tracked=tracked, tells_system_actions=is_told)

        return replace(self, dialogues=[dialogue.changed(put) for dialogue in self.dialogues])

    def signature(self, predictor: Predictor) -> str:
        """The line that says what a score of this predictor on these dialogues measures."""
        options = {
            "dialogues": f"{len(self.dialogues)}/{len(self.split.records)}",
            "model": predictor.signature,
        }
        if predictor.tracks:
            options |= {
                "ablations": "+".join(self.protocol.ablation.labels) or "none",
                "selection": "soft",
                "earlier_state_and_user_actions": "predicted",
            }
        options["earlier_system_actions"] = self._system_actions(predictor)
        if any(dialogue.parts for dialogue in self.dialogues):
            options["service_of_a_frame"] = "known"
        is_known = (exposure := self.protocol.exposure) and exposure.services is not None
        options["seen"] = "by the model" if is_known else "in the train split"
        return signature(
            self.task.name, self.split, options | self.task.corpus.protocol_of(self.split)
        )

    def _system_actions(self, predictor: Predictor) -> SystemActions:
        wanted = self.protocol.system_actions
        if wanted == "predicted" and not predictor.tracks:
            raise InputError(
                "this model runs no program, so it cannot predict earlier system actions"
            )
        is_as_in_the_paper = predictor.predicts_history and not self.protocol.ablation.joined
        return wanted or ("predicted" if is_as_in_the_paper else "known")


def set_name(task: Task, protocol: Protocol, split: str) -> str:
    """Returns the name that begins the result files' names, such as `sgd_stream+norec-dev`."""
    # A model brings `joined` with it, so a folder never holds its results both with and without.
    marks = [label for label in protocol.ablation.labels if label != "joined"]
    marks += filter(None, [protocol.system_actions])
    return f"{'+'.join((task.name, *marks))}-{split}"
