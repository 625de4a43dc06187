# shellcheck shell=bash
# The record of what has been released, which the check holds to and ./dev freeze adds to.

released=tests/released
export PYTHONPATH=bindings/generate

# Leaves the C interface alone, with the debugging information from which abigail reads its types.
build_abi_library() {
  need_generator
  need g++ abigail-tools
  mkdir -p build/abi
  printf '#include <%s>\n' bindings/c/generated/*.cpp |
    g++ -std=c++20 -g -fPIC -shared -fdebug-prefix-map="$PWD"=. -I. -Iinclude -Ibindings/c -x c++ - \
      -Wl,--version-script=bindings/c/exports.map -o build/abi/libskua.so
}

compare_abi() {
  abidiff --no-added-syms --no-architecture --fail-no-debug-info --suppressions $released/growth.abignore \
    $released/libskua.abi build/abi/libskua.so
}
