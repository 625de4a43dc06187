// The gaps that avoidance keeps, for the autopilot, which knows more about a ship than an Avoider holds.
#pragma once

#include "skua/avoid.h"

namespace skua::avoid_detail {

/// The gap between hulls if the caller gives none: the ship's radius, plus a twentieth of the obstacle's.
inline double default_clearance(double ship_radius, double obstacle_radius) {
  constexpr double obstacle_divisor = 20;
  return ship_radius + obstacle_radius / obstacle_divisor;
}

struct Margins {
  AvoidSettings settings;
  double lag = 0;  ///< Seconds that the ship's thrusters take to respond. The gap is widened to allow for it.
};

/// avoid(), with an allowance for lag.
Avoidance avoid_with_margins(const Avoider& ship, const Obstacle* obstacles, int32_t obstacle_count,
                             AvoidMemory& memory, double dt, const Margins& margins);

}  // namespace skua::avoid_detail
