# One libFuzzer program for every target; SKUA_FUZZ_TARGET picks one. `./dev fuzz` builds and runs it.
add_executable(skua_fuzz fuzz/targets.cpp fuzz/readers.cpp fuzz/c_calls.cpp fuzz/mutator.cpp support/allocations.cpp)
skua_quick_to_build(skua_fuzz)
target_compile_definitions(skua_fuzz PRIVATE SKUA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(skua_fuzz PRIVATE skua_toolkit test_calls)
target_link_options(skua_fuzz PRIVATE -fsanitize=fuzzer)

# The sanitizer build leaves the readers unoptimised to save building time; here their speed is what counts.
target_compile_options(skua_toolkit_objects PRIVATE -O2)
