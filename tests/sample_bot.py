"""A bot's files, and a model that reads its answers out of the user's words."""

import textwrap

from anytod import Bot
from anytod.bots.folder import Definition
from anytod.formats import FORMATS, Answer, TextTracker

BOT = """\
name: library
description: Renew a borrowed book
slots:
  title:
    description: title of the book
    ask: Which book is it?
  period:
    description: how long to keep it
    values: [one week, two weeks]
    ask: For one week or two?
user_actions:
  ask_fine: user asks about late fees
system_actions:
  tell_fine:
    description: explain the late fee
    say: It is 20 cents a day.
  renew:
    description: renew the loan
    call: renew
    say: "{title} is now due on {due}."
"""

POLICY = """\
def policy(turn):
    if "ask_fine" in turn.user_actions:
        return ["tell_fine"]
    missing = [slot for slot in ("title", "period") if slot not in turn.state]
    return [f"request_{missing[0]}"] if missing else ["renew"]
"""

RENEW = """
def renew(turn):
    return {"due": "3 May"}
"""


def write_bot(folder, bot=BOT, policy=POLICY, calls=RENEW):
    folder.mkdir(exist_ok=True)
    (folder / "bot.yaml").write_text(bot, "utf-8")
    (folder / "program.py").write_text(textwrap.dedent(policy) + textwrap.dedent(calls), "utf-8")
    return folder


class Literal:
    """Reads `title Emma & ask fine`, and selects the last recommended action."""

    format = FORMATS["stream"](len, 100_000)
    signature = "literal"

    def answer(self, questions):
        return [Answer(self._text(question)) for question in questions]

    def _text(self, question):
        if question.prefix:
            offered = question.prefix.partition("recommend: ")[2].removesuffix(" select:")
            return offered.split("; ")[-1].partition(":")[0]
        changes, actions = [], []
        for part in question.blocks[-1].rpartition("user: ")[2].split(" & "):
            slot, _, value = part.partition(" ")
            if slot in ("title", "period"):
                changes.append(f"{slot} = {value}")
            elif part in ("ask fine", "affirm", "thank", "off topic"):
                actions.append(part)
        return f"{'; '.join(changes)} | {'; '.join(actions)}"


def literal_bot(folder):
    return Bot(Definition.read(folder), TextTracker(Literal()))
