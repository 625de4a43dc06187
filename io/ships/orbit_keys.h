// The keys of planets, and the keys that all orbital orders share.
#pragma once

#include "io/documents/table.h"
#include "sim/ships/fleet.h"

namespace skua::io {

sim::Planet read_planet(Table& keys, sim::BodyIndex index, const sim::Body& body);

/// Reads `hurry`, `tolerance`, `work` and `headroom`.
OrbitSettings read_orbit_settings(Table& keys);

void read_hurry_and_work(Table& keys, double& hurry, int32_t& work);

}  // namespace skua::io
