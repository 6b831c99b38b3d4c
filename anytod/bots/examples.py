"""The example bots that ship with the package."""

import json
import shutil
from importlib import resources
from pathlib import Path

from anytod.bots.spec import json_schema
from anytod.errors import InputError

EXAMPLES = ("library", "flights", "bank", "trivia")

_SCHEMA_FILE = "bot.schema.json"
_IGNORED = b"# What users said to the bot\nconversations.sqlite*\n__pycache__/\n"


def example_folder(name: str) -> Path:
    return Path(str(resources.files("anytod.examples") / name))


def copy_example(name: str, folder: Path) -> None:
    """Copies an example, names the bot after `folder`, and adds a JSON Schema for editors."""
    if folder.exists() and not (folder.is_dir() and not any(folder.glob("[!.]*"))):
        raise InputError(f"{folder} exists and is not an empty folder; choose another name")
    leftovers = shutil.ignore_patterns("__pycache__", "*.sqlite*")
    shutil.copytree(
        example_folder(name),
        folder,
        ignore=leftovers,
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    quoted_name = json.dumps(folder.resolve().name, ensure_ascii=False)
    text = (folder / "bot.yaml").read_text("utf-8")
    text = text.replace(f"name: {name}", f"name: {quoted_name}", 1)
    heading = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n"
    (folder / "bot.yaml").write_text(heading + text, "utf-8")
    (folder / _SCHEMA_FILE).write_text(json.dumps(json_schema(), indent=2) + "\n")
    with (folder / ".gitignore").open("ab") as ignored:  # The folder may have one already.
        ignored.write(b"\n" * bool(ignored.tell()) + _IGNORED)
