"""Against a git server on loopback."""

import shutil
import socketserver
import subprocess
import threading
from dataclasses import replace

import pytest

from anytod.cli.main import main
from anytod.corpora import CORPORA
from anytod.corpora.download import Release
from anytod.errors import InputError
from tests.samples.star import write_star


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    command = ["git", "-C", str(folder), *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


@pytest.fixture
def release(tmp_path):
    """A repository that holds STAR as an archive, like STARv2's."""
    repository = tmp_path / "served/corpus"
    write_star(tmp_path / "packed/STAR")
    shutil.make_archive(repository / "v2/star", "zip", tmp_path / "packed")
    git(repository, "init")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "Release")

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            options = ["--inetd", "--export-all", "--log-destination=none"]
            command = ["git", "daemon", *options, f"--base-path={repository.parent}"]
            subprocess.run(command, stdin=self.request, stdout=self.request)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        address = f"git://127.0.0.1:{server.server_address[1]}/corpus"
        yield Release(address, git(repository, "rev-parse", "HEAD"), ("v2/star.zip",), "dialogues")
        server.shutdown()


def test_a_release_is_fetched_once(release, tmp_path, star_folder):
    folder = release.fetch(tmp_path / "downloads")
    assert CORPORA["star"].read(folder, "dev") == CORPORA["star"].read(star_folder, "dev")
    shutil.rmtree(tmp_path / "served")
    assert release.fetch(tmp_path / "downloads") == folder


def test_a_wrong_checksum_leaves_nothing(release, tmp_path):
    with pytest.raises(InputError, match=r"cannot fetch git://.* at 111111111111"):
        replace(release, commit="1" * 40).fetch(tmp_path / "downloads")
    assert not list((tmp_path / "downloads").iterdir())


def test_prepare_downloads_without_a_folder(release, tmp_path, monkeypatch, capsys):
    pytest.importorskip("tensorflow_datasets")
    monkeypatch.setattr(type(CORPORA["star"]), "release", release)
    assert main(["data", "prepare", "star", "--tfds_data_dir", str(tmp_path), "--json"]) == 0
    assert '"dialogues": 6' in capsys.readouterr().out
    assert (tmp_path / "anytod_star/1.0.0/dataset_info.json").exists()
