"""A tracker that needs no model. With ANYTOD_PLUGINS=keywords, it is `--model keywords`."""

import itertools
from collections.abc import Sequence

from anytod.extend.trackers import Context, Tracked, Tracker, register_tracker


class Keywords(Tracker):
    """Reads "payment bill 7": an action by its name, and a value after its slot's name."""

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        return list(map(self._read, contexts))

    def _read(self, context: Context) -> Tracked:
        words, schema = context.utterance.split(), context.schema
        slots = {slot.name for slot in schema.tracked_slots}
        values = {word: after for word, after in itertools.pairwise(words) if word in slots}
        actions = [action.name for action in schema.user_actions if action.name in words]
        done = (*(f"inform_{slot}" for slot in values), *actions)
        sureness = 0.6 if "maybe" in words else 0.99
        return Tracked({**context.previous_state, **values}, done, dict.fromkeys(done, sureness))


register_tracker("keywords", lambda argument: Keywords())
