"""T5X's files, macros and parameters, and what each stands for here. docs/t5x.md has a summary."""

import math
import re
from collections.abc import Mapping
from typing import Any

from anytod.cli.gin_config.t5x_rules import (
    Rule,
    Translation,
    changes_nothing,
    chooses,
    equals,
    imports,
    only,
    sets,
)
from anytod.cli.gin_config.values import Reference
from anytod.errors import InputError
from anytod.weights.vocabulary_files import T5_VOCABULARY

INCLUDES = {
    **{
        f"t5x/examples/t5/t5_1_1/{size}.gin": ("as_t5x/model.gin", f"models/t5_1_1_{size}.gin")
        for size in ("small", "base", "large", "xl", "xxl")
    },
    "t5x/examples/t5/t5_1_1/tiny.gin": ("as_t5x/model.gin", "as_t5x/tiny_size.gin"),
    "t5x/configs/runs/finetune.gin": ("as_t5x/training.gin",),
    "t5x/configs/runs/eval.gin": ("as_t5x/decoding.gin",),
    "t5x/configs/runs/infer.gin": ("as_t5x/decoding.gin",),
}
"""The shipped files that stand in for each of T5X's, unless the user has a copy of it."""

ALIASES = dict.fromkeys(("train_script", "eval_script", "infer_script"), "__main__")
"""The import aliases of T5X's own gin files, which a command-line binding may also use."""

MACROS: Mapping[str, tuple[str, Any]] = {
    "EVALUATOR_NUM_EXAMPLES": ("Evaluator.num_examples", None),
    "EVALUATOR_USE_MEMORY_CACHE": ("Evaluator.use_memory_cache", True),
    "EVAL_STEPS": ("train.eval_steps", 20),
    "JSON_WRITE_N_RESULTS": ("JSONLogger.write_n_results", None),
    "LABEL_SMOOTHING": ("EncoderDecoderModel.label_smoothing", 0.0),
    "LOSS_NORMALIZING_FACTOR": ("EncoderDecoderModel.loss_normalizing_factor", None),
    "MIXTURE_OR_TASK_MODULE": ("DatasetConfig.module", None),
    "MODEL": ("train.model", Reference("EncoderDecoderModel")),
    "OPTIMIZER": ("EncoderDecoderModel.optimizer_def", Reference("Adafactor")),
    "TRAIN_STEPS_RELATIVE": ("train.relative_steps", None),
    "USE_CACHED_TASKS": ("DatasetConfig.use_cached", False),
    "USE_HARDWARE_RNG": ("train.use_hardware_rng", False),
    "VOCABULARY": ("EncoderDecoderModel.input_vocabulary", Reference("SentencePieceVocabulary")),
    "Z_LOSS": ("EncoderDecoderModel.z_loss", 1e-4),
}
"""The macros that only T5X has, each with the parameter that reads it and its default."""

_MODULES = {
    "__main__": ("train", "evaluate", "infer"),
    "seqio": ("Evaluator", "JSONLogger", "SentencePieceVocabulary"),
    "t5x.adafactor": ("Adafactor",),
    "t5x.decoding": ("beam_search",),
    "t5x.examples.t5.network": ("T5Config", "Transformer"),
    "t5x.models": ("EncoderDecoderModel", "EncoderDecoderModel.predict_batch_with_aux"),
    "t5x.partitioning": ("PjitPartitioner", "standard_logical_axis_rules"),
    "t5x.trainer": ("Trainer",),
    "t5x.utils": (
        *("CheckpointConfig", "RestoreCheckpointConfig", "SaveCheckpointConfig"),
        *("DatasetConfig", "create_learning_rate_scheduler"),
    ),
}


def is_only_named(module: str) -> bool:
    """Whether a gin file imports the module just to write names from it."""
    return module.partition(".")[0] in ("__gin__", "__main__", "t5x", "seqio")


