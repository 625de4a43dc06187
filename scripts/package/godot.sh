#!/usr/bin/env bash
# Builds the Godot add-on's zip into dist/, and tries it in an empty project and in an exported game.
source scripts/godot.sh
source scripts/packaging.sh

need zip unzip
configure_godot_extension
find_binaries skua_godot
folder=$PWD/build/godot-package zip=$PWD/dist/skua-godot-$version.zip
rm -rf "$folder" "$zip"
mkdir -p "$folder"/{zip/addons,empty} dist
addon=$folder/zip/addons/skua
cp -r "$godot_project/addons/skua" "$addon"
rm -rf "${addon:?}/bin"
cp LICENSE "$addon"
add_binary linux-x64/libskua_godot.so "$addon/bin/libskua_godot.linux.x86_64.so"
add_binary linux-arm64/libskua_godot.so "$addon/bin/libskua_godot.linux.arm64.so"
add_binary win-x64/skua_godot.dll "$addon/bin/skua_godot.windows.x86_64.dll"
add_binary osx/libskua_godot.dylib "$addon/bin/libskua_godot.macos.dylib"
(cd "$folder/zip" && zip -qr "$zip" addons)

cd "$folder/empty"
unzip -q "$zip"
cp "$OLDPWD"/tests/godot/first_missile/* .
import_godot_project .
timeout 60 "$godot" --headless --no-header --fixed-fps 60
echo "The zip works in an empty project."

template=$godot_root/usr/bin/godot-template-release
[[ -f $template ]] || { echo "There is no export template, so no game was exported." && exit; }
sed -i "s|@TEMPLATE@|$template|; s|@ARCHITECTURE@|$(uname -m | sed s/aarch64/arm64/)|" export_presets.cfg
mkdir ../exported
quietly "$godot" --headless --export-release Linux ../exported/game
cd ../exported
timeout 60 ./game --headless --no-header --fixed-fps 60
echo "So does a game that is exported from it."
