import shutil
from dataclasses import replace

import jax
import numpy as np
import pytest
from flax.serialization import msgpack_restore, msgpack_serialize

from anytod.data.batching import to_batch
from anytod.devices.sharding import Layout
from anytod.errors import InputError
from anytod.models.stacks import Stack
from anytod.models.t5 import network as t5
from anytod.models.t5.config import T5Config
from anytod.models.t5.trainable import T5Network
from anytod.models.t5.weight_files.t5x_checkpoints import T5xCheckpoint
from anytod.models.t5.weight_files.warm_start import start_from
from anytod.settings import Optimizer, Partitioning, Step
from anytod.training.optimizers import learning_rate
from anytod.training.trainer import Trainer
from anytod.training.warm_start import initial_state
from tests.tiny_model import TINY, assert_close, example, logits, random_params

ONE_LAYER = replace(TINY, num_encoder_layers=1, num_decoder_layers=1)
BATCH = to_batch(
    [[example([(5, 6), (n, n + 1)], (1, (*range(n, n + n // 10), 1)))] for n in (10, 20, 30, 40)],
    (8, 8),
)


def trainer_for(config, optimizer="adafactor", microbatches=1, **partitioning):
    return Trainer(
        T5Network(config), Optimizer(optimizer), Step(microbatches), Partitioning(**partitioning), 0
    )


def started_from(trainer, source):
    return initial_state(trainer, start_from(source, trainer.template["params"], trainer.layout))


def losses(trainer):
    state, found = trainer.new_state(random_params(ONE_LAYER)), []
    for _ in range(3):
        state, loss = trainer.step(state, BATCH)
        found.append(float(loss))
    return found


@pytest.mark.parametrize("kind", ["orbax", "legacy"])
def test_three_adafactor_steps_match_t5x(corpus_folder, kind):
    folder = corpus_folder("t5x_tiny")
    expected = dict(np.load(folder / "expected.npz"))
    batch = {name: rows for name, rows in expected.items() if name.startswith(("enc", "dec"))}
    batch |= {f"{side}_blocks": 0 * batch[f"{side}_segment_ids"] for side in ("encoder", "decoder")}
    config = T5Config(256, 128, 3, 48, 96, 2, 2)
    trainer = trainer_for(config)
    state = started_from(trainer, str(folder / kind / "checkpoint_10"))
    assert (state["step"], state["batches"]) == (10, 0)

    real = batch["decoder_segment_ids"] > 0
    assert_close(logits(config, state["params"], batch)[real], expected["logits"][real])
    for step in range(4):
        before = jax.tree.map(np.array, state["params"])
        state, loss = trainer.step(state, batch)
        assert loss == pytest.approx(expected["losses"][step], rel=1e-4)
    after_three = {name: value for name, value in expected.items() if name.startswith("after3/")}
    assert len(after_three) == 4
    for name, value in after_three.items():
        assert_close(before[name.removeprefix("after3/")], value)


@pytest.mark.parametrize("lost", ["checkpoint", "target.token_embedder.embedding/0.0"])
def test_a_legacy_checkpoint_that_lost_data_is_refused(corpus_folder, tmp_path, lost):
    folder = shutil.copytree(corpus_folder("t5x_tiny") / "legacy/checkpoint_10", tmp_path / "copy")
    if lost == "checkpoint":
        (folder / lost).write_bytes((folder / lost).read_bytes()[:500])
    else:
        (folder / lost).unlink()
    with pytest.raises(InputError, match="damaged or incomplete checkpoint"):
        started_from(trainer_for(T5Config(256, 128, 3, 48, 96, 2, 2)), str(folder))


def test_a_legacy_checkpoint_from_a_bucket_names_its_folders_otherwise(corpus_folder, tmp_path):
    original = corpus_folder("t5x_tiny") / "legacy/checkpoint_10"
    folder = shutil.copytree(original, tmp_path / "copy")
    stored = msgpack_restore((folder / "checkpoint").read_bytes())
    spec = stored["optimizer"]["target"]["token_embedder"]["embedding"]
    spec |= {"path": spec["kvstore"]["path"], "kvstore": {"driver": "gcs", "bucket": "dummy"}}
    (folder / "checkpoint").write_bytes(msgpack_serialize(stored))
    shapes = t5.param_shapes(T5Config(256, 128, 3, 48, 96, 2, 2))
    found, expected = (T5xCheckpoint(one).params(shapes, None) for one in (folder, original))
    np.testing.assert_equal(found, expected)


def test_scanning_and_rematerializing_change_no_gradient():
    config = replace(ONE_LAYER, num_encoder_layers=3, lora_rank=2, frozen_encoder_layers=1)
    config = replace(config, dropout_rate=0.1)

    def gradients(stack):
        def loss(params):
            return t5.logits(config, params, BATCH, jax.random.key(0), stack)[..., 5].sum()

        return jax.jit(jax.grad(loss))(random_params(config))

    found = gradients(Stack(rematerialize=True, scan=True))
    for name, expected in gradients(Stack()).items():
        assert_close(found[name], expected, 1e-3)


def test_microbatches_change_nothing():
    expected = losses(trainer_for(ONE_LAYER, "adamw"))
    assert losses(trainer_for(ONE_LAYER, "adamw", 2)) == pytest.approx(expected, rel=1e-4)
    assert expected[2] < expected[0]


def test_the_optimisers_state_is_sharded_like_its_parameter():
    trainer = trainer_for(ONE_LAYER, "adamw", shard_embedding_axis=True)
    moment = trainer.template["optimizer"]["rule"][0].mu["encoder/layers_0/mlp/wi_0/kernel"]
    assert tuple(moment.sharding.spec) == ("data", "model")


def test_lora_starts_as_the_base_model_and_leaves_it_alone():
    base = random_params(ONE_LAYER)
    config = replace(ONE_LAYER, lora_rank=2)
    trainer = trainer_for(config, "adamw")
    state = trainer.new_state(base)
    assert_close(logits(config, state["params"], BATCH), logits(ONE_LAYER, base, BATCH))
    params = trainer.step(state, BATCH)[0]["params"]

    moved = {name: np.abs(params[name] - base[name]).max() for name in base}
    # Adam's first step is the learning rate, and 20 times that for the age bias.
    assert moved.pop("decoder/layers_0/age_bias/table") == pytest.approx(0.02, rel=1e-3)
    assert not any(moved.values())
    module = "encoder/layers_0/mlp/wo"
    assert np.abs(params[f"{module}/lora_b"]).max() == pytest.approx(0.001, rel=1e-3)
    assert params[f"{module}/lora_scale"] == pytest.approx(8 * base[f"{module}/kernel"].std())


def test_the_rate_warms_up_holds_and_falls():
    settings = Optimizer(learning_rate=1.0, warmup_steps=3, decay_steps=100)
    rates = [learning_rate(settings, step) for step in (0, 3, 60, 80, 100)]
    assert rates == pytest.approx([0.25, 1, 1, 0.5, 0.02])


def test_a_layout_that_does_not_divide_is_refused():
    with pytest.raises(InputError, match="model_parallel=2 must divide the number of devices"):
        Layout(Partitioning(model_parallel=2), T5Network(ONE_LAYER), jax.devices()[:1])
    with pytest.raises(InputError, match="BATCH_SIZE=4 must be a multiple of 3"):
        trainer_for(ONE_LAYER, microbatches=3).check_batch_size(4)
