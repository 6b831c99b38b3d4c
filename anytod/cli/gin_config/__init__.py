"""Turns gin files and bindings, in our names or in T5X's, into an experiment."""

import dataclasses
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import gin

from anytod.catalogue.own_corpora import register_prepared
from anytod.cli import process
from anytod.cli.gin_config import t5x_names
from anytod.cli.gin_config.reading import Binding, Reader, shipped_folder
from anytod.cli.gin_config.t5x_rules import Translation
from anytod.cli.gin_config.values import REQUIRED, Macro, Reference, macros_in, with_macros
from anytod.errors import InputError, errors_at, unknown
from anytod.experiment import Experiment
from anytod.files import in_bucket, located, user_path
from anytod.models.registry import settings_classes

__all__ = ["load", "load_flags", "shipped_folder"]

_MACROS_FILE = "runs/macros.gin"


def load_flags(arguments: Namespace) -> tuple[Experiment, str]:
    listed = (path for paths in arguments.gin_search_paths for path in paths.split(","))
    folders = list(map(user_path, listed))
    trains = arguments.command not in ("eval", "infer", "export")
    # A plan or a dry run must work with no access to the bucket.
    is_offline = arguments.command == "plan" or arguments.dry_run
    if not (is_offline and in_bucket(arguments.tfds_data_dir)):
        register_prepared(arguments.tfds_data_dir)
    experiment, text = load(arguments.gin_file, arguments.gin_bindings, folders, trains)
    if not text.startswith("import "):  # A user's module may name a bucket of its own.
        process.skip_cloud_credentials(text, arguments.tfds_data_dir)
    # SeqIO's override beats the folder that a task names, so the default folder does not set it.
    if "seqio" in sys.modules and arguments.tfds_data_dir != located(process.default_data_dir()):
        sys.modules["seqio"].set_tfds_data_dir_override(str(arguments.tfds_data_dir))
    return experiment, text


def load(
    files: Sequence[str], bindings: Sequence[str], search_paths: Sequence[Path], trains: bool = True
) -> tuple[Experiment, str]:
    """The experiment, and its whole configuration as the text of one gin file in our names."""
    reader = Reader(search_paths)
    reader.read_file(str(shipped_folder() / _MACROS_FILE))
    wiring = [binding for binding in reader.bindings if binding.parameter]
    for name in files:
        reader.read_file(name)
    for binding in bindings:
        reader.read_text(binding, f"the binding {binding!r}")

    configuration = _Configuration(reader.bindings, wiring, trains)
    for module, place in configuration.modules:
        with errors_at(place):
            reader.import_module(module)
    imports = "".join(f"import {module}\n" for module in reader.modules)
    return configuration.experiment(), (imports + "\n" if imports else "") + configuration.text()


