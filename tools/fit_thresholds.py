"""Measures the calibration of an ask model on held-out bots, and with --fit chooses its thresholds.

Each turn is tracked after the labelled conversation before it.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from anytod.agent import Context, Tracked
from anytod.bots import testing
from anytod.bots.folder import Definition
from anytod.dialogue import Exchange, Slot, inform
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.formats import Answer, Question, TextModel, answered
from anytod.formats.ask import AskFormat
from anytod.formats.ask.thresholds import Scaling, Thresholds, log_odds
from anytod.models.t5.live import live_model
from anytod.models.t5.shipped import BY_FORMAT

_BINS = 10
_KINDS = ("free_value", "listed_value", "action")
_CANDIDATES = (0.5, 0.4, 0.6, 0.3, 0.7)
"""The thresholds to try. Of those within `_NOISE` points of the best, the earliest wins."""
_NOISE = 1.0


@dataclass(frozen=True)
class _Case:
    past: Context
    gold: Exchange

    def is_right(self, tracked: Tracked) -> bool:
        same_actions = set(tracked.user_actions) == set(self.gold.user_actions)
        return same_actions and tracked.state == self.gold.state

    def kind_of(self, action: str) -> str:
        if not (slot := self._informed(action)):
            return "action"
        return "listed_value" if slot.values and not slot.many else "free_value"

    def bears_out(self, action: str, tracked: Tracked) -> bool:
        """An inform is right if the slot ends with the right value."""
        if slot := self._informed(action):
            return tracked.state.get(slot.name) == self.gold.state.get(slot.name)
        return action in self.gold.user_actions

    def _informed(self, action: str) -> Slot | None:
        return next((slot for slot in self.past.schema.slots if inform(slot.name) == action), None)


class Trials:
    """Tries thresholds on the same turns, and asks the model each question only once."""

    def __init__(self, model: TextModel, folder: Path) -> None:
        self._model, self.cases = model, _cases_in(folder)
        self.answers: dict[tuple[str, ...], Answer | None] = {}

    def tracked(self, thresholds: Thresholds) -> list[Tracked]:
        form = AskFormat(self._model.format.count_tokens, 0, thresholds)
        askings = [form.track(case.past, [Exchange(case.gold.utterance)]) for case in self.cases]
        return [turn for [turn] in answered(askings, self._answer)]

    def percent_right(self, thresholds: Thresholds) -> float:
        right = list(map(_Case.is_right, self.cases, self.tracked(thresholds)))
        return round(100 * float(np.mean(right)), 1)

    def judged(self, thresholds: Thresholds, kind: str) -> tuple[np.ndarray, np.ndarray]:
        """The probability of each finding of a kind, however low, and whether it was right."""
        keeping_all = replace(thresholds, value=0.0)
        pairs = [
            (probability, case.bears_out(name, turn))
            for case, turn in zip(self.cases, self.tracked(keeping_all), strict=True)
            for name, probability in {**turn.doubted, **turn.probabilities}.items()
            if case.kind_of(name) == kind and turn.model_calls
        ]
        probabilities, outcomes = np.array(pairs).T
        return probabilities, outcomes

    def _answer(self, questions: Sequence[Question]) -> list[Answer | None]:
        new = {
            question.blocks: question
            for question in questions
            if question.blocks not in self.answers
        }
        self.answers |= dict(zip(new, self._model.answer(list(new.values())), strict=True))
        return [self.answers[question.blocks] for question in questions]


def fitted(trials: Trials) -> Thresholds:
    raw = _with_scalings(dict.fromkeys(_KINDS, Scaling()))
    scaled = _with_scalings({kind: _scaling(*trials.judged(raw, kind)) for kind in _KINDS})
    options = [replace(scaled, value=a, action=b) for a in _CANDIDATES for b in _CANDIDATES]
    scores = {option: trials.percent_right(option) for option in options}
    return next(option for option in options if scores[option] >= max(scores.values()) - _NOISE)


def calibration_error(probabilities: np.ndarray, outcomes: np.ndarray) -> float:
    """Returns the expected calibration error, in percentage points.

    That is the gap between probability and outcome in each bin, weighted by the bin's size.
    """
    bins = np.minimum(probabilities * _BINS, _BINS - 1).astype(int)
    gaps = np.bincount(bins, probabilities - outcomes)
    return round(100 * float(np.abs(gaps).sum()) / len(bins), 1)


def _with_scalings(scalings: Mapping[str, Scaling]) -> Thresholds:
    fields: dict[str, Any] = {f"of_{kind}": scaling for kind, scaling in scalings.items()}
    return Thresholds(**fields)


def _scaling(probabilities: np.ndarray, outcomes: np.ndarray) -> Scaling:
    line = LogisticRegression().fit(
        [[log_odds(probability)] for probability in probabilities], outcomes
    )
    return Scaling(round(float(line.coef_[0, 0]), 2), round(float(line.intercept_[0]), 2))


def _cases_in(folder: Path) -> list[_Case]:
    cases = []
    for path in sorted(folder.glob("*/bot.yaml")):
        bot = Definition.read(path.parent)
        for result in testing.run_without_model(bot, testing.cases_of(bot)):
            past: list[Exchange] = []
            for turn in result.replies:
                state = {**(past[-1].state if past else {}), **turn.heard}
                did = (OFF_TOPIC,) if turn.off_topic else turn.user_actions
                context = Context(bot.spec.name, bot.schema, tuple(past))
                cases.append(_Case(context, Exchange(turn.utterance, state, did)))
                past.append(turn.as_exchange())
    return cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds one folder a bot")
    parser.add_argument("--model", type=Path, default=BY_FORMAT["ask"])
    parser.add_argument("--fit", action="store_true", help="never on the test bots")
    arguments = parser.parse_args()

    model = live_model(arguments.model)
    trials = Trials(model, arguments.folder)
    thresholds = fitted(trials) if arguments.fit else Thresholds()
    errors = {kind: calibration_error(*trials.judged(thresholds, kind)) for kind in _KINDS}
    report = {
        "thresholds": asdict(thresholds),
        "turns_right": trials.percent_right(thresholds),
        "calibration_error": errors,
        "turns": len(trials.cases),
        "signature": model.signature,
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
