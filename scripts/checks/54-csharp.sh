#!/usr/bin/env bash
# C# in an empty folder: the Unity package on Mono, the single source file, and NuGet where there is dotnet
source scripts/common.sh

need mono-mcs mono-runtime libmono-system-runtime-serialization4.0-cil libmono-system-xml-linq4.0-cil
bash scripts/package/unity.sh
bash scripts/package/nuget.sh
root=$PWD tests=$PWD/bindings/csharp/tests package=$PWD/dist/com.skua.skua
game=$(mktemp -d)
trap 'rm -rf "$game"' EXIT
save_test_weapon "$game/torpedo.json"
cd "$game"
mkdir internal
g++ -std=c++20 -fno-exceptions -fPIC -shared -o internal/plugin.so "$package/Source~/skua.cpp" &
plugin=$!

compile() { mcs -langversion:7.2 -unsafe -warnaserror "$@"; }
run() { compile -r:Skua.Net.dll -out:game.exe "$@" && mono game.exe; }
cp "$package/Plugins/$(uname -m)/libskua.so" "$root"/examples/csharp/*.cs .
compile -define:SKUA_JSON -r:System.Runtime.Serialization,System.Xml.Linq -target:library -out:Skua.Net.dll \
  -recurse:"$package/Runtime/Skua/*.cs"
run Missile.cs | tee missile.txt
run SubmarineDuel.cs
for released in "$root"/tests/released/programs/*/Game.cs; do run "$released"; done
run "$tests"/{Checks,WrapperTests}.cs
run "$tests"/{Checks,UnityStandIn,UnityTests}.cs "$package"/Runtime/*.cs
compile -define:UNITY_6000_0_OR_NEWER -target:library -r:Skua.Net.dll -out:unity6.dll "$tests"/UnityStandIn.cs "$package"/Runtime/*.cs
run "$tests"/GodotNames.cs

tar -xzf "$package"-*.tgz
[[ $(find package -mindepth 1 -not -name '*.meta' -not -path '*~*' | wc -l) == $(grep -rh '^guid' package --include '*.meta' | sort -u | wc -l) ]]
echo "Everything in the tarball has a .meta file, with a GUID of its own."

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
