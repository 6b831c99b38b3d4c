import subprocess
import sys
import threading

import numpy as np
import pytest

from anytod.models.t5.weight_files.checkpoints import T5Checkpoint
from tests.cli.fake_bucket import FakeBucket
from tests.cli.short_runs import LAST, contents, started


@pytest.fixture
def bucket(monkeypatch):
    pytest.importorskip("gcsfs")
    with FakeBucket() as server:
        threading.Thread(target=server.serve_forever).start()
        for name, value in server.environment().items():
            monkeypatch.setenv(name, value)
        yield server
        server.shutdown()


def test_a_run_resumes_saves_and_prunes_in_a_bucket(trained, bucket, tmp_path):
    for path, content in contents(trained).items():
        unfinished = str(path).startswith(("checkpoint_120", LAST, "checkpoint_100/anytod.json"))
        if not unfinished:
            bucket.put(f"run/{path}", content)
    # In a bucket, Orbax marks a whole tree with this file.
    bucket.put("run/checkpoint_50/state/commit_success.txt", b"")
    before = dict(bucket.objects)
    assert started("train", "gs://bucket/run", "--preflight", "--multiprocess").wait() == 0
    assert bucket.objects == before
    assert started("train", "gs://bucket/run", "--gin.Training.keep_checkpoints=1").wait() == 0

    for name, content in bucket.objects.items():
        if not name.endswith("/"):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
    (saved,) = T5Checkpoint.all_in(tmp_path / "run")
    np.testing.assert_equal(saved.params(), T5Checkpoint.find(trained).params())
    assert contents(tmp_path / "run/inference_eval") == contents(trained / "inference_eval")
    assert len(list((tmp_path / "run/tensorboard").iterdir())) == 2


def test_data_is_prepared_in_a_bucket_and_read_back(bucket, sgd_folder, monkeypatch, tmp_path):
    pytest.importorskip("tensorflow_datasets")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    script = f"""
from anytod.catalogue import known_tasks
from anytod.cli.main import main
from anytod.data.source import Source
from anytod.files import located

data = "gs://bucket/data"
assert main(["data", "prepare", "sgd", "--from={sgd_folder}", "--tfds_data_dir", data]) == 0
assert len(Source(located(data)).split(known_tasks()["sgd_stream"], "dev").records) == 2
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert "data/anytod_sgd/1.0.0/metadata.json" in bucket.objects
