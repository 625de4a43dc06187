#!/usr/bin/env bash
# Builds the npm package into dist/.
source scripts/common.sh

need_generator
need cmake ninja-build emscripten libhwy-dev
need_node
folder=$PWD/build/javascript package=bindings/javascript
python3 bindings/generate --check
# Emscripten must see Highway's headers, and nothing else of the host's.
mkdir -p "$folder/include" dist
ln -sfn /usr/include/hwy "$folder/include/hwy"
export NODE_PATH=/usr/share/nodejs
emcmake cmake -S $package/engine -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
  -DSKUA_HIGHWAY_INCLUDE_DIR="$folder/include" >"$folder/configure.log" 2>&1 || { cat "$folder/configure.log" && false; }
ninja -C "$folder" -j "$(nproc)" --quiet engine

cd $package
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent
rm -rf lib
node_modules/.bin/tsc
echo "export const binary = \"$(base64 <"$folder/engine.wasm" | tr -d '\n')\";" >lib/binary.js
cp ../../LICENSE .
npm pack --silent --pack-destination ../../dist
