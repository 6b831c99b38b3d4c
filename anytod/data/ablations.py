"""The AnyTOD paper's ablations, as changes to the dialogues that a task yields."""

import dataclasses
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from anytod.corpora import Corpus, Options
from anytod.dialogue import Dialogue
from anytod.errors import InputError
from anytod.settings import Settings


@dataclass(frozen=True)
class Ablation(Settings):
    norec: bool = False
    """Removes the recommendations, in training and in evaluation."""
    tmpl: bool = False
    prog: bool = False
    sgd: bool = False
    """Also trains on SGD, at the rate of all the other tasks together."""
    zero_rec: bool = False
    """Removes the recommendations in evaluation only."""
    bad_rec: bool = False
    """In evaluation, one to three wrong actions are recommended."""
    corruption: Annotated[float, Field(ge=0, le=1)] = 0.0

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the ablations that are switched on."""
        chosen = {name: value for name, value in dataclasses.asdict(self).items() if value}
        return tuple(name if value is True else f"{name}{value}" for name, value in chosen.items())

    def in_training(self) -> "Ablation":
        return replace(self, zero_rec=False, bad_rec=False, corruption=0.0)

    def plus(self, names: Iterable[str]) -> "Ablation":
        return Ablation(**dataclasses.asdict(self) | dict.fromkeys(names, True))

    def options(self, variant: str | None) -> Options:
        return Options(variant, self.tmpl, self.prog, self.corruption)

    def check(self, corpus: Corpus, variant: str | None = None) -> None:
        """Refuses an option that the corpus lacks."""
        for name, value in dataclasses.asdict(self.options(variant)).items():
            if value and name not in corpus.options:
                raise InputError(f"{corpus.name} has no {name} option")

    def applied_to(self, dialogue: Dialogue) -> Dialogue:
        if self.bad_rec:
            advice = _wrong_recommendations(dialogue)
            return replace(dialogue, program=lambda turn: advice[len(turn.history)])
        if self.norec or self.zero_rec:
            return replace(dialogue, program=lambda turn: ())
        return dialogue


def _wrong_recommendations(dialogue: Dialogue) -> list[list[str]]:
    rng, advice = random.Random(dialogue.id), []
    for exchange in dialogue.exchanges:
        wrong = [a for a in dialogue.schema.system_action if a not in exchange.system_actions]
        advice.append(rng.sample(wrong, min(rng.randint(1, 3), len(wrong))))
    return advice
