import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from anytod.bots.examples import EXAMPLES
from anytod.cli.main import main
from tests.sample_bot import BOT, RENEW, Literal, write_bot


@pytest.fixture
def chat(monkeypatch, capsys):
    monkeypatch.setattr("anytod.models.t5.live.live_model", lambda path: Literal())

    def run(folder, typed, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        assert main(["chat", str(folder), *flags]) == 0
        return capsys.readouterr().out

    return run


def exit_code(*arguments):
    try:
        return main(list(map(str, arguments)))
    except SystemExit as stop:
        return stop.code


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_new_bot_passes_its_checks_and_tests(tmp_path, example):
    folder = tmp_path / "my bot"
    assert exit_code("new", folder, "--example", example) == 0
    assert exit_code("check", folder) == exit_code("test", folder, "--no-model") == 0
    (folder / "bot.yaml").write_text("mine")
    assert exit_code("new", folder) == 2
    assert (folder / "bot.yaml").read_text() == "mine"


def test_the_held_out_labels_agree_with_their_programs():
    folders = list(Path(__file__).parents[2].glob("tools/bots/*/*/tests"))
    assert [exit_code("test", folder.parent, "--no-model") for folder in folders] == [0] * 36


def test_check_fails_on_errors_only(tmp_path, capsys):
    vague = BOT.replace("    description: title of the book\n", "")
    assert exit_code("check", write_bot(tmp_path, vague), "--json") == 0
    assert json.loads(capsys.readouterr().out)["warnings"] == 1
    assert exit_code("check", write_bot(tmp_path, calls="")) == 1


def test_json_chat_answers_every_line_with_one_object(tmp_path, chat):
    folder = write_bot(tmp_path, calls=RENEW.replace("    return", "    print('x')\n    return"))
    typed = "\ufefftitle Zoë\r\n\n" + "x" * 3000 + "\nperiod one week\n/undo\n"
    turns = list(map(json.loads, chat(folder, typed.encode() + b"\xff", "--json").splitlines()))
    assert turns[0] == {
        "state": {"title": "Zoë"},
        "user_actions": ["inform_title"],
        "recommended": ["request_period"],
        "selected": ["request_period"],
        "reply": "For one week or two?",
    }
    assert "limit" in turns[2]["error"]
    assert turns[3]["reply"] == "Zoë is now due on 3 May."
    assert [turn["state"] for turn in turns[4:]] == [{"title": "Zoë"}] * 2


def test_explain_shows_changes_actions_and_the_choice(tmp_path, chat):
    shown = chat(write_bot(tmp_path), b"title Emma & ask fine\n", "--explain")
    for part in ("title = Emma", "ask_fine (100%)", "selected      tell_fine"):
        assert part in shown


def test_a_saved_chat_is_a_test_that_notices_a_change(tmp_path, chat, capsys):
    clearing = RENEW.replace("    return", "    turn.clear()\n    return")
    folder = write_bot(tmp_path, calls=clearing)
    shown = chat(
        folder, b"title 007\noff topic & is it?\n\nperiod one week\n/save a\n/save a\n/save ../b\n"
    )
    assert "exists" in shown
    assert [path.name for path in tmp_path.rglob("[ab].yaml")] == ["a.yaml"]
    assert exit_code("test", folder) == exit_code("test", folder, "--no-model") == 0
    assert "not reached: ask_fine" in capsys.readouterr().out

    write_bot(folder, calls=clearing.replace("3 May", "4 May"))
    assert exit_code("test", folder, "--junit", tmp_path / "out/junit.xml") == 1
    assert '+ reply: got "007 is now due on 4 May."' in capsys.readouterr().out
    assert "turn 4" in ElementTree.parse(tmp_path / "out/junit.xml").find(".//failure").text


def test_a_misspelt_expectation_is_refused(tmp_path, capsys):
    (write_bot(tmp_path) / "tests").mkdir()
    (tmp_path / "tests/a.yaml").write_text("turns:\n- user: hi\n  selectd: [renew]\n")
    assert exit_code("test", tmp_path, "--no-model") == 2
    assert "a.yaml:3: error: unknown key 'selectd'" in capsys.readouterr().err
    (tmp_path / "tests/b.yaml").write_text("turns:\n- user: hi\n  selected: request_title\n")
    assert exit_code("test", tmp_path / "tests/b.yaml", "--no-model") == 0