def short_name(selector: str) -> str:
    """As in gin, any end of a dotted path names it: `utils.DatasetConfig` is `DatasetConfig`."""
    paths = {f".{module}.{name}": name for module, names in _MODULES.items() for name in names}
    return next((name for path, name in paths.items() if path.endswith(f".{selector}")), selector)


def _refers_to(*names: str | None) -> Rule:
    return only(*(name and Reference(name) for name in names))


def _vocabulary_file(value: Any, into: Translation) -> None:
    """Sets the vocabulary. T5's own comes from the hub, which needs no Cloud Storage client."""
    is_t5s = re.fullmatch(r"gs://t5-data/vocabs/cc_all\.32000(\.100extra)?/\w+\.model", str(value))
    into.settings["Training.vocabulary"] = T5_VOCABULARY if is_t5s else value


def _checkpoint_path(value: Any, into: Translation) -> None:
    paths = value if isinstance(value, list | tuple) else [value]
    if len(paths) > 1:
        raise InputError("only one path is supported")
    # A training file can be evaluated too, and then its initial weights are not what is scored.
    is_initial = into.trains or value == into.given["Training.initial_checkpoint"]
    setting = "Training.initial_checkpoint" if is_initial else "Evaluation.checkpoint"
    into.settings[setting] = next(iter(paths), None)


def _restored_type(value: Any, into: Translation) -> None:
    """Weights stay in float32, and a network in bfloat16 rounds them as it reads them."""
    only(None, "float32", *([] if into.trains else ["bfloat16"]))(value, into)
    if value == "bfloat16":
        into.must_equal["T5Config.dtype"] = value


def _submesh(value: Any, into: Translation) -> None:
    if value is not None:
        if not (isinstance(value, list | tuple) and all(isinstance(n, int) for n in value)):
            raise InputError(f"{value!r} is not a shape")
        into.settings["Partitioning.model_parallel"] = math.prod(value)


def _partitions(value: Any, into: Translation) -> None:
    """Ignores `num_partitions` if a submesh is given, as T5X does."""
    if into.given.get("PjitPartitioner.model_parallel_submesh") is None:
        sets("Partitioning.model_parallel", if_none=1)(value, into)


def _schedule(_: Any, into: Translation) -> None:
    """Sets the warm-up. As in T5X, `warmup_steps` counts only with the factor `linear_warmup`."""
    text = str(into.given.get("create_learning_rate_scheduler.factors", "constant"))
    factors = sorted(factor.strip() for factor in text.split("*"))
    if factors not in (["constant"], ["constant", "linear_warmup"]):
        raise InputError(f"of the factors {text!r}, only constant and linear_warmup are supported")
    steps = into.given.get("create_learning_rate_scheduler.warmup_steps", 1000)
    into.settings["Optimizer.warmup_steps"] = steps if "linear_warmup" in factors else 0


def _loss_batches(value: Any, into: Translation) -> None:
    if into.given.get("train.train_eval_dataset_cfg", "on") is not None:
        into.settings["Training.loss_batches"] = value


def _scored_split(value: Any, into: Translation) -> None:
    if into.given.get("train.infer_eval_dataset_cfg", "on") is not None:
        into.settings["Training.eval_split"] = value


def _loggers(value: Any, into: Translation) -> None:
    """Accepts any of SeqIO's three loggers, since we always write all three kinds of output."""
    for logger in value if isinstance(value, list | tuple) else [value]:
        _refers_to("PyLoggingLogger", "TensorBoardLogger", "JSONLogger")(logger, into)


