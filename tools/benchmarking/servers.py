"""Runs `anytod serve` as a process on loopback, for the benchmark and the tests."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import httpx2

LEDGER_BOT = Path(__file__).parents[1] / "bots" / "ledger"
WEBHOOK = "/webhooks/rest/webhook"


def copy_ledger_bot(folder: Path) -> Path:
    return Path(shutil.copytree(LEDGER_BOT, folder, ignore=shutil.ignore_patterns("__pycache__")))


class ServerProcess:
    """Serves a bot with the tracker `keywords`, unless the flags name a model."""

    def __init__(self, bot: Path, log: Path, *flags: str, **environment: str) -> None:
        command = [Path(sys.executable).with_name("anytod"), "serve", bot, "--model=keywords"]
        self._command = [*map(str, command), "--port=0", *flags]
        self._environment = os.environ | {"ANYTOD_PLUGINS": "keywords", **environment}
        self.log = log
        self.client = httpx2.Client(timeout=120, trust_env=False, limits=httpx2.Limits())
        self.start()

    def start(self) -> None:
        with self.log.open("ab") as log:
            start = log.tell()
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, cwd=LEDGER_BOT, env=self._environment
            )
        while not (port := re.search(rb"Serving at .*:(\d+)/", self.log.read_bytes()[start:])):
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text("utf-8"))
            time.sleep(0.05)
        self.url = f"http://127.0.0.1:{int(port[1])}"

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def say(self, sender: str, text: str, key: str = "", **metadata: Any) -> httpx2.Response:
        body = {"sender": sender, "message": text, "metadata": metadata}
        headers = {"Idempotency-Key": key} if key else {}
        return self.client.post(self.url + WEBHOOK, json=body, headers=headers)

    def __enter__(self) -> "ServerProcess":
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
        self.client.close()
