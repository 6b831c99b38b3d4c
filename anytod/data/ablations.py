"""The AnyTOD paper's ablations, as changes to the dialogues that a task yields."""

import dataclasses
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any

from pydantic import Field

from anytod.corpora import Corpus, Options
from anytod.data.own_program import OwnProgram, own_program
from anytod.dialogue import Dialogue, Schema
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
    joined: bool = False
    """In `paper`, one example holds all of a dialogue's services, and listed values in words."""
    unguarded: bool = False
    """In evaluation, `ask` may leave a loose policy however unsure it is."""
    program: str | None = None
    """A Python file whose `policy` replaces the corpus's program."""

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the ablations that are switched on."""
        switches = dataclasses.asdict(replace(self, program=None))
        return tuple(
            name if value is True else f"{name}{value}" for name, value in switches.items() if value
        )

    @property
    def labels(self) -> tuple[str, ...]:
        """`names`, with a mark of the own program that changes whenever its file does."""
        own = self._own_program
        return (*self.names, f"program_{own.digest}") if own else self.names

    def in_training(self) -> "Ablation":
        return replace(self, zero_rec=False, bad_rec=False, corruption=0.0, unguarded=False)

    def plus(self, names: Iterable[str]) -> "Ablation":
        switched_on: dict[str, Any] = dict.fromkeys(names, True)
        return replace(self, **switched_on)

    def options(self, variant: str | None, format: str | None = None) -> Options:
        as_authors = format == "paper" and not self.joined
        return Options(variant, self.tmpl, self.prog, self.corruption, as_authors)

    def check(self, corpus: Corpus, variant: str | None = None, format: str | None = None) -> None:
        """Refuses an option that the corpus or the format lacks."""
        if self.joined and format != "paper":
            raise InputError("joined is an ablation of the paper format alone")
        if self.unguarded and format != "ask":
            raise InputError("unguarded is an ablation of the ask format alone")
        for name, value in dataclasses.asdict(self.options(variant)).items():
            if value and name not in corpus.options:
                raise InputError(f"{corpus.name} has no {name} option")
        if self._own_program and (clashes := {"norec", "zero_rec", "bad_rec"} & {*self.names}):
            raise InputError(f"with {min(clashes)}, the program {self.program} would never run")

    def applied_to(self, dialogue: Dialogue) -> Dialogue:
        if self.unguarded:
            dialogue = replace(dialogue, schema=_unguarded(dialogue.schema))
        return dialogue.changed(self._with_its_program)

    def _with_its_program(self, dialogue: Dialogue) -> Dialogue:
        if self.bad_rec:
            advice = _wrong_recommendations(dialogue)
            return replace(dialogue, program=lambda turn: advice[len(turn.history)])
        if self.norec or self.zero_rec:
            return replace(dialogue, program=lambda turn: ())
        return self._own_program.replacing_that_of(dialogue) if self._own_program else dialogue

    @cached_property
    def _own_program(self) -> OwnProgram | None:
        return own_program(self.program) if self.program else None


@lru_cache(maxsize=1024)  # Dialogues must go on sharing a schema, since formats cache by it.
def _unguarded(schema: Schema) -> Schema:
    return replace(schema, guards_its_policy=False)


def _wrong_recommendations(dialogue: Dialogue) -> list[list[str]]:
    rng, advice = random.Random(dialogue.id), []
    for exchange in (exchange for exchange in dialogue.exchanges if not exchange.aside):
        wrong = [a for a in dialogue.schema.system_action if a not in exchange.system_actions]
        advice.append(rng.sample(wrong, min(rng.randint(1, 3), len(wrong))))
    return advice
