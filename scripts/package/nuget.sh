#!/usr/bin/env bash
# Builds the NuGet package into dist/, where dotnet is on the PATH.
source scripts/common.sh

if ! command -v dotnet >/dev/null; then
  echo "No dotnet on the PATH, so no NuGet package."
  exit
fi
need_compilers
need_generator
python3 bindings/generate --check
build release build skua_shared
folder=$PWD/build/nuget
machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
mkdir -p "$folder/runtimes/linux-$machine/native" dist
cp -L build/libskua.so "$folder/runtimes/linux-$machine/native"
# It depends on no package, so the only source is an empty one.
DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 dotnet pack bindings/csharp/Skua --output dist --verbosity quiet \
  --disable-build-servers --source "$folder" --artifacts-path "$folder/artifacts" -p:NativeFolder="$folder/runtimes" \
  -p:Version="$(sed -n 's/^project(skua VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)"
