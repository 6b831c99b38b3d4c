import gzip
import json
import shutil

import pytest

from anytod.corpora import CORPORA, Options
from anytod.dialogue import annotation_errors, recommend
from anytod.errors import InputError
from tests.samples import edit, write_files

ABCD = CORPORA["abcd"]


def dev(folder, **options):
    return ABCD.dialogues(ABCD.read(folder, "dev"), Options(**options))


def advice(dialogue, turns):
    return recommend(dialogue.program, dialogue.schema, dialogue.exchanges[:turns])


def test_an_action_is_scored_on_its_own_values_less_placeholders(abcd_folder):
    dialogue = dev(abcd_folder)[0]
    assert [key.scored for key in dialogue.keys] == [False, False, True, True]
    last = dialogue.keys[-1]
    assert last.values == {"verify_identity_1": ("ada byron",), "verify_identity_3": ("12345",)}
    assert last.slots == set(last.values)
    assert annotation_errors([dialogue]) == {"action with a placeholder for a value": 1}


def test_a_value_and_the_subflow_are_labelled_where_the_customer_says_them(abcd_folder):
    greeting, request, *_ = dev(abcd_folder)[0].exchanges
    assert (greeting.state, greeting.user_actions) == ({}, ())
    assert request.state["pull_up_account_value"] == "ada byron"
    assert request.user_actions == ("lost_name",)


def test_the_program_follows_the_subflow(abcd_folder):
    dialogue = dev(abcd_folder)[0]
    assert advice(dialogue, 1) == ("pull_up_account", "verify_identity", "make_password")
    assert advice(dialogue, 3) == ("pull_up_account", "verify_identity")
    assert advice(dialogue, 4) == ("verify_identity",)


def test_corruption_follows_another_flow(abcd_folder):
    assert advice(dev(abcd_folder, corruption=1.0)[0], 3) == ("offer_refund",)


def test_one_flow_trains_and_the_others_test(abcd_folder):
    fold = ABCD.subset("flow_product_defect")
    splits = [fold.split(name, lambda s: ABCD.read(abcd_folder, s)) for name in ("train", "test")]
    assert [[record["flow"] for record in split.records] for split in splits] == [
        ["product_defect"],
        ["account_access"],
    ]


def test_the_archive_reads_the_same_and_a_truncated_one_is_named(abcd_folder):
    before, plain = ABCD.read(abcd_folder, "dev"), abcd_folder / "data/abcd_v1.1.json"
    packed = gzip.compress(plain.read_bytes())
    plain.unlink()
    plain.with_suffix(".json.gz").write_bytes(packed)
    assert ABCD.read(abcd_folder, "dev") == before
    plain.with_suffix(".json.gz").write_bytes(packed[:99])
    with pytest.raises(InputError, match=r"json\.gz: truncated"):
        dev(abcd_folder)


def test_a_bad_dialogue_is_placed(abcd_folder):
    edit(abcd_folder / "data/abcd_v1.1.json", lambda splits: splits["dev"][0]["delexed"].pop())
    with pytest.raises(InputError, match="dialogue 2: `original` and `delexed` differ"):
        dev(abcd_folder)


def test_the_published_counts(corpus_folder):
    dialogues = ABCD.dialogues(ABCD.read(corpus_folder("abcd"), "test"))
    assert sum(key.scored for one in dialogues for key in one.keys) == 3608
    assert annotation_errors(dialogues)["action with a placeholder for a value"] == 809


def test_the_official_sample(corpus_folder, tmp_path):
    folder = shutil.copytree(corpus_folder("abcd"), tmp_path / "abcd")
    sample = json.loads((folder / "abcd_sample.json").read_bytes())
    write_files(folder, {"abcd_v1.1.json": {"dev": sample}})
    assert "rebuilt" not in ABCD.read(folder, "dev").extent
    for raw, dialogue in zip(sample, dev(folder), strict=True):
        buttons = [turn["targets"][2] for turn in raw["delexed"] if turn["speaker"] == "action"]
        actions = [action for one in dialogue.exchanges for action in one.system_actions]
        assert actions == [button.replace("-", "_") for button in buttons]
