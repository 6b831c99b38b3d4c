from dataclasses import replace

import pytest

from anytod import load
from anytod.agent import Agent, Context, Selected, Selector, Tracked, Tracker
from anytod.agent.replay import replay
from anytod.corpora import CORPORA, Options
from anytod.dialogue import AnswerKey, Dialogue, Exchange
from anytod.evaluation.metrics import score
from anytod.formats import FORMATS, Answer, TextTracker
from anytod.models.t5.oracle import Oracle
from tests.sample_bot import write_bot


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


def answer(model, schema, *utterances, before=()):
    """The replies to a replay of these utterances, in which the selector is free."""
    exchanges = tuple(map(Exchange, utterances))
    keys = (AnswerKey({}, frozenset()),) * len(exchanges)
    dialogue = Dialogue("d", schema, policy, exchanges, keys, before=before)
    tracker = model if isinstance(model, Tracker) else TextTracker(model)
    return replay(Agent.around(tracker), [dialogue])[0]


def test_the_program_runs_between_the_passes(library):
    model = Scripted(["title = Emile | ask fine"], ["tell fine"])
    [reply] = answer(model, library, "Renew Émile. Any fee?")
    assert "recommend: tell fine" in model.asked[1].prefix
    assert (reply.state, reply.user_actions) == ({"title": "Émile"}, ("inform_title", "ask_fine"))
    assert (reply.selected, reply.text) == (("tell_fine",), "It is 20 cents a day.")


def test_the_first_value_of_a_repeated_slot_stands(library):
    model = Scripted(["title = Emma; period = one week; title = It |"], ["renew"])
    [reply] = answer(model, library, "hi")
    assert reply.state == {"title": "Emma", "period": "one week"}


def test_each_user_action_gets_the_probability_of_its_own_tokens(library):
    pieces = [(" title", 0.5), (" =", 1), (" Emma", 0.8), (" |", 1), (" ask", 0.9), (" fine", 1)]
    answer = Answer("title = Emma | ask fine", tuple(pieces))
    found = Scripted.format.action_probabilities(Context("c", library, [Exchange("")]), answer)
    assert found == {"inform_title": 0.4, "ask_fine": 0.9}


def test_a_bot_skips_pass_2_when_there_is_no_choice(tmp_path):
    model = Scripted(["|"])
    reply = load(write_bot(tmp_path), TextTracker(model)).conversation().say("hi")
    assert (reply.text, len(model.asked)) == ("Which book is it?", 1)


def test_only_a_replay_may_overrule_the_program(library, tmp_path):
    model = Scripted(["| ask fine"], ["renew"])
    assert answer(model, library, "fee?")[0].selected == ("renew",)
    folder = write_bot(tmp_path, policy="def policy(turn): return ['tell_fine', 'request_title']")
    assert load(folder, TextTracker(model)).conversation().say("fee?").selected == ("tell_fine",)


@pytest.mark.parametrize("text", [None, "author = Austen |"])
def test_an_unreadable_answer_keeps_the_state_and_is_flagged(library, text):
    before = (Exchange("Emma", {"title": "Emma"}),)
    [reply] = answer(Scripted([None, text], [None, text]), library, "hm", before=before)
    assert reply.state == {"title": "Emma"}
    assert (reply.tracking_read, reply.selection_read) == (False, False)


class Gullible(Tracker):
    """Sets whatever `slot=value` it is told."""

    def track(self, contexts):
        return [self._read(context) for context in contexts]

    def _read(self, context):
        assert context.previous_state.get("period") != "a year"
        slot, value = context.utterance.split("=")
        return Tracked({**context.previous_state, slot: value}, (f"inform_{slot}", "dance"))


def test_what_the_schema_does_not_allow_never_reaches_the_program(library):
    said = ["period=one week", "period=a year", "author=Austen", "due_date=May", "title=Emma"]
    replies = answer(Gullible(), library, *said)
    week = {"period": "one week"}
    assert [reply.state for reply in replies] == [week] * 4 + [{**week, "title": "Emma"}]
    did = [reply.user_actions for reply in replies]
    assert did == [("inform_period",), (), (), (), ("inform_title",)]


def test_no_tracker_or_selector_sees_the_answer_that_it_is_scored_on(library):
    shown = []

    class Peeking(Tracker, Selector):
        def track(self, contexts):
            shown.extend(context.exchanges[-1] for context in contexts)
            return [Tracked({}) for _ in contexts]

        def select(self, choices):
            shown.extend(choice.context.exchanges[-1] for choice in choices)
            return [Selected(()) for _ in choices]

    gold = Exchange("Emma", {"title": "Emma"}, ("inform_title",), ("renew",), "Done.", {"due": 3})
    dialogue = Dialogue("d", library, policy, (gold,), (AnswerKey.exact(gold, library),))
    replay(Agent.around(Peeking()), [dialogue])
    assert shown == [Exchange("Emma")] * 2


def test_a_replay_builds_on_predicted_states_and_known_system_actions(library):
    turns = []
    first = Exchange("Emma", {"title": "Emma"}, ("inform_title",), ("request_period",), "How long?")
    second = replace(first, utterance="a week", system_actions=("renew",))
    keys = (AnswerKey({}, frozenset()),) * 2
    dialogue = Dialogue("d", library, lambda turn: turns.append(turn) or [], (first, second), keys)
    model = Scripted(["title = Anna | affirm", "period = one week |"], ["tell fine"] * 2)
    replay(Agent.around(TextTracker(model)), [dialogue])
    assert turns[1].state == {"title": "Anna", "period": "one week"}
    assert turns[1].history[0].user_actions == ("inform_title", "affirm")
    assert turns[1].system_actions == ("request_period",)


@pytest.mark.parametrize(
    ("name", "variant"), [*((name, None) for name in FORMATS), ("stream", "v3")]
)
def test_every_format_can_express_real_sgd(corpus_folder, t5_vocabulary, name, variant):
    sgd = CORPORA["sgd"]
    dialogues = sgd.dialogues(sgd.read(corpus_folder("sgd"), "dev").sample(20), Options(variant))
    oracle = Oracle(FORMATS[name].with_default_limit(t5_vocabulary.count), t5_vocabulary, dialogues)
    scores = score(dialogues, replay(Agent.around(TextTracker(oracle)), dialogues))
    assert min(scores["jga"], scores["user_f1"]) >= 99
    # The ask format takes a single recommendation unasked, right or wrong.
    assert scores["system_f1"] >= (97 if name == "ask" else 99)
    assert scores["coverage"] >= 95
    assert scores["recommended_mean"] <= 6
