"""Which of several services a turn is about. A question about one slot cannot tell."""

from collections.abc import Collection, Iterable

from anytod.formats.ask.scene import Scene
from anytod.formats.ask.wording import stems


class Focus:
    """The services that the message names, and the one that the conversation was last about."""

    def __init__(self, scene: Scene, actions: Collection[str]) -> None:
        """`actions` are all that the model heard in the turn, informs included."""
        self._services = scene.schema.services
        self._known = {action.name for action in scene.schema.all_user_actions}
        said = stems(scene.message)
        named = [service for service in self._services if stems(service) & said]
        # An action that only one service has, such as giving a cuisine, names that service too.
        implied = self._services_of(action for action in actions if not self._twins(action))
        earlier = [
            action
            for exchange in scene.context.exchanges[:-1]
            for action in (*exchange.user_actions, *exchange.system_actions)
        ]
        self._in_focus = [*named, *implied, *self._services_of(earlier)[-1:]]
        self._evident = {*named, *self._services_of(earlier)[-1:]}

    def is_evident(self, name: str) -> bool:
        """Whether a name's service is in focus, whatever the model heard in this turn."""
        return bool(self._evident.intersection(self._services_of([name])))

    def twin_of(self, action: str) -> str:
        """Maps `ask_hotel_phone` to `ask_taxi_phone` if only the taxi is in focus."""
        twins = self._twins(action)
        if set(self._in_focus).intersection(self._services_of([action])):
            return action
        return next((twins[service] for service in self._in_focus if service in twins), action)

    def _twins(self, action: str) -> dict[str, str]:
        renamed = {
            other: action.replace(own, other, 1)
            for own in self._services_of([action])
            for other in self._services
            if other != own
        }
        return {service: name for service, name in renamed.items() if name in self._known}

    def _services_of(self, names: Iterable[str]) -> list[str]:
        return [
            service for name in names for service in self._services if f"_{service}_" in f"_{name}_"
        ]
