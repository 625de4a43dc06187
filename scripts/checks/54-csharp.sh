#!/usr/bin/env bash
# C# in an empty folder: the Unity package on Mono, the single source file, and NuGet where there is dotnet
source scripts/common.sh

need mono-mcs mono-runtime
bash scripts/package/unity.sh
bash scripts/package/nuget.sh
root=$PWD tests=$PWD/bindings/csharp/tests package=$PWD/dist/com.skua.skua
game=$(mktemp -d)
trap 'rm -rf "$game"' EXIT
cd "$game"
mkdir internal
g++ -std=c++20 -fno-exceptions -fPIC -shared -o internal/plugin.so "$package/Source~/skua.cpp" &
plugin=$!

compile() { mcs -langversion:7.2 -unsafe -warnaserror "$@"; }
run() { compile -r:Skua.Net.dll -out:game.exe "$@" && mono game.exe; }
cp "$package"/Plugins/*/libskua.so "$root"/examples/csharp/*.cs .
compile -target:library -out:Skua.Net.dll -recurse:"$package/Runtime/Skua/*.cs"
run Missile.cs | tee missile.txt
run SubmarineDuel.cs
for released in "$root"/tests/released/programs/*/Game.cs; do run "$released"; done
run "$tests"/{Checks,WrapperTests}.cs
run "$tests"/{Checks,UnityStandIn,UnityTests}.cs "$package"/Runtime/*.cs

# As on iOS: the library is already in the process, and imported as __Internal.
compile -define:UNITY_IOS -out:internal/game.exe Missile.cs -recurse:"$package/Runtime/Skua/*.cs"
wait "$plugin"
(cd internal && LD_PRELOAD=./plugin.so mono game.exe) | diff missile.txt -
echo "The single source file agrees, through __Internal."

command -v dotnet >/dev/null || exit 0
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 NUGET_PACKAGES=$game/packages
dotnet new console --output console --no-restore --no-update-check >/dev/null
cd console
cp ../Missile.cs Program.cs
sed -i 's|</Project>|<ItemGroup><PackageReference Include="Skua" Version="*" /></ItemGroup>&|' console.csproj
dotnet restore --source "$root/dist" --verbosity quiet
dotnet run --no-restore --disable-build-servers | diff ../missile.txt -
echo "The NuGet package agrees."
