"""Turns a corpus's names into the snake case that a designer would write."""

import re


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
