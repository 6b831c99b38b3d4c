"""A simulated user who talks to a task's own program."""

import random
from dataclasses import replace

from anytod.corpora.simulated.tasks import Field, FormTask
from anytod.dialogue import Exchange, Schema, inform, recommend, template_reply


def converse(task: FormTask, schema: Schema, rng: random.Random) -> tuple[Exchange, ...]:
    exchanges: list[Exchange] = []
    while not exchanges or "goodbye" not in exchanges[-1].system_actions:
        said = _user_turn(task, exchanges[-1] if exchanges else Exchange(""), rng)
        actions = recommend(task.program, schema, [*exchanges, said])
        reply = template_reply(schema, actions, said.state)
        exchanges.append(replace(said, system_actions=actions, reply=reply))
    return tuple(exchanges)


def _user_turn(task: FormTask, last: Exchange, rng: random.Random) -> Exchange:
    state = dict(last.state)
    phrases: list[str] = []
    actions: list[str] = []

    def do(action: str, *wordings: str) -> None:
        actions.append(action)
        phrases.append(rng.choice(wordings))

    def give(field: Field) -> None:
        value = rng.choice([value for value in field.values if value != state.get(field.name)])
        state[field.name] = value
        do(inform(field.name), *(phrase.format(value) for phrase in field.phrases))

    if not last.system_actions:
        phrases.append(rng.choice(task.openings))
        for field in rng.sample(task.fields, rng.randint(0, len(task.fields))):
            give(field)
    elif "finish" in last.system_actions:
        do("goodbye", "thanks, bye", "that is all", "goodbye")
    elif "confirm" not in last.system_actions:
        give(next(f for f in task.fields if f"request_{f.name}" in last.system_actions))
        if rng.random() < 0.3:
            do(f"ask_{task.side.topic}", *task.side.phrases)
    elif rng.random() < 0.25:
        do("negate", "no", "not quite")
        give(rng.choice(task.fields))
    else:
        do("affirm", "yes", "that is right", "go ahead")
    return Exchange(", ".join(phrases), state, tuple(actions))
