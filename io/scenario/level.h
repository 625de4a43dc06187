// A scenario's walls and ground.
#pragma once

#include "io/documents/table.h"
#include "sim/scenario.h"

namespace skua::io {

/// Reads `wall` and `ground`. The world must have been read.
void read_scenery(Table& root, sim::Scenario& scenario);

/// A ship's or a projectile's `rays`.
int32_t read_ray_count(Table& keys);

}  // namespace skua::io
