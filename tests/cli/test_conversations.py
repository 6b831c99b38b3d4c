"""A JSONL file of conversations, answered by a bot."""

import json

import pytest

from anytod.cli.main import main
from anytod.formats import TextTracker
from anytod.models.loading import TRACKERS
from tests.cli.short_runs import t5x
from tests.sample_bot import Literal, write_bot

RENEWAL = ["title Emma", "period one week"]
CALL = "\ndef renew(turn):\n    open('called', 'w').close()\n    return {'due': '3 May'}\n"


@pytest.fixture
def evaluate(tmp_path, capsys, monkeypatch):
    """Gives the scores and the predictions, or else the error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(TRACKERS._parts, "literal", lambda _: TextTracker(Literal()))
    write_bot(tmp_path / "bot", calls=CALL)

    def run(*lines, flags=()):
        text = "\r\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / "talk.jsonl").write_text(text, "utf-8-sig")
        command = ["evaluate", "conversations", "--from=talk.jsonl", "--bot=bot", "--model=literal"]
        if main([*command, "--json", "--export=out", *flags]):
            return capsys.readouterr().err
        lines = (tmp_path / "out/predictions.jsonl").read_text("utf-8").splitlines()
        return json.loads(capsys.readouterr().out), list(map(json.loads, lines))

    return run


def test_only_the_labels_that_are_there_are_scored(evaluate):
    labelled = [
        {"user": "title Emma", "state": {"title": " emma "}},
        {"user": "period one week", "state": {"title": "Emma"}, "selected": ["renew"]},
    ]
    scores, lines = evaluate({"id": 7, "turns": labelled}, "", {"turns": RENEWAL})
    assert [scores[name] for name in ("turns", "jga", "system_acc", "user_acc")] == [
        4,
        50,
        100,
        None,
    ]
    assert [line["dialogue"] for line in lines] == ["7", "7", "line 3", "line 3"]
    assert (lines[3]["state"], lines[3]["gold"]["state"]) == (
        {"title": "Emma", "period": "one week"},
        None,
    )


@pytest.mark.parametrize(
    ("results", "flags", "due"),
    [
        ({}, [], "[due]"),
        ({"renew": {"due": "9 June"}}, [], "9 June"),
        ({}, ["--run-calls"], "3 May"),
    ],
)
def test_a_call_runs_only_when_asked_to(evaluate, tmp_path, results, flags, due):
    _, lines = evaluate(
        {"turns": ["title Emma", {"user": RENEWAL[1], "results": results}]}, flags=flags
    )
    assert lines[1]["reply"] == f"Emma is now due on {due}."
    assert (tmp_path / "called").exists() == bool(flags)


def test_a_bare_answer_is_to_the_files_reply_and_not_the_bots(evaluate):
    _, lines = evaluate(
        {"turns": [{"user": "thank", "reply": "For one week or two?"}, "two weeks"]}
    )
    assert (lines[0]["selected"], lines[1]["state"]) == (["request_title"], {"period": "two weeks"})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"turns": [', "talk.jsonl:2: each line must be one whole JSON object"),
        ({"turns": [{"user": "", "selcted": []}]}, "talk.jsonl:2: at ['turns'][0]['selcted']"),
        ({"turns": [{"user": "", "state": {"titel": "x"}}]}, "2: turn 0: unknown slot 'titel'"),
        ({"turns": [{"user": "", "state": {"period": "1 week"}}]}, "did you mean 'one week'?"),
        ({"id": "a", "turns": ["hi"]}, "the id 'a' is on line 1 too"),
    ],
)
def test_a_fault_is_placed(evaluate, line, message):
    assert message in evaluate({"id": "a", "turns": RENEWAL}, line)


def test_t5x_infers_on_conversations(trained, tmp_path):
    (file := tmp_path / "talk.jsonl").write_text(json.dumps({"turns": RENEWAL}))
    flags = [f"--gin.Evaluation.conversations='{file}'", f"--gin.INFER_OUTPUT_DIR={tmp_path}"]
    assert (
        t5x("infer", trained, *flags, f"--gin.Evaluation.bot='{write_bot(tmp_path / 'bot')}'") == 0
    )
    lines = (tmp_path / "conversations-all-120-predictions.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["utterance"] for line in lines] == RENEWAL


def test_later_turns_get_the_results_of_the_files_calls_and_not_the_bots(evaluate, tmp_path):
    policy = "def policy(turn):\n    return ['tell_fine' if turn.results else 'renew']\n"
    write_bot(tmp_path / "bot", policy=policy)
    _, lines = evaluate(
        {"turns": [{"user": "title Emma", "selected": ["request_period"]}, "thank", "thank"]}
    )
    assert [line["selected"] for line in lines] == [["renew"], ["renew"], ["tell_fine"]]


def test_a_policy_that_raises_is_not_scored(evaluate, tmp_path):
    write_bot(tmp_path / "bot", policy="def policy(turn):\n    return 1 / 0\n")
    assert "line 1, turn 0: the bot's program failed: ZeroDivisionError" in evaluate(
        {"turns": ["thank"]}
    )
