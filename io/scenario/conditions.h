#pragma once

#include "io/documents/table.h"
#include "sim/conditions.h"

namespace skua::io {

/// Reads a scenario's [conditions] table.
sim::Conditions read_conditions(Table& keys);

}  // namespace skua::io
