"""A researcher's own corpus, program and comparison."""

import json

import pytest

from anytod.catalogue import mixture_named
from anytod.cli import t5x
from anytod.cli.main import main
from anytod.corpora import CORPORA
from anytod.data.ablations import Ablation
from tests.cli.test_corpora import TINY
from tests.samples import write_files

ALWAYS_ASKS = (
    "def policy(turn, schema):\n    return [a for a in schema.system_action if 'request' in a]\n"
)


@pytest.fixture(autouse=True)
def names_are_forgotten(monkeypatch):
    monkeypatch.setattr(CORPORA, "_parts", dict(CORPORA))


@pytest.fixture
def anytod(capsys, tmp_path, monkeypatch):
    """Gives a command's JSON, or else its error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        status = main([*map(str, arguments), "--json"])
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out)

    return run


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_an_own_corpus_has_its_own_signature_and_templates(
    anytod, sgd_folder, t5_vocabulary, tmp_path
):
    rows = "\ufeffREQUEST!!lake\tWhich water?\r\n\r\nNOTIFY_SUCCESS\tAll set.\r\n"
    write_files(sgd_folder, {"utterance_templates/Kayaks_1.tsv": rows})
    flags = ["evaluate", "sgd", "--name=boats", "--from", sgd_folder, "--model=oracle"]
    assert anytod(*flags, "--export=out")["signature"].startswith(
        "data:boats|split:dev|corpus:own#"
    )
    first, _, third, *_ = lines_of(tmp_path / "out/predictions.jsonl")
    assert (first["reply"], third["reply"]) == ("Which water?", "The price is $20. All set.")

    write_files(sgd_folder, {"utterance_templates/Kayaks_1.tsv": "REQUEST!!lakes\tWhich?"})
    assert "Kayaks_1.tsv: unknown slot 'lakes'; did you mean 'lake'?" in anytod(*flags)
    write_files(sgd_folder, {"utterance_templates/Kayaks_1.tsv": "CONFIRM!!lake\tThere?"})
    assert "CONFIRM!!lake should be like CONFIRM!!<slot>!!@" in anytod(*flags)
    write_files(sgd_folder, {"utterance_templates/Kayaks_1.tsv": "CONFIRM!!lake!!@\tOn {value}?"})
    assert "Kayaks_1.tsv:1: write @ for the value, in place of {value}" in anytod(*flags)


@pytest.mark.parametrize("name", ["sgd", "general", "star_fold1", "My Corpus"])
def test_a_name_that_is_taken_or_odd_is_refused(anytod, sgd_folder, name):
    assert "cannot name a corpus" in anytod(
        "data", "stats", "sgd", "--name", name, "--from", sgd_folder
    )


def test_an_own_corpus_trains_in_a_mixture_with_an_own_program(
    anytod, sgd_folder, star_folder, tmp_path, capsys
):
    pytest.importorskip("tensorflow_datasets")
    anytod("data", "prepare", "sgd", "--name=boats", "--from", sgd_folder, "--tfds_data_dir=data")
    anytod("data", "prepare", "star", "--from", star_folder, "--tfds_data_dir=data")
    del CORPORA._parts["boats"]  # `t5x` must find it in the folder.
    (tmp_path / "asks.py").write_text(ALWAYS_ASKS)
    flags = [
        "train",
        *TINY,
        "--gin.MODEL_DIR=run",
        "--tfds_data_dir=data",
        "--gin.Evaluation.split='dev'",
    ]
    flags += [
        "--gin.MIXTURE_OR_TASK_NAME=boats_stream:3+star_stream",
        "--gin.Ablation.program='asks.py'",
    ]
    assert t5x.main(flags) == 0
    [predictions] = (tmp_path / "run/inference_eval").glob(
        "boats_stream+program_*-predictions.jsonl"
    )
    first, *_, last = lines_of(predictions)
    assert first["recommended"] == ["request_lake", "request_seats"]
    assert (first["seen"], last["seen"]) == (True, False)

    (tmp_path / "asks.py").write_text(ALWAYS_ASKS + "# Edited.\n")
    assert t5x.main(flags) == 2
    assert "another experiment: Ablation.program" in capsys.readouterr().err


def test_a_written_out_mixture_has_its_rates():
    mixture = mixture_named("star_stream:0.5 + sgd_mix_stream:3", Ablation())
    rates = {task.name: rate for task, rate in mixture.rated}
    assert rates == {"star_stream": 0.5, "sgd_stream": 2, "sgd_x_stream": 1}
    assert [task.name for task in mixture.scored] == ["star_stream"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def policy(turn:\n", "mine.py:1: SyntaxError"),
        ("x = 1\n", "mine.py: add a function policy(turn)"),
        (
            "def policy(turn, other): ...\n",
            "policy takes turn, and may take schema and recommended",
        ),
        (
            "def policy(turn):\n    return turn.state['x']\n",
            "mine.py:2: KeyError: 'x' (dialogue 1_0, turn 0)",
        ),
        ("def policy(turn): return 'godbye'\n", "did you mean 'goodbye'? (dialogue 1_0, turn 0)"),
    ],
)
def test_a_faulty_program_is_placed(anytod, sgd_folder, tmp_path, source, message):
    (tmp_path / "mine.py").write_text(source)
    assert message in anytod(
        "evaluate", "sgd", "--from", sgd_folder, "--model=program", "--program=mine.py"
    )


def test_a_swapped_program_is_compared_turn_by_turn(anytod, sgd_folder, tmp_path):
    (tmp_path / "mine.py").write_text(
        "def policy(turn, schema, recommended):\n"
        "    print('noise')\n"
        "    asks = [a for a in schema.system_action if a.startswith('request') and 'lake' in a]\n"
        "    return recommended if turn.history else asks\n"
    )
    flags = ["evaluate", "sgd", "--from", sgd_folder, "--model=program"]
    before, after = anytod(*flags, "--export=a"), anytod(*flags, "--export=b", "--program=mine.py")
    result = anytod("compare", "a", "b/predictions.jsonl")
    for name, test in result["scores"].items():
        assert (test["a"], test["b"]) == (before[name], after[name])
    for domain, tests in result["domains"].items():
        assert all(test["b"] == after["domains"][domain][name] for name, test in tests.items())
    assert result["scores"]["system_acc"]["difference"] == pytest.approx(200 / 7, abs=0.01)
    assert (result["scores"]["jga"]["difference"], result["scores"]["jga"]["p"]) == (0, 1)
    changed = [(one["dialogue"], one["turn"], one["right"]) for one in result["changed"]]
    assert changed == [("1_0", 0, "b"), ("1_1", 0, "b")]
    assert result["signatures"] == {"a": [before["signature"]], "b": [after["signature"]]}

    assert "choose a new or empty folder" in anytod(*flags, "--export=a")
    anytod(*flags, "--export=c", "--limit=1")
    assert "score both on the same corpus, split and sample" in anytod("compare", "a", "c")


@pytest.mark.parametrize("form", ["paper", "stream"])
def test_the_sgd_export_has_each_frames_state_under_its_original_names(
    anytod, sgd_folder, t5_vocabulary, tmp_path, form
):
    flags = ["--model=oracle", f"--format={form}", "--variant=v1", "--export=out"]
    anytod("evaluate", "sgd", "--from", sgd_folder, *flags)
    assert [path.name for path in (tmp_path / "out").glob("*.json")] == ["dialogues_001.json"]
    turns = json.loads((tmp_path / "out/dialogues_001.json").read_bytes())[1]["turns"]
    values = {"lake": ["Léman"], "seats": ["dontcare"]}
    state = {"active_intent": "RentKayak", "requested_slots": ["price"], "slot_values": values}
    assert turns[4]["frames"] == [{"service": "Kayaks_1", "state": state}]
    assert turns[6]["frames"][0]["state"]["slot_values"] == {"lake": ["Léman"]}


def test_our_scorer_gives_the_multiwoz_export_the_same_scores(anytod, corpus_folder, t5_vocabulary):
    data = ["--from", corpus_folder("multiwoz"), "--split=dev"]
    scores = anytod("evaluate", "multiwoz", *data, "--model=oracle", "--limit=12", "--export=out")
    again = anytod("score", "multiwoz", "out/predictions.json", *data)
    assert [again[name] for name in ("inform", "success", "bleu")] == [
        scores[name] for name in ("inform", "success", "bleu")
    ]
    assert anytod("compare", "out", "out")["scores"]["success"]["a"] == scores["success"]
