"""Measures how the cost of a chat turn grows with the conversation and with the schema."""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

_USUAL_SLOTS, _USUAL_TURNS = 6, 10
_THINGS = "hat coat scarf belt shirt glove sock boot tie bag".split()  # noqa: SIM905
_QUALITIES = "colour fabric brand pattern style shade".split()  # noqa: SIM905
_VALUES = "red blue green black white grey brown pink".split()  # noqa: SIM905


def scaling() -> dict[str, Any]:
    """Measures each case on its second run, since the first fills the compilation cache."""
    cases = {
        "usual": (_USUAL_SLOTS, _USUAL_TURNS),
        "schema_x10": (10 * _USUAL_SLOTS, _USUAL_TURNS),
        "conversation_x10": (_USUAL_SLOTS, 10 * _USUAL_TURNS),
    }
    measured = {name: [_chat(*size) for _ in range(2)][-1] for name, size in cases.items()}
    long, _ = measured["conversation_x10"]
    return {
        "turns_26_30_over_2_6": round(mean(long[25:30]) / mean(long[1:6]), 2),
        **{
            name: {
                "seconds_to_first_reply": round(seconds[0], 2),
                "seconds_a_turn": round(mean(seconds[1:]), 3),
                "peak_megabytes": peak,
            }
            for name, (seconds, peak) in measured.items()
        },
    }


def _chat(slots: int, turns: int) -> tuple[list[float], int]:
    """Returns the seconds of each chat turn, the first including start-up, and peak megabytes."""
    names = [" ".join(pair) for pair in itertools.product(_THINGS, _QUALITIES)][:slots]
    specs = {name.replace(" ", "_"): f"the {name} that the customer would like" for name in names}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bot.yaml").write_text(yaml.safe_dump({"name": "outfitter", "slots": specs}))
        Path(folder, "program.py").write_text("def policy(turn): return ['request_hat_colour']")
        command = [str(Path(sys.executable).with_name("anytod")), "chat", folder, "--json"]
        times = [time.perf_counter()]
        chat = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert chat.stdin
        assert chat.stdout
        for turn in range(turns):
            name, value = names[turn % _USUAL_SLOTS], _VALUES[turn % len(_VALUES)]
            print(f"for order {turn}, make the {name} {value}", file=chat.stdin, flush=True)
            json.loads(chat.stdout.readline())
            times.append(time.perf_counter())
        status = Path(f"/proc/{chat.pid}/status").read_text()
        chat.communicate()
    peak = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    return [end - start for start, end in itertools.pairwise(times)], peak
