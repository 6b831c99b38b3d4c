import os
import shutil

import filelock
import pytest

from tests.cli.short_runs import started


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A short run, made once for all workers, where TensorFlow cannot be imported."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = shared / "trained"
    with filelock.FileLock(shared / "trained.lock"):
        if not (folder / "finished.gin").exists():
            assert started("train", folder, without=["tensorflow"]).wait() == 0
    return folder


@pytest.fixture
def copy(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "copy")
