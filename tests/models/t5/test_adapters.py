import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

from anytod.cli import t5x
from anytod.errors import InputError
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.models.t5.weight_files.checkpoints import T5Checkpoint


@pytest.fixture(autouse=True)
def beside_a_lora_run(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parents[2] / "stored/v1", tmp_path / "v1"))


def save():
    return Adapter.save(Path("new.safetensors"), T5Checkpoint.find(Path("run")), "base")


def test_an_adapter_holds_only_the_additions_and_stands_for_its_checkpoint():
    adapter, checkpoint = save(), T5Checkpoint.find(Path("run"))
    assert not [name for name in safetensors.numpy.load_file(adapter.path) if "kernel" in name]
    assert (adapter.step(), adapter.metadata()) == (2, checkpoint.metadata())
    assert adapter.vocabulary().model == checkpoint.vocabulary().model
    found = adapter.params()
    for name, array in checkpoint.params().items():
        np.testing.assert_allclose(found[name], array, rtol=1e-3, atol=1e-7)


def test_training_continues_from_an_adapter():
    adapter = save()
    flags = [
        "--gin_file=run/config.gin",
        "--gin.MODEL_DIR=more",
        "--gin.MIXTURE_OR_TASK_NAME=simulated_stream",
        f"--gin.INITIAL_CHECKPOINT_PATH={adapter.path}",
        "--gin.TRAIN_STEPS=0",
        "--gin.Training.split='dev'",
        "--gin.Training.eval_split=None",
    ]
    assert t5x.main(["train", *flags]) == 0
    np.testing.assert_equal(T5Checkpoint.find(Path("more")).params(), adapter.params())


def test_another_base_is_refused():
    tensors = safetensors.numpy.load_file("base/model.safetensors")
    tensors["shared.weight"] += 1
    safetensors.numpy.save_file(tensors, "base/model.safetensors")
    with pytest.raises(InputError, match="was not trained with LoRA on base"):
        save()


def test_bad_files_are_named():
    path = save().path
    path.write_bytes(path.read_bytes()[:-9])
    for bad in (path, Path("base/model.safetensors")):
        with pytest.raises(InputError, match=f"{bad}: truncated, or not an AnyTOD adapter"):
            Adapter(bad).params()
    safetensors.numpy.save_file({}, path, {"anytod": json.dumps({"version": 99})})
    with pytest.raises(InputError, match="version 99 needs a newer anytod"):
        Adapter(path).params()
