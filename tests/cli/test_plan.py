import json
import re

import pytest

from anytod.cli.t5x import main
from anytod.training.plans.topologies import Topology


def plan(capsys, gin_file, topology, *flags):
    assert main(["plan", f"--gin_file={gin_file}", "--topology", topology, "--json", *flags]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_sharded_step_is_compiled_and_fits(capsys):
    # XXL itself takes minutes to compile.
    layers = [f"--gin.T5Config.num_{stack}_layers=1" for stack in ("encoder", "decoder")]
    found = plan(capsys, "anytod_xxl.gin", "v3-8", *layers, "--gin.BATCH_SIZE=8")
    assert found["fits"]
    assert 2 * 4 * found["parameters"] / 8 < found["bytes_per_device"] < 16 << 30


@pytest.mark.parametrize(
    ("topology", "flag", "reason"),
    [
        ("v5e-1", "--gin.BATCH_SIZE=128", "the weights alone take 41.5 GiB"),
        ("v5p-8", "--gin.BATCH_SIZE=128", "must divide the number of devices (4)"),
        ("v4-64", "--gin.BATCH_SIZE=100", "BATCH_SIZE=100 must be a multiple of 32"),
    ],
)
def test_what_cannot_be_laid_out_is_an_answer(capsys, topology, flag, reason):
    found = plan(capsys, "anytod_xxl.gin", topology, flag)
    assert (found["fits"], bool(found["advice"])) == (False, True)
    assert reason in found["reason"]
    assert found["parameters"] == 11_135_332_352  # as T5 1.1 XXL


def test_a_step_and_an_evaluation_that_are_too_large_get_advice(capsys):
    flags = ["--gin.MIXTURE_OR_TASK_NAME='simulated_paper'", "--gin.Decoding.batch_size=65536"]
    flags += [f"--gin.T5Config.num_{stack}_layers=1" for stack in ("encoder", "decoder")]
    flags += ["--gin.TASK_FEATURE_LENGTHS={'inputs': 512, 'targets': 128}"]
    found = plan(capsys, "anytod_smoke.gin", "v5e-1", *flags, "--gin.BATCH_SIZE=8192")
    keys_and_values = 65536 * 2 * 64 * (512 + 128) * 4
    assert 16 << 30 < keys_and_values < found["evaluation_bytes"]
    assert not found["fits"]
    assert found["bytes_per_device"] == max(found["training_bytes"], found["evaluation_bytes"])
    assert re.fullmatch("a step takes .*; an evaluation takes .*", found["reason"])
    assert "raise Step.microbatches, up to 8192" in found["advice"]
    assert "lower Decoding.batch_size, down to 1" in found["advice"]


@pytest.mark.parametrize(
    ("name", "devices", "shape"),
    [
        ("v3-128", 128, "v3:8x8"),
        ("v4-64", 32, "v4:2x4x4"),
        ("v5p-8", 4, "v5p:2x2x1"),
        ("v5litepod-256", 256, "v5e:16x16"),
        ("v6e-8", 8, "v6e:2x4"),
    ],
)
def test_slices_are_as_google_lists_them(name, devices, shape):
    topology = Topology.named(name)
    assert (topology.devices, topology.libtpu_options()["topology_name"]) == (devices, shape)


@pytest.mark.parametrize("name", ["v9-8", "v3-100", "v4"])
def test_an_unknown_slice_is_refused(name, capsys):
    assert main(["plan", "--gin_file=anytod_smoke.gin", "--topology", name]) == 2
    assert name in capsys.readouterr().err
