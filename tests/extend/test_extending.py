"""Adds a tracker, a corpus and a model family from outside the package, as the docs say."""

import json

import pytest

from anytod import InputError
from anytod.cli.main import main
from anytod.extend.trackers import register_tracker
from tests.shell_pages import follow


def test_the_page_gives_the_output_that_it_shows(tmp_path):
    pytest.importorskip("tensorflow_datasets")
    outputs = list(follow("extending.md", tmp_path))
    assert len(outputs) == 3
    for shown, printed in outputs:
        found = json.loads(printed[printed.index("{") :])
        assert json.loads(shown).items() <= found.items()
    stored = json.loads((tmp_path / "runs/prior/checkpoint_20/anytod.json").read_text())
    assert (stored["family"], stored["buckets"]) == ("prior", 64)


@pytest.mark.parametrize(("name", "cause"), [("shipped", "already"), ("a:b", "lower-case letters")])
def test_a_name_that_is_taken_or_unusable_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        register_tracker(name, lambda argument: None)


def test_a_plugin_that_fails_is_named_with_its_line(tmp_path, monkeypatch, capsys):
    (tmp_path / "faulty_plugin.py").write_text("import json\njson.lods\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ANYTOD_PLUGINS", "faulty_plugin")
    assert main(["check", "."]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "ANYTOD_PLUGINS: cannot import faulty_plugin" in line
    assert "faulty_plugin.py, line 2: AttributeError" in line
