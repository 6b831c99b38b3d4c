from pathlib import Path

import pytest

from anytod.agent import Tracked
from anytod.cli.main import main
from tests.scripted_bot import Talk

BOT = """
slots:
  recipient: {description: who gets it, ask: "To whom?"}
  amount: {description: amount, type: money, ask: "How much?"}
  account: {description: account, values: [current, savings], ask: "Which account?"}
  card: {description: card, values: [debit, credit], ask: "Which card?"}
system_actions:
  send: {confirm: "Send {amount} to {recipient} from {account}?", say: Sent.}
  tell_balance: {say: "Your {account} is empty."}
  tell_fee: {say: It is free.}
  block: {say: "Your {card} card is blocked."}
goals:
  transfer: {description: user sends money, slots: [account, recipient, amount], then: send}
  balance: {description: user asks their balance, slots: [account], then: tell_balance}
  block_card: {description: user blocks a card, slots: [card], then: block}
  ask_fee: {description: user asks about fees, then: tell_fee}
"""


@pytest.fixture
def talk(tmp_path):
    return Talk(tmp_path, BOT)


@pytest.fixture
def sending(talk):
    talk("pay Ann from current", "transfer", recipient="Ann", account="current")
    return talk


def test_a_goal_is_collected_confirmed_done_and_cleared(talk):
    said = [talk("hello"), talk("pay Ann", "transfer", recipient="Ann")]
    said += map(talk, ("savings", "5", "yes"))
    assert [reply.text for reply in said] == [
        "What can I do for you?",
        "Which account?",
        "How much?",
        "Send 5.00 to Ann from savings?",
        "Sent.",
    ]
    assert (said[-2].goals, said[-1].goals, said[-1].state) == (("transfer",), (), {})


def test_only_the_current_goals_slots_are_tracked(sending):
    assert sending("it is on my credit card", card="credit").heard == {}
    in_play = [slot.name for slot in sending.tracker.seen[-1].schema.tracked_slots]
    assert in_play == ["recipient", "amount", "account"]


def test_an_interruption_has_its_own_values_and_the_first_goal_resumes(sending):
    reply = sending("what is in savings?", "balance", account="savings")
    assert reply.text == "Your savings is empty. Back to transfer. How much?"
    assert sending("what is my balance?", "balance").text == "Which account?"
    sending("savings")
    assert sending("5").text == "Send 5.00 to Ann from current?"


def test_a_side_question_comes_back_to_the_confirmation(sending):
    question = sending("5").text
    assert sending("is it free?", "ask_fee").text == f"It is free. {question}"
    assert sending("yes").text == "Sent."


def test_a_yes_during_an_interruption_sends_nothing(sending):
    sending("5")
    sending("first block my card", "block_card")
    assert sending("yes").text == "Which card?"


def test_giving_up_drops_only_the_current_goal(sending):
    sending("block my card", "block_card")
    assert sending("cancel").selected == ("say_dropped", "resume_goal", "request_amount")
    reply = sending("never mind, I will pay cash")
    assert (reply.selected, reply.goals, reply.state) == (("say_dropped",), (), {})


def test_two_goals_in_one_message_each_get_their_own_values(talk):
    talk.tracker.by_text = {
        "show my savings": (["balance"], {"account": "savings"}),
        "pay Ann from current": (["transfer"], {"account": "current", "recipient": "Ann"}),
    }
    reply = talk("show my savings and then pay Ann from current", "transfer", "balance")
    assert reply.text == "Your savings is empty. How much?"
    assert reply.state == {"account": "current", "recipient": "Ann"}


@pytest.mark.parametrize("choice", ["the first one", "a transfer", "/transfer"])
def test_close_goals_are_asked_about_and_the_values_are_kept(talk, choice):
    track = talk.tracker.track
    close = Tracked({}, ("transfer",), {"transfer": 0.6}, {"balance": 0.45})
    talk.tracker.track = lambda contexts: [close for _ in contexts]
    assert talk("money for Ann").text == "Which do you mean: transfer or balance?"
    talk.tracker.track = track
    reply = talk(choice, recipient="Ann")
    assert (reply.goals, reply.state) == (("transfer",), {"recipient": "Ann"})


def test_a_policy_can_wrap_the_built_in_one(tmp_path):
    program = """
        from anytod import follow_goals
        def policy(turn):
            if turn.values.get("amount", 0) > 100:
                turn.reject("amount", "Too much.")
            if turn.goals and not turn.memory.setdefault("told", False):
                turn.memory["told"] = True
                turn.goals.insert(0, "ask_fee")
            return follow_goals(turn)
    """
    talk = Talk(tmp_path, BOT, program)
    reply = talk(
        "Ann, $500, current", "transfer", recipient="Ann", amount="$500", account="current"
    )
    assert reply.text == "Too much. It is free. How much?"


def test_a_stored_goal_that_the_bot_has_lost_is_dropped(sending, tmp_path):
    new = Talk(tmp_path, BOT.replace("  transfer:", "  pay:"))
    new.conversation.turns = sending.conversation.turns
    assert new("").text == "What can I do for you?"


def test_the_five_goal_bot_follows_its_conversations():
    folder = Path(__file__).parents[2] / "tools/bots/five_goals"
    assert main(["test", str(folder), "--no-model"]) == 0


def test_a_confirmation_shows_the_slot_and_no_result_of_the_same_name(tmp_path):
    bot = BOT.replace("tell_fee: {", "tell_fee: {call: fee, ")
    talk = Talk(tmp_path, bot, "def fee(turn): return {'amount': 0}")
    talk("Ann, $900, current", "transfer", recipient="Ann", amount="$900", account="current")
    assert "Send 900.00" in talk("is it free?", "ask_fee").text


def test_giving_up_can_name_its_goal_or_start_it_afresh(sending):
    sending("block my card", "block_card")
    assert sending("cancel the transfer", "never_mind", "transfer").goals == ("block_card",)
    sending("pay Ann from current", "transfer", recipient="Ann", account="current")
    reply = sending("cancel that, pay Bo", "never_mind", "transfer", recipient="Bo")
    assert (reply.goals[0], reply.state) == ("transfer", {"recipient": "Bo"})


def test_an_answer_beside_a_new_goal_stays_with_the_old_one(sending):
    sending.tracker.by_text = {"make it $20": ([], {}), "block my card": (["block_card"], {})}
    reply = sending("make it $20, and then block my card", "block_card", amount="$20")
    assert (reply.goals, reply.state["amount"]) == (("block_card", "transfer"), "$20")
