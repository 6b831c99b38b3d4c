import pytest

from anytod.server.store import Store
from anytod.server.turn_queue import TurnQueue
from tests.sample_bot import literal_bot, write_bot


@pytest.fixture
def new_queue(tmp_path):
    def make(**files):
        folder = write_bot(tmp_path, **files)
        return TurnQueue(lambda: (literal_bot(folder), Store(tmp_path / "store.sqlite")))

    return make
