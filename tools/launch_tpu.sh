#!/usr/bin/env bash
# Trains on a Cloud TPU slice. The script copies itself to the workers, where it runs the
# `worker_*` functions.
set -euo pipefail

readonly FOLDER=anytod-run # in each worker's home
readonly WORKER_PYTHON=3.11
readonly POLL_SECONDS=30
readonly STOP_SECONDS=300 # on SIGTERM, a run ends its step and saves

usage() {
  cat <<END
usage: launch_tpu.sh --name NAME --zone ZONE --type TYPE [OPTION...] -- T5X_ARGUMENT...

Requests the slice unless it exists, waits for it, installs this checkout on every worker, and
starts \`t5x train --multiprocess T5X_ARGUMENT...\` there. The same command again restarts the
run, on a new slice if the old one was preempted.

  --name NAME         of the queued resource and of its TPU
  --zone ZONE
  --type TYPE         v3-N, v4-N, v5e-N (or v5litepod-N), v5p-N or v6e-N
  --project PROJECT   default: gcloud's
  --spot              request Spot VMs
  --runtime VERSION   default: the one for TYPE
  --create_flag FLAG  for \`queued-resources create\`, such as --reserved; repeatable
  --dry_run           print the commands for a new slice, and run none

Give gs:// paths for MODEL_DIR and --tfds_data_dir, and keep your own gin files in gin/.
To reach several workers, gcloud needs: ssh-add ~/.ssh/google_compute_engine
END
}

say() { printf 'launch_tpu: %s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 2
}

# The arguments as one line that a POSIX shell splits back into them.
quoted() {
  local word line='' apostrophe="'\"'\"'"
  for word; do
    [[ $word =~ ^[A-Za-z0-9_./:=,@+-]+$ ]] || word="'${word//\'/$apostrophe}'"
    line+=" $word"
  done
  printf '%s\n' "${line# }"
}

# On a worker. A run holds `lock` while it lives, so a stale `pid` is never signalled.

worker_stop() {
  local signal
  flock --nonblock lock true && return
  for signal in TERM KILL; do
    kill -s "$signal" -- "-$(<pid)" || true
    flock --wait "$STOP_SECONDS" lock true && return
  done
  fail "the earlier run does not stop"
}

worker_install() {
  local wheel=$1
  shift
  worker_stop
  # The images' own Python is too old. uv downloads another.
  [[ -x uv/bin/uv ]] || python3 -m pip install --quiet --upgrade --target uv uv
  [[ -x venv/bin/python ]] || uv/bin/uv venv --quiet --python "$WORKER_PYTHON" venv
  uv/bin/uv pip install --quiet --python venv/bin/python --reinstall-package anytod \
    "$HOME/${wheel}[tpu,gcs,train]"
  # A mistake in the arguments shows here, and not only in the log.
  JAX_PLATFORMS=cpu venv/bin/t5x train --dry_run "$@" >/dev/null
}

worker_start() {
  exec 9>lock
  flock --nonblock 9 || return 0 # gcloud repeats a command when the connection drops
  date -u '+Started at %FT%TZ' >>train.log
  trap '' HUP
  JAX_PLATFORMS=tpu,cpu PYTHONUNBUFFERED=1 \
    setsid venv/bin/t5x train --multiprocess "$@" </dev/null >>train.log 2>&1 &
  echo $! >pid
}

# On your machine.

parse() {
  name='' zone='' type='' project='' runtime='' dry_run=false create_flags=()
  while (($#)) && [[ $1 != -- ]]; do
    case $1 in
      -h | --help) usage && exit ;;
      --dry_run) dry_run=true ;;
      --spot) create_flags+=(--spot) ;;
      --name=* | --zone=* | --type=* | --project=* | --runtime=*)
        local flag=${1%%=*}
        printf -v "${flag#--}" %s "${1#*=}"
        ;;
      --create_flag=*) create_flags+=("${1#*=}") ;;
      --name | --zone | --type | --project | --runtime | --create_flag)
        [[ ${2:---} != -- ]] || fail "$1 needs a value"
        set -- "$1=$2" "${@:3}"
        continue
        ;;
      *) fail "unknown option $1; the arguments for t5x go after -- (see --help)" ;;
    esac
    shift
  done
  [[ $name && $zone && $type ]] || fail "--name, --zone and --type are required (see --help)"
  [[ $name =~ ^[a-z][a-z0-9-]*$ ]] || fail "--name takes lower-case letters, digits and hyphens"
  (($# > 1)) || fail "give the arguments for t5x train after --"
  t5x_arguments=("${@:2}")

  type=${type/#v5e-/v5litepod-}
  [[ $runtime ]] || runtime=$(runtime_of "$type")
  create_flags+=("--node-id=$name" "--accelerator-type=$type" "--runtime-version=$runtime")
  place=("--zone=$zone")
  [[ -z $project ]] || place+=("--project=$project")
}

runtime_of() {
  case $1 in
    v3-* | v4-*) echo tpu-ubuntu2204-base ;;
    v5litepod-*) echo v2-alpha-tpuv5-lite ;;
    v5p-*) echo v2-alpha-tpuv5 ;;
    v6e-*) echo v2-alpha-tpuv6e ;;
    *) fail "no runtime version is known for the type $1; give --runtime" ;;
  esac
}

run() {
  if $dry_run; then quoted "$@"; else "$@"; fi
}

tpus() { run gcloud compute tpus "$@" "${place[@]}"; }

on_workers() {
  tpus tpu-vm ssh "$name" --worker=all "--command=$(quoted bash launch_tpu.sh --on_worker "$@")"
}

# From a copy, because setuptools would add whatever an earlier build left in build/.
build_wheel() {
  local root=$1 stage=$2
  run cp -R "$root"/{pyproject.toml,setup.py,README.md,LICENSE,anytod,examples,gin,tasks} "$stage"
  run "${PYTHON:-python3}" -m pip wheel --quiet --no-deps --ignore-requires-python \
    --wheel-dir "$stage" "$stage"
}

# Empty if there is no such slice. `describe` would fail alike for that and for an expired login.
slice_state() {
  tpus queued-resources list '--format=value(name.basename(),state.state)' |
    awk -v name="$name" '$1 == name { print $2 }'
}

request_slice() { tpus queued-resources create "$name" "${create_flags[@]}"; }

await_slice() {
  local state requested=false
  while true; do
    state=$(slice_state)
    case $state in
      ACTIVE) return ;;
      '' | SUSPENDED | FAILED)
        if $requested; then
          fail "$name is ${state:-gone}; for the cause, run:" \
            "gcloud compute tpus queued-resources describe $name ${place[*]}"
        fi
        # Such a request has no VMs, but keeps the name.
        [[ -z $state ]] || tpus queued-resources delete "$name" --quiet
        request_slice
        requested=true
        ;;
      *) say "$name is $state" ;;
    esac
    sleep "$POLL_SECONDS"
  done
}

launch() {
  parse "$@"
  local root wheels
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  stage=./STAGE
  if ! $dry_run; then
    command -v gcloud >/dev/null || fail "gcloud is not installed"
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
  fi

  build_wheel "$root" "$stage" # first, so that a failure costs no TPU time
  wheels=("$stage"/anytod-*.whl)
  if $dry_run; then request_slice; else await_slice; fi
  tpus tpu-vm scp "${wheels[0]}" "$root/tools/launch_tpu.sh" "$name:" --worker=all
  # Two calls, so that no new process can meet a coordinator of the earlier run.
  on_workers install "${wheels[0]##*/}" "${t5x_arguments[@]}"
  on_workers start "${t5x_arguments[@]}"

  $dry_run || cat >&2 <<END
Started. To follow the log:
  gcloud compute tpus tpu-vm ssh $name ${place[*]} --worker=all --command='tail -f $FOLDER/train.log'
The slice is billed until you delete it, also after the run ends:
  gcloud compute tpus queued-resources delete $name ${place[*]} --force
END
}

if [[ ${1:-} == --on_worker ]]; then
  mkdir -p "$HOME/$FOLDER"
  cd "$HOME/$FOLDER"
  "worker_$2" "${@:3}"
else
  launch "$@"
fi
