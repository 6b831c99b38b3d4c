import shutil
import subprocess
import sys

import pytest

from tests.cli.short_runs import SHORT


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """Trained where TensorFlow cannot be imported."""
    folder = tmp_path_factory.mktemp("run")
    script = (
        "import sys; sys.modules['tensorflow'] = None;"
        "from anytod.cli.t5x import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "train", *SHORT, f"--gin.MODEL_DIR={folder}"]
    subprocess.run(command, check=True)
    return folder


@pytest.fixture
def copy(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "copy")
