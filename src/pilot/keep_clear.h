// Collision avoidance on top of an order, for keep_clear() and for orders that go round their own goal.
#pragma once

#include "avoid/margins.h"
#include "pilot/ship_model.h"

namespace skua::pilot_detail {

/// The order's manoeuvre if its planned burns keep clear of the obstacles, or else an evasive one.
Manoeuvre avoid_obstacles(const ShipModel& ship, const Manoeuvre& order, const Obstacle* obstacles,
                          int32_t obstacle_count, avoid_detail::AvoidState& state,
                          const avoid_detail::Margins& margins);

}  // namespace skua::pilot_detail
