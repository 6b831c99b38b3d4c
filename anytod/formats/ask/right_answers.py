"""The right answer to each kind of question, from the labels of a turn."""

import random
from collections.abc import Sequence

from anytod.formats.ask import questions
from anytod.formats.ask.changes import write_change
from anytod.formats.ask.scene import Scene
from anytod.formats.ask.wording import ALL, NO, NONE, UNCHANGED, YES, action_labels
from anytod.formats.protocol import Question, question_key


def right_answer(question: Question, gold: Scene) -> str:
    kind, *names = question.topic
    schema, current = gold.schema, gold.context.exchanges[-1]
    match kind:
        case questions.SCREEN:
            return _letters(gold, names)
        case questions.VALUE:
            return write_change(gold, schema.slot[names[0]])
        case questions.ACTIONS:
            label = action_labels(schema.user_actions)
            return "; ".join(label[name] for name in names if name in current.user_actions) or NONE
        case questions.CHECK:
            return YES if names[0] in current.user_actions else NO
    if set(current.system_actions) == set(names):
        return ALL
    label = action_labels(schema.system_actions)
    return "; ".join(label[name] for name in current.system_actions if name in label) or NONE


def _letters(gold: Scene, slots: Sequence[str]) -> str:
    """Lists the changed slots' letters, shuffled so that each shares in a model's first token."""
    letters = [
        letter
        for letter, name in zip(questions.LETTERS, slots, strict=False)
        if write_change(gold, gold.schema.slot[name]) != UNCHANGED
    ]
    random.Random(repr(question_key(gold.context, "tracking"))).shuffle(letters)
    return " ".join(letters) or NONE
