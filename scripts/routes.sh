# shellcheck shell=bash
# Each way into a game, tried as a user would, in an empty folder outside the checkout.

checkout=$PWD
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT

# cmake_game NAME LINES [OPTION...]: builds and runs a game that gets skua::skua by those lines of CMake.
cmake_game() {
  local game=$trial/$1
  mkdir "$game"
  cp examples/first_hit.cpp "$game/main.cpp"
  printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(game LANGUAGES CXX)' "$2" \
    'add_executable(game main.cpp)' 'target_link_libraries(game PRIVATE skua::skua)' >"$game/CMakeLists.txt"
  cmake -S "$game" -B "$game/build" -G Ninja -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti' "${@:3}" >"$game/log"
  ninja -C "$game/build" -j "$(nproc)" --quiet
  "$game/build/game"
}

# try_prefix FOLDER: the routes that start from an installed tree.
try_prefix() {
  need pkg-config
  local flags
  export PKG_CONFIG_PATH=$1/lib/pkgconfig

  step "find_package, with exceptions and RTTI off"
  cmake_game installed 'find_package(skua 1.0 REQUIRED)' -DCMAKE_PREFIX_PATH="$1"

  step "C with pkg-config, shared and static"
  read -ra flags < <(pkg-config --cflags --libs skua)
  gcc -std=c99 examples/missile.c "${flags[@]}" -o "$trial/shared"
  LD_LIBRARY_PATH=$1/lib "$trial/shared"
  read -ra flags < <(pkg-config --static --cflags --libs skua)
  gcc -std=c99 -static examples/missile.c "${flags[@]}" -o "$trial/static"
  "$trial/static"

  step "C++ with pkg-config"
  read -ra flags < <(pkg-config --cflags --libs skua-cpp)
  g++ -std=c++20 examples/first_hit.cpp "${flags[@]}" -o "$trial/cpp"
  "$trial/cpp"
}

try_install() {
  quietly cmake --install build --prefix "$trial/first"
  mv "$trial/first" "$trial/moved"
  try_prefix "$trial/moved"
}

try_fetch_content() {
  step "FetchContent of the last commit, where no installed header can be found"
  cmake_game fetched "include(FetchContent)
FetchContent_Declare(skua GIT_REPOSITORY \"file://$checkout\" GIT_TAG $(git rev-parse HEAD))
FetchContent_MakeAvailable(skua)" -DCMAKE_FIND_ROOT_PATH="$trial/nothing" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY --no-warn-unused-cli
  grep 'one lane wide' "$trial/fetched/log"
  quietly cmake --install "$trial/fetched/build" --prefix "$trial/unwanted"
  [[ ! -e $trial/unwanted && ! -e $trial/fetched/build/_deps/skua-build/skua ]]
}

try_packages() {
  step "The command from the .deb"
  dpkg-deb --extract dist/skua_*.deb "$trial/deb"
  (cd "$trial" && deb/usr/bin/skua demo)
  step "The command from the tarball"
  mkdir "$trial/tarball"
  tar -xzf dist/skua-*-linux-*.tar.gz -C "$trial/tarball" --strip-components=1
  (cd "$trial/tarball" && bin/skua run share/skua/scenarios/duel.toml)
}
