"""Measures the calibration of an ask model on held-out bots, and with --fit chooses its thresholds.

Each turn is tracked after the labelled conversation before it.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from anytod.agent import Context, Tracked
from anytod.bots import testing
from anytod.bots.folder import Definition
from anytod.dialogue import Exchange
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.formats import Answer, Question, TextModel, answered
from anytod.formats.ask import AskFormat
from anytod.formats.ask.thresholds import Scaling, Thresholds, log_odds
from anytod.models.t5.live import live_model
from anytod.models.t5.shipped import BY_FORMAT

_BINS = 10
_CANDIDATES = (0.5, 0.4, 0.6, 0.3, 0.7)
"""The thresholds to try. If several are equally good, the earliest wins."""


@dataclass(frozen=True)
class _Case:
    past: Context
    gold: Exchange

    def is_right(self, tracked: Tracked) -> bool:
        same_actions = set(tracked.user_actions) == set(self.gold.user_actions)
        return same_actions and tracked.state == self.gold.state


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

    def judged(self, thresholds: Thresholds, informs: bool) -> tuple[np.ndarray, np.ndarray]:
        """The probability of each user action that was suspected, and whether the user did it."""
        pairs = [
            (probability, name in case.gold.user_actions)
            for case, turn in zip(self.cases, self.tracked(thresholds), strict=True)
            for name, probability in {**turn.doubted, **turn.probabilities}.items()
            if name.startswith("inform_") == informs and turn.model_calls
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
    raw = replace(Thresholds(), of_value=Scaling(), of_action=Scaling())
    of_value, of_action = (_scaling(*trials.judged(raw, informs)) for informs in (True, False))
    scaled = replace(raw, of_value=of_value, of_action=of_action)
    options = [replace(scaled, value=a, action=b) for a in _CANDIDATES for b in _CANDIDATES]
    return max(options, key=trials.percent_right)


def calibration_error(probabilities: np.ndarray, outcomes: np.ndarray) -> float:
    """Returns the expected calibration error, in percentage points.

    That is the gap between probability and outcome in each bin, weighted by the bin's size.
    """
    bins = np.minimum(probabilities * _BINS, _BINS - 1).astype(int)
    gaps = np.bincount(bins, probabilities - outcomes)
    return round(100 * float(np.abs(gaps).sum()) / len(bins), 1)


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
    errors = {
        name: calibration_error(*trials.judged(thresholds, informs))
        for name, informs in (("values", True), ("actions", False))
    }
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
