"""What stands around a tracker: which turns it gets, what it sees, and what is believed."""

from anytod.agent.tracker import Context, Tracked


class Listener:
    """Lets the tracker see everything, and drops only what the schema forbids.

    That suits a corpus, whose scores should be the model's own. A bot's listener is stricter.
    """

    def obvious(self) -> Tracked | None:
        """Returns what a live message means, if that is clear without a tracker."""
        return None

    def shown(self, past: Context) -> Context:
        """Returns as much of the schema and the earlier turns as the tracker should see."""
        return past

    def checked(self, context: Context, tracked: Tracked) -> Tracked:
        """Returns the part of the tracker's answer that may reach the program."""
        return tracked.checked(context)
