"""Finds the function that runs a command. Each is imported only when it is chosen, so that
`--help` and a chat do not wait for the libraries that training needs.
"""

from argparse import Namespace
from collections.abc import Callable

Handler = Callable[[Namespace], None]


def handler_of(command: str) -> Handler:
    """Returns the function for a command, given its last word: `show` for `anytod data show`."""
    match command:
        case "new" | "check" | "test":
            from anytod.cli import bots

            return {"new": bots.new, "check": bots.check, "test": bots.test}[command]
        case "prepare" | "stats" | "show":
            from anytod.cli import data

            return {"prepare": data.prepare, "stats": data.stats, "show": data.show}[command]
        case "chat":
            from anytod.cli.chat import chat

            return chat
        case "train":
            from anytod.cli.tune import train

            return train
        case "serve":
            from anytod.cli.serve import serve

            return serve
        case "evaluate":
            from anytod.cli.evaluate import evaluate

            return evaluate
        case "compare":
            from anytod.cli.compare import compare

            return compare
        case "score":
            from anytod.cli.score import score

            return score
        case "label":
            from anytod.cli.label import label

            return label
    raise ValueError(f"no handler for {command}")
