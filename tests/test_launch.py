"""`tools/launch_tpu.sh`, against a fake `gcloud` whose one worker is a folder."""

import contextlib
import fcntl
import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("bash", "flock", "setsid"))), reason="a worker runs Linux"
)

SCRIPT = Path(__file__).parents[1] / "tools/launch_tpu.sh"
SLICE = ["--name", "pod", "--zone=here", "--type", "v4-32"]
GIN = "--gin_file=anytod_xxl.gin"
NEW = ("NONE", "ACTIVE")
BILLED = "billed until you delete it"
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
          ssh)
            [[ $7 != *report* || ! -e $FAKE/unreachable ]] || exit 255
            cd "$FAKE/worker" && HOME=$PWD sh -c "${7#--command=}" || exit
            [[ $7 != *report* ]] || cat "$FAKE/other_workers" ;;
          delete) [[ ! -e $FAKE/undeletable ]] ;;
        esac""",
    "python3": """
        case $3 in
          wheel) touch "${@: -1}/anytod-1-py3-none-any.whl" ;;
          install) mkdir -p uv/bin && cp "$FAKE/bin/uv" uv/bin ;;
        esac""",
    "uv": 'mkdir -p venv/bin && cp "$FAKE/bin/t5x" venv/bin',
    "t5x": """
        [[ $* != *--mistake* ]] || { echo 't5x: error: unknown flag' >&2; exit 2; }
        if [[ $1 == plan || $2 == --preflight ]]; then
          echo "$*" | head -n 1 >>"$HOME/checks"
          [[ $* != *--only_here* || $HOME == "$FAKE" ]] || { echo 'no such file' >&2; exit 2; }
          [[ $* == *--huge* ]] && echo '{"fits": false, "reason": "a step takes 99 GiB"}' ||
            echo '{"fits": true}'
          exit
        fi
        printf '%s\\0' "$@" >"$FAKE/arguments"
        echo "training $$"
        case $* in
          *--crash*) echo 't5x: error: out of memory'; exit 2 ;;
          *--done*) exit ;;
          *--hang*) ;;
          *) echo 'step 1/9  loss 2.5000  10 tokens/s' ;;
        esac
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
        for name in ("calls", "other_workers"):
            (root / name).touch()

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
        pid = int((self.run_folder / "pid").read_text())
        assert f"training {pid}\nstep 1/9" in (self.run_folder / "train.log").read_text()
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
    assert cloud.verbs()[:6] == ["list", "create", "list", "list", "scp", "ssh"]
    assert "delete" not in cloud.verbs()
    assert "Started." in result.stderr
    assert BILLED in result.stderr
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


def test_what_the_preflight_refuses_costs_no_slice(cloud):
    result = cloud.launch(*SLICE, "--", "--mistake", states=NEW)
    assert (result.returncode, result.stderr) == (2, "t5x: error: unknown flag\n")
    assert cloud.verbs() == []


def test_what_does_not_fit_costs_no_slice_unless_the_plan_is_skipped(cloud):
    result = cloud.launch(*SLICE, "--type=v5litepod-16", "--", "--huge", states=NEW)
    assert (result.returncode, cloud.verbs()) == (2, [])
    assert "a step takes 99 GiB" in result.stdout
    assert cloud.launch(*SLICE, "--skip_plan", "--", "--huge").returncode == 0
    assert (cloud.root / "checks").read_text().splitlines() == [
        "train --preflight --multiprocess --topology v5e-16 --huge",
        "plan --json --topology v5e-16 --huge",
        "train --preflight --multiprocess --huge",
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--", "--only_here"], "no such file"),
        (["--", "--crash"], "t5x: error: out of memory\nExited with status 2"),
        (["--patience=1", "--", "--hang"], "silent for 1 minutes"),
    ],
)
def test_without_a_first_step_the_requested_slice_is_deleted(cloud, flags, cause):
    result = cloud.launch(*SLICE, *flags, states=NEW)
    assert (result.returncode, cloud.verbs()[-1]) == (2, "delete")
    assert cause in result.stderr
    assert "Started" not in result.stderr
    assert BILLED not in result.stderr


@pytest.mark.parametrize(("flags", "states"), [([], ["ACTIVE"]), (["--keep"], NEW)])
def test_a_slice_that_was_there_or_is_to_be_kept_is_said_to_be_billed(cloud, flags, states):
    result = cloud.launch(*SLICE, *flags, "--", "--crash", states=states)
    assert result.returncode == 2
    assert "delete" not in cloud.verbs()
    assert BILLED in result.stderr


def test_a_slice_that_could_not_be_deleted_is_said_to_be_billed(cloud):
    (cloud.root / "undeletable").touch()
    result = cloud.launch(*SLICE, "--", "--crash", states=NEW)
    assert (result.returncode, cloud.verbs()[-1]) == (2, "delete")
    assert BILLED in result.stderr


def test_an_interruption_leaves_the_request_and_says_so(cloud):
    (cloud.root / "bin/sleep").write_text("#!/usr/bin/env bash\nkill -s TERM $PPID\n")
    result = cloud.launch(*SLICE, "--", GIN, states=NEW)
    assert (result.returncode, cloud.verbs()) == (130, ["list", "create"])
    assert BILLED in result.stderr


def test_a_step_of_an_earlier_start_does_not_count(cloud):
    assert cloud.launch(*SLICE, "--", GIN).returncode == 0
    assert cloud.launch(*SLICE, "--patience=1", "--", "--hang").returncode == 2


@pytest.mark.parametrize(
    ("other", "own", "status"), [("stepped:", "--hang", 0), ("failed: no disk", GIN, 2)]
)
def test_any_worker_may_log_the_step_and_none_may_fail(cloud, other, own, status):
    (cloud.root / "other_workers").write_text(f"running: \n{other}\n")
    assert cloud.launch(*SLICE, "--", own).returncode == status


def test_a_preemption_before_the_first_step_is_named(cloud):
    (cloud.root / "unreachable").touch()
    result = cloud.launch(*SLICE, "--", GIN, states=("ACTIVE", "ACTIVE", "SUSPENDED"))
    assert (result.returncode, result.stderr.count("did not answer")) == (2, 2)
    assert "became SUSPENDED" in result.stderr


def test_a_run_with_no_step_left_frees_its_slice(cloud):
    result = cloud.launch(*SLICE, "--", "--done", states=NEW)
    assert (result.returncode, cloud.verbs()[-1]) == (0, "delete")
    assert "has finished" in result.stderr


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
    *_, create, _, _, _, start = map(shlex.split, result.stdout.splitlines())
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
        ([*SLICE, "--patience", "soon", "--", GIN], "whole number"),
        ([*SLICE, "--type", "v9-8", "--", GIN], "give --runtime"),
    ],
)
def test_bad_options(cloud, arguments, message):
    result = cloud.launch(*arguments)
    assert (result.returncode, cloud.verbs()) == (2, [])
    assert message in result.stderr
