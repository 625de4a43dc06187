// Collision avoidance on top of an order, for keep_clear() and for orders that go round their own goal.
#pragma once

#include "avoid/margins.h"
#include "pilot/ship_model.h"

namespace skua::pilot_detail {

/// The order's manoeuvre if its planned burns keep clear of the obstacles, or else an evasive one.
Manoeuvre avoid_obstacles(const ShipModel& ship, const Manoeuvre& order,
                          const avoid_detail::Obstacles& obstacles, avoid_detail::AvoidState& state,
                          const avoid_detail::Margins& margins);

}  // namespace skua::pilot_detail
