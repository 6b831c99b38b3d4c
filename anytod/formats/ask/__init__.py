"""The `ask` format: short questions about the last exchange, for tasks never seen."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from anytod.agent import Context, Selected, Tracked
from anytod.dialogue import Dialogue, Exchange, recommend
from anytod.formats.ask import questions
from anytod.formats.ask.lessons import tracking_lessons
from anytod.formats.ask.right_answers import right_answer
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.thresholds import Thresholds
from anytod.formats.ask.tracking import Tracking
from anytod.formats.ask.wording import ALL, NONE, action_labels
from anytod.formats.protocol import Asking, Format, Question, call_of, split_list


@dataclass(frozen=True)
class AskFormat(Format):
    """Tracks and selects by asking several short questions about each turn."""

    thresholds: Thresholds = field(default_factory=Thresholds)

    name = "ask"
    blockwise = False
    default_lengths = (512, 96)
    longest_answer = 96

    @property
    def least_probabilities(self) -> dict[str, float]:
        return {"value": self.thresholds.value, "action": self.thresholds.action}

    def track(self, past: Context, waiting: Sequence[Exchange]) -> Asking[list[Tracked]]:
        """Questions show the state so far, so the turns of a replay come one after another."""
        turns = []
        for exchange in waiting:
            scene = Scene(past.followed_by(exchange))
            turn = yield from Tracking(scene, self.thresholds).run()
            turns.append(turn)
            past = past.followed_by(turn.labelling(exchange))
        return turns

    def select(
        self, context: Context, recommended: Sequence[str], strict: bool
    ) -> Asking[Selected]:
        offered, others = (
            (_with_one_request(context, recommended), [])
            if strict
            else _offered(context, recommended)
        )
        selected, sureness = yield from _select(context, offered, others, recommended, strict)
        departs = not selected.actions or not set(selected.actions) <= set(offered)
        is_guarded = bool(others) and context.schema.guards_its_policy
        if is_guarded and departs and sureness < self.thresholds.departure:
            again, _ = yield from _select(context, offered, [], recommended, strict=True)
            return replace(again, model_calls=selected.model_calls + again.model_calls)
        return selected

    def right_answer(self, question: Question, gold: Context) -> str:
        return right_answer(question, Scene(gold))

    def gold(self, dialogue: Dialogue) -> Iterator[tuple[Question, str]]:
        rng = random.Random(f"{dialogue.id} lessons")
        for turn in range(len(dialogue.keys)):
            yield from _labelled(dialogue, turn, lambda scene: tracking_lessons(scene, rng))

    def shown(self, dialogue: Dialogue, turn: int) -> Iterator[tuple[Question, str]]:
        """Returns every question about the turn. Training draws only some of them."""
        return _labelled(dialogue, turn, _every_question)


def _select(
    context: Context,
    offered: Sequence[str],
    others: Sequence[str],
    recommended: Sequence[str],
    strict: bool,
) -> Asking[tuple[Selected, float]]:
    """Returns the selection, and the probability of the model's answer."""
    if len(offered) + len(others) < 2:
        return Selected(tuple(offered)), 1.0
    question = questions.selection(Scene(context), offered, others)
    [answer] = yield [question]
    text = answer.text if answer else ""
    label = action_labels(context.schema.system_actions)
    allowed = {label[name]: name for name in (offered if strict else label)}
    # A model may copy an option whole, with its description.
    items = (item.partition(":")[0] for item in split_list(text, ";"))
    named_actions = (allowed[item] for item in items if item in allowed)
    actions = tuple(offered if text == ALL else dict.fromkeys(named_actions))
    read = bool(actions) or (text == NONE and not strict)
    selected = Selected(
        actions if read else tuple(recommended[:1]),
        read=read,
        truncated=question.truncated,
        model_calls=(call_of(question, answer),),
    )
    return selected, answer.probability if answer else 0.0


def _labelled(
    dialogue: Dialogue, turn: int, tracking_questions: Callable[[Scene], Iterable[Question]]
) -> Iterator[tuple[Question, str]]:
    key, context = dialogue.keys[turn], Context.of_turn(dialogue, turn)
    scene = Scene(context)
    asked = list(tracking_questions(scene)) if dialogue.tracked and key.trusted else []
    if dialogue.answered and key.scored:
        recommended = recommend(dialogue.program, dialogue.schema, context.exchanges)
        offered, others = _offered(context, recommended)
        if len(offered) + len(others) > 1:
            asked.append(questions.selection(scene, offered, others))
    return ((question, right_answer(question, scene)) for question in asked)


def _every_question(gold: Scene) -> Iterator[Question]:
    did = gold.context.exchanges[-1].user_actions
    yield from questions.screens(gold)
    yield from (questions.value(gold, slot) for slot in gold.schema.tracked_slots)
    yield from questions.actions(gold)
    yield from (
        questions.check(gold, action) for action in gold.schema.user_actions if action.name in did
    )


def every_lesson(
    gold: Context, about_slots: bool, about_actions: bool
) -> Iterator[tuple[Question, str]]:
    """Each tracking question that could be asked about a labelled turn, with its right answer."""
    scene, asked = Scene(gold), list[Question]()
    if about_slots:
        asked += questions.screens(scene)
        asked += (questions.value(scene, slot) for slot in gold.schema.tracked_slots)
    if about_actions:
        asked += questions.actions(scene)
        asked += (questions.check(scene, action) for action in gold.schema.user_actions)
    return ((question, right_answer(question, scene)) for question in asked)


def _with_one_request(context: Context, recommended: Sequence[str]) -> Sequence[str]:
    """A bot asks for one slot at a time: the first that its program recommends."""
    requests = [name for name in recommended if context.schema.system_action[name].slot]
    return [name for name in recommended if name not in requests[1:]]


def _offered(context: Context, recommended: Sequence[str]) -> tuple[Sequence[str], list[str]]:
    """The options, and the actions that are named beside them.

    Where the program recommends nothing, the model chooses among all actions.
    """
    schema = context.schema
    offered = recommended or list(schema.system_action)
    others = [name for name in schema.system_action if name not in offered]
    return offered, others if schema.has_a_loose_policy else []
