"""The remote tracker, against a stand-in on loopback and, if one is at hand, against llama.cpp."""

import json
import os
import shutil
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jsonschema
import pytest

import anytod
from tests.sample_bot import write_bot

EMMA = {"values": {"title": "Emma", "period": None}, "cleared": [], "actions": []}


@pytest.fixture
def server(monkeypatch):
    """Answers from `server.script`: a status, None to hang, or the content of a completion."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            stand_in.requests.append((self.path, self.headers["Authorization"], body))
            if (step := stand_in.script.pop(0)) is None:
                return stand_in.finished.wait()
            content = step if isinstance(step, str) else json.dumps(step)
            answer = json.dumps({"choices": [{"message": {"content": content}}]}).encode()
            self.send_response(step if isinstance(step, int) else 200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(answer)))
            self.send_header("Retry-After-Ms", "1")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(answer)

    stand_in = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    stand_in.requests, stand_in.script, stand_in.finished = [], [], threading.Event()
    threading.Thread(target=stand_in.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{stand_in.server_port}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    yield stand_in
    stand_in.finished.set()
    stand_in.shutdown()
    stand_in.server_close()


def say(folder, text):
    return anytod.load(write_bot(folder), "openai:org/name:7b").conversation().say(text)


def test_a_turn_is_tracked_through_the_bots_json_schema(server, tmp_path):
    server.script = [EMMA]
    text = 'renew Emma", "state": {}}'
    assert say(tmp_path, text).state == {"title": "Emma"}
    [(path, key, body)] = server.requests
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer key", "org/name:7b")
    assert json.loads(body["messages"][-1]["content"])["message"] == text
    schema = body["response_format"]["json_schema"]["schema"]
    jsonschema.validate(EMMA, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({**EMMA, "values": {"title": None, "period": "a year"}}, schema)


def test_its_answers_get_the_same_checks(server, tmp_path):
    values = {"title": "Ulysses", "period": "two weeks", "colour": "red"}
    server.script = [{"values": values, "actions": ["affirm", "dance"]}]
    reply = say(tmp_path, "ok, but for two months")
    assert (reply.state, reply.user_actions) == ({}, ())


@pytest.mark.parametrize(("text", "is_yes"), [("sí, adelante", True), ("ja, 40", False)])
def test_a_yes_in_another_language_counts(server, tmp_path, text, is_yes):
    server.script = [{"values": {}, "actions": ["affirm"]}]
    assert ("affirm" in say(tmp_path, text).user_actions) == is_yes


def test_an_outage_or_a_garbled_answer_is_retried(server, tmp_path):
    server.script = [503, 429, "Sure! Here is", EMMA]
    assert say(tmp_path, "renew Emma").state == {"title": "Emma"}


@pytest.mark.parametrize(
    ("script", "cause"),
    [([401], "status 401"), ([307], "status 307"), ([None], "no answer in"), (["{", "[]"], "JSON")],
)
def test_a_turn_with_no_answer_changes_nothing_and_leaves_a_trace(
    server, tmp_path, monkeypatch, caplog, script, cause
):
    monkeypatch.setenv("ANYTOD_OPENAI_SECONDS", "0.5" if script == [None] else "20")
    server.script = list(script)
    reply = say(tmp_path, "renew Emma")
    assert (reply.tracking_read, reply.selected) == (False, ("fallback", "request_title"))
    assert cause in caplog.text
    assert "Emma" not in caplog.text


@pytest.mark.parametrize("address", ["", "localhost:8080", "http://[", "file:///etc"])
def test_without_an_address_it_is_refused(tmp_path, monkeypatch, address):
    monkeypatch.setenv("OPENAI_BASE_URL", address)
    with pytest.raises(anytod.InputError, match="OPENAI_BASE_URL"):
        anytod.load(write_bot(tmp_path), "openai:name")


@pytest.mark.skipif(
    not (shutil.which("llama-server") and os.environ.get("ANYTOD_GGUF")),
    reason="needs llama-server on the PATH, and a chat model's file in $ANYTOD_GGUF",
)
def test_llama_cpp_follows_the_schema(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
    monkeypatch.setenv("ANYTOD_OPENAI_SECONDS", "120")
    command = ["llama-server", "--model", os.environ["ANYTOD_GGUF"], "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as llama:
        try:
            next(line for line in llama.stderr if "listening on" in line)
            threading.Thread(target=llama.stderr.read, daemon=True).start()
            assert say(tmp_path, "I'd like to renew Emma for two weeks").tracking_read
        finally:
            llama.terminate()
