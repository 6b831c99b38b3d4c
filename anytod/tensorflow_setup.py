"""TensorFlow only reads data here. Left alone, it takes nearly all of a GPU's memory from JAX."""

import logging
import sys

_log = logging.getLogger(__name__)


def keep_off_accelerators() -> None:
    """Hides accelerators from TensorFlow. `CUDA_VISIBLE_DEVICES` would hide them from JAX too.

    Call it after any import that may load TensorFlow, and before TensorFlow runs an operation.
    """
    if not (tensorflow := sys.modules.get("tensorflow")):
        return
    try:
        tensorflow.config.set_visible_devices(tensorflow.config.list_physical_devices("CPU"))
    except RuntimeError:
        _log.warning(
            "TensorFlow ran an operation while a module was imported, and may hold accelerator "
            "memory that JAX needs; begin that module with tf.config.set_visible_devices([], 'GPU')"
        )
