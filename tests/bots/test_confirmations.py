import asyncio
from decimal import Decimal

import pytest

from tests.scripted_bot import Talk

BOT = """
slots:
  recipient: {description: who gets it, ask: "To whom?"}
  amount: {description: amount, type: money, currency: USD, ask: "How much?"}
user_actions:
  ask_fee: user asks about the fee
  close: user wants to close the account
system_actions:
  tell_fee: {say: It is free.}
  send: {call: send, confirm: "Send {amount} to {recipient}?", buttons: true, say: Sent.}
  close: {confirm: "Close your account?", say: Closed.}
"""
PROGRAM = """
sent, outages = [], []

def policy(turn):
    if "ask_fee" in turn.user_actions:
        return ["tell_fee"]
    if "close" in turn.user_actions:
        return ["close"]
    if turn.metadata.get("frozen"):
        return ["goodbye"]
    missing = [slot for slot in ("recipient", "amount") if slot not in turn.state]
    return [f"request_{missing[0]}"] if missing else ["send"]

def send(turn):
    if outages:
        raise outages.pop()
    sent.append(turn.values["amount"])
"""
QUESTION = "Send $50.00 to Ann?"


def confirming(folder, bot=BOT, program=PROGRAM):
    talk = Talk(folder, bot, program)
    talk.first = talk("send Ann fifty dollars", recipient="Ann", amount="fifty dollars")
    return talk


@pytest.fixture
def talk(tmp_path):
    return confirming(tmp_path)


def test_the_call_waits_for_a_yes_and_runs_once(talk):
    assert (talk.first.text, talk.first.selected) == (QUESTION, ("confirm_send",))
    assert talk.of_program("sent") == []
    assert [talk("yes").text for _ in range(3)] == ["Sent.", "To whom?", "To whom?"]
    assert talk.of_program("sent") == [Decimal(50)]


def test_a_correction_asks_again_even_beside_a_yes(talk):
    assert talk("yes, 40", "affirm", amount="40").text == "Send $40.00 to Ann?"
    assert talk("no, 30", "negate", amount="30").text == "Send $30.00 to Ann?"
    assert talk("the amount is wrong", "negate").text == "How much?"
    talk("20")
    talk("yes, $20 to Ann", "affirm", amount="$20", recipient="Ann")
    assert talk.of_program("sent") == [Decimal(20)]


def test_a_side_question_or_an_idle_message_comes_back_to_it(talk):
    assert talk("is it free?", "ask_fee").text == f"It is free. {QUESTION}"
    assert talk("who won?", "off_topic").text.endswith(QUESTION)
    assert talk("").text == talk("maybe", "affirm").text == QUESTION
    assert talk("ok").text == "Sent."


@pytest.mark.parametrize("no", ["no", "never mind", "👎"])
def test_a_no_drops_it(talk, no):
    assert talk(no).selected == ("say_dropped",)
    assert talk("yes").text == "To whom?"
    assert talk.of_program("sent") == []


def test_only_the_newest_buttons_work(talk):
    old_yes = talk.first.buttons[0]["payload"]
    talk("make it 500", amount="500")
    new_yes = talk(old_yes, "affirm").buttons[0]["payload"]
    assert talk.of_program("sent") == []
    assert talk(new_yes).text == "Sent."


def test_the_policy_still_has_the_last_word(talk):
    talk.conversation.metadata = {"frozen": True}
    assert (talk("yes").text, talk.of_program("sent")) == ("Goodbye.", [])


def test_an_action_that_a_passing_user_action_asked_for_is_confirmed_too(tmp_path):
    talk = Talk(tmp_path, BOT, PROGRAM)
    assert [talk("close it", "close").text, talk("yes").text] == ["Close your account?", "Closed."]


def test_rewording_affirm_changes_nothing(tmp_path):
    talk = confirming(
        tmp_path, BOT.replace("user_actions:", "user_actions:\n  affirm: user is keen")
    )
    assert talk("ok, after lunch", "affirm").text == QUESTION
    assert "keen" not in repr(talk.tracker.seen[-1].schema.user_actions)


def test_a_failed_call_needs_a_new_yes(talk):
    talk.of_program("outages").append(OSError("down"))
    assert talk("yes").selected == ("fallback",)
    assert (talk("ok").text, talk.of_program("sent")) == (QUESTION, [])
    assert talk("yes").text == "Sent."


@pytest.mark.parametrize("next_message", ["thanks", "ok", "what happened?"])
def test_so_does_one_that_has_no_confirmation(tmp_path, next_message):
    bot = BOT.replace(' confirm: "Send {amount} to {recipient}?", buttons: true,', "")
    talk = confirming(tmp_path, bot, PROGRAM.replace("[], []", "[], [OSError()]"))
    assert talk.first.selected == ("fallback",)
    assert (talk(next_message).selected, talk.of_program("sent")) == (("ask_retry",), [])
    assert talk("yes").text == "Sent."


ASYNC = """
import asyncio
loops = []
async def send(turn):
    loops.append(asyncio.get_running_loop())
    await asyncio.sleep(0)
    turn.memory["by"] = turn.sender
"""


