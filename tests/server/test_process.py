"""The real command on a real port, with a tracker that needs no model."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx2

from tests.sample_bot import write_bot

PLUGIN = """
from anytod.extend.trackers import Tracked, Tracker, register_tracker

class Deaf(Tracker):
    def track(self, contexts):
        return [Tracked({}) for _ in contexts]

register_tracker("deaf", lambda argument: Deaf())
"""


@contextlib.contextmanager
def served(folder):
    command = [Path(sys.executable).with_name("anytod"), "serve", folder, "--port=0"]
    (folder / "deaf_tracker.py").write_text(PLUGIN)
    options = {"cwd": folder, "env": os.environ | {"ANYTOD_PLUGINS": "deaf_tracker"}}
    server = subprocess.Popen(
        [*command, "--model=deaf"], stderr=subprocess.PIPE, text=True, **options
    )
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
