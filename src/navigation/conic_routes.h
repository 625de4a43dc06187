// Families of routes round one planet, each in closed form from a few search parameters. All states here are
// relative to the planet, and times count from the start of planning.
#pragma once

#include "navigation/route.h"

namespace skua::navigation_detail {

/// The longest burn, in seconds, that still works like an impulse at a radius: one radian of a circular
/// orbit, rising to three at full hurry. A weak engine splits a longer burn over several laps.
inline double max_burn_time(double mu, double radius, double hurry) {
  return dynamical_time(mu, radius) * (1 + 2 * hurry);
}

/// Where a route starts, its constraints, and what it is scored by.
struct ConicProblem {
  OrbitState start;
  double mu = 0;
  Vec3 plane_normal;      ///< Of a flat game, or zero.
  double min_radius = 0;  ///< The least distance from the centre that a path may have.
  double lead_time = 0;   ///< No burn starts sooner: the search must be finished, and the ship turned.
  double acceleration = 0;
  double turn_time = 0;
  double hurry = 0;
  double time_cost = 0;  ///< The delta-v that one second is worth.
  double wait = 0;       ///< Seconds of whole laps that the ship coasts before the lap in which it departs.

  [[nodiscard]] Conic start_conic() const { return conic_of(start, mu, plane_normal); }
  [[nodiscard]] OrbitState coast_to(double time) const { return propagate(start, mu, time); }
  [[nodiscard]] double burn_time(const Impulse& burn) const {
    return std::min(length(burn.delta_v) / acceleration,
                    max_burn_time(mu, length(burn.after.position), hurry));
  }
};

struct TargetOrbit {
  Vec3 normal;               ///< Unit.
  Vec3 periapsis_direction;  ///< Unit, or zero if any will do.
  double semi_latus_rectum = 0;
  double eccentricity = 0;
};

/// The cheapest way between two circular orbits in one plane.
struct Hohmann {
  double first_burn = 0;
  double second_burn = 0;
  double time = 0;
};
Hohmann hohmann(double mu, double from_radius, double to_radius);

/// The problem with a wait of whole laps, which a parameter picks from none up to about `max_wait` seconds. A
/// ship on an open path cannot wait.
ConicProblem after_waiting(ConicProblem problem, double max_wait, double parameter);

/// The time between two line-ups of bodies that circle with these periods.
inline double synodic_period(double period, double other) { return 1 / std::fabs(1 / period - 1 / other); }

/// Maps a parameter to a time for the first burn: within one lap, or on an open path until well past the
/// periapsis.
double departure_time(const ConicProblem& problem, double parameter);

/// A general two-impulse transfer. The parameters are the departure time, the angle travelled, the shape of
/// the transfer conic and, if it is free, the direction of the target's periapsis.
Route two_burn_route(const ConicProblem& problem, const TargetOrbit& target, const Parameters& parameters);

/// A transfer with a plane change, from one node to the other: the nodes are where the two planes cross. The
/// parameters are which node to start at, the fraction of the plane change made there, and the last two
/// above.
Route node_route(const ConicProblem& problem, const TargetOrbit& target, const Parameters& parameters);

/// One burn onto a hyperbola that keeps `excess_speed` far from the planet, along a unit `direction` unless
/// that is zero. The one parameter is the departure time.
Route escape_route(const ConicProblem& problem, double excess_speed, Vec3 direction,
                   const Parameters& parameters);

/// One retrograde burn, as soon as possible, onto an ellipse whose major axis is about `major_axis`.
Route capture_route(const ConicProblem& problem, double major_axis);

/// The route with its end time, cost and violation filled in.
Route score_route(const ConicProblem& problem, Route route);

}  // namespace skua::navigation_detail