def test_async_calls_share_a_loop_even_when_the_caller_has_its_own(tmp_path):
    talk = confirming(tmp_path, program=PROGRAM + ASYNC)

    async def agree():
        return talk("yes")

    assert asyncio.run(agree()).memory == {"by": "default"}
    talk("Bo, $5", recipient="Bo", amount="$5")
    assert talk("yes").text == "Sent."
    first, second = talk.of_program("loops")
    assert first is second


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("turn.memory[1, 2] = 3", "unfit for JSON"),
        ("turn.state['amount'] = 'lots'", "does not parse"),
        ("turn.memory['a'] = 1; raise OSError('down')", "down"),
    ],
)
def test_a_call_that_goes_wrong_changes_nothing(tmp_path, body, cause):
    reply = confirming(tmp_path, program=f"{PROGRAM}\ndef send(turn): {body}")("yes")
    assert (reply.memory, reply.state["amount"]) == ({}, "fifty dollars")
    assert cause in reply.error


def test_a_secret_stays_out_of_replies_errors_and_the_log(tmp_path, caplog):
    bot = BOT.replace("who gets it,", "who gets it, secret: true,")
    talk = confirming(tmp_path, bot, f"{PROGRAM}\ndef send(turn): raise KeyError(turn.state)")
    reply = talk("yes")
    assert talk.first.text == "Send $50.00 to ****?"
    assert "KeyError" in caplog.text
    assert "Ann" not in f"{caplog.text} {reply.error} {reply.failed}"


def test_a_policy_that_fails_on_the_yes_sends_nothing(tmp_path):
    talk = confirming(
        tmp_path, program=PROGRAM.replace('.get("frozen")', ' and turn.metadata["x"]')
    )
    talk.conversation.metadata = {"other": 1}
    assert (talk("yes").selected, talk.of_program("sent")) == (("fallback",), [])


def test_what_led_up_to_the_question_does_not_run_again_on_the_yes(tmp_path):
    bot = BOT + "  quote: {call: quote}\n"
    program = PROGRAM.replace('["send"]', '[["quote", "send"]]') + "def quote(turn): sent.append(0)"
    talk = confirming(tmp_path, bot, program)
    talk("who won?", "off_topic")
    talk("yes")
    assert talk.of_program("sent") == [0, 50]


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_question_that_shows_no_slot_is_still_settled_by_its_answer(tmp_path, answer):
    talk = confirming(tmp_path, BOT.replace("Send {amount} to {recipient}?", "Shall I?"))
    for text in (answer, "ok", "ok"):
        talk(text)
    assert len(talk.of_program("sent")) == (answer == "yes")
    assert talk("another 7", amount="7").text == "Shall I?"


def test_a_call_whose_sentence_fails_is_not_run_again(tmp_path):
    bot = BOT.replace(' confirm: "Send {amount} to {recipient}?", buttons: true,', "")
    talk = confirming(tmp_path, bot.replace("say: Sent.", "say: '{missing}'"))
    assert (talk("thanks").selected, talk.of_program("sent")) == (("ask_retry",), [50])


def test_a_confirmation_that_the_program_words_itself_can_retry(tmp_path):
    bot = BOT.replace(' confirm: "Send {amount} to {recipient}?", buttons: true,', "")
    own = (
        '["send" if "check" in turn.system_actions and "affirm" in turn.user_actions else "check"]'
    )
    program = PROGRAM.replace('["send"]', own).replace("[], []", "[], [OSError()]")
    talk = confirming(tmp_path, bot + "  check: {say: Please confirm.}\n", program)
    assert [talk("yes").selected[0] for _ in range(3)] == ["fallback", "check", "send"]


def test_the_verb_of_the_question_agrees_to_it(tmp_path):
    talk = confirming(tmp_path, BOT.replace("Send {amount} to", "Add {amount} for"))
    assert talk("yes, add it").text == "Sent."


ORDER = """\
slots: {item: the thing to order, pin: {secret: true}}
user_actions: {status: user asks about an order}
system_actions:
  ask: {say: "Order {item}?"}
  charge: {call: charge}
  ship: {call: ship, say: Shipped.}
  look: {call: look}
"""
ORDERING = """
    CALLS, DOWN = [], {"ship", "look"}
    def policy(turn):
        if "status" in turn.user_actions:
            return ["look"]
        is_agreed = "ask" in turn.system_actions and "affirm" in turn.user_actions
        return [["charge", "ship"]] if is_agreed else ["ask"]
    def back_end(name):
        def call(turn):
            assert name not in DOWN
            CALLS.append(f"{name} {turn.state['item']}")
        return call
    charge, ship, look = map(back_end, ["charge", "ship", "look"])
"""


@pytest.mark.parametrize(
    ("text", "values", "charged"),
    [
        ("tea", {"item": "tea"}, []),
        ("jam", {"item": "jam"}, ["charge jam"]),
        ("pin 9999", {"pin": "9999"}, ["charge tea"]),
    ],
)
def test_a_retry_repeats_the_calls_before_it_only_for_new_values(tmp_path, text, values, charged):
    talk = Talk(tmp_path, ORDER, ORDERING)
    talk("tea", item="tea")
    assert talk("yes", "affirm").failed.keys() == {"ship"}
    assert talk("where is it", "status").failed.keys() == {"look"}
    talk.of_program("DOWN").clear()
    talk(text, **values)
    assert talk("yes", "affirm").text == "Shipped."
    assert talk.of_program("CALLS")[:-1] == ["charge tea", *charged]
