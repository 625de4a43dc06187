# shellcheck shell=bash
# What the verbs and checks share. They all run from the project's root.
set -euo pipefail

step() { printf '\n== %s (%d s)\n' "$*" "$SECONDS"; }

# Installs the Debian packages that are missing, saying so first.
need() {
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian; carrying on as if these were installed: ${missing[*]}" >&2
    return 0
  fi
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# What the developer build needs.
build_packages=(g++ cmake ninja-build python3 libhwy-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libfmt-dev
  libutfcpp-dev libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
  libglpk-dev libeigen3-dev libglm-dev libbox2d-dev libbullet-dev)

need_compilers() { need "${build_packages[@]}"; }

# The bindings, and the tests that call every function, are generated from what Clang reads in the headers.
need_generator() { need python3 clang; }

# Any Node 18 or newer will do, and Debian's npm conflicts with other builds of Node.
need_node() { command -v npm >/dev/null || need nodejs npm; }

# build PRESET FOLDER [TARGET...]
build() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
  ninja -C "$2" -j "$(nproc)" --quiet -k 0 "${@:3}"
}

# The project's own files that match some patterns, whether or not they are committed yet.
sources() {
  git ls-files --cached --others --exclude-standard -- "$@" | while IFS= read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}

cpp_sources() { sources '*.cpp' '*.h' '*.c' '*.inc'; }

# save_test_weapon FILE: a tuned weapon, for a binding's tests to read.
save_test_weapon() {
  need_compilers
  build release build skua_command
  build/skua tune tests/weapon/torpedo.toml --hit-rate 0.7 --vary turn_rate --duels 100 --save "$1" >/dev/null
}

# Runs a command, and shows what it wrote only if it fails.
quietly() {
  local said
  said=$("$@" 2>&1) || { echo "$said" >&2 && return 1; }
}