_ANY_DATASET: dict[str, Rule] = {
    "module": imports,
    "use_cached": only(False, instead="a task's preprocessors run as it is read"),
    "trim_output_features": only(True),
    "use_custom_packing_ops": changes_nothing,
    "use_memory_cache": changes_nothing,
}
_DECODED_DATASET: dict[str, Rule] = {
    **_ANY_DATASET,
    "task_feature_lengths": sets("Evaluation.lengths"),
    "batch_size": sets("Decoding.batch_size"),
    "seed": sets("Evaluation.seed", if_none=42),
    "shuffle": only(False),
    "pack": only(False),
}
_ANY_SCRIPT: dict[str, Rule] = {
    "model": _refers_to("EncoderDecoderModel"),
    "partitioner": _refers_to("PjitPartitioner"),
    "summarize_config_fn": _refers_to("summarize_gin_config"),
    "use_orbax": changes_nothing,
}
_DECODING_SCRIPT: dict[str, Rule] = {
    **_ANY_SCRIPT,
    "dataset_cfg": _refers_to("DatasetConfig"),
    "restore_checkpoint_cfg": _refers_to("RestoreCheckpointConfig"),
}
_VOCABULARY = only(
    *(Reference("SentencePieceVocabulary"), Reference("t5_vocabulary")),
    instead="name its file in SentencePieceVocabulary.sentencepiece_model_file",
)
_SIZES = ("vocab_size", "emb_dim", "num_heads", "head_dim", "mlp_dim")
_LAYERS = ("num_encoder_layers", "num_decoder_layers")

