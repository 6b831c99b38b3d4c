"""Follows a page of the docs as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
BLOCK = re.compile(r"(?:`(\S+)`\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def shell(script, folder, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, **variables}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def follow(page, folder):
    """Writes the page's files and runs its commands. Yields what it shows and what was printed."""
    printed = ""
    for file, language, text in BLOCK.findall((DOCS / page).read_text("utf-8")):
        if file:
            (folder / file).write_text(text, "utf-8")
        elif language == "sh":
            printed = shell(text, folder).stdout
        else:
            yield text, printed
