"""What both commands share: arguments, logging, and errors without tracebacks."""

import argparse
import gc
import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from anytod import compilation_cache
from anytod.cli.users_modules import import_users_module
from anytod.errors import Ended, InputError, errors_at, first_line, unknown
from anytod.files import located

_FEW_CORES = 8

_EXTRA_OF_LIBRARY = {
    **dict.fromkeys(("grain", "jinja2", "matplotlib", "sacrebleu", "sacremoses"), "research"),
    **dict.fromkeys(("tensorboardX", "tokenizers"), "research"),
    **dict.fromkeys(("importlib_resources", "seqio", "tensorflow", "tensorflow_datasets"), "train"),
}


class Parser(argparse.ArgumentParser):
    """A parser with one-line errors. It refuses abbreviated flags, which a new flag could break."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        arguments, extra = super().parse_known_args(args, namespace)
        if extra and extra[0].startswith("-"):
            raise unknown("flag", extra[0].partition("=")[0], self._option_string_actions)
        return arguments, extra


def default_data_dir() -> str:
    """The folder that TFDS itself would use."""
    return os.environ.get("TFDS_DATA_DIR", "~/tensorflow_datasets")


def add_data_dir_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tfds_data_dir",
        type=located,
        default=default_data_dir(),
        metavar="DIR",
        help="where prepared data lives (default: $TFDS_DATA_DIR, or ~/tensorflow_datasets)",
    )


def skip_cloud_credentials(*settings: object) -> None:
    """Stops TensorFlow waiting for Google Cloud's metadata server, unless a bucket is named."""
    if not any("gs://" in str(setting) for setting in settings):
        os.environ.setdefault("NO_GCE_CHECK", "true")


def restart_with_tuned_malloc() -> None:
    """Restarts the process with malloc settings that suit XLA.

    XLA maps gigabytes afresh for each step, and glibc reads its settings only at start-up.
    """
    if sys.platform == "linux" and "GLIBC_TUNABLES" not in os.environ:
        settings = ["hugetlb=1"]
        if len(os.sched_getaffinity(0)) <= _FEW_CORES:  # More cores would queue for one arena.
            settings += ["arena_max=1", "mmap_max=0", f"trim_threshold={1 << 34}"]
        tuned = os.environ | {
            "GLIBC_TUNABLES": ":".join(f"glibc.malloc.{setting}" for setting in settings)
        }
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], tuned)


def run(name: str, command: Callable[[Sequence[str]], None], argv: Sequence[str] | None) -> int:
    _configure_libraries()
    gc.set_threshold(100_000)  # A corpus is millions of small objects, and none is garbage.
    log, handler = logging.getLogger("anytod"), _StderrHandler()
    log.setLevel(logging.INFO)
    log.propagate = False
    log.handlers = [handler]
    try:
        _import_plugins()
        command(sys.argv[1:] if argv is None else argv)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        return 141
    except (InputError, OSError) as error:
        print(f"{name}: error: {error}", file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        if not (extra := _EXTRA_OF_LIBRARY.get((error.name or "").partition(".")[0])):
            raise
        cause = f'this needs {error.name}: pip install "anytod[{extra}]"'
        print(f"{name}: error: {cause}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except Ended as ended:
        return ended.status
    except Exception as error:
        # The clients of Cloud Storage share no base class.
        if not type(error).__module__.startswith(("gcsfs", "google.auth", "google.api_core")):
            raise
        print(f"{name}: error: Cloud Storage: {first_line(error)}", file=sys.stderr)
        return 2
    return 0


def _import_plugins() -> None:
    """Imports the user's modules, which register their trackers, corpora and model families."""
    for module in os.environ.get("ANYTOD_PLUGINS", "").replace(",", " ").split():
        with errors_at("ANYTOD_PLUGINS"):
            import_users_module(module, [Path.cwd()])


class _StderrHandler(logging.Handler):
    """Looks `sys.stderr` up each time: a progress bar replaces it to print above itself."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


def _configure_libraries() -> None:
    """Quiets the libraries and sets up their caches. The user's environment variables win."""
    compilation_cache.enable()
    for name, value in {
        "TF_CPP_MIN_LOG_LEVEL": "3",
        "TF_ENABLE_ONEDNN_OPTS": "0",
        # A user's module may run TensorFlow before we can keep it off the GPU.
        "TF_FORCE_GPU_ALLOW_GROWTH": "true",
        "EPATH_USE_TF": "0",
        # Cached listings would miss what TensorStore and other processes write to a bucket.
        "FSSPEC_GCS": '{"use_listings_cache": false}',
    }.items():
        os.environ.setdefault(name, value)
    logging.getLogger("absl").setLevel(logging.CRITICAL)
    sys.unraisablehook = _report_unless_late_read


def _report_unless_late_read(unraisable: Any) -> None:
    """Hides the traceback of each read still in flight when Orbax gives up on a checkpoint."""
    if str(unraisable.exc_value) != "Event loop is closed":
        sys.__unraisablehook__(unraisable)


def positive(text: str) -> int:
    """The type of a flag that counts something."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)
