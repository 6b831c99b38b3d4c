"""Each call appends to ledger.txt, and then behaves as the message's metadata says."""

import asyncio
import os
import signal
import sqlite3
import time
from pathlib import Path

from anytod import Turn, follow_goals

LEDGER = Path(__file__).with_name("ledger.txt")
# As in the bank example, this connection works only on the thread that loaded the program.
DATABASE = sqlite3.connect(":memory:")
DATABASE.execute("CREATE TABLE payments (bill TEXT)")


def policy(turn: Turn) -> list[str]:
    DATABASE.execute("SELECT 1")
    return follow_goals(turn)


def pay(turn: Turn) -> None:
    DATABASE.execute("INSERT INTO payments VALUES (?)", [turn.state["bill"]])
    write_down(turn, turn.state["bill"])


async def post(turn: Turn) -> None:
    write_down(turn, turn.state["parcel"])
    await asyncio.sleep(turn.metadata.get("await", 0))


def count(turn: Turn) -> dict[str, int]:
    return {"payments": DATABASE.execute("SELECT count(*) FROM payments").fetchone()[0]}


def write_down(turn: Turn, number: str) -> None:
    with LEDGER.open("a") as ledger:
        ledger.write(f"{number}\n")
    if turn.metadata.get("die"):
        os.kill(os.getpid(), signal.SIGKILL)
    if turn.metadata.get("fail"):
        raise ConnectionError("the back end is down")
    time.sleep(turn.metadata.get("block", 0))
