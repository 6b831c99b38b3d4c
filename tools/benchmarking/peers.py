"""Installs the peers (the libraries that we compare with), and talks to their processes."""

import contextlib
import json
import os
import subprocess
import venv
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from anytod.errors import InputError

_PACKAGES = ("torch==2.13.0", "transformers", "peft", "ctranslate2", "sentencepiece")

Timed = tuple[float, Any]
Side = Callable[[Any], Timed]
"""One side of a comparison. It does a job, and returns the seconds taken and the output."""


def install(folder: Path) -> Path:
    """Installs the peers in a virtual environment if needed, and returns its Python."""
    python, done = folder / "bin/python", folder / "installed.txt"
    if not done.exists():
        venv.create(folder, with_pip=True)
        pip = [str(python), "-m", "pip"]
        subprocess.run([*pip, "install", "-q", "--no-compile", *_PACKAGES], check=True, stdout=2)
        done.write_bytes(subprocess.check_output([*pip, "freeze"]))
    return python


@contextlib.contextmanager
def peer(python: Path, kind: str, **options: Any) -> Iterator[Side]:
    threads = len(os.sched_getaffinity(0))
    settings = json.dumps({"threads": threads, **options})
    command = [str(python), str(Path(__file__).with_name("peer.py")), kind, settings]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def run(job: Any) -> Timed:
            assert process.stdin
            assert process.stdout
            print(json.dumps(job), file=process.stdin, flush=True)
            if not (line := process.stdout.readline()):
                raise InputError(f"the peer {kind} stopped; its error is above")
            seconds, output = json.loads(line)
            return seconds, output

        yield run
