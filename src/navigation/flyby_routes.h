// Routes among several planets: a gravity assist, or one burn straight for the goal. All states here are in
// the world, and times count from the start of planning.
#pragma once

#include "navigation/route.h"

namespace skua::navigation_detail {

struct FlybyProblem {
  OrbitState start;
  GravityField field{nullptr, 0};
  const Planet* flyby_planet = nullptr;
  /// Of the other planets, the one that pulls hardest at the start; or null.
  const Planet* primary = nullptr;
  OrbitState goal;
  Vec3 goal_angular_velocity;
  double deadline = 0;
  double min_radius_ratio = 1;  ///< The least distance from any planet's centre, in that planet's radii.
  double lead_time = 0;         ///< No burn starts sooner.
  double acceleration = 0;
  double time_cost = 0;  ///< The delta-v that one second is worth.

  [[nodiscard]] Vec3 goal_at(double time) const {
    return predict_turning(goal, goal_angular_velocity, time).position;
  }
};

/// The cost of a fly-by by patched conics: two arcs round the primary, with an instant turn at the planet.
/// That is cheap enough to try thousands of times, but only a guide, so the route has no burns. The
/// parameters are the times of departure, fly-by and arrival.
Route estimate_flyby(const FlybyProblem& problem, const Parameters& parameters);

/// A burn towards the planet and another after passing it, integrated under every planet's gravity. Given the
/// best parameters of estimate_flyby(), it searches only near those. Its six parameters are the departure
/// time, the fly-by time, the aim point's offset within the plane of the turn, the arrival time, the time of
/// the second burn, and the aim point's offset out of that plane.
Route flyby_route(const FlybyProblem& problem, const Parameters* estimate, const Parameters& parameters);

/// One burn straight for the goal. The parameters are the times of departure and arrival.
Route direct_route(const FlybyProblem& problem, const Parameters& parameters);

}  // namespace skua::navigation_detail
