"""Files of a model, from a folder or the Hugging Face hub."""

import contextlib
import errno
import logging
import re
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError, RevisionNotFoundError
from tqdm import tqdm

from anytod.errors import InputError, first_few, first_line
from anytod.files import home_expanded

COMMITS = {
    "google/flan-t5-small": "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "google/t5-v1_1-base": "b5fc947a416ea3cb079532cb3c2bbadeb7f800fc",
    "google/t5-v1_1-large": "a98b0fcd0b8137ded40cdf0c0cf0ee884e7c9726",
    "google/t5-v1_1-xl": "e827710dfd12562d3ef5ea28853b2d0b31859bc6",
    "google/t5-v1_1-xxl": "3db67ab1af984cf10548a73467f0e5bca2aaaeb2",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
}
"""The commit that each name means without `@revision`. The commits are not in the gin files,
because a run resumes only under the model name that it began with."""

_PAUSES = (10, 60)
"""The seconds to wait before each retry of a failed download."""

_log = logging.getLogger(__name__)


def is_folder(source: str) -> bool:
    return home_expanded(source).is_dir()


def model_folder(source: str, *files: str) -> Path:
    """Returns a local folder with these files of the model. A hub name may end in `@revision`."""
    if is_folder(source):
        return home_expanded(source)
    name, revision = _name_and_revision(source)
    with _explained(source):
        looked_up = [_look_up(name, revision, file) for file in files]
        if missing := [file for file in looked_up if file.will_download]:
            size = sum(file.file_size or 0 for file in missing)
            _check_room(source, size)
            names = first_few([file.filename for file in missing], 3)
            _log.info("Downloading %s of %s (%s)", names, name, _in_units(size))
        for file in looked_up:
            # A file that is cached for another commit still needs a link for this commit.
            if not Path(file.local_path).exists():
                _download(name, revision, file.filename)
    return Path(looked_up[0].local_path).parent


def first_offered(source: str, files: Sequence[str]) -> str | None:
    """Names the first of these files that the hub has, cached files first. Downloads nothing."""
    name, revision = _name_and_revision(source)

    def is_new(file: str) -> bool:
        cached = huggingface_hub.try_to_load_from_cache(name, file, revision=revision)
        return not isinstance(cached, str)

    with _explained(source):
        for file in sorted(files, key=is_new):
            try:
                return str(_look_up(name, revision, file).filename)
            except OSError as error:
                if not _is_absent_file(error.__cause__) and not _is_absent_file(error):
                    raise
    return None


def needs_download(source: str, files: Sequence[str]) -> bool:
    name, revision = _name_and_revision(source)
    with _explained(source):
        return any(_look_up(name, revision, file).will_download for file in files)


def pinned(source: str) -> str:
    """Adds to a hub name the commit that it stands for today. A folder stays as it is."""
    if is_folder(source):
        return source
    name, revision = _name_and_revision(source)
    if not re.fullmatch(r"[0-9a-f]{40}", revision):
        revision = model_folder(source, "config.json").name
    return f"{name}@{revision}"


def _name_and_revision(source: str) -> tuple[str, str]:
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*(@\S+)?", source):
        raise InputError(f"{source}: no such folder, and not a hub name like google/flan-t5-small")
    name, _, revision = source.partition("@")
    return name, revision or COMMITS.get(name, "main")


def _look_up(name: str, revision: str, file: str) -> Any:
    """A dry run sends no request for a commit's cached file, and waits out a 429 or a 5xx."""
    return huggingface_hub.hf_hub_download(name, file, revision=revision, dry_run=True)


def _download(name: str, revision: str, file: str) -> None:
    """Retries, since the client gives up on a dropped transfer after five seconds or one 5xx."""
    progress = None if sys.stderr.isatty() else _LoggedProgress
    for pause in (*_PAUSES, None):
        try:
            huggingface_hub.hf_hub_download(name, file, revision=revision, tqdm_class=progress)
            return
        except Exception as error:
            if pause is None or _is_local(error):
                raise
            _log.warning("%s: %s; trying again in %d seconds", file, _cause(error), pause)
            time.sleep(pause)


class _LoggedProgress(tqdm):
    """Logs progress as a line every half minute, since a log file cannot redraw a bar."""

    def __init__(self, **options: Any) -> None:
        options["bar_format"] = "{desc}: {n_fmt}B of {total_fmt}B, {remaining} left"
        super().__init__(**options, delay=30, mininterval=30, maxinterval=60)

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        _log.info("%s", self)


def _check_room(source: str, size: int) -> None:
    cache = Path(constants.HF_HUB_CACHE).absolute()
    nearest_existing = next(path for path in (cache, *cache.parents) if path.exists())
    free = shutil.disk_usage(nearest_existing).free
    if size > free:
        raise InputError(
            f"{source}: the download takes {_in_units(size)}, and the disk of {cache} has "
            f"{_in_units(free)} free; make room, or set HF_HOME to a folder on a larger disk"
        )


@contextlib.contextmanager
def _explained(source: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # The client, its HTTP library and Xet share no base class.
        if _is_local(error):
            problem = f"cannot write to {constants.HF_HUB_CACHE}, which HF_HOME moves"
        else:
            problem = "no such folder, and the hub did not supply it"
        raise InputError(f"{source}: {problem}: {_cause(error)}") from error


def _is_absent_file(error: BaseException | None) -> bool:
    """Goes by the 404 status, since a mirror may not say that it is the file that is missing."""
    return (
        isinstance(error, HfHubHTTPError)
        and not isinstance(error, RepositoryNotFoundError | RevisionNotFoundError)
        and error.response.status_code == 404
    )


def _is_local(error: Exception) -> bool:
    return getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS)


def _cause(error: Exception) -> str:
    """Prefers the underlying error, since the client reports most failures as a cache miss."""
    return first_line(str(error.__cause__ or error).strip())


def _in_units(size: int) -> str:
    return str(tqdm.format_sizeof(size, "B"))
