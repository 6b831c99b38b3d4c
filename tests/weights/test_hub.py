"""The real client, against a hub of our own on this machine."""

import hashlib
import io
import itertools
import json
import logging
import re
import shutil
import threading
import time
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
import tqdm.std
from huggingface_hub import constants

from anytod.errors import InputError
from anytod.models.t5.config import T5Config
from anytod.models.t5.network import param_shapes
from anytod.models.t5.weight_files import huggingface
from anytod.models.t5.weight_files.warm_start import check_initial
from anytod.weights import hub, tensor_files

XXL = "google/t5-v1_1-xxl"
NEWEST = "a" * 40
WEIGHTS = safetensors.numpy.save({"a": np.arange(500.0)})


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        server = self.server
        server.requests.append(f"{self.command} {self.path}")
        revision, name = self.path.partition("/resolve/")[2].split("/")
        fault = next(server.faults[self.command], None)
        body = b"try later" if isinstance(fault, int) else server.files.get(name, b"")
        self.send_response(fault if isinstance(fault, int) else 200 if body else 404)
        if not body and not fault:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.send_header("X-Repo-Commit", server.main if revision == "main" else revision)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:100] if fault == "drop" else body)

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch, caplog):
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.files, server.main = {"model.safetensors": WEIGHTS, "config.json": b"{}"}, NEWEST
    server.requests, server.pauses = [], []
    server.faults = {"HEAD": iter(()), "GET": iter(())}
    address = f"http://127.0.0.1:{server.server_port}"
    template = address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setattr(time, "sleep", server.pauses.append)
    # A command that ran in this process has stopped our logs from reaching pytest's handler.
    monkeypatch.setattr(logging.getLogger("anytod"), "propagate", True)
    caplog.set_level(logging.INFO, "anytod")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def fetched(source=XXL):
    return (hub.model_folder(source, "model.safetensors") / "model.safetensors").read_bytes()


def test_every_hub_name_in_a_gin_file_is_pinned():
    files = (Path(__file__).parents[2] / "gin").rglob("*.gin")
    pattern = r"INITIAL_CHECKPOINT_PATH = '((?!runs/)[\w-]+/[\w.-]+)'"
    names = {name for file in files for name in re.findall(pattern, file.read_text())}
    assert XXL in names
    assert names <= set(hub.COMMITS)


def test_a_name_means_its_pinned_commit_unless_it_gives_a_revision(server):
    assert hub.model_folder(XXL, "config.json").name == hub.COMMITS[XXL]
    assert hub.pinned(XXL) == f"{XXL}@{hub.COMMITS[XXL]}"
    assert hub.pinned(f"{XXL}@main") == f"{XXL}@{NEWEST}"
    assert hub.pinned("some/other") == f"some/other@{NEWEST}"


def test_an_unpinned_name_follows_the_hub_and_works_offline(server, monkeypatch):
    for server.main in (NEWEST, "b" * 40):
        assert fetched("some/other") == WEIGHTS
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert hub.model_folder("some/other", "model.safetensors").name == "b" * 40
    with pytest.raises(InputError, match="offline"):
        fetched()


@pytest.mark.parametrize("sharded", [False, True])
def test_pytorch_files_are_fetched_once_and_then_need_no_hub(server, caplog, capfd, sharded):
    torch = pytest.importorskip("torch")
    expected = {"a": [1, 2], "b": [3]}
    places = {key: f"pytorch_model{f'-{key}' * sharded}.bin" for key in expected}
    server.files = {"tf_model.h5": b"unused"}
    for file in set(places.values()):
        part = {key: torch.tensor(expected[key]) for key in expected if places[key] == file}
        torch.save(part, content := io.BytesIO())
        server.files[file] = content.getvalue()
    if sharded:
        server.files["pytorch_model.bin.index.json"] = json.dumps({"weight_map": places}).encode()

    assert {key: one.tolist() for key, one in tensor_files.tensors(XXL)} == expected
    assert re.search(rf"Downloading pytorch_model.*bin of {XXL} \([\d.]+kB\)", caplog.text)
    server.requests.clear(), caplog.clear(), capfd.readouterr()
    assert {key: one.tolist() for key, one in tensor_files.tensors(XXL)} == expected
    assert tensor_files.shapes(XXL) == {"a": (2,), "b": (1,)}
    assert (server.requests, caplog.text, capfd.readouterr().err) == ([], "", "")


def test_a_mirror_s_plain_404_means_that_the_file_is_absent(server):
    server.faults["HEAD"] = iter([404])
    assert hub.first_offered(XXL, ["absent", "config.json"]) == "config.json"


def test_a_slow_download_logs_its_progress(server, caplog, monkeypatch):
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
    monkeypatch.setattr(tqdm.std, "time", itertools.count(0, 31).__next__)
    fetched()
    assert "model.safetensors: 2.00kB of 4.07kB" in caplog.text


@pytest.mark.parametrize(
    ("method", "fault", "times"),
    [("HEAD", 429, 4), ("HEAD", 503, 4), ("GET", 429, 8), ("GET", 503, 2), ("GET", "drop", 8)],
)
def test_a_passing_fault_is_waited_out(server, method, fault, times):
    server.faults[method] = iter([fault] * times)
    assert fetched() == WEIGHTS
    assert max(server.pauses) > server.pauses[0]


@pytest.mark.parametrize(
    ("method", "fault", "cause"),
    [("HEAD", 429, "429"), ("GET", 429, "429"), ("GET", "drop", "peer closed connection")],
)
def test_a_lasting_fault_ends_in_one_line_and_spoils_nothing(server, method, fault, cause):
    server.faults[method] = itertools.repeat(fault)
    with pytest.raises(InputError, match=rf"\A{XXL}: .*hub did not supply it: .*{cause}.*\Z"):
        fetched()
    server.faults[method] = iter(())
    assert fetched() == WEIGHTS


def test_too_little_disk_is_said_before_the_download(server, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(InputError, match=r"takes 4\.07kB, .* has 1\.00kB free; .*HF_HOME"):
        fetched()
    assert not any(request.startswith("GET") for request in server.requests)


def test_initial_weights_are_judged_by_their_config_and_not_downloaded(server):
    network = T5Config(99, 16, 2, 4, 24, 3, 1)
    config = {"vocab_size": 99, "d_model": 16, "num_heads": 2, "d_kv": 4, "d_ff": 24}
    config |= {"num_layers": 3, "num_decoder_layers": 1}
    server.files = {"pytorch_model.bin": b"large", "config.json": json.dumps(config).encode()}
    with pytest.raises(InputError, match=r"not T5 1\.1"):
        huggingface.shapes("old/t5")

    server.files["config.json"] = json.dumps(config | {"feed_forward_proj": "gated-gelu"}).encode()
    check_initial(XXL, param_shapes(replace(network, lora_rank=2, age_bias=True)))
    with pytest.raises(InputError, match="does not fit the configured network"):
        check_initial(XXL, param_shapes(replace(network, mlp_dim=32)))
    assert not [one for one in server.requests if re.match("GET .*bin", one)]

    del server.files["pytorch_model.bin"]
    with pytest.raises(InputError, match="holds no checkpoint"):
        check_initial(XXL, param_shapes(network))
