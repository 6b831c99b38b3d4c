"""Gives a user graph what STARv2's task files add: descriptions, and each slot's question."""

import re

from anytod.corpora.star.layout import RawTask
from anytod.corpora.star.packaged import domain_of, task_notes, user_graphs

# These patterns are tried in order on an action's name, after its task's name is removed.
_USER_WORDINGS = (
    (r"hello", "user says hello"),
    (r"thank.*", "user says thanks"),
    (r"goodbye|nothing else", "user needs nothing else and says goodbye"),
    (r"(inform no book|no booking)", "user does not want to book"),
    (r"(inform book|confirm booking)", "user wants to book"),
    (r"(ask )?no (search )?more", "user does not want to search again"),
    (r"(ask )?(search )?more", "user wants to search again"),
    (r"ok|continue", "user acknowledges and wants to go on"),
    (r"no continue", "user needs more detailed directions"),
    (r"done", "user has arrived"),
    (r"answer", "user gives the right answer"),
    (r"answer wrong", "user gives a wrong answer"),
    (r"answer idk", "user does not know the answer"),
    (r"next question", "user wants another question"),
    (r"forgot (.*)", r"user does not know the \1"),
    (r"(?:inform )?no (.*)", r"user has no \1"),
    (r"ask (.*)", r"user asks for the \1"),
    (r"(?:inform )?(.*)", r"user gives the \1"),
)
_SYSTEM_WORDINGS = (
    (r"hello", "greet the user"),
    (r"bye|goodbye \d", "say goodbye"),
    (r"anything else", "ask whether the user needs anything else"),
    (r"out of scope", "say that the request is out of scope"),
    (r"query", "look the request up in the database"),
    (r"query check", "check availability in the database"),
    (r"query book", "make the booking in the database"),
    (r"ask confirm booking", "say that it is available and ask whether to book"),
    (r"ask (search more|continue searching|more questions)", "ask whether to search again"),
    (r"ask question", "ask the trivia question"),
    (r"(inform .*criteria|request optional)", "list the criteria that the user can give"),
    (r"ask (.*)", r"ask for the \1"),
    (r"(?:inform |provide )?(.*)", r"tell the user: \1"),
)
_RESULT_WORDINGS = ((r"(?:inform |provide |ask )?(.*)", r"query result: \1"),)


def described_task(name: str) -> RawTask:
    graph, notes = user_graphs()[name], task_notes()[name]
    questions = {
        n["question"]: n["description"] for n in notes["slots"].values() if "question" in n
    }
    user = {
        action: f"user wants to {notes['purpose']}"
        if graph["r_graph"].get(action) == "hello"
        else describe(name, action)
        for action in graph["graph"]
    }
    system = {
        action: f"ask for: {questions[action]}" if action in questions else describe(name, action)
        for action in graph["replies"]
        if not is_users(action)
    }
    return graph | {
        "slot_actions": {s: [n["question"]] for s, n in notes["slots"].items() if "question" in n},
        "slot_descs": {slot: note["description"] for slot, note in notes["slots"].items()},
        "useract_descs": user,
        "sysact_descs": system,
    }


def is_users(action: str) -> bool:
    """Whether the action is a user action. The database's answers count as user actions."""
    return action.startswith(("user_", "db_"))


def describe(task: str, action: str) -> str:
    """Makes a description of an action from its name."""
    side, _, rest = action.partition("_")
    wordings = {"user": _USER_WORDINGS, "db": _RESULT_WORDINGS}.get(side, _SYSTEM_WORDINGS)
    task_prefix = (
        f"{task}|{domain_of(task)}[a-z]*" if side == "user" else f"{domain_of(task)}[a-z]*"
    )
    words = re.sub(f"^({task_prefix})_", "", rest if is_users(action) else action).replace("_", " ")
    words = words.replace("dob", "date of birth")
    return next(m.expand(text) for pattern, text in wordings if (m := re.fullmatch(pattern, words)))
