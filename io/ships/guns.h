// The keys of a ship that fights.
#pragma once

#include "io/documents/table.h"
#include "sim/ships/fleet.h"

namespace skua::io {

const Choices<CombatStyle>& combat_styles();

/// A `direction` as (nose, left, up), or a `bearing` in degrees to the left of the nose.
Vec3 read_ship_direction(Table& keys);

/// Reads the ship's `gun`, and its pilot's skill and style.
void read_gun_and_pilot(Table& keys, sim::Ship& ship);

}  // namespace skua::io
