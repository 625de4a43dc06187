#!/usr/bin/env bash
# Builds the Unity package, as a folder and a tarball, and the library as one source file, into dist/.
source scripts/packaging.sh

need_generator
python3 bindings/generate --check
find_binaries skua_shared
package=dist/com.skua.skua
rm -rf $package
mkdir -p $package/{Runtime/Skua,Source~}
cp -r bindings/unity/. $package
cp -r bindings/csharp/Skua/{*.cs,Generated} $package/Runtime/Skua
cp LICENSE $package/LICENSE.md
add_binary linux-x64/libskua.so $package/Plugins/x86_64/libskua.so
add_binary linux-arm64/libskua.so $package/Plugins/aarch64/libskua.so
add_binary win-x64/skua.dll $package/Plugins/x86_64/skua.dll
add_binary osx/libskua.dylib $package/Plugins/macOS/libskua.dylib
python3 bindings/generate/single_file.py >dist/skua.cpp
cp dist/skua.cpp $package/Source~
python3 scripts/package/unity_meta.py $package
tar -czf "$package-$version.tgz" -C dist --transform 's/^com.skua.skua/package/' com.skua.skua
