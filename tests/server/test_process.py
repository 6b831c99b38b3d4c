"""The real command on a real port, with the smallest model at hand."""

import contextlib
import re
import subprocess
import sys
from pathlib import Path

import httpx2

from tests.sample_bot import write_bot

MODEL = Path(__file__).parents[1] / "stored/v1/run"


@contextlib.contextmanager
def served(folder):
    command = [Path(sys.executable).with_name("anytod"), "serve", folder, "--port=0"]
    server = subprocess.Popen([*command, f"--model={MODEL}"], stderr=subprocess.PIPE, text=True)
    try:
        url = next(filter(None, (re.search(r"http://\S+", line) for line in server.stderr)))[0]
        yield httpx2.Client(base_url=url, timeout=120, trust_env=False)
    finally:
        server.kill()
        server.wait()


def test_every_answered_turn_survives_kill_9(tmp_path):
    folder, said = write_bot(tmp_path), ["Renew Emma", "", "two weeks"]
    with served(folder) as client:
        for text in said:
            client.post("webhooks/rest/webhook", json={"message": text}).raise_for_status()
    with served(folder) as client:
        events = client.get("conversations/default/tracker").json()["events"]
    assert [event["text"] for event in events if event["event"] == "user"] == said
