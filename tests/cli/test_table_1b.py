"""Follows docs/guides/table-1b.md at its toy size, on a stand-in for STAR."""

import os
import shlex

import pytest

from anytod.cli import t5x
from anytod.cli.main import main
from anytod.training.sweeps import running
from tests.samples.star import write_star
from tests.shell_pages import BLOCK, DOCS, shell


def test_the_toy_size_ends_in_a_joint_table(tmp_path, monkeypatch, capsys):
    pytest.importorskip("tensorflow_datasets")
    page = (DOCS / "guides/table-1b.md").read_text("utf-8")
    _, toy, *steps = (text for *_, text in BLOCK.findall(page))
    _, variables, prepare, *gin_files = toy.splitlines()
    write_star(tmp_path / "STAR")
    shell("\n".join(gin_files), tmp_path)
    for assignment in variables.split()[1:]:
        monkeypatch.setenv(*assignment.split("="))
    monkeypatch.chdir(tmp_path)
    # A process for each command would spend most of its time on imports.
    monkeypatch.setattr(running, "train", lambda flags: t5x.main(["train", *flags]))

    for line in (prepare, *"".join(steps).replace("\\\n", "").splitlines()):
        capsys.readouterr()
        program, *arguments = shlex.split(os.path.expandvars(line))
        assert {"anytod": main, "t5x": t5x.main}[program](arguments) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines() if line.strip()]
    assert [row[0] for row in rows].count("weather") == 1
    signatures = [row[1] for row in rows if row[-1].count("anytod:")]
    assert [line.partition("|")[0] for line in signatures] == [
        "data:star_domain_weather_sam",
        "data:star_domain_weather_paper",
    ]
