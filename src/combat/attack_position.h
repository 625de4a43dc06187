// Gets a fighter to where its style wants to fight from.
#pragma once

#include "combat/attack_rollout.h"
#include "pilot/ship_model.h"

namespace skua::attack_detail {

/// Of the fight, it reads the gun, the gun's axes and the horizon.
Priorities priorities_of(const AttackSettings& settings, bool is_retreating,
                         const pilot_detail::ShipModel& ship, const EnemyMotion& enemy, const Fight& fight);

}  // namespace skua::attack_detail
