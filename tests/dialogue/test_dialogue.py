from dataclasses import replace

import pytest

from anytod.dialogue import Action, Exchange, Sentence, Turn, recommend, template_reply
from anytod.errors import InputError


def test_a_program_sees_nothing_of_the_turn_that_it_decides():
    earlier = Exchange("hi", {}, (), ("request_period",), "How long?", {"due": "May"})
    current = Exchange("a week", {"period": "one week"}, (), ("secret",), "secret", {"secret": 1})
    turn = Turn.at_end_of([earlier, current])
    assert "secret" not in repr(turn)
    assert (turn.system_actions, turn.results) == (("request_period",), {"due": "May"})


def test_a_program_cannot_change_the_record(library):
    exchange = Exchange("Emma", {"title": "Emma"})
    recommend(lambda turn: turn.state.clear() or [], library, [exchange])
    assert exchange.state == {"title": "Emma"}


def test_an_action_outside_the_schema_is_named(library):
    with pytest.raises(InputError, match="'renwe'; did you mean 'renew'"):
        recommend(lambda turn: ["renwe"], library, [Exchange("hi")])


def test_a_user_action_cannot_take_the_name_of_an_inform(library):
    with pytest.raises(InputError, match="'inform_title' is defined twice"):
        replace(library, user_actions=(Action("inform_title", "again"),))


def test_a_value_in_a_template_stays_text(library):
    fields = {"title": r"{due} \1", "due": "3 May"}
    assert template_reply(library, ["renew"], fields) == r"{due} \1 is due on 3 May."


def test_the_first_wording_that_applies_is_said(library):
    say = (Sentence("Never.", {"due": "none"}), Sentence("{missing}"), Sentence("On {due}."))
    schema = replace(library, system_actions=(Action("tell", "tell", say=say),))
    assert template_reply(schema, ["tell"], {"due": "none"}) == "Never."
    assert template_reply(schema, ["tell"], {"due": "3 May"}) == "On 3 May."
    assert template_reply(schema, ["tell"], {}) == ""
