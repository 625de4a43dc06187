# The GDExtension. SKUA_GODOT_INTERFACE is the folder that holds Godot's gdextension_interface.h, and the tables
# in generated/ come from ./dev bindings. ./dev godot sees to both.
skua_sources(godot_sources bindings/godot/extension)
add_library(skua_godot MODULE ${godot_sources})
skua_target(skua_godot)
skua_unity_by_folder(skua_godot)
set_target_properties(skua_godot PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_options(skua_godot PRIVATE -fno-exceptions -fno-rtti -Wno-overlength-strings)
target_include_directories(skua_godot PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(skua_godot SYSTEM PRIVATE ${SKUA_GODOT_INTERFACE})
target_link_libraries(skua_godot PRIVATE skua)
target_link_options(skua_godot PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
