"""Runs the agent over a corpus, and scores it."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from anytod.agent import Agent, Conversation, Model
from anytod.agent.sam_model import SamModel
from anytod.corpora import Split
from anytod.data.ablations import Ablation
from anytod.data.catalogue import Task
from anytod.dialogue import Dialogue, Outcome
from anytod.errors import Ended, InputError
from anytod.formats import Answer, Format, Question
from anytod.metrics import Scores, score, scored_turns
from anytod.metrics.actions import is_covered
from anytod.runs.journal import Journal, Outcomes
from anytod.runs.progress import progress_bar
from anytod.runs.signatures import signature
from anytod.runs.termination import TERMINATED

T = TypeVar("T")

_log = logging.getLogger(__name__)

# Enough to sort into batches of like lengths, few enough for their encodings to stay cached.
# A preemption loses at most so many.
_DIALOGUES_AT_ONCE = 64
# Enough to fill the batches of each graph.
_SAM_DIALOGUES_AT_ONCE = 512


@dataclass(frozen=True)
class Selection:
    """The dialogues to replay, and where they came from."""

    task: Task
    split: Split
    """The whole split, of which `dialogues` may be a sample."""
    ablation: Ablation
    dialogues: Sequence[Dialogue]

    @classmethod
    def of(cls, task: Task, split: Split, ablation: Ablation, limit: int | None) -> "Selection":
        dialogues = list(map(task.converter(split, ablation), split.sample(limit).records))
        if not any(key.scored for dialogue in dialogues for key in dialogue.keys):
            raise InputError(f"these {len(dialogues)} dialogues of {task.name} have no scored turn")
        return cls(task, split, ablation, dialogues)

    @property
    def name(self) -> str:
        return selection_name(self.task, self.ablation, self.split.name)

    def signature(self, model: Model | SamModel) -> str:
        tracking = {
            "ablations": "+".join(self.ablation.names) or "none",
            "selection": "soft",
            "earlier_state_and_user_actions": "predicted",
        }
        return signature(
            self.task.name,
            self.split,
            {
                "dialogues": f"{len(self.dialogues)}/{len(self.split.records)}",
                "model": model.signature,
                "format": self.task.format,
                **({} if isinstance(model, SamModel) else tracking),
                "earlier_system_actions": "known",
                **dict(self.task.corpus.protocol),
            },
        )


def selection_name(task: Task, ablation: Ablation, split: str) -> str:
    return f"{'+'.join((task.name, *ablation.names))}-{split}"


def respond_to_all(model: Model, conversations: Sequence[Conversation]) -> Iterator[list[Outcome]]:
    """The agent's loop, a chunk at a time, with progress on stderr."""
    return _in_chunks(Agent(model).respond, conversations, _DIALOGUES_AT_ONCE)


def _in_chunks(
    respond: Callable[[Sequence[T]], Outcomes], conversations: Sequence[T], size: int
) -> Iterator[list[Outcome]]:
    with progress_bar() as progress:
        bar = progress.add_task("Replaying", total=len(conversations), note="dialogues")
        for start in range(0, len(conversations), size):
            if progress.disable and start:
                _log.info("Replayed %d of %d dialogues", start, len(conversations))
            chunk = conversations[start : start + size]
            yield from respond(chunk)
            progress.advance(bar, len(chunk))


@dataclass(frozen=True)
class _Stoppable:
    """A model that looks for termination before each round of questions."""

    model: Model
    is_terminated: Callable[[], bool]

    @property
    def format(self) -> Format:
        return self.model.format

    @property
    def signature(self) -> str:
        return self.model.signature

    def answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        _stop_if(self.is_terminated)
        return self.model.answer(questions)


def _stop_if(is_terminated: Callable[[], bool]) -> None:
    if is_terminated():
        _log.info("Stopped by SIGTERM during an evaluation")
        raise Ended(TERMINATED)


def _outcomes(
    model: Model | SamModel, dialogues: Sequence[Dialogue], is_terminated: Callable[[], bool]
) -> Outcomes:
    if isinstance(model, SamModel):
        _stop_if(is_terminated)
        return model.predict(dialogues)
    agent = Agent(_Stoppable(model, is_terminated))
    return agent.respond(list(map(Conversation.replay, dialogues)))


@dataclass(frozen=True)
class Replay:
    selection: Selection
    outcomes: Sequence[Sequence[Outcome]]
    signature: str
    follows_graph: bool = False

    @classmethod
    def run(
        cls,
        model: Model | SamModel,
        selection: Selection,
        journal: Path | None = None,
        is_terminated: Callable[[], bool] = lambda: False,
    ) -> "Replay":
        """Keeps finished dialogues in the folder `journal`, and skips those that it finds there.

        Raises `Ended` in all processes once `is_terminated`, which must agree among them.
        """
        if selection.split.extent != "whole":
            _log.info("The corpus behind %s is: %s", selection.name, selection.split.extent)
        size, follows_graph = _DIALOGUES_AT_ONCE, False
        if isinstance(model, SamModel):
            size, follows_graph = _SAM_DIALOGUES_AT_ONCE, bool(model.config.graph)
            # It predicts no state, so none is scored.
            dialogues = [replace(dialogue, tracked=False) for dialogue in selection.dialogues]
            selection = replace(selection, dialogues=dialogues)
        signed = selection.signature(model)
        kept = Journal(journal, signed) if journal else None

        def respond(chunk: Sequence[Dialogue]) -> Outcomes:
            names = [dialogue.id for dialogue in chunk]
            if kept and (found := kept.read(names)):
                _log.info("%d dialogues were finished before, in %s", len(found), journal)
                return found
            outcomes = _outcomes(model, chunk, is_terminated)
            if kept:
                kept.write(names, outcomes)
            return outcomes

        outcomes = list(_in_chunks(respond, selection.dialogues, size))
        truncated = sum(outcome.truncated for dialogue in outcomes for outcome in dialogue)
        if truncated and not isinstance(model, SamModel):
            _log.info("%d turns lost part of their conversation to the input limit", truncated)
        return cls(selection, outcomes, signed, follows_graph)

    def scores(self) -> Scores:
        scores = score(self.selection.dialogues, self.outcomes)
        if self.follows_graph:
            turns = scored_turns(self.selection.dialogues, self.outcomes)
            scores["outside_graph_turns"] = sum(not is_covered(turn) for turn in turns)
        return scores | {"signature": self.signature}
