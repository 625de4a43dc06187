#!/usr/bin/env bash
# Builds the NuGet package into dist/, where dotnet is on the PATH.
source scripts/packaging.sh

if ! command -v dotnet >/dev/null; then
  echo "No dotnet on the PATH, so no NuGet package."
  exit
fi
need_generator
python3 bindings/generate --check
find_binaries skua_shared
folder=$PWD/build/nuget
rm -rf "$folder/runtimes"
mkdir -p dist
for library in linux-x64/libskua.so linux-arm64/libskua.so win-x64/skua.dll osx/libskua.dylib; do
  add_binary $library "$folder/runtimes/${library%/*}/native/${library#*/}"
done
# It depends on no package, so the only source is an empty one.
DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 dotnet pack bindings/csharp/Skua --output dist --verbosity quiet \
  --disable-build-servers --source "$folder" --artifacts-path "$folder/artifacts" -p:NativeFolder="$folder/runtimes" \
  -p:Version="$version"
