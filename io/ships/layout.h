#pragma once

#include "io/documents/table.h"
#include "sim/ships/hull.h"

namespace skua::io {

/// Reads `thrusters`, `centre`, `mass` and `inertia`.
sim::Hull read_hull(Table& keys);

/// Reads a file that holds one layout, or its decoded text.
sim::Hull parse_hull(std::string_view text, const std::string& file);
sim::Hull load_hull(const std::string& file);

/// Reads `mode`, `sharing`, `lever` and `ignore`.
AllocationSettings read_allocation_settings(Table& keys);

}  // namespace skua::io
