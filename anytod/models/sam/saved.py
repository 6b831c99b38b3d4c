"""A trained SAM, to be scored."""

from pathlib import Path

from anytod.data.exposure import stored_exposure
from anytod.models.sam.checkpoints import SamCheckpoint
from anytod.models.sam.network import SamNetwork
from anytod.models.sam.predictor import SamPredictor
from anytod.models.saved import Predictors, SavedModel


class SavedSam(SavedModel):
    def __init__(self, path: Path) -> None:
        checkpoint = SamCheckpoint.of_family("sam", path)
        self._checkpoint, self._metadata = checkpoint, checkpoint.metadata()
        self.network = SamNetwork(self._metadata.network)
        self.step, self.task = checkpoint.step(), self._metadata.task
        self.exposure = stored_exposure(checkpoint)

    def predictors(self) -> Predictors:
        stored = self._checkpoint
        return Predictors(
            lambda: SamPredictor(self._metadata, stored.params(), stored.vocabulary())
        )
