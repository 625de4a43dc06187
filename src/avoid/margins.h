// avoid() for the autopilot, which knows more about a ship than an Avoider holds.
#pragma once

#include "avoid/obstacles.h"

namespace skua::avoid_detail {

/// The gap between hulls if the caller gives none: the ship's radius, plus a twentieth of the obstacle's.
inline double default_clearance(double ship_radius, double obstacle_radius) {
  constexpr double obstacle_share = 0.05;
  return ship_radius + obstacle_radius * obstacle_share;
}

/// The gap to keep from an obstacle's hull, before any allowance for its swerves or the ship's lag.
inline double clearance_for(const Avoider& ship, double obstacle_radius, const AvoidSettings& settings) {
  return settings.clearance > 0 ? settings.clearance : default_clearance(ship.radius, obstacle_radius);
}

/// Seconds of thrust for a sidestep: a move sideways, from rest, by both radii and the clearance.
inline double time_to_sidestep(const Avoider& ship, double obstacle_radius, const AvoidSettings& settings) {
  const double width = ship.radius + obstacle_radius + clearance_for(ship, obstacle_radius, settings);
  return ship.acceleration > 0 ? std::sqrt(2 * width / ship.acceleration) : 0;
}

/// Seconds to look ahead for an obstacle of this radius and relative speed.
double horizon_for(const Avoider& ship, double obstacle_radius, double relative_speed,
                   const AvoidSettings& settings);

/// How far a burn has moved the ship from its coasting path by a time.
inline Vec3 displacement_by(const Burn& burn, double time) {
  const double elapsed = time - burn.start;
  if (elapsed <= 0 || burn.duration <= 0) return {};
  if (elapsed < burn.duration) return burn.change * (elapsed * elapsed / (2 * burn.duration));
  return burn.change * (elapsed - burn.duration / 2);
}

bool is_valid_avoid_settings(const AvoidSettings& settings);

struct Margins {
  AvoidSettings settings;
  double lag = 0;  ///< Seconds that the ship's thrusters take to respond. The gap is widened to allow for it.
  /// From 0 to 1. A ship that has been held up passes closer to other ships, which then give way to it.
  double impatience = 0;
};

/// A dodge, from tick to tick.
struct AvoidState {
  static constexpr uint64_t current_tag = 0x61766f6964000002;
  uint64_t tag = current_tag;
  Vec3 target_velocity;       ///< The velocity that the dodge ends at.
  float time_to_search = 0;   ///< Seconds until the next full search.
  float cost = 0;             ///< The dodge's risk at the last full search.
  uint32_t dodging = 0;       ///< 1 while a dodge is under way.
  uint32_t search_count = 0;  ///< In this dodge. It seeds the random samples.
};

/// avoid(), with shapes and the margins above.
Avoidance avoid_with_margins(const Avoider& ship, const Obstacles& obstacles, AvoidState& state, double dt,
                             const Margins& margins);

}  // namespace skua::avoid_detail
