# shellcheck shell=bash
# Builds the playground into build/playground/site.

build_playground() {
  need_compilers
  need_generator
  need emscripten
  need_node
  local folder=$PWD/build/playground library
  # Emscripten must see these header-only libraries, and nothing else of the host's.
  mkdir -p "$folder/include"
  for library in hwy fmt nlohmann toml++ utf8 utf8.h; do ln -sfn "/usr/include/$library" "$folder/include/$library"; done
  export NODE_PATH=/usr/share/nodejs
  emcmake cmake -S playground/engine -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DSKUA_HIGHWAY_INCLUDE_DIR="$folder/include" >"$folder/configure.log" 2>&1 || { cat "$folder/configure.log" && false; }
  ninja -C "$folder" -j "$(nproc)" --quiet -k 0 engine
  [[ playground/node_modules/.package-lock.json -nt playground/package-lock.json ]] || npm --prefix playground ci --silent
  npm --prefix playground run --silent build
}
