// What the pilot needs to know of how a body turns.
#pragma once

#include <algorithm>
#include <cmath>

#include "skua/attitude.h"

namespace skua {

/// How much of the thrusters' lag tells in a turn, whose `size` is its angle over the angular acceleration.
/// A small turn needs only a little of the throttle, which is soon had.
inline double lag_in_turn(double lag, double size) {
  if (lag == 0) return 0;
  return std::clamp(0.8 * std::sqrt(lag * std::sqrt(size)), 0.3 * lag, 0.8 * lag);
}

/// The angular acceleration that the body can both start and stop with about an axis of its own; 0 if none.
double turn_acceleration(const RigidBody& body, const ShipLimits& limits, Vec3 axis);

}  // namespace skua
