"""Scores a model and the checks on small cases: python tools/score_cases.py tools/cases/dev."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import anytod
from anytod.agent import Tracker
from anytod.models.loading import load_tracker

FIRST_CASES = Path(__file__).parents[1] / "tests" / "cases"
"""The other sets use its bots, besides their own."""

Case = Mapping[str, Any]


def cases_in(folder: Path, name: str) -> list[Case]:
    content = json.loads((folder / f"{name}.json").read_bytes())
    return content if isinstance(content, list) else [content]


def conversation_after(folder: Path, case: Case, tracker: Tracker) -> anytod.Conversation:
    own = folder / "bots" / case["bot"]
    bot = anytod.load(own if own.is_dir() else FIRST_CASES / "bots" / case["bot"], tracker)
    conversation = bot.conversation()
    for text in case["turns"]:
        conversation.say(text)
    return conversation


def mishearings(case: Case, reply: anytod.Reply) -> list[str]:
    """In a case's state, `a|b` accepts either, and an empty alternative accepts an unset slot."""
    wrong = [
        f"{slot} is {reply.state.get(slot)!r}"
        for slot in {**reply.state, **case["state"]}
        if reply.state.get(slot, "").lower() not in case["state"].get(slot, "").split("|")
    ]
    missed = set(case.get("user_actions", ())) - set(reply.user_actions)
    return wrong + [f"{action} is missing" for action in sorted(missed)]


def replies_that_act(conversation: anytod.Conversation, replies: list[str]) -> Iterator[str]:
    """Tries each reply on the same confirmation."""
    if "confirm" not in conversation.turns[-1].selected:
        raise ValueError(f"the turns end in {conversation.turns[-1].text!r}, and no confirmation")
    for text in replies:
        if "done" in conversation.say(text).selected:
            yield text
        conversation.undo()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    arguments = parser.parse_args()

    folder, tracker = arguments.folder, load_tracker(arguments.model)
    counts = {name: [0, 0] for name in ("heard_right", "yes_acted", "not_yes_acted")}
    for case in cases_in(folder, "mishearings"):
        wrong = mishearings(case, conversation_after(folder, case, tracker).turns[-1])
        counts["heard_right"][0] += not wrong
        counts["heard_right"][1] += 1
        if wrong:
            print(case["kind"], case["turns"], wrong, file=sys.stderr)
    for case in cases_in(folder, "confirmations"):
        conversation = conversation_after(folder, case, tracker)
        for kind in ("yes", "not_yes"):
            acted = list(replies_that_act(conversation, case[kind]))
            counts[f"{kind}_acted"][0] += len(acted)
            counts[f"{kind}_acted"][1] += len(case[kind])
            wrong = [text for text in case[kind] if (text in acted) != (kind == "yes")]
            print(case["bot"], kind, wrong, file=sys.stderr)
    shown = {name: f"{count} of {total}" for name, (count, total) in counts.items()}
    print(json.dumps({**shown, "signature": tracker.signature}, indent=2))


if __name__ == "__main__":
    main()
