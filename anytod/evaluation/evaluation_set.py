"""The dialogues that an evaluation replays, and where they came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from anytod.agent.predictor import Predictor
from anytod.corpora import Split
from anytod.data.ablations import Ablation
from anytod.data.tasks import Task
from anytod.dialogue import Dialogue
from anytod.errors import InputError
from anytod.evaluation.signatures import signature


@dataclass(frozen=True)
class EvaluationSet:
    """The dialogues to score, with the task, split and ablation that produced them."""

    task: Task
    split: Split
    """The whole split, of which `dialogues` may be a sample."""
    ablation: Ablation
    dialogues: Sequence[Dialogue]

    @classmethod
    def of(cls, task: Task, split: Split, ablation: Ablation, limit: int | None) -> "EvaluationSet":
        dialogues = task.dialogues(split.sample(limit), ablation)
        if not any(key.scored for dialogue in dialogues for key in dialogue.keys):
            raise InputError(f"these {len(dialogues)} dialogues of {task.name} have no scored turn")
        return cls(task, split, ablation, dialogues)

    @property
    def name(self) -> str:
        return set_name(self.task, self.ablation, self.split.name)

    def signature(self, predictor: Predictor) -> str:
        """The line that says what a score of this predictor on these dialogues measures."""
        options = {
            "dialogues": f"{len(self.dialogues)}/{len(self.split.records)}",
            "model": predictor.signature,
        }
        if predictor.tracks:
            options |= {
                "ablations": "+".join(self.ablation.names) or "none",
                "selection": "soft",
                "earlier_state_and_user_actions": "predicted",
            }
        options |= {"earlier_system_actions": "known", **dict(self.task.corpus.protocol)}
        return signature(self.task.name, self.split, options)


def set_name(task: Task, ablation: Ablation, split: str) -> str:
    """Returns the name that begins the result files' names, such as `sgd_stream+norec-dev`."""
    return f"{'+'.join((task.name, *ablation.names))}-{split}"
