"""Fetches a corpus's official release. Each is a git repository, so a commit is its checksum."""

import os
import shutil
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path

from anytod.errors import InputError, first_line
from anytod.files import new_folder


@dataclass(frozen=True)
class Release:
    """One commit of the git repository in which a corpus is published."""

    repository: str
    commit: str
    archives: tuple[str, ...] = ()
    """Zip files in the repository, which are unpacked where they lie."""
    marker: str | None = None
    """A file or folder whose parent is the corpus's folder, if that is not the repository's top."""

    def fetch(self, downloads: Path) -> Path:
        """Returns the corpus's folder, fetching it if needed. Git checks it against the commit."""
        folder = downloads / f"{self.repository.rpartition('/')[2]}-{self.commit[:12]}"
        if not folder.exists():
            with new_folder(folder) as scratch:
                self._git(scratch, "init", "--quiet")
                self._git(scratch, "fetch", "--quiet", "--depth=1", self.repository, self.commit)
                self._git(scratch, "checkout", "--quiet", self.commit)
                shutil.rmtree(scratch / ".git")
                for archive in self.archives:
                    self._unpack(scratch / archive)
        if not self.marker:
            return folder
        markers = [path for path in folder.rglob(self.marker) if "__MACOSX" not in path.parts]
        markers = [
            path for path in markers if path.is_relative_to(folder / Path(self.archives[0]).parent)
        ]
        if not markers:
            raise InputError(f"{folder}: holds no {self.marker}; pass the corpus with --from")
        return min(markers, key=lambda path: len(path.parts)).parent

    def _git(self, folder: Path, *arguments: str) -> None:
        if not shutil.which("git"):
            raise InputError("downloading needs git; install it, or pass the corpus with --from")
        result = subprocess.run(
            ["git", "-C", str(folder), "-c", "transfer.fsckObjects=true", *arguments],
            env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
            capture_output=True,
            text=True,
        )
        if result.returncode:
            cause = first_line(result.stderr)
            raise InputError(f"cannot fetch {self.repository} at {self.commit[:12]}: {cause}")

    def _unpack(self, archive: Path) -> None:
        try:
            with zipfile.ZipFile(archive) as content:
                content.extractall(archive.parent)
        except (OSError, zipfile.BadZipFile) as error:
            raise InputError(f"{self.repository}: cannot unpack {archive.name}: {error}") from error
