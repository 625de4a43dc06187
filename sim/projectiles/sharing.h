#pragma once

#include <span>

#include "sim/projectiles/projectile_state.h"

namespace skua::sim {

/// Gives each flying projectile that shares targets its `given_target`, by one assign_targets for each team.
void share_targets(const World& world, std::span<ProjectileState> flights);

}  // namespace skua::sim
