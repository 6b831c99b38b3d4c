"""With TensorFlow's own bookkeeping of devices, which is told of a GPU that is not there."""

import logging
import subprocess
import sys

import pytest

from anytod.tensorflow_setup import keep_off_accelerators


@pytest.fixture
def tensorflow(monkeypatch):
    tensorflow = pytest.importorskip("tensorflow")
    from tensorflow.python.eager import context

    fresh = context.Context()
    fresh.list_physical_devices()
    gpu = tensorflow.config.PhysicalDevice("/physical_device:GPU:0", "GPU")
    fresh._physical_devices.append(gpu)
    fresh._visible_device_list.append(gpu)
    monkeypatch.setattr(context, "context", lambda: fresh)
    return tensorflow


def test_only_the_cpu_stays_visible(tensorflow):
    assert tensorflow.config.get_visible_devices("GPU")
    keep_off_accelerators()
    assert [one.device_type for one in tensorflow.config.get_visible_devices()] == ["CPU"]


def test_a_call_that_comes_too_late_warns(tensorflow, monkeypatch, caplog):
    from tensorflow.python.eager import context

    monkeypatch.setattr(logging.getLogger("anytod"), "propagate", True)
    monkeypatch.setattr(context.context(), "_context_handle", "initialised")
    keep_off_accelerators()
    assert "may hold accelerator memory" in caplog.text


def test_it_does_not_import_tensorflow():
    script = (
        "import sys; from anytod.tensorflow_setup import keep_off_accelerators;"
        "keep_off_accelerators(); sys.exit('tensorflow' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
