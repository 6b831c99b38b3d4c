from dataclasses import replace

import pytest

from anytod.agent import Agent, Conversation
from anytod.agent.oracle import Oracle
from anytod.corpora import CORPORA, Options
from anytod.dialogue import AnswerKey, Dialogue, Exchange
from anytod.formats import FORMATS, Answer, Context
from anytod.metrics import score


class Scripted:
    """Answers by exchange and pass, and keeps the questions."""

    format = FORMATS["stream"](len, 10_000)

    def __init__(self, tracking, selection=()):
        self._answers = {"tracking": tracking, "selection": selection}
        self.asked = []

    def answer(self, questions):
        self.asked += questions
        texts = [self._answers[q.key[2]][q.key[1]] for q in questions]
        return [text and Answer(text) for text in texts]


def policy(turn):
    if "ask_fine" in turn.user_actions:
        return ["tell_fine", "request_period"]
    return ["renew" if "period" in turn.state else "request_period"]


def live(schema, utterance, past=()):
    return Conversation("c", schema, policy, past, (Exchange(utterance),))


def test_the_program_runs_between_the_passes(library):
    model = Scripted(["title = Emile | ask fine"], ["tell fine"])
    [[outcome]] = Agent(model).respond([live(library, "Renew Émile. Any fee?")])
    assert "recommend: tell fine" in model.asked[1].prefix
    assert outcome.exchange == Exchange(
        "Renew Émile. Any fee?",
        {"title": "Émile"},
        ("inform_title", "ask_fine"),
        ("tell_fine",),
        "It is 20 cents a day.",
    )


def test_the_first_value_of_a_repeated_slot_stands(library):
    model = Scripted(["title = Emma; period = one week; title = It |"])
    [[outcome]] = Agent(model, strict=True).respond([live(library, "hi")])
    assert outcome.exchange.state == {"title": "Emma", "period": "one week"}


def test_each_user_action_gets_the_probability_of_its_own_tokens(library):
    pieces = [(" title", 0.5), (" =", 1), (" Emma", 0.8), (" |", 1), (" ask", 0.9), (" fine", 1)]
    answer = Answer("title = Emma | ask fine", tuple(pieces))
    found = Scripted.format.action_probabilities(Context("c", library, [Exchange("")]), answer)
    assert found == {"inform_title": 0.4, "ask_fine": 0.9}


def test_a_strict_agent_skips_pass_2_when_there_is_no_choice(library):
    model = Scripted(["|"])
    [[outcome]] = Agent(model, strict=True).respond([live(library, "hi")])
    assert (outcome.exchange.reply, len(model.asked)) == ("How long?", 1)


@pytest.mark.parametrize(("strict", "selected"), [(False, "renew"), (True, "tell_fine")])
def test_only_a_soft_agent_may_overrule_the_program(library, strict, selected):
    [[outcome]] = Agent(Scripted(["| ask fine"], ["renew"]), strict).respond(
        [live(library, "fee?")]
    )
    assert outcome.exchange.system_actions == (selected,)


@pytest.mark.parametrize("answer", [None, "author = Austen |"])
def test_an_unreadable_answer_keeps_the_state_and_is_flagged(library, answer):
    past = (Exchange("Emma", {"title": "Emma"}),)
    model = Scripted([None, answer], [None, answer])
    [[outcome]] = Agent(model).respond([live(library, "hm", past)])
    assert outcome.exchange.state == {"title": "Emma"}
    assert (outcome.tracking_read, outcome.selection_read) == (False, False)


def test_a_replay_builds_on_predicted_states_and_known_system_actions(library):
    turns = []
    first = Exchange("Emma", {"title": "Emma"}, ("inform_title",), ("request_period",), "How long?")
    second = replace(first, utterance="a week", system_actions=("renew",))
    keys = (AnswerKey({}, frozenset()),) * 2
    dialogue = Dialogue("d", library, lambda turn: turns.append(turn) or [], (first, second), keys)
    model = Scripted(["title = Anna | affirm", "period = one week |"], ["tell fine"] * 2)
    Agent(model).respond([Conversation.replay(dialogue)])
    assert turns[1].state == {"title": "Anna", "period": "one week"}
    assert turns[1].history[0].user_actions == ("inform_title", "affirm")
    assert turns[1].system_actions == ("request_period",)


@pytest.mark.parametrize("variant", [None, "v3"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_can_express_real_sgd(corpus_folder, t5_vocabulary, name, variant):
    sgd = CORPORA["sgd"]
    dialogues = sgd.dialogues(sgd.read(corpus_folder("sgd"), "dev").sample(40), Options(variant))
    oracle = Oracle(FORMATS[name].with_default_limit(t5_vocabulary.count), t5_vocabulary, dialogues)
    scores = score(dialogues, Agent(oracle).respond(list(map(Conversation.replay, dialogues))))
    assert min(scores["jga"], scores["user_f1"]) >= 99
    # The ask format takes a single recommendation unasked, right or wrong.
    assert scores["system_f1"] >= (97 if name == "ask" else 99)
    assert scores["coverage"] >= 95
    assert scores["recommended_mean"] <= 6
