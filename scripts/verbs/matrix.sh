#!/usr/bin/env bash
# Compare one workload's bits across compilers, flags and processors: all builds, or those named
source scripts/common.sh

every_build=(gcc-O0 gcc-native clang-O0 clang-native one-lane fast-math fast-math-debug arm64 arm32 wasm windows debian-13)
out=$PWD/build/matrix
highway=$out/include

# Sets `configure`, `flags` and `run` for one build. `run` stays empty for one that cannot run here.
choose() {
  configure=(cmake) flags=(-O2) run=(env) targets=(skua_hash) program=skua_hash
  local options=()
  case $1 in
    gcc-O0) flags=(-O0) ;;
    gcc-native) flags=(-O3 -march=native) ;;
    clang-O0) flags=(-O0) ;;
    clang-native) flags=(-O3 -march=native) ;;
    one-lane) options=(-DSKUA_USE_HIGHWAY=OFF) ;;
    fast-math) flags=(-O2 -march=native -ffast-math) ;;
    fast-math-debug) flags=(-O0 -march=native -ffast-math) ;;
    arm64)
      need g++-aarch64-linux-gnu qemu-user
      options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64)
      run=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
      ;;
    arm32)
      need g++-arm-linux-gnueabihf qemu-user
      options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=arm)
      # -Wno-psabi silences notes about how GCC 6 passed arguments.
      flags=(-O2 -mfpu=neon -Wno-psabi)
      run=(qemu-arm -L /usr/arm-linux-gnueabihf)
      ;;
    wasm)
      need emscripten nodejs
      export NODE_PATH=/usr/share/nodejs
      configure=(emcmake cmake) flags=(-O2 -msimd128) program=skua_hash.js
      options=("-DCMAKE_EXE_LINKER_FLAGS=-sSINGLE_FILE -sALLOW_MEMORY_GROWTH")
      run=(node)
      ;;
    windows)
      need g++-mingw-w64-x86-64-posix
      options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_EXE_LINKER_FLAGS=-static -DSKUA_SHARED=ON)
      flags=(-O0) targets=(all) program=skua_hash.exe run=()
      if command -v wine >/dev/null; then run=(env WINEDEBUG=-all 'WINEDLLOVERRIDES=mscoree,mshtml=' WINEPREFIX="$out/wine" wine); fi
      ;;
    *)
      echo "No build is named $1. The builds: ${every_build[*]}" >&2
      exit 2
      ;;
  esac
  case $1 in
    clang-*) need clang && options+=(-DCMAKE_{C_COMPILER=clang,CXX_COMPILER=clang++}) ;;
    arm64) options+=(-DCMAKE_{C_COMPILER=aarch64-linux-gnu-gcc,CXX_COMPILER=aarch64-linux-gnu-g++}) ;;
    arm32) options+=(-DCMAKE_{C_COMPILER=arm-linux-gnueabihf-gcc,CXX_COMPILER=arm-linux-gnueabihf-g++}) ;;
    windows) options+=(-DCMAKE_{C_COMPILER=x86_64-w64-mingw32-gcc,CXX_COMPILER=x86_64-w64-mingw32-g++}-posix) ;;
    wasm) ;;
    *) options+=(-DCMAKE_{C_COMPILER=gcc,CXX_COMPILER=g++}) ;;
  esac
  configure+=("${options[@]}")
}

# Builds the workload as a game would, and writes its hashes to $out/NAME.txt if it can run here.
hash_on_host() {
  choose "$1"
  step "$1: ${flags[*]}"
  quietly "${configure[@]}" -S tests/matrix -B "$out/$1" -G Ninja -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="${flags[*]}" -DSKUA_HIGHWAY_INCLUDE_DIR="$highway"
  ninja -C "$out/$1" -j "$(nproc)" --quiet "${targets[@]}"
  ((${#run[@]} == 0)) || "${run[@]}" "$out/$1/$program" | tr -d '\r' >"$out/$1.txt"
}

# Builds the command and the workload in a Debian 13 chroot, with that system's compiler and libraries and
# with warnings as errors. Runs `skua demo` there, and writes the hashes to $out/debian-13.txt.
hash_on_debian_13() {
  step "debian-13: the release preset"
  need debootstrap
  local root=$out/debian-13-root as_root=()
  ((EUID == 0)) || as_root=(sudo)
  local inside=("${as_root[@]}" chroot "$root" env LC_ALL=C DEBIAN_FRONTEND=noninteractive)
  # debootstrap deletes its own folder when it has finished.
  if [[ ! -d $root || -d $root/debootstrap ]]; then
    echo "Installing Debian 13 with ${as_root[*]:+sudo }debootstrap in $root"
    "${as_root[@]}" rm -rf "$root"
    quietly "${as_root[@]}" debootstrap --variant=minbase trixie "$root"
  fi
  quietly "${inside[@]}" apt-get update
  quietly "${inside[@]}" apt-get install -y --no-install-recommends "${build_packages[@]}"
  "${inside[@]}" sh -c 'rm -rf /skua && mkdir /skua'
  sources | tar -c -T - | "${inside[@]}" tar -x -C /skua
  quietly "${inside[@]}" cmake -S /skua -B /build --preset release
  "${inside[@]}" ninja -C /build -j "$(nproc)" --quiet -k 0 skua_command skua_hash
  "${inside[@]}" /build/skua demo
  "${inside[@]}" /build/tests/skua_hash >"$out/debian-13.txt"
}

need g++ cmake ninja-build libhwy-dev
# A cross compiler must see Highway's headers, and nothing else of the host's.
mkdir -p "$highway"
ln -sfn /usr/include/hwy "$highway/hwy"

(($# > 0)) || set -- "${every_build[@]}"
reference='' differing=()
for name in "$@"; do
  rm -f "$out/$name.txt"
  if [[ $name == debian-13 ]]; then hash_on_debian_13; else hash_on_host "$name"; fi
  if [[ ! -e $out/$name.txt ]]; then
    echo "Built, and not run: that needs Wine."
    continue
  fi
  [[ -s $out/$name.txt ]]
  if [[ -z $reference ]]; then
    reference=$name
    cat "$out/$name.txt"
  elif diff "$out/$reference.txt" "$out/$name.txt"; then
    echo "The same bits as $reference."
  else
    differing+=("$name")
  fi
done

if ((${#differing[@]} > 0)); then
  echo "These differ from $reference: ${differing[*]}" >&2
  exit 1
fi
step "Every build that ran gave the same bits"
