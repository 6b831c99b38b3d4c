"""An agent that is not told the earlier system actions."""

from dataclasses import replace

import pytest

from anytod.agent import Agent
from anytod.agent.recognition import actions_behind
from anytod.agent.replay import replay
from anytod.agent.tracker import NoModel
from anytod.dialogue import Action, AnswerKey, Dialogue, Exchange, Reply

OWN = Reply("", "", {}, selected=("request_period",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("it is 20 cents a day", "tell_fine"),
        ("Pride and Prejudice is due on 3 May.", "renew"),
        ("Twenty cents daily, I'm afraid.", "request_period"),
        ("", "look_up"),
    ],
)
def test_a_reply_is_known_by_its_template_or_else_taken_as_selected(library, text, expected):
    schema = replace(library, system_actions=(*library.system_actions, Action("look_up", "")))
    assert actions_behind(text, schema, OWN) == (expected,)


def test_no_gold_action_reaches_the_program(library):
    told = []

    def program(turn):
        told.append([exchange.system_actions for exchange in turn.history])
        return ["request_period"]

    replies = ("It is 20 cents a day.", "Done.", "")
    exchanges = tuple(Exchange("hi", system_actions=("renew",), reply=text) for text in replies)
    keys = (AnswerKey({}, frozenset()),) * 3
    dialogue = Dialogue("d", library, program, exchanges, keys, tells_system_actions=False)
    replay(Agent.around(NoModel()), [dialogue])
    assert told[-1] == [("tell_fine",), ("request_period",)]
