// Each order for one tick, on arguments that have been checked.
#pragma once

#include "navigation/navigator.h"

namespace skua::navigation_detail {

Steering steer_to_orbit(const Tick& tick, const OrbitGoal& goal, NavigatorState& state);
Steering steer_aerobrake(const Tick& tick, const OrbitGoal& goal, double braking_limit,
                         NavigatorState& state);
Steering steer_to_leave(const Tick& tick, const DepartureGoal& departure, NavigatorState& state);
Steering steer_to_meet(const Tick& tick, const StationGoal& station, NavigatorState& state);
Steering steer_slingshot(const Tick& tick, const SlingshotGoal& goal, NavigatorState& state);

/// A number that tells one order and its settings from another.
double order_mark(const Tick& tick, std::initializer_list<double> numbers);

}  // namespace skua::navigation_detail
