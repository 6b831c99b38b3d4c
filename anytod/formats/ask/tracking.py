"""Tracks one turn: a first round of questions finds candidates, and a second asks about each."""

from collections.abc import Iterator, Sequence

from anytod.agent import Tracked
from anytod.dialogue import ModelCall, Slot, inform
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.formats.ask import bare_answers, questions
from anytod.formats.ask.changes import Change, read_change
from anytod.formats.ask.plausibility import Candidate, plausible
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.thresholds import Thresholds
from anytod.formats.ask.wording import NO, UNCHANGED, YES, action_labels, shared_words, stems
from anytod.formats.protocol import Answer, Asking, Question, call_of, split_list
from anytod.formats.text import spelt

# With fewer slots left to ask about, a screening question saves nothing.
_FEWEST_SCREENED = 2
_MOST_WITHOUT_A_RUN_OFF = 4
_MOST_RUNNERS_UP, _MOST_OVERLOOKED = 2, 5


class Tracking:
    """Asks the questions about one user turn, and turns the answers into a `Tracked`."""

    def __init__(self, scene: Scene, thresholds: Thresholds) -> None:
        self._scene, self._thresholds = scene, thresholds
        self._answers: dict[tuple[str, ...], Answer | None] = {}
        self._calls: list[ModelCall] = []
        self._own_actions = [
            action for action in scene.schema.user_actions if not action.self_explanatory
        ]

    def run(self) -> Asking[Tracked]:
        scene, slots = self._scene, self._scene.schema.tracked_slots
        if awaited := bare_answers.awaited_slot(scene):
            if value := bare_answers.spelt_value(scene, awaited):
                return self._tracked({awaited.name: Candidate(Change(value, said=True), 1.0)}, {})
            yield from self._ask([questions.value(scene, awaited)])
            if self._is_bare_answer(awaited):
                return self._tracked(self._changes(), {})

        likely = list(filter(self._is_likely, slots))
        screens = questions.screens(scene) if len(slots) - len(likely) >= _FEWEST_SCREENED else []
        values = (questions.value(scene, slot) for slot in (likely if screens else slots))
        yield from self._ask([*screens, *questions.actions(scene), *values])

        screened = yield from self._narrowed(screens)
        named = self._named_actions()
        named = self._better_worded_action(named) | self._further_questions(named) | named
        doubtful = [name for name, share in named.items() if share < self._thresholds.unchecked]
        actions = {action.name: action for action in scene.schema.user_actions}
        yield from self._ask(
            [
                *(questions.value(scene, slot) for slot in screened),
                *(questions.check(scene, actions[name]) for name in doubtful),
            ]
        )
        shares = named | dict(self._checks())
        shares |= yield from self._overlooked_action(shares)
        scaled = {name: self._thresholds.of_action(share) for name, share in shares.items()}
        return self._tracked(self._changes(), scaled)

    def _overlooked_action(self, shares: dict[str, float]) -> Asking[dict[str, float]]:
        """Checks the bot's own actions one by one, if the model found none and may have missed one.

        A check leans to yes, so only the surest counts, and only if it is very sure.
        """
        scene, thresholds = self._scene, self._thresholds
        answers = [answer for _, answer in self._answered(questions.ACTIONS)]
        is_unsure = any(
            answer.text == spelt(OFF_TOPIC) or answer.probability < thresholds.sure_of_none
            for answer in answers
        )
        found = {name for name, share in shares.items() if share >= thresholds.action} - {OFF_TOPIC}
        if found or not is_unsure or not self._own_actions:
            return {}
        own = sorted(self._own_actions, key=lambda action: -shared_words(action, scene.message))
        yield from self._ask([questions.check(scene, action) for action in own[:_MOST_OVERLOOKED]])
        checked = {name: share for name, share in self._checks() if name != OFF_TOPIC}
        best = max(checked, key=lambda name: checked[name], default="")
        return (
            {best: checked[best], OFF_TOPIC: 0.0}
            if checked.get(best, 0) >= thresholds.overlooked
            else {}
        )

    def _ask(self, wanted: Sequence[Question]) -> Asking[None]:
        new = [question for question in wanted if question.topic not in self._answers]
        answers = yield new
        self._calls += map(call_of, new, answers)
        self._answers |= {
            question.topic: answer for question, answer in zip(new, answers, strict=True)
        }

    def _answered(self, kind: str) -> Iterator[tuple[Sequence[str], Answer]]:
        """The complete answers to one kind of question, each with the names that it is about."""
        for (asked_kind, *names), answer in self._answers.items():
            if asked_kind == kind and answer:
                yield names, answer

    def _is_bare_answer(self, slot: Slot) -> bool:
        answer = self._answers[questions.VALUE, slot.name]
        change = answer and read_change(self._scene, slot, answer.text)
        if not (answer and change and change.value and change.said):
            return False
        is_sure = 1 - _opening(answer, UNCHANGED) >= self._thresholds.bare
        return is_sure and bare_answers.says_only(self._scene, slot, change.value)

    def _is_likely(self, slot: Slot) -> bool:
        """Whether the slot is so likely to change that it gets a question without screening."""
        scene, said = self._scene, stems(self._scene.message)
        is_spelt = any(stems(value) and stems(value) <= said for value in slot.values)
        return slot.name in scene.asked or slot.name in scene.offers or is_spelt

    def _narrowed(self, screens: Sequence[Question]) -> Asking[list[Slot]]:
        """The slots that pass the screens, after a run-off among those of several.

        A screen that lacks the right slot picks the nearest that it has.
        """
        passed = self._screened(screens)
        if len(screens) < 2 or len(passed) <= _MOST_WITHOUT_A_RUN_OFF:
            return passed
        run_off = questions.screens(self._scene, passed)
        yield from self._ask(run_off)
        return self._screened(run_off)

    def _screened(self, screens: Sequence[Question]) -> list[Slot]:
        """A slot passes if the answer names it, or might well have begun with it."""
        return [
            self._scene.schema.slot[name]
            for screen in screens
            if (answer := self._answers[screen.topic])
            for letter, name in zip(questions.LETTERS, screen.topic[1:], strict=False)
            if letter in answer.text.split()
            or answer.openings.get(letter, 0.0) >= self._thresholds.screen
        ]

    def _named_actions(self) -> dict[str, float]:
        """Maps each named action to the sureness of the whole answer, and runners-up to 0."""
        label = action_labels(self._scene.schema.user_actions)
        named: dict[str, float] = {}
        for names, answer in self._answered(questions.ACTIONS):
            listed = split_list(answer.text, ";")
            starts = [
                start
                for start, share in answer.openings.items()
                if start and share >= self._thresholds.runner_up
            ]
            runners_up = [
                name
                for name in names
                if any(label[name].startswith(s) and not answer.text.startswith(s) for s in starts)
            ]
            said = stems(self._scene.message)
            runners_up.sort(key=lambda name: -len(stems(label[name]) & said))
            named |= dict.fromkeys(runners_up[:_MOST_RUNNERS_UP], 0.0)
            sureness = answer.probability
            named |= {name: sureness for name in names if label[name] in listed}
        return named

    def _better_worded_action(self, named: dict[str, float]) -> dict[str, float]:
        """An action whose wording fits the message better than the named ones' gets a check too."""
        fit = {
            action.name: shared_words(action, self._scene.message) for action in self._own_actions
        }
        to_beat = max((fit[name] for name in named if name in fit), default=None)
        best = max(fit, key=lambda name: fit[name], default="")
        return {best: 0.0} if to_beat is not None and fit[best] > max(to_beat, 1) else {}

    def _further_questions(self, named: dict[str, float]) -> dict[str, float]:
        """The model lists few of a turn's questions, so each slot that is named gets a check."""
        schema, said = self._scene.schema, stems(self._scene.message)
        services = stems(" ".join(schema.services))
        words = {action.name: stems(action.slot) for action in schema.user_actions if action.slot}
        asked_about = {words[name] & services for name in named if name in words}
        further = {}
        for name, own in words.items():
            service, slot = own & services, own - services
            if service in asked_about and slot and slot <= said:
                further[name] = 0.0
        return further

    def _checks(self) -> Iterator[tuple[str, float]]:
        for [name], answer in self._answered(questions.CHECK):
            yes, no = _opening(answer, YES), _opening(answer, NO)
            yield name, yes / (yes + no) if yes else 0.0

    def _changes(self) -> dict[str, Candidate]:
        candidates = {}
        for [name], answer in self._answered(questions.VALUE):
            slot = self._scene.schema.slot[name]
            if change := read_change(self._scene, slot, answer.text):
                sureness, scaling = 1 - _opening(answer, UNCHANGED), self._thresholds.of_free_value
                if slot.values and not slot.many and answer.pieces:
                    # The model may be sure of a change, and still torn between the options.
                    sureness = answer.probability
                    scaling = self._thresholds.of_listed_value
                candidates[name] = Candidate(change, scaling(sureness))
        return candidates

    def _tracked(self, candidates: dict[str, Candidate], actions: dict[str, float]) -> Tracked:
        scene, thresholds = self._scene, self._thresholds
        kept = {
            name: candidates[name]
            for name in scene.schema.slot
            if name in candidates and candidates[name].probability >= thresholds.value
        }
        done = {name: share for name, share in actions.items() if share >= thresholds.action}
        # A bot has stricter rules of its own. The oracle, which gives no probabilities, needs none.
        is_a_model = any(answer and answer.openings for answer in self._answers.values())
        if is_a_model and not scene.schema.has_hearing_rules:
            kept, done = plausible(scene, kept, done)
        after = {
            **scene.before,
            **{name: candidate.change.value for name, candidate in kept.items()},
        }
        informs = {
            inform(name): candidate.probability
            for name, candidate in kept.items()
            if candidate.change.said and scene.schema.implies_informs
        }
        if kept:
            done.pop(OFF_TOPIC, None)
        if "affirm" in done and "negate" in done:
            del done["affirm"]
        suspected = {inform(name): candidate.probability for name, candidate in candidates.items()}
        dropped = {inform(name) for name in candidates.keys() - kept} | (actions.keys() - done)
        return Tracked(
            {name: value for name, value in after.items() if value is not None},
            (*informs, *done),
            informs | done,
            doubted={
                name: share for name, share in (suspected | actions).items() if name in dropped
            },
            read=all(self._answers.values()),
            truncated=scene.truncated,
            model_calls=tuple(self._calls),
        )


def _opening(answer: Answer, word: str) -> float:
    """Returns the probability that the answer opens with the word, or 1 or 0 if none is given."""
    return answer.openings.get(word, 0.0) if answer.openings else float(answer.text == word)
