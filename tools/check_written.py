"""Checks files of written turns, and counts the kinds of turn in them."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from anytod.corpora.written.checks import faults_of
from anytod.corpora.written.files import WrittenTurn, read_bots
from anytod.errors import InputError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    counts: Counter[str] = Counter()
    for path in parser.parse_args().files:
        try:
            bots = read_bots(path)
        except InputError as error:
            sys.exit(str(error))
        for bot in bots:
            faults = [f"{path}: {bot.task}: {fault}\n" for fault in faults_of(bot)]
            sys.stdout.writelines(faults)
            counts.update(bots=1, turns=len(bot.turns), faults=len(faults))
            counts.update(kind for turn in bot.turns for kind in _kinds(turn))
    print(", ".join(f"{kind}: {count}" for kind, count in counts.items()))
    sys.exit(1 if counts["faults"] else 0)


def _kinds(turn: WrittenTurn) -> Iterator[str]:
    changes = len(turn.set) + len(turn.add | turn.remove) + len(turn.take) + len(turn.clear)
    kinds = {
        "up to four words": len(turn.user.split()) <= 4,
        "several values": changes > 1,
        "nothing": not changes and not turn.did,
        "lists": bool(turn.add or turn.remove),
        "taken over": bool(turn.take),
        "cleared": bool(turn.clear),
        "dontcare": "dontcare" in turn.set.values(),
    }
    yield from (kind for kind, applies in kinds.items() if applies)
    yield from {"affirm", "negate", "thank", "goodbye", "off_topic"} & set(turn.did)


if __name__ == "__main__":
    main()
