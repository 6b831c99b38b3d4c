"""What an evaluation scores: anything that answers the turns of a corpus's dialogues."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from anytod.agent.loop import Agent
from anytod.agent.replay import replay
from anytod.agent.tracker import Tracker
from anytod.dialogue import Dialogue, Reply

StopCheck = Callable[[], None]
"""Raises if the run has been told to stop. Long work calls it now and then."""


class Predictor(ABC):
    """Answers a corpus's turns for an evaluation.

    `AgentPredictor` serves any tracker. A model with no state and no program needs a subclass.
    """

    signature: str
    """The model's name and options, as shown beside a score."""
    tracks = True
    """Whether the model predicts states and user actions. If not, they are not scored."""
    predicts_history = False
    """Whether the model predicts the earlier system actions, and so is not told them by default."""
    dialogues_at_once = 64
    """How many dialogues `predict` gets at a time. A preempted evaluation loses at most these."""

    @abstractmethod
    def predict(self, dialogues: Sequence[Dialogue], check_stop: StopCheck) -> list[list[Reply]]:
        """Returns one reply for each exchange of each dialogue."""

    def own_scores(
        self, dialogues: Sequence[Dialogue], replies: Sequence[Sequence[Reply]]
    ) -> dict[str, int]:
        """Returns counts that apply only to this model, to be reported with the scores."""
        return {}


class AgentPredictor(Predictor):
    """Runs the loop, with the corpus's program, around a tracker."""

    def __init__(self, tracker: Tracker) -> None:
        self._agent, self.signature = Agent.around(tracker), tracker.signature

    def predict(self, dialogues: Sequence[Dialogue], check_stop: StopCheck) -> list[list[Reply]]:
        return replay(self._agent, dialogues)
