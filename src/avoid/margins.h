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

/// What an AvoidMemory holds.
struct AvoidState {
  static constexpr uint64_t current_tag = 0x61766f6964000001;
  uint64_t tag = current_tag;
  uint64_t dodging = 0;       ///< 1 while a dodge is under way.
  Vec3 target_velocity;       ///< The velocity that the dodge ends at.
  double time_to_search = 0;  ///< Seconds until the next full search.
  double cost = 0;            ///< The dodge's risk at the last full search.
};

/// avoid(), with an allowance for lag.
Avoidance avoid_with_margins(const Avoider& ship, const Obstacle* obstacles, int32_t obstacle_count,
                             AvoidState& state, double dt, const Margins& margins);

}  // namespace skua::avoid_detail
