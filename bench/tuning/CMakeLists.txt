# The search for the default homing law's constants. It compiles src/homing again, against a copy of tuning.h in
# which each constant is a variable. Those objects take the place of the library's own when the program is linked.
set(tuning_header ${PROJECT_SOURCE_DIR}/src/homing/tuning.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tuning_header})
file(READ ${tuning_header} text)
string(REPLACE "constexpr float" "inline float" variables "${text}")
file(CONFIGURE OUTPUT generated/homing/tuning.h @ONLY CONTENT "@variables@")

# One row for each constant: its name, its address, and whether its comment says "Under 1".
string(REPLACE ";" "" text "${text}")
string(REGEX MATCHALL "///[^\n]*\nconstexpr float [a-z_]+" declarations "${text}")
set(rows "")
foreach(declaration IN LISTS declarations)
  string(REGEX MATCH "[a-z_]+$" name "${declaration}")
  set(under_one false)
  if(declaration MATCHES "Under 1")
    set(under_one true)
  endif()
  string(APPEND rows "{\"${name}\", &skua::homing_detail::tuning::${name}, ${under_one}},\n")
endforeach()
file(CONFIGURE OUTPUT generated/constants.inc @ONLY CONTENT "@rows@")

skua_sources(homing_sources src/homing)
add_executable(skua_tune_homing ${CMAKE_CURRENT_SOURCE_DIR}/search.cpp ${homing_sources})
skua_target(skua_tune_homing)
target_include_directories(skua_tune_homing PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(skua_tune_homing PRIVATE skua_toolkit)

# Started 40 times too high, at 22, the constant must come back to between 0.3 and 1.
add_test(NAME tune_homing WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND skua_tune_homing scenarios/range.toml --duels 200 --only lead_min_closing --perturb 40)
set_tests_properties(tune_homing PROPERTIES PASS_REGULAR_EXPRESSION "float lead_min_closing = 0\\.[3-9]")
