"""The commands in docs/experiments.md, against the rows of the paper."""

import re
from pathlib import Path
from string import Template

import pytest

from anytod.cli import gin_config
from anytod.cli.t5x import main
from anytod.models.t5.config import T5Config

PAGE = (Path(__file__).parents[2] / "docs/experiments.md").read_text("utf-8")
COMMANDS = {
    (section.split()[1].rstrip(":"), row): command
    for section in PAGE.split("\n## ")
    for row, command in re.findall(r"^\| (AT.*?) \| `t5x (.*)` \|$", section, re.MULTILINE)
}
HELD_OUT, ONE_FLOW = "star_domain_trivia_paper", "abcd_flow_order_issue_paper"
# The task that is scored, and the ablations.
ROWS = {
    ("1a", "AT"): ("star_paper",),
    ("1a", "AT-NOREC"): ("star_paper", "norec"),
    ("1a", "AT-TMPL"): ("star_paper", "tmpl"),
    ("1b", "AT"): (HELD_OUT,),
    ("1b", "AT-NOREC"): (HELD_OUT, "norec"),
    ("1b", "AT-TMPL"): (HELD_OUT, "tmpl"),
    ("1b", "AT-SGD"): (HELD_OUT, "sgd"),
    ("1b", "AT-PROG"): (HELD_OUT, "prog"),
    ("1b", "AT-PROG+SGD"): (HELD_OUT, "prog", "sgd"),
    ("2", "AT"): ("sgd_paper",),
    ("2", "AT-NOREC"): ("sgd_paper", "norec"),
    ("3", "AT, all flows"): ("abcd_paper",),
    ("3", "AT-NOREC, all flows"): ("abcd_paper", "norec"),
    ("3", "AT, one flow"): (ONE_FLOW,),
    ("3", "AT-NOREC, one flow"): (ONE_FLOW, "norec"),
    ("4", "AT-0REC"): (HELD_OUT, "zero_rec"),
    ("4", "AT-BADREC"): (HELD_OUT, "bad_rec"),
    ("5", "AT"): ("multiwoz_paper",),
    ("6", "AT, all flows, 0.4"): ("abcd_paper", "corruption0.4"),
    ("6", "AT, all flows, 0.8"): ("abcd_paper", "corruption0.8"),
    ("6", "AT, one flow, 0.4"): (ONE_FLOW, "corruption0.4"),
    ("6", "AT, one flow, 0.8"): (ONE_FLOW, "corruption0.8"),
}


@pytest.mark.parametrize(("size", "width"), [("base", 768), ("xxl", 4096)])
@pytest.mark.parametrize("row", ROWS, ids=" ".join)
def test_a_row_has_a_command_that_means_it(row, size, width, tmp_path, capsys):
    variables = {"SIZE": size, "RUN": "run", "DOMAIN": "trivia", "FLOW": "order_issue"}
    assert main([*Template(COMMANDS[row]).substitute(variables).split(), "--dry_run"]) == 0
    (tmp_path / "config.gin").write_text(capsys.readouterr().out)
    experiment, _ = gin_config.load([str(tmp_path / "config.gin")], [], [])
    scored = experiment.evaluation
    assert (scored.task, *experiment.ablation.names) == ROWS[row]
    assert experiment.training.task == ("sgd_paper" if row[0] == "5" else scored.task)
    assert (scored.split, experiment.training.eval_at_end) == ("test", True)
    assert experiment.settings(T5Config).emb_dim == width
