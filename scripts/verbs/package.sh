#!/usr/bin/env bash
# Write every package to dist/
source scripts/binaries.sh
source scripts/native_packages.sh

step "The .deb and the tarball"
build_native_packages

step "Libraries for every desktop"
if find_zig; then
  build_binaries
  export SKUA_BINARIES=$binaries
else
  echo "Neither zig nor micromamba is on the PATH, so the packages will hold only this machine's library."
fi

shopt -s nullglob
for script in scripts/package/*.sh; do
  step "$(basename "$script" .sh)"
  bash "$script"
done
step "In dist/"
ls -1sh dist
