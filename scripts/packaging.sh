# shellcheck shell=bash
# What the packages for engines share. SKUA_BINARIES names a folder of libraries for each platform, which
# ./dev package builds. Without it, a package holds only this machine's library.
source scripts/common.sh

# shellcheck disable=SC2034 # the packages' scripts use it
version=$(sed -n 's/^project(skua VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# find_binaries TARGET: sets $binaries, building that CMake target if there is no such folder.
find_binaries() {
  binaries=${SKUA_BINARIES:-}
  [[ -z $binaries ]] || return 0
  need_compilers
  build release build "$1"
  binaries=$PWD/build/host-binaries
  local platform
  platform=$binaries/linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  local -A files=([skua_shared]=libskua.so [skua_godot]=bindings/godot/extension/libskua_godot.so)
  mkdir -p "$platform"
  cp -L "build/${files[$1]}" "$platform"
}

# add_binary PLATFORM/NAME DESTINATION, if it was built.
add_binary() { [[ ! -f $binaries/$1 ]] || install -D "$binaries/$1" "$2"; }
