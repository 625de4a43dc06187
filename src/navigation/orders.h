// Each order for one tick, on arguments that have been checked.
#pragma once

#include "navigation/navigator.h"

namespace skua::navigation_detail {

Steering steer_to_orbit(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state);
Steering steer_aerobrake(const OrderInput& input, const OrbitGoal& goal, double max_deceleration,
                         NavigatorState& state);
Steering steer_to_leave(const OrderInput& input, const DepartureGoal& departure, NavigatorState& state);
Steering steer_to_meet(const OrderInput& input, const StationGoal& station, NavigatorState& state);
Steering steer_slingshot(const OrderInput& input, const SlingshotGoal& goal, NavigatorState& state);

}  // namespace skua::navigation_detail
