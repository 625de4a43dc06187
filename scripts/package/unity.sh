#!/usr/bin/env bash
# Builds the Unity package folder, and the library as one source file, into dist/.
source scripts/common.sh

need_compilers
need_generator
python3 bindings/generate --check
build release build skua_shared
package=dist/com.skua.skua
rm -rf $package
mkdir -p $package/{Runtime/Skua,Plugins/"$(uname -m)",Source~}
cp -r bindings/unity/. $package
cp -r bindings/csharp/Skua/{*.cs,Generated} $package/Runtime/Skua
cp LICENSE $package/LICENSE.md
cp -L build/libskua.so "$package/Plugins/$(uname -m)"
python3 bindings/generate/single_file.py >dist/skua.cpp
cp dist/skua.cpp $package/Source~
