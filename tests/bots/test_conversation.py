import pytest

from anytod import InputError
from anytod.bots.message import Message
from tests.sample_bot import BOT, POLICY, literal_bot, write_bot

BOTH = "title Emma & period two weeks"
SORRY = "Sorry, I can't help with that."
WENT_WRONG = "Sorry, something went wrong on our side."
COUNTING = """
runs = []
def renew(turn):
    runs.append(1)
    return {"due": f"day {len(runs)}"}
"""


@pytest.fixture
def start(tmp_path):
    return lambda **files: literal_bot(write_bot(tmp_path, **files)).conversation()


def test_a_form_with_a_side_question_and_a_correction(start):
    chat = start(bot=BOT.replace("    values:", "    allow_any: true\n    values:"))
    said = ["hello", "title Emma", "ask fine", "title Ulysses", "period dontcare"]
    assert [chat.say(text).text for text in said] == [
        "Which book is it?",
        "For one week or two?",
        "It is 20 cents a day.",
        "For one week or two?",
        "Ulysses is now due on 3 May.",
    ]
    assert chat.state == {"title": "Ulysses", "period": "dontcare"}
    chat.undo()
    assert chat.state == {"title": "Ulysses"}
    chat.reset()
    assert chat.say("hello").selected == ("request_title",)


@pytest.mark.parametrize(
    "title", ["Zoë", "São Paulo", "{due} {0.x}", "<b>x</b>", "a; period = one"]
)
def test_what_a_user_types_comes_back_as_text(start, title):
    reply = start().say(f"title {title} & period one week")
    assert reply.state == {"title": title, "period": "one week"}
    assert reply.text == f"{title} is now due on 3 May."


def test_off_topic_and_empty_turns_repeat_the_question(start):
    chat = start()
    chat.say("title Emma")
    reply = chat.say("off topic & is it?")
    assert (reply.text, reply.user_actions) == (f"{SORRY} For one week or two?", ())
    assert chat.say(" ").text == "For one week or two?"
    assert chat.state == {"title": "Emma"}


def test_a_call_runs_once_when_selected_and_never_on_an_idle_turn(start):
    chat = start(calls=COUNTING)
    replies = [chat.say(text).text for text in (BOTH, "off topic", "", "period one week")]
    assert replies == ["Emma is now due on day 1.", SORRY, SORRY, "Emma is now due on day 2."]


def test_a_recommended_call_that_is_not_selected_does_not_run(start):
    chat = start(policy="def policy(turn): return ['renew', 'tell_fine']", calls=COUNTING)
    reply = chat.say(BOTH)
    assert (reply.recommended, reply.selected) == (("renew", "tell_fine"), ("tell_fine",))
    assert reply.results == {}


def test_a_policy_rejects_a_value_with_a_message(start):
    rejecting = POLICY.replace(
        "    missing",
        "    if turn.state.get('title') == 'It': turn.reject('title', 'On hold.')\n    missing",
    )
    reply = start(policy=rejecting).say("title It & period one week")
    assert (reply.text, reply.state) == ("On hold. Which book is it?", {"period": "one week"})


def test_a_call_that_rejects_replaces_its_reply_with_the_next_question(start):
    chat = start(calls="def renew(turn): turn.reject('period', 'Too long.')")
    reply = chat.say(BOTH)
    assert (reply.text, reply.error) == ("Too long. For one week or two?", None)


def test_a_reply_can_name_the_slots_that_its_call_clears(start):
    chat = start(calls="def renew(turn):\n    turn.state.clear()\n    return {'due': 3}")
    assert (chat.say(BOTH).text, chat.state) == ("Emma is now due on 3.", {})
    assert chat.say("title Walden").state == {"title": "Walden"}


