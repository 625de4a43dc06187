// Registers methods and properties with Godot, and runs them when a script calls.
#pragma once

#include "schema.h"

namespace skua::godot {

void register_function(const char* class_name, const Function& function, bool is_static);

/// With its setter and getter.
void register_property(const Structure& structure, const Slot& field);

}  // namespace skua::godot
