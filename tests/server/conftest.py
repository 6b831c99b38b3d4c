import pytest

from anytod.server.desk import Desk
from anytod.server.store import Store
from tests.sample_bot import literal_bot, write_bot


@pytest.fixture
def new_desk(tmp_path):
    def make(**files):
        folder = write_bot(tmp_path, **files)
        return Desk(lambda: (literal_bot(folder), Store(tmp_path / "store.sqlite")))

    return make
