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

Checks the run here with \`t5x train --preflight\` and \`t5x plan\`. Then requests the slice unless
it exists, waits for it, installs this checkout on every worker, starts
\`t5x train --multiprocess T5X_ARGUMENT...\` there, and waits for its first step. If none comes,
a slice that this command requested is deleted. The same command again restarts the run, on a
new slice if the old one was preempted.

  --name NAME         of the queued resource and of its TPU
  --zone ZONE
  --type TYPE         v3-N, v4-N, v5e-N (or v5litepod-N), v5p-N or v6e-N
  --project PROJECT   default: gcloud's
  --spot              request Spot VMs
  --runtime VERSION   default: the one for TYPE
  --create_flag FLAG  for \`queued-resources create\`, such as --reserved; repeatable
  --skip_plan         for a slice or a model that \`t5x plan\` does not know, or misjudges
  --patience MINUTES  how long the logs may be silent before the first step; default: 60
  --keep              never delete the slice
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
  worker_stop
  # A stopped download is never resumed, and the disk has no room for XXL's weights twice.
  rm -f "${HF_HOME:-$HOME/.cache/huggingface}"/hub/models--*/blobs/*.incomplete
  # The images' own Python is too old. uv downloads another.
  [[ -x uv/bin/uv ]] || python3 -m pip install --quiet --upgrade --target uv uv
  [[ -x venv/bin/python ]] || uv/bin/uv venv --quiet --python "$WORKER_PYTHON" venv
  uv/bin/uv pip install --quiet --python venv/bin/python --reinstall-package anytod \
    "$HOME/${wheel}[tpu,gcs,train]"
}

# A worker has other files and other credentials than your machine.
worker_check() { JAX_PLATFORMS=cpu venv/bin/t5x train --preflight --multiprocess "$@" >/dev/null; }

worker_start() {
  exec 9>lock
  flock --nonblock 9 || return 0 # gcloud repeats a command when the connection drops
  date -u '+Started at %FT%TZ' >>train.log
  trap '' HUP
  {
    JAX_PLATFORMS=${JAX_PLATFORMS:-tpu,cpu} PYTHONUNBUFFERED=1 \
      setsid venv/bin/t5x train --multiprocess "$@" &
    echo $! >pid
    local status=0
    wait $! || status=$?
    printf '\nExited with status %d\n' "$status"
  } </dev/null >>train.log 2>&1 &
}

# How the latest start is doing, as lines that begin with a tag. Only one worker logs steps.
worker_report() {
  local alive=true log
  flock --nonblock lock true && alive=false # before the log is read, which is then complete
  log=$(awk '/^Started at / { n = 0; next } NF { lines[n++] = $0 }
    END { for (i = 0; i < n; i++) print lines[i] }' train.log)
  if ! $alive && [[ $log != *'Exited with status 0' ]]; then
    tail -n 10 <<<"$log" | sed 's/^/failed: /'
  elif grep -qE 'step [0-9]+/[0-9]+ +loss ' <<<"$log"; then
    echo 'stepped:'
  elif $alive; then
    echo "running: $(tail -n 1 <<<"$log")"
  else
    echo 'finished:'
  fi
}

# On your machine.

parse() {
  name='' zone='' type='' project='' runtime='' patience=60 create_flags=()
  dry_run=false skip_plan=false keep=false
  while (($#)) && [[ $1 != -- ]]; do
    case $1 in
      -h | --help) usage && exit ;;
      --dry_run | --skip_plan | --keep) printf -v "${1#--}" true ;;
      --spot) create_flags+=(--spot) ;;
      --name=* | --zone=* | --type=* | --project=* | --runtime=* | --patience=*)
        local flag=${1%%=*}
        printf -v "${flag#--}" %s "${1#*=}"
        ;;
      --create_flag=*) create_flags+=("${1#*=}") ;;
      --name | --zone | --type | --project | --runtime | --patience | --create_flag)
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
  [[ $patience =~ ^[1-9][0-9]*$ ]] || fail "--patience takes a whole number of minutes"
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

check_here() {
  local plan topology=(--topology "${type/#v5litepod-/v5e-}")
  if $skip_plan; then topology=(); fi
  # Bash before 4.4 takes an empty array for an unset one.
  run t5x train --preflight --multiprocess ${topology[@]+"${topology[@]}"} "${t5x_arguments[@]}"
  if $skip_plan; then return; fi
  plan=$(run t5x plan --json "${topology[@]}" "${t5x_arguments[@]}")
  printf '%s\n' "$plan"
  $dry_run || [[ $plan == *'"fits": true'* ]] ||
    fail "by the plan above, the run does not fit $type; --skip_plan tries it anyway"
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
  local state
  while true; do
    state=$(slice_state)
    held=true
    case $state in
      ACTIVE) return ;;
      '' | SUSPENDED | FAILED)
        if $requested; then
          held=false # It has no VMs, and deleting it would lose the cause.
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

tagged() { sed -n "s/^$1: *//p" | awk 'NF && !seen[$0]++'; }

# Sets `outcome`. A worker out of reach counts as silent, since the connection may be at fault.
await_first_step() {
  local report state before='' silent=0
  while ((silent < patience * 60)); do
    sleep "$POLL_SECONDS"
    silent=$((silent + POLL_SECONDS))
    if ! report=$(on_workers report 2>"$stage/ssh.log"); then
      say "a worker did not answer: $(tail -n 1 "$stage/ssh.log")"
      state=$(slice_state) || continue
      [[ $state == ACTIVE ]] || fail "$name became ${state:-gone} before the first step"
    elif grep -q '^failed:' <<<"$report"; then
      tagged failed <<<"$report" >&2
      fail "the run ended on a worker, whose log ends as above"
    elif grep -q '^stepped:' <<<"$report"; then
      outcome=started && return
    elif [[ $(sort -u <<<"$report") == finished: ]]; then
      outcome=finished && return
    elif [[ $(sort <<<"$report") != "$before" ]]; then
      before=$(sort <<<"$report") silent=0
      tagged running <<<"$report" >&2
    fi
  done
  fail "no first step, and the logs have been silent for $patience minutes (see --patience)"
}

# However the script ends, it deletes the slice or says that it is billed.
settle() {
  rm -rf "$stage"
  $held || return 0
  if $requested && ! $keep && [[ $outcome != started && $outcome != interrupted ]]; then
    say "deleting $name, which this command requested (--keep would leave it)"
    tpus queued-resources delete "$name" --force --quiet && return
  fi
  cat >&2 <<END
The slice is billed until you delete it, also when nothing runs on it:
  gcloud compute tpus queued-resources delete $name ${place[*]} --force
END
}

launch() {
  parse "$@"
  local root wheels
  held=false requested=false outcome=failed
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  stage=./STAGE
  if ! $dry_run; then
    command -v gcloud >/dev/null || fail "gcloud is not installed"
    command -v t5x >/dev/null || fail "t5x is not on the PATH; pip install -e '${root}[train,gcs]'"
    stage=$(mktemp -d)
    trap settle EXIT
    trap 'outcome=interrupted && exit 130' INT TERM HUP
  fi

  # First, so that a failure costs no TPU time.
  check_here
  build_wheel "$root" "$stage"
  wheels=("$stage"/anytod-*.whl)
  if $dry_run; then request_slice; else await_slice; fi
  tpus tpu-vm scp "${wheels[0]}" "$root/tools/launch_tpu.sh" "$name:" --worker=all
  # Separate calls, so that no new process can meet a coordinator of the earlier run.
  on_workers install "${wheels[0]##*/}"
  on_workers check "${t5x_arguments[@]}"
  on_workers start "${t5x_arguments[@]}"
  if $dry_run; then return; fi

  await_first_step
  if [[ $outcome == finished ]]; then
    say "the run had no step left to take, and has finished"
    return
  fi
  cat >&2 <<END
Started. To follow the log:
  gcloud compute tpus tpu-vm ssh $name ${place[*]} --worker=all --command='tail -f $FOLDER/train.log'
END
}

if [[ ${1:-} == --on_worker ]]; then
  mkdir -p "$HOME/$FOLDER"
  cd "$HOME/$FOLDER"
  "worker_$2" "${@:3}"
else
  launch "$@"
fi
