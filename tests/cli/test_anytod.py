import json

import pytest

from anytod.cli.main import main


@pytest.fixture
def report(sgd_folder, capsys):
    def run(command, *flags):
        assert main([*command.split(), "sgd", "--from", str(sgd_folder), "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_stats(report):
    counts = report("data stats")
    assert (counts["dialogues"], counts["scored_turns"]) == (4, 13)
    assert counts["splits"]["dev"]["unseen_turns"] == 1


def test_show(report, t5_vocabulary):
    shown = report("data show", "--dialogue", "1_1", "--turn", "3")
    assert (
        shown["tracking"]["encoder"][-1] == "system: Done. It is $20. user: How is the tide there?"
    )
    assert shown["tracking"]["target"] == "tides lake: Leman | tides get tide"


@pytest.mark.parametrize("form", ["paper", "stream"])
def test_the_oracle_is_perfect_and_says_what_it_ran_on(report, sgd_folder, t5_vocabulary, form):
    (sgd_folder / "train/dialogues_001.json").write_text("never read")
    scores = report("evaluate", "--model", "oracle", "--format", form, "--variant", "v1")
    assert [scores[name] for name in ("jga", "user_f1", "system_f1", "coverage")] == [100] * 4
    assert (scores["seen"]["turns"], scores["unseen"]["turns"]) == (6, 1)
    told = "predicted" if form == "paper" else "known"
    for part in ("sgd(v1)", "split:dev", "partial", f"format:{form}", f"system_actions:{told}"):
        assert part in scores["signature"]


def test_limit(report, t5_vocabulary):
    assert "dialogues:1/2" in report("evaluate", "--model", "oracle", "--limit", "1")["signature"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--split", "dve"], "did you mean 'dev'?"),
        (["--variant", "v9"], "unknown variant 'v9'"),
        (["--limit", "0"], "not a whole number above zero"),
        (["--model", "nowhere"], "nowhere: no such folder"),
        (["--from", "nowhere"], "nowhere/dev/schema.json: No such file"),
        (["--formt", "paper"], "did you mean '--format'?"),
    ],
)
def test_a_mistake_gets_one_line(sgd_folder, capsys, flags, message):
    assert main(["evaluate", "sgd", "--from", str(sgd_folder), "--model", "oracle", *flags]) == 2
    output = capsys.readouterr()
    (line,) = output.err.splitlines()
    assert message in line
    assert not output.out
