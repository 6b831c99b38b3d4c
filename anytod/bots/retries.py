"""What a turn leaves for later ones about failed calls, so that no retry repeats too much."""

from anytod.bots.consent import Consent
from anytod.bots.failures import without_secrets
from anytod.bots.folder import Definition
from anytod.bots.replying import ReplyBuilder
from anytod.bots.running import ProgramRun
from anytod.dialogue.built_in import FALLBACK
from anytod.dialogue.progress import LeadUp, Progress


def failures_after(
    bot: Definition, before: Progress, consent: Consent, run: ProgramRun, reply: ReplyBuilder
) -> Progress:
    """Returns a `Progress` that has only the fields about failures."""
    # A call may have run before its sentence failed. The user saw an error all the same.
    failed = [*run.failed, *(action for action in reply.performed if action not in reply.done)]
    failed_with = consent.failed_with(reply.done, failed, run.state)
    unknown = [name for name in before.unknown if name in failed_with and name not in failed]
    lead_ups = {name: old for name, old in consent.lead_ups.items() if name not in reply.done}
    for name in failed:
        done = [
            *lead_ups.get(name, LeadUp()).actions,
            *(before.done_before_confirming if name == consent.asked_for else ()),
            *reply.done,
        ]
        if calls := [one for one in dict.fromkeys(done) if one in bot.calls and one != FALLBACK]:
            states = (without_secrets(bot.schema, one.state) for one in (run.before_calls, run))
            lead_ups[name] = LeadUp(tuple(calls), tuple(states))
    return Progress(failed_with=failed_with, unknown=(*unknown, *run.unknown), lead_ups=lead_ups)
