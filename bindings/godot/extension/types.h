// Which of Godot's types stands for each of the library's.
#pragma once

#include <string>

#include "engine.h"
#include "schema.h"

namespace skua::godot {

/// The class that has the library's functions and enums.
inline constexpr const char* library_class = "Skua";

/// NIL stands for any Variant, or for no result.
VariantType variant_type_of(const Slot& slot);

/// The class of an object or the enum of an int; otherwise empty.
std::string class_name_of(const Slot& slot);

inline const char* base_class_of(const Structure& structure) {
  return structure.is_resource ? "Resource" : "RefCounted";
}

/// In C++, of one value or of one item of a list.
std::size_t item_size_of(const Slot& slot);

}  // namespace skua::godot
