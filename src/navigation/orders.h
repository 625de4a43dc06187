// Each order for one tick, on arguments that have been checked.
#pragma once

#include <initializer_list>

#include "navigation/navigator.h"

namespace skua::navigation_detail {

Steering steer_to_orbit(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state);
Steering steer_aerobrake(const OrderInput& input, const OrbitGoal& goal, double max_deceleration,
                         NavigatorState& state);
Steering steer_to_leave(const OrderInput& input, const DepartureGoal& departure, NavigatorState& state);
Steering steer_to_meet(const OrderInput& input, const StationGoal& station, NavigatorState& state);
Steering steer_slingshot(const OrderInput& input, const SlingshotGoal& goal, NavigatorState& state);

/// The first number in each order's hash.
namespace order_kind {
inline constexpr double orbit = 1;
inline constexpr double aerobrake = 2;
inline constexpr double leave = 3;
inline constexpr double meet = 4;
inline constexpr double slingshot = 5;
}  // namespace order_kind

/// Hashes `hurry` and the numbers that define an order. Mantissas and exponents are mixed in separately, so
/// that a huge number cannot swamp a small one.
inline double hash_order(const OrderInput& input, std::initializer_list<double> numbers) {
  // Arbitrary, but not simple fractions, so that two changes are unlikely to cancel.
  constexpr double multiplier = 1.618033988749895;
  constexpr double exponent_weight = 0.7310585786300049;

  double hash = input.settings.hurry;
  for (const double number : numbers) {
    int exponent = 0;
    hash = hash * multiplier + std::frexp(number, &exponent);
    hash += exponent * exponent_weight;
  }
  return hash;
}

}  // namespace skua::navigation_detail
