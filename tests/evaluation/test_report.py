import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from anytod.catalogue import known_tasks
from anytod.corpora import Split
from anytod.data.ablations import Ablation
from anytod.dialogue import AnswerKey, Dialogue, Exchange, ModelCall, Reply
from anytod.evaluation.evaluation_set import EvaluationSet, Protocol
from anytod.evaluation.replay import Replay
from anytod.evaluation.report import report_page

TYPED = "</pre><img src=x> {{ 7 * 7 }}"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def replay(library):
    gold = Exchange(TYPED, user_actions=("affirm",), system_actions=("renew",))
    right = Reply(TYPED, "", {}, ("affirm",), recommended=("renew",), selected=("renew",))
    wrong = replace(right, text=TYPED, recommended=("tell_fine",), selected=("tell_fine",))
    calls = (ModelCall((TYPED,), "", TYPED),)
    replies = [
        right,
        replace(wrong, recommended=("renew", "tell_fine"), model_calls=calls),
        wrong,
        replace(wrong, user_actions=()),
        replace(right, user_actions=()),
        wrong,  # Tracked rightly itself, after a wrong history.
    ]
    keys = (AnswerKey({}, frozenset(), domain="books"),) * 6
    dialogue = Dialogue("d", library, lambda turn: [], (gold,) * 6, keys)
    split = Split("dev", [], {}, "whole")
    return Replay(
        EvaluationSet(known_tasks()["sgd_stream"], split, Protocol(Ablation()), [dialogue]),
        [replies],
        "sig",
    )


def test_each_wrong_turn_is_listed_under_its_kind(replay):
    scores = replay.scores()
    assert scores["errors"] == {"system_action": 1, "policy": 1, "tracking": 2}
    page = Page(report_page(replay, scores))
    kinds = [attributes["data-kind"] for tag, attributes in page.tags if tag == "details"]
    assert kinds == ["system_action", "policy", "tracking", "tracking_only", "tracking"]
    assert "books" in page.text


def test_the_page_loads_nothing_and_users_text_stays_text(replay):
    page = Page(report_page(replay, replay.scores()))
    assert not [tag for tag, attributes in page.tags if "src" in attributes]
    assert [attributes["href"] for _, attributes in page.tags if "href" in attributes] == ["data:,"]
    assert page.text.count(TYPED) == 5 + 4 + 2  # utterances, replies, and the call's two sides


def test_only_what_was_scored_wrong_is_marked(replay, library):
    gold = Exchange("", {"title": "Emma", "period": "one week"}, system_actions=("renew",))
    accepted = {"title": ("Emma", "Emma II"), "period": ("one week",)}
    key = AnswerKey(accepted, frozenset(accepted))
    state = {"title": "emma ii", "period": "two weeks", "due_date": "never scored"}
    reply = Reply("", "", state, selected=("tell_fine", "renew"))
    dialogue = Dialogue("d", library, lambda turn: [], (gold,), (key,))
    replay = Replay(replace(replay.evaluated, dialogues=[dialogue]), [[reply]], "sig")
    marked = re.findall("<mark>(.*?)</mark>", report_page(replay, replay.scores()))
    assert marked == ["period = two weeks", "period = one week", "tell_fine"]
