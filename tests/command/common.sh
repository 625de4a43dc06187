# shellcheck shell=bash
# What the command's tests share. Each takes the command and the folder of shipped scenarios, and works in a scratch folder.
set -euo pipefail
skua=$1
# shellcheck disable=SC2034
scenarios=$2
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

fail() { echo "FAILED: $*" >&2 && exit 1; }
says() { grep -qF -- "$1" said || fail "expected \"$1\" in: $(head -c 600 said)"; }
works() { "$skua" "$@" >said 2>&1 || fail "skua $*: $(head -c 600 said)"; }
refuses() { if "$skua" "$@" >said 2>&1; then fail "skua $* did not fail"; fi; }
