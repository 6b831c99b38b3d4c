"""Short runs of the smoke model, through the commands."""

import os
import struct
import subprocess
import sys

from tensorboardX.proto.event_pb2 import Event

from anytod.cli.t5x import main

SHORT = [
    "--gin_file=anytod_smoke.gin",
    "--gin.TRAIN_STEPS=120",
    "--gin.CHECKPOINT_PERIOD=50",
    "--gin.DROPOUT_RATE=0.05",
    "--gin.T5Config.num_encoder_layers=1",
    "--gin.T5Config.num_decoder_layers=1",
    "--gin.Training.summary_period=20",
    # The 30 dev dialogues are made in no time, where the train split takes seconds.
    "--gin.Training.split='dev'",
    "--gin.BATCH_SIZE=2",
    "--gin.Training.eval_at_start=False",
    "--gin.Training.eval_dialogues=2",
    "--gin.Evaluation.dialogues=2",
]
NO_SCORES = "--gin.Training.eval_split=None"
LAST = "inference_eval/simulated_stream-dev-120"

_T5X = "from anytod.cli.t5x import main; sys.exit(main())"


def t5x(command, model_dir, *flags):
    return main([command, *SHORT, f"--gin.MODEL_DIR={model_dir}", *flags])


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def started(command, model_dir, *flags, devices=1, without=(), **options):
    """Runs in a process of its own, in which the modules `without` cannot be imported."""
    arguments = [command, *SHORT, f"--gin.MODEL_DIR={model_dir}", *flags]
    environment = os.environ | {"JAX_NUM_CPU_DEVICES": str(devices), "JAX_PLATFORMS": "cpu"}
    script = f"import sys; sys.modules.update(dict.fromkeys({without})); {_T5X}"
    return subprocess.Popen([sys.executable, "-c", script, *arguments], env=environment, **options)


def logged_losses(model_dir):
    (path,) = (model_dir / "tensorboard").iterdir()
    records, losses = path.read_bytes(), []
    while records:
        (size,) = struct.unpack("<Q", records[:8])
        values = Event.FromString(records[12 : 12 + size]).summary.value
        losses += [one.simple_value for one in values if one.tag == "train/loss"]
        records = records[16 + size :]
    return losses