_PARAMETERS: dict[str, dict[str, Rule]] = {
    "train": {
        **_ANY_SCRIPT,
        "model_dir": sets("Training.model_dir"),
        "total_steps": sets("Training.steps"),
        "relative_steps": only(None, instead="add them to the checkpoint's step in TRAIN_STEPS"),
        "eval_period": sets("Training.eval_period"),
        "eval_steps": _loss_batches,
        "stats_period": sets("Training.summary_period", if_none=100),
        "random_seed": sets("Training.seed", if_none=0),
        "run_eval_before_training": sets("Training.eval_at_start"),
        "use_hardware_rng": only(False),
        "concurrent_metrics": changes_nothing,
        "gc_period": changes_nothing,
        "checkpoint_cfg": _refers_to("CheckpointConfig"),
        "trainer_cls": _refers_to("Trainer"),
        "inference_evaluator_cls": _refers_to("Evaluator"),
        "train_dataset_cfg": _refers_to("train/DatasetConfig"),
        "train_eval_dataset_cfg": chooses(
            {Reference("train_eval/DatasetConfig"): {}, None: {"Training.loss_batches": 0}}
        ),
        "infer_eval_dataset_cfg": chooses(
            {Reference("infer_eval/DatasetConfig"): {}, None: {"Training.eval_split": None}}
        ),
    },
    "evaluate": {
        **_DECODING_SCRIPT,
        "output_dir": sets("Evaluation.eval_output_dir"),
        "inference_evaluator_cls": _refers_to("Evaluator"),
    },
    "infer": {
        **_DECODING_SCRIPT,
        "output_dir": sets("Evaluation.infer_output_dir"),
        "mode": only("predict"),
        "checkpoint_period": changes_nothing,
        "shard_id": only(0),
        "num_shards": only(1),
    },
    "train/DatasetConfig": {
        **_ANY_DATASET,
        "mixture_or_task_name": sets("Training.task"),
        "task_feature_lengths": sets("Training.lengths"),
        "split": sets("Training.split"),
        "batch_size": sets("Training.batch_size"),
        "seed": sets("Training.data_seed"),
        "shuffle": only(True),
        "pack": sets("Training.pack"),
    },
    "train_eval/DatasetConfig": {
        **_ANY_DATASET,
        "mixture_or_task_name": equals("Training.task"),
        "task_feature_lengths": equals("Training.lengths"),
        "split": sets("Training.loss_split"),
        "batch_size": equals("Training.batch_size"),
        "seed": sets("Evaluation.seed", if_none=42),
        "shuffle": only(False),
        "pack": equals("Training.pack"),
    },
    "infer_eval/DatasetConfig": {
        **_DECODED_DATASET,
        "mixture_or_task_name": sets("Training.eval_task"),
        "split": _scored_split,
    },
    "DatasetConfig": {
        **_DECODED_DATASET,
        "mixture_or_task_name": sets("Evaluation.task"),
        "split": sets("Evaluation.split"),
    },
    "Evaluator": {
        "num_examples": sets("Training.eval_dialogues", "Evaluation.dialogues"),
        "logger_cls": _loggers,
        "use_memory_cache": changes_nothing,
    },
    "JSONLogger": {"write_n_results": only(None)},
    "SentencePieceVocabulary": {
        "sentencepiece_model_file": _vocabulary_file,
        "extra_ids": changes_nothing,
    },
    "CheckpointConfig": {
        "save": _refers_to("SaveCheckpointConfig"),
        "restore": chooses(
            {Reference("RestoreCheckpointConfig"): {}, None: {"Training.initial_checkpoint": None}}
        ),
    },
    "RestoreCheckpointConfig": {
        "path": _checkpoint_path,
        "mode": only("specific", "latest"),
        "dtype": _restored_type,
        "strict": only(True),
        "fallback_to_scratch": only(False),
    },
    "SaveCheckpointConfig": {
        "period": sets("Training.checkpoint_period"),
        "keep": sets("Training.keep_checkpoints"),
        "dtype": only("float32"),
        "save_dataset": changes_nothing,
        "checkpointer_cls": only(Reference("Checkpointer"), instead="see Training.keep_best"),
    },
    "Trainer": {
        "num_microbatches": sets("Step.microbatches", if_none=1),
        "learning_rate_fn": _refers_to("create_learning_rate_scheduler"),
    },
    "create_learning_rate_scheduler": {
        "base_learning_rate": sets("Optimizer.learning_rate"),
        "factors": _schedule,
        "warmup_steps": _schedule,
        "step_offset": only(0),
    },
    "Adafactor": {
        "decay_rate": only(0.8),
        "step_offset": only(0),
        "factored": only(True),
        "multiply_by_parameter_scale": only(True),
        "beta1": only(None),
        "clipping_threshold": only(1.0),
        "weight_decay_rate": only(None),
        "min_dim_size_to_factor": only(128),
        "global_norm_clip_threshold": sets("Optimizer.max_gradient_norm"),
        "logical_factor_rules": _refers_to("standard_logical_factor_rules"),
    },
    "PjitPartitioner": {
        "num_partitions": _partitions,
        "model_parallel_submesh": _submesh,
        "logical_axis_rules": _refers_to("standard_logical_axis_rules", None),
    },
    "standard_logical_axis_rules": {
        "activation_partitioning_dims": only(1),
        "parameter_partitioning_dims": chooses(
            {dims: {"Partitioning.shard_embedding_axis": dims == 2} for dims in (1, 2)}
        ),
    },
    "EncoderDecoderModel": {
        "module": _refers_to("Transformer"),
        "input_vocabulary": _VOCABULARY,
        "output_vocabulary": _VOCABULARY,
        "optimizer_def": chooses({Reference("Adafactor"): {"Optimizer.name": "adafactor"}}),
        "decode_fn": _refers_to("beam_search"),
        "z_loss": sets("Step.z_loss"),
        "label_smoothing": only(0.0),
        "loss_normalizing_factor": sets("Step.loss_normalizing_factor", if_none=1.0),
    },
    "EncoderDecoderModel.predict_batch_with_aux": {
        "num_decodes": sets("Decoding.beams", if_none=1),
        "return_all_decodes": only(False, None),
    },
    "beam_search": {"alpha": only(0.6)},
    "Transformer": {"config": _refers_to("T5Config")},
    "T5Config": {
        **{name: sets(f"T5Config.{name}") for name in (*_SIZES, *_LAYERS, "dropout_rate", "dtype")},
        "mlp_activations": only(("gelu", "linear")),
        "logits_via_embedding": only(False),
        "float32_attention_logits": only(False),
    },
}

RULES: Mapping[str, Rule] = {
    f"{owner}.{name}": rule for owner, rules in _PARAMETERS.items() for name, rule in rules.items()
}
"""The rule for each T5X parameter, keyed by a short name like `train/DatasetConfig.batch_size`."""
