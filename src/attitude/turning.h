// What attitude control and the autopilot must agree on about how a body turns.
#pragma once

#include <algorithm>
#include <cmath>

#include "skua/attitude.h"

namespace skua {

/// The end of a turn is planned on this fraction of the torque. The rest absorbs the errors of the game's
/// integrator.
inline constexpr double turn_braking_share = 0.95;

/// A controller with no memory cannot predict its late commands, so it copes with a delay by being gentler.
/// These multiples of the delay are added to the response times of its inner loop, on the spin, and its outer
/// loop, on the angle. The inner loop is unstable below 2 / pi. Higher values ring less, but settle later.
inline constexpr double spin_response_per_delay = 5.0 / 3;
inline constexpr double angle_response_per_delay = 3.2;

/// Seconds: how much of the thrusters' lag affects a turn. A small turn needs only a little throttle, which
/// is soon reached. So this follows the geometric mean of the lag and of half the turn's time, within limits.
inline double effective_turn_lag(double lag, double angle_over_acceleration) {
  constexpr double scale = 0.8;  // These three trade overshoot, if lower, against slow turns.
  constexpr double min_share = 0.3;
  constexpr double max_share = 0.8;
  if (lag == 0) return 0;
  const double half_turn_time = std::sqrt(angle_over_acceleration);
  return std::clamp(scale * std::sqrt(lag * half_turn_time), min_share * lag, max_share * lag);
}

/// The angular acceleration with which the body can both start and stop a turn about an axis, given in its
/// own axes. It is 0 if the body cannot, or if an argument is invalid.
double turn_acceleration(const RigidBody& body, const ShipLimits& limits, Vec3 axis);

}  // namespace skua