@pytest.mark.parametrize("fault", ["raise OSError('down')", "raise SystemExit('down')"])
def test_a_failed_call_loses_nothing_and_the_program_sees_it(start, fault):
    policy = (
        "def policy(turn): return ['tell_fine' if turn.failed == {'renew': 'down'} else 'renew']"
    )
    chat = start(policy=policy, calls=f"\ndef renew(turn):\n    turn.clear()\n    {fault}")
    reply = chat.say(BOTH)
    assert (reply.text, reply.state) == (WENT_WRONG, {"title": "Emma", "period": "two weeks"})
    assert 'program.py", line 4' in reply.error
    assert chat.say("thank").selected == ("tell_fine",)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return ['renwe']", "did you mean 'renew'"),
        ("turn.results['cart'] = []", "changed turn.results"),
        ("return 3", "not a list"),
        ("return [1 / 0]", "ZeroDivisionError"),
        ("turn.state['titel'] = 'x'", "did you mean 'title'"),
        ("return ['renew']", "{title}, which no slot holds"),
    ],
)
def test_a_wrong_policy_gives_the_fallback_and_a_cause(start, body, cause):
    reply = start(policy=f"def policy(turn): {body}").say("period one week")
    assert (reply.text, reply.state) == (WENT_WRONG, {"period": "one week"})
    assert cause in reply.error


def test_built_in_actions_can_be_overridden(start):
    chat = start(bot=BOT + "  fallback:\n    say: Eh?\n  request_title:\n    say: Title?\n")
    assert chat.say("off topic & is it?").text == "Eh? Title?"


def test_a_long_message_is_refused_and_leaves_no_turn(start):
    chat = start()
    with pytest.raises(InputError, match="limit is 2,000"):
        chat.say("x" * 2001)
    assert chat.turns == []


@pytest.mark.parametrize("body", ["turn.reject('title', 'No.')", "raise OSError"])
def test_an_action_that_was_not_said_is_not_done(start, body):
    assert "renew" not in start(calls=f"def renew(turn): {body}").say(BOTH).selected


def test_an_idle_turn_says_no_statement(start):
    chat = start(policy="def policy(turn): return ['renew', 'tell_fine']")
    assert chat.say("").text == SORRY


def test_a_failure_is_seen_for_one_turn(start):
    policy = "def policy(turn): return ['tell_fine' if turn.failed else 'renew']"
    chat = start(policy=policy, calls="\ndef renew(turn): raise OSError")
    assert [chat.say(BOTH).selected[0] for _ in range(3)] == ["fallback", "tell_fine", "ask_retry"]


def test_old_fields_do_not_stand_in_for_missing_ones(start):
    chat = start(calls="def renew(turn): return {} if turn.results else {'due': 'May'}")
    assert [chat.say(BOTH).text for _ in range(2)] == ["Emma is now due on May.", WENT_WRONG]


def test_in_a_batch_a_policy_sees_the_call_before_it(tmp_path):
    policy = "stock = [1]\ndef policy(turn): return ['renew' if stock else 'tell_fine']\n"
    bot = literal_bot(
        write_bot(tmp_path, BOT, policy, "def renew(turn): return {'due': stock.pop()}")
    )
    replies = bot.respond([Message((), BOTH)] * 2)
    assert [reply.selected for reply in replies] == [("renew",), ("tell_fine",)]


def test_two_bots_keep_their_own_helper_modules(tmp_path):
    for name in ("first", "second"):
        calls = "import shelf\ndef renew(turn): return {'due': shelf.NAME}"
        (write_bot(tmp_path / name, calls=calls) / "shelf.py").write_text(f"NAME = {name!r}")
        assert name in literal_bot(tmp_path / name).conversation().say(BOTH).text


@pytest.mark.parametrize(
    "choices", ["[['renew', 'tell_fine']]", "['goodbye', ('renew', 'tell_fine')]"]
)
def test_an_inner_list_is_done_whole(start, choices):
    reply = start(policy=f"def policy(turn): return {choices}").say(BOTH)
    assert reply.text == "Emma is now due on 3 May. It is 20 cents a day."
