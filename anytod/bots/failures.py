"""What a bot says and remembers when its program fails, or a call's outcome is unknown."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from anytod.bots.spec import BotSpec
from anytod.dialogue import Reply, Schema
from anytod.dialogue.built_in import FALLBACK

State = dict[str, str]

_IF_FAILED = "Sorry, something went wrong on our side."
_IF_UNKNOWN = "Sorry, I could not tell whether that went through."
_LOST = "the outcome is unknown: the turn was cut off while its calls ran"


def apology(bot: BotSpec, failed: Collection[str], unknown: Collection[str]) -> str:
    """The action's own words come first, then those of `fallback`, then ours."""
    names = (*(unknown or failed), FALLBACK)
    specs = filter(None, map(bot.system_actions.get, names))
    texts = (spec.if_unknown if unknown else spec.if_failed for spec in specs)
    return next(filter(None, texts), _IF_UNKNOWN if unknown else _IF_FAILED)


def as_if_lost(bot: BotSpec, before_calls: Reply, begun: Mapping[str, State]) -> Reply:
    """The turn with nothing done, and with the outcome of each call that has `begun` unknown."""
    progress = before_calls.progress
    return replace(
        before_calls,
        text=apology(bot, (), [*reversed(list(begun))]),
        selected=(FALLBACK,),
        failed=dict.fromkeys(begun, _LOST),
        error=_LOST,
        progress=replace(
            progress,
            failed_with=progress.failed_with | dict(begun),
            unknown=tuple(dict.fromkeys((*progress.unknown, *begun))),
        ),
    )


def without_secrets(schema: Schema, state: Mapping[str, str]) -> State:
    """The state by which a later call is recognised as a repeat of one that failed."""
    secret = {slot.name for slot in schema.slots if slot.secret}
    return {name: value for name, value in state.items() if name not in secret}
