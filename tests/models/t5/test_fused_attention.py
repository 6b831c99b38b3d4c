"""The TPU's kernel runs in Pallas's interpreter. Nothing here can run the GPU's."""

from dataclasses import replace
from unittest.mock import Mock

import jax
import numpy as np
from jax.experimental.pallas import tpu
from jax.experimental.pallas.ops.tpu import flash_attention

from anytod.data.batching import to_batch
from anytod.models.t5.trainable import T5Network
from anytod.settings import Optimizer, Partitioning, Step
from anytod.training.trainer import Trainer
from tests.tiny_model import TINY, assert_close, example, random_params

ONE_LAYER = replace(TINY, num_encoder_layers=1, num_decoder_layers=1)
BATCH = to_batch(
    [[example([(5, 6), (n, n + 1)], (1, (n, n + 2, 1))) for n in (10, 20)]], (128, 128)
)


def loss_and_gradients(fused):
    trainer = Trainer(
        T5Network(ONE_LAYER),
        Optimizer("adamw"),
        Step(fused_attention=fused),
        Partitioning(),
        seed=0,
    )
    state, loss = trainer.step(trainer.new_state(random_params(ONE_LAYER)), BATCH)
    return loss, state["optimizer"]["rule"][0].mu  # A tenth of the first gradient.


def test_the_tpu_kernel_gives_the_plain_loss_and_gradients(monkeypatch):
    plain_loss, plain = loss_and_gradients(fused=False)
    monkeypatch.setattr(jax, "default_backend", lambda: "tpu")
    kernel = Mock(wraps=flash_attention.flash_attention)
    monkeypatch.setattr(flash_attention, "flash_attention", lambda *arrays: kernel(*arrays))
    with tpu.force_tpu_interpret_mode():
        loss, found = loss_and_gradients(fused=True)
    assert kernel.call_count == 3
    assert_close(loss, plain_loss)
    assert np.abs(plain["encoder/relpos_bias/rel_embedding"]).max() > 1e-3
    for name, gradient in plain.items():
        assert_close(found[name], gradient)