class _Configuration:
    def __init__(
        self, bindings: Sequence[Binding], wiring: Sequence[Binding], trains: bool
    ) -> None:
        """`wiring` holds the shipped bindings that make our settings read our macros."""
        self._classes = settings_classes()
        self._known = {
            f"{name}.{field.name}"
            for name, cls in self._classes.items()
            for field in dataclasses.fields(cls)
            if field.metadata.get("configurable", True)
        }
        self._readers = {name: [reader] for name, (reader, _) in t5x_names.MACROS.items()}
        for binding in wiring:
            self._readers.setdefault(binding.value.name, []).append(binding.name)
        self._macros: dict[str, Any] = {
            name: default for name, (_, default) in t5x_names.MACROS.items()
        }
        self._bound: dict[str, Binding] = {}
        for binding in bindings:
            self._bind(binding)
        self._check_macros(bindings)

        self._settings: dict[str, Any] = {}
        self._conditions: list[tuple[str, Any, Binding]] = []
        self.modules: list[tuple[str, str]] = []
        """The modules that macros and parameters name, each with the place that names it."""
        self._trains = trains
        self._translate()

    def experiment(self) -> Experiment:
        given: dict[str, dict[str, Any]] = {part: {} for part in self._classes}
        for setting, value in self._settings.items():
            part, _, name = setting.partition(".")
            resolved = self._resolved(value)
            # Evaluation's settings are checked later, as `eval` and `infer` need different ones.
            if resolved == REQUIRED and self._trains and part != "Evaluation":
                macros = (macro for macro, readers in self._readers.items() if setting in readers)
                wanted = next(macros, macros_in(value)[0] if value != REQUIRED else setting)
                raise InputError(f"{wanted} is not set, and is %gin.REQUIRED")
            given[part][name] = None if resolved == REQUIRED else resolved
        parts = {part: cls(**given[part]) for part, cls in self._classes.items()}
        for setting, value, binding in self._conditions:
            part, _, name = setting.partition(".")
            if (actual := getattr(parts[part], name)) != value:
                raise InputError(
                    f"{binding.place}: {binding.name} is {value!r}, and cannot differ from "
                    f"{setting}, which is {actual!r}"
                )
        return Experiment(
            training=parts.pop("Training"),
            evaluation=parts.pop("Evaluation"),
            optimizer=parts.pop("Optimizer"),
            step=parts.pop("Step"),
            partitioning=parts.pop("Partitioning"),
            ablation=parts.pop("Ablation"),
            of_families={type(part): part for part in parts.values()},
        )

    def text(self) -> str:
        def for_gin(value: Any) -> Any:
            macro = gin.config.ParserDelegate().macro
            return with_macros(value, lambda used: None if used == REQUIRED else macro(used.name))

        gin.clear_config()
        for cls in self._classes.values():
            gin.register(cls, module="anytod")
        ours = [name for name in self._readers if name not in t5x_names.MACROS]
        for name in self._macros_behind([*map(Macro, ours), *self._settings.values()]):
            gin.bind_parameter(f"%{name}", for_gin(self._macros[name]))
        for setting, value in self._settings.items():
            gin.bind_parameter(setting, for_gin(value))
        return str(gin.config_str())

    def _bind(self, binding: Binding) -> None:
        """Records a binding. Of a macro and a setting that reads it, the one bound later wins."""
        if binding.parameter:
            short = dataclasses.replace(binding, selector=t5x_names.short_name(binding.selector))
            name = short.name
            if name not in self._known and name not in t5x_names.RULES:
                raise InputError(
                    f"{binding.place}: {_no_such_setting(binding, short, self._known)}"
                )
            bound = {name: binding}
        else:
            # Given no seed, T5X seeds from the clock. We use 0 instead.
            is_unseeded = binding.name == "RANDOM_SEED" and binding.value is None
            self._macros[binding.name] = 0 if is_unseeded else binding.value
            reading = dataclasses.replace(binding, value=Macro(binding.name))
            bound = dict.fromkeys(self._readers.get(binding.name, ()), reading)
        kept = {name: earlier for name, earlier in self._bound.items() if name not in bound}
        self._bound = kept | bound

    def _check_macros(self, bindings: Sequence[Binding]) -> None:
        used = {name: binding.place for binding in bindings for name in macros_in(binding.value)}
        for binding in bindings:
            if not binding.parameter and binding.name not in used | self._readers:
                problem = unknown("macro", binding.name, used | self._readers)
                raise InputError(f"{binding.place}: {problem}")
        for name in used.keys() - {REQUIRED.name, *self._macros}:
            problem = unknown("macro", name, self._macros)
            raise InputError(f"{used[name]}: %{name} is used but never set: {problem}")

    def _translate(self) -> None:
        values = {name: self._resolved(binding.value) for name, binding in self._bound.items()}
        for name, binding in self._bound.items():
            if name in self._known:
                if isinstance(values[name], Reference):
                    cause = f"no setting takes a reference such as {values[name]}"
                    raise InputError(f"{binding.place}: {cause}")
                self._settings[name] = binding.value
                continue
            translation = Translation(self._trains, values)
            with errors_at(f"{binding.place}: {binding.name}"):
                t5x_names.RULES[name](values[name], translation)
            self._settings |= translation.settings
            self._conditions += [(*pair, binding) for pair in translation.must_equal.items()]
            self.modules += [(module, binding.place) for module in translation.modules]

    def _resolved(self, value: Any, inside: tuple[str, ...] = ()) -> Any:
        def look_up(macro: Macro) -> Any:
            if macro == REQUIRED:
                return macro
            if macro.name in inside:
                raise InputError(f"gin macros refer to each other in a circle: {macro.name}")
            return self._resolved(self._macros[macro.name], (*inside, macro.name))

        return with_macros(value, look_up)

    def _macros_behind(self, values: Iterable[Any]) -> set[str]:
        names = {name for value in values for name in macros_in(value)} - {REQUIRED.name}
        if not names:
            return names
        return names | self._macros_behind(self._macros[name] for name in names)


def _no_such_setting(binding: Binding, short: Binding, known: Iterable[str]) -> InputError:
    if binding.selector.startswith(("t5x.", "seqio.", "__main__.")) or short != binding:
        problem = unknown("parameter", short.name, t5x_names.RULES)
        return InputError(f"T5X's {binding.name} is not supported: {problem}")
    return unknown("setting", binding.name, [*known, *t5x_names.RULES])
