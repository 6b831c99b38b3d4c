"""Runs a predictor over an evaluation set, and scores its replies."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anytod.agent.predictor import Predictor, StopCheck
from anytod.dialogue import Dialogue, Reply
from anytod.evaluation.evaluation_set import EvaluationSet
from anytod.evaluation.journal import Journal, Replies
from anytod.evaluation.metrics import Scores, score
from anytod.progress import progress_bar

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Replay:
    """A predictor's replies to an evaluation set, ready to be scored."""

    evaluated: EvaluationSet
    replies: Sequence[Sequence[Reply]]
    """One list for each dialogue, with one reply for each exchange."""
    signature: str
    own_scores: dict[str, int] = field(default_factory=dict)
    """Extra scores that only this kind of predictor reports."""

    @classmethod
    def run(
        cls,
        predictor: Predictor,
        evaluated: EvaluationSet,
        journal_folder: Path | None = None,
        check_stop: StopCheck = lambda: None,
    ) -> "Replay":
        """Replays the dialogues. A journal folder lets it save its progress and resume later."""
        if evaluated.split.extent != "whole":
            _log.info("The corpus behind %s is: %s", evaluated.name, evaluated.split.extent)
        evaluated = evaluated.as_put_to(predictor)
        signature = evaluated.signature(predictor)
        journal = Journal(journal_folder, signature) if journal_folder else None

        def predict(chunk: Sequence[Dialogue]) -> Replies:
            names = [dialogue.id for dialogue in chunk]
            if journal and (finished := journal.read(names)):
                _log.info("%d dialogues were finished before, in %s", len(finished), journal_folder)
                return finished
            check_stop()
            replies = predictor.predict(chunk, check_stop)
            if journal:
                journal.write(names, replies)
            return replies

        replies = list(_in_chunks(predict, evaluated.dialogues, predictor.dialogues_at_once))
        if truncated := sum(
            reply.truncated for dialogue_replies in replies for reply in dialogue_replies
        ):
            _log.info("%d turns lost part of their conversation to the input limit", truncated)
        own_scores = predictor.own_scores(evaluated.dialogues, replies)
        return cls(evaluated, replies, signature, own_scores)

    def scores(self) -> Scores:
        shared = score(self.evaluated.dialogues, self.replies)
        return {**shared, **self.own_scores, "signature": self.signature}


def predict_all(predictor: Predictor, dialogues: Sequence[Dialogue]) -> Replies:
    """Returns the replies without scoring them, and shows progress on stderr."""

    def predict(chunk: Sequence[Dialogue]) -> Replies:
        return predictor.predict(chunk, lambda: None)

    return list(_in_chunks(predict, dialogues, predictor.dialogues_at_once))


def _in_chunks(
    predict: Callable[[Sequence[Dialogue]], Replies], dialogues: Sequence[Dialogue], size: int
) -> Iterator[list[Reply]]:
    with progress_bar() as progress:
        bar = progress.add_task("Replaying", total=len(dialogues), note="dialogues")
        for start in range(0, len(dialogues), size):
            if progress.disable and start:
                _log.info("Replayed %d of %d dialogues", start, len(dialogues))
            chunk = dialogues[start : start + size]
            yield from predict(chunk)
            progress.advance(bar, len(chunk))
