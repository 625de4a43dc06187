# shellcheck shell=bash
# Builds the C library and the Godot extension for every desktop with zig, and checks those that can run here.
source scripts/godot.sh

zig_version=0.15.2
zig_work=$PWD/build/zig
# Each platform has a folder here. The packages take whatever they find.
binaries=$PWD/build/binaries

declare -A zig_targets=(
  [linux-x64]=x86_64-linux-gnu.2.28 [linux-arm64]=aarch64-linux-gnu.2.28 [win-x64]=x86_64-windows-gnu
  [osx-x64]=x86_64-macos.13.0 [osx-arm64]=aarch64-macos.13.0
)

# Sets $zig, or fails. Debian 12 has no zig.
find_zig() {
  zig=$(command -v zig) && return
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/skua/zig-$zig_version
  zig=$prefix/bin/zig
  [[ ! -x $zig ]] || return 0
  command -v micromamba >/dev/null || return 1
  echo "Installing zig $zig_version from conda-forge in $prefix"
  quietly micromamba create -y -p "$prefix" -c conda-forge "zig=$zig_version"
}

# compile_for PLATFORM GROUP FOLDER...: one translation unit for each folder, as CMake's unity build has.
compile_for() {
  local out=$zig_work/$1/$2 folder unit processor=baseline
  # zig turns 512-bit vectors off by name, even in the functions that ask for them. This only permits them there.
  [[ $1 != *-x64 ]] || processor=baseline+evex512
  rm -rf "$out"
  mkdir -p "$out"
  for folder in "${@:3}"; do
    unit=$out/${folder//\//_}.cpp
    find "$PWD/$folder" -name '*.cpp' | sort | sed 's/.*/#include "&"/' >"$unit"
    echo "$unit"
  done | xargs -d '\n' -I{} -P "$(nproc)" "$zig" c++ -target "${zig_targets[$1]}" -mcpu="$processor" \
    -std=c++20 -O2 -DNDEBUG -g0 -fPIC \
    -fno-fast-math -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti -fvisibility=hidden \
    -ffunction-sections -fdata-sections -DSKUA_HIGHWAY -isystem "$zig_work/include" -isystem "$godot_interface" \
    -I. -Iinclude -Isrc -Ibindings/c -Ibindings/godot/extension -c {} -o {}.o
}

# link_for PLATFORM OUTPUT GROUP OPTION...: the library's objects, and a group's.
link_for() {
  quietly "$zig" c++ -target "${zig_targets[$1]}" -O2 -s -o "$2" "$zig_work/$1"/{library,"$3"}/*.o "${@:4}"
}

build_platform() {
  local out=$binaries/$1
  mkdir -p "$out"
  compile_for "$1" library src/* scripts/zig
  compile_for "$1" c bindings/c
  compile_for "$1" godot bindings/godot/extension
  compile_for "$1" hash tests/determinism
  case $1 in
    linux-*)
      link_for "$1" "$out/libskua.so" c -shared -Wl,--version-script=bindings/c/exports.map
      # zig's libraries do not run their destructors on being unloaded, so Godot would crash on them as it exits.
      link_for "$1" "$out/libskua_godot.so" godot -shared -Wl,-z,nodelete \
        -Wl,--version-script=bindings/godot/extension/exports.map
      link_for "$1" "$zig_work/$1/skua_hash" hash
      ;;
    win-*)
      link_for "$1" "$out/skua.dll" c -shared bindings/c/generated/exports.def
      link_for "$1" "$out/skua_godot.dll" godot -shared
      link_for "$1" "$zig_work/$1/skua_hash.exe" hash
      rm -f "$out"/*.lib
      ;;
    osx-*)
      link_for "$1" "$out/libskua.dylib" c -shared -Wl,-install_name,@rpath/libskua.dylib
      link_for "$1" "$out/libskua_godot.dylib" godot -shared -Wl,-install_name,@rpath/libskua_godot.macos.dylib
      ;;
  esac
}

# check_platform PLATFORM SUFFIX RUNNER...: the same hashes as GCC's build, and the same flight from the C example.
check_platform() {
  local out=$zig_work/$1
  diff <(build/tests/skua_hash) <("${@:3}" "$out/skua_hash$2" | tr -d '\r')
  cp "$binaries/$1"/*skua.{so,dll} "$out" 2>/dev/null || true
  quietly "$zig" cc -target "${zig_targets[$1]}" -ffp-contract=off -Iinclude examples/missile.c "$out"/*skua.[sd]* \
    -o "$out/missile$2"
  diff <(build/examples/example_missile) <("${@:3}" "$out/missile$2" | tr -d '\r')
  echo "$1: the same hashes as GCC's build, and the C example flies the same."
}

build_binaries() {
  need llvm qemu-user libc6-arm64-cross wine wine64
  configure_godot_extension
  build release build skua_hash example_missile
  rm -rf "$binaries"
  # zig must see Highway's headers, and nothing else of the host's.
  mkdir -p "$zig_work/include" "$binaries/osx"
  ln -sfn /usr/include/hwy "$zig_work/include/hwy"
  local platform name
  for platform in "${!zig_targets[@]}"; do
    echo "Building for $platform"
    build_platform "$platform"
  done
  for name in libskua libskua_godot; do
    "$(llvm-config --bindir)/llvm-lipo" -create "$binaries"/osx-*/$name.dylib -output "$binaries/osx/$name.dylib"
  done
  rm -r "$binaries"/osx-*
  check_platform linux-x64 '' env
  check_platform linux-arm64 '' qemu-aarch64 -L /usr/aarch64-linux-gnu
  check_platform win-x64 .exe env WINEDEBUG=-all 'WINEDLLOVERRIDES=mscoree,mshtml=' WINEPREFIX="$zig_work/wine" wine
  echo "osx: built, and not run."
}
