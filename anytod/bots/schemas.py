"""The schema that a `bot.yaml` stands for, with the built-in actions."""

from dataclasses import replace

from anytod.bots.spec import BotSpec, GoalSpec, UserActionSpec
from anytod.dialogue import Action, Goal, Schema, Sentence, Slot, built_in, inform


def schema_of(spec: BotSpec) -> Schema:
    return Schema(
        spec.name,
        tuple(_slot(spec, name) for name in spec.slots),
        tuple(_user_actions(spec).values()),
        tuple(_system_actions(spec).values()),
        description=spec.description or in_words(spec.name),
        verbatim=True,
        has_hearing_rules=True,
        goals=tuple(_goal(name, goal) for name, goal in spec.goals.items()),
    )


def in_words(name: str) -> str:
    return name.replace("_", " ")


def _slot(bot: BotSpec, name: str) -> Slot:
    spec = bot.slots[name]
    informing = bot.user_actions.get(inform(name), UserActionSpec()).description
    return Slot(
        name,
        ", ".join(filter(None, (spec.description or in_words(name), informing))),
        tuple(dict.fromkeys(spec.values)),
        type=spec.type,
        many=spec.many,
        ask=spec.ask,
        allow_any=spec.allow_any,
        pattern=spec.pattern,
        currency=spec.currency.upper(),
        past=spec.past,
        secret=spec.secret,
        keep=spec.keep,
    )


def _goal(name: str, spec: GoalSpec) -> Goal:
    title = spec.title or in_words(name)
    return Goal(name, title, tuple(spec.slots), tuple(spec.optional), spec.then)


def _user_actions(bot: BotSpec) -> dict[str, Action]:
    actions = {action.name: action for action in built_in.USER_ACTIONS}
    if bot.goals or bot.confirmed_actions:
        actions[built_in.NEVER_MIND] = built_in.GIVING_UP
    # Calls depend on what `affirm` means, so a designer cannot reword it.
    fixed = {built_in.AFFIRM, *map(inform, bot.slots)}
    declared: dict[str, GoalSpec | UserActionSpec] = {**bot.goals, **bot.user_actions}
    for name, spec in declared.items():
        only_adds_examples = name in actions and spec.examples and not spec.description
        if name not in fixed and not only_adds_examples:
            actions[name] = Action(name, spec.description or in_words(name))
    return actions


def _system_actions(bot: BotSpec) -> dict[str, Action]:
    built_ins = [
        built_in.request(name, Sentence(spec.ask or f"What is the {in_words(name)}?"))
        for name, spec in bot.slots.items()
    ]
    built_ins += built_in.SYSTEM_ACTIONS
    for name, spec in bot.confirmed_actions.items():
        about, say = f"ask whether to {in_words(name)}", (Sentence(spec.confirm),)
        built_ins.append(Action(built_in.confirmation_of(name), about, None, True, say))
    if bot.goals or any(spec.call or spec.confirm for spec in bot.system_actions.values()):
        built_ins += built_in.CALL_ACTIONS
    if bot.goals:
        built_ins += built_in.GOAL_ACTIONS
    actions = {action.name: action for action in built_ins}
    for name, spec in bot.system_actions.items():
        action = actions.get(name, Action(name, in_words(name), self_explanatory=True))
        if spec.description:
            action = replace(action, description=spec.description, self_explanatory=False)
        actions[name] = replace(action, say=(Sentence(spec.say),)) if spec.say else action
    return actions
