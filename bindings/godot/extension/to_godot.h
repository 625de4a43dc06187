// Converts the library's values to Godot's.
#pragma once

#include "engine.h"
#include "schema.h"

namespace skua::godot {

/// Assigns one C++ value to a native one.
void write_value(const Slot& slot, const void* value, void* native);

/// Writes C++ values over the first `count` items of an array. Objects that are there already are reused.
void write_list(const Slot& slot, const void* items, int32_t count, void* array);

Variant new_object(const Structure& structure, const void* value);
Variant new_list(const Slot& slot, const void* items, int32_t count);

}  // namespace skua::godot
