"""`tools/launch_tpu.sh`, against a fake `gcloud` whose one worker is a folder."""

import contextlib
import fcntl
import os
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("bash", "flock", "setsid"))), reason="a worker runs Linux"
)

SCRIPT = Path(__file__).parents[1] / "tools/launch_tpu.sh"
SLICE = ["--name", "pod", "--zone=here", "--type", "v4-32"]
GIN = "--gin_file=anytod_xxl.gin"
AWKWARD = [
    "--gin.TASK_FEATURE_LENGTHS={'inputs': 8,  \"targets\": 4}",
    "--gin.MODEL_DIR=gs://b/$HOME/$(echo x)/`echo y`",
    "a = %B & \\ ; * !\nc = 'São'\n",
    "~",
    "",
    "--",
]
FAKES = {
    # Each `list` uses up a line of `states`, but for the last.
    "gcloud": """
        echo "$*" | head -n 1 >>"$FAKE/calls"
        case $4 in
          list)
            state=$(head -n 1 "$FAKE/states") && sed -i '1{$!d}' "$FAKE/states"
            printf 'pod-2\\tACTIVE\\n'
            case $state in DENIED) exit 1 ;; NONE) ;; *) printf 'pod\\t%s\\n' "$state" ;; esac ;;
          scp) cp "$5" "$6" "$FAKE/worker" ;;
          ssh) cd "$FAKE/worker" && HOME=$PWD sh -c "${7#--command=}" ;;
        esac""",
    "python3": """
        case $3 in
          wheel) touch "${@: -1}/anytod-1-py3-none-any.whl" ;;
          install) mkdir -p uv/bin && cp "$FAKE/bin/uv" uv/bin ;;
        esac""",
    "uv": 'mkdir -p venv/bin && cp "$FAKE/bin/t5x" venv/bin',
    "t5x": """
        [[ $* != *--mistake* ]] || { echo 't5x: error: unknown flag' >&2; exit 2; }
        [[ $2 != --dry_run ]] || exit 0
        printf '%s\\0' "$@" >"$FAKE/arguments"
        echo "training $$"
        command -p sleep 60""",
    "sleep": "",
}


class Cloud:
    def __init__(self, root):
        self.root = root
        self.run_folder = root / "worker/anytod-run"
        for folder in ("bin", "worker"):
            (root / folder).mkdir()
        for name, body in FAKES.items():
            (root / "bin" / name).write_text(f"#!/usr/bin/env bash\n{body}\n")
            (root / "bin" / name).chmod(0o755)
        (root / "calls").touch()

    def launch(self, *arguments, states=("ACTIVE",)):
        (self.root / "states").write_text("".join(f"{state}\n" for state in states))
        path = f"{self.root / 'bin'}:{os.environ['PATH']}"
        assert shutil.which("gcloud", path=path) == str(self.root / "bin/gcloud")
        environment = {"PATH": path, "FAKE": str(self.root), "HOME": str(self.root)}
        return subprocess.run(
            [SCRIPT, *arguments], env=environment, capture_output=True, text=True, timeout=30
        )

    def verbs(self):
        return [line.split()[3] for line in (self.root / "calls").read_text().splitlines()]

    def started_run(self):
        """Waits for the run's first line in the log, and gives its process."""
        pid = int((self.run_folder / "pid").read_text())
        deadline = time.monotonic() + 20
        while f"training {pid}\n" not in (self.run_folder / "train.log").read_text():
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return pid

    def stop_run(self):
        with contextlib.suppress(FileNotFoundError), (self.run_folder / "lock").open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.killpg(int((self.run_folder / "pid").read_text()), signal.SIGKILL)


@pytest.fixture
def cloud(tmp_path):
    cloud = Cloud(tmp_path)
    yield cloud
    cloud.stop_run()


def test_a_new_slice_gets_the_arguments_unchanged(cloud):
    states = ("NONE", "WAITING_FOR_RESOURCES", "ACTIVE")
    result = cloud.launch(*SLICE, "--", *AWKWARD, states=states)
    assert result.returncode == 0, result.stderr
    assert cloud.verbs() == ["list", "create", "list", "list", "scp", "ssh", "ssh"]
    pid = cloud.started_run()
    assert os.getsid(pid) == pid
    received = (cloud.root / "arguments").read_bytes().decode().split("\0")[:-1]
    assert received == ["train", "--multiprocess", *AWKWARD]


def test_a_second_launch_replaces_the_run(cloud):
    pids = []
    for _ in range(2):
        assert cloud.launch(*SLICE, "--", GIN).returncode == 0
        pids.append(cloud.started_run())
    assert pids[0] != pids[1]  # The second got the lock, which the first held while it lived.
    assert "create" not in cloud.verbs()
    assert (cloud.run_folder / "train.log").read_text().count("training") == 2


def test_a_preempted_slice_is_requested_again(cloud):
    states = ("SUSPENDING", "SUSPENDED", "ACTIVE")
    assert cloud.launch(*SLICE, "--spot", "--", GIN, states=states).returncode == 0
    assert cloud.verbs()[:5] == ["list", "list", "delete", "create", "list"]
    cloud.started_run()


@pytest.mark.parametrize(
    ("states", "verbs"), [(["NONE", "FAILED"], ["list", "create", "list"]), (["DENIED"], ["list"])]
)
def test_a_refusal_ends_the_launch(cloud, states, verbs):
    assert cloud.launch(*SLICE, "--", GIN, states=states).returncode != 0
    assert cloud.verbs() == verbs


def test_what_t5x_refuses_is_shown_and_not_started(cloud):
    result = cloud.launch(*SLICE, "--", "--mistake")
    assert (result.returncode, result.stderr) == (2, "t5x: error: unknown flag\n")
    assert not (cloud.run_folder / "pid").exists()


@pytest.mark.parametrize(
    ("given", "kind", "runtime"),
    [
        ("v3-128", "v3-128", "tpu-ubuntu2204-base"),
        ("v5e-64", "v5litepod-64", "v2-alpha-tpuv5-lite"),
        ("v5p-32", "v5p-32", "v2-alpha-tpuv5"),
        ("v6e-16", "v6e-16", "v2-alpha-tpuv6e"),
    ],
)
def test_a_dry_run_prints_commands_and_calls_nothing(cloud, given, kind, runtime):
    options = [*SLICE, "--type", given, "--project", "p", "--spot", "--dry_run"]
    result = cloud.launch(*options, "--", AWKWARD[0])
    *_, create, _, _, start = map(shlex.split, result.stdout.splitlines())
    wanted = {f"--accelerator-type={kind}", f"--runtime-version={runtime}", "--spot", "--project=p"}
    assert wanted <= set(create)
    assert shlex.split(start[7].removeprefix("--command="))[-1] == AWKWARD[0]
    assert (result.returncode, cloud.verbs()) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--", GIN], "are required"),
        (SLICE, "after --"),
        ([*SLICE, GIN], "unknown option"),
        ([*SLICE, "--project", "--", GIN], "--project needs a value"),
        ([*SLICE, "--name", "My Pod", "--", GIN], "lower-case"),
        ([*SLICE, "--type", "v9-8", "--", GIN], "give --runtime"),
    ],
)
def test_bad_options(cloud, arguments, message):
    result = cloud.launch(*arguments)
    assert (result.returncode, cloud.verbs()) == (2, [])
    assert message in result.stderr
