// Two-impulse transfers need no Lambert solver when the time of flight is free.
//
// Every point r of a conic with eccentricity vector e satisfies |r| + e . r = p. Subtracting this at two
// points gives e . (r2 - r1) = |r1| - |r2|, which fixes the part of e along their chord. The part across the
// chord is free, and picks one conic through both points. This holds even for points half a turn apart, as in
// a Hohmann transfer.
#include "navigation/conic_routes.h"

namespace skua::navigation_detail {
namespace {

/// The target orbit as a conic. A free periapsis is placed by a parameter, at an angle from the arrival.
Conic target_conic(double mu, const TargetOrbit& target, Vec3 arrival_direction, double parameter) {
  // In half turns. It covers more than a full turn, so the usual optima, 0 and 1, are far from its ends.
  constexpr ParameterRange periapsis_angle{-0.75, 2.5};

  Vec3 apse_line = target.periapsis_direction;
  if (apse_line == Vec3{} && target.eccentricity > 0) {
    const Vec2 turn = direction_at(periapsis_angle.at(parameter) * pi);
    apse_line = arrival_direction * turn.x + cross(target.normal, arrival_direction) * turn.y;
  }
  return {mu, target.normal, apse_line * target.eccentricity, target.semi_latus_rectum,
          (1 - target.eccentricity * target.eccentricity) / target.semi_latus_rectum};
}

/// Maps a parameter to the eccentricity across the chord: finely near 0, where cheap transfers lie, and out
/// to ±10 for fast hyperbolas.
double transverse_eccentricity(double parameter) {
  constexpr double scale = 0.5;
  constexpr double pole = 1.05;
  const double centred = 2 * parameter - 1;
  return scale * centred / (pole - std::fabs(centred));
}

struct TransferEnds {
  double departure_time = 0;
  OrbitState from;  ///< Before the first burn.
  OrbitState to;    ///< After the second.
  Vec3 normal;      ///< Of the transfer's plane.
};

Route two_impulse_transfer(double mu, const TransferEnds& ends, double shape_parameter) {
  const auto& [time, from, to, normal] = ends;
  const double start_radius = length(from.position);
  const double end_radius = length(to.position);
  const Vec3 chord = to.position - from.position;
  const double chord_length = length(chord);
  const Vec3 eccentricity = (chord * ((start_radius - end_radius) / chord_length) +
                             cross(normal, chord) * transverse_eccentricity(shape_parameter)) /
                            chord_length;
  const double semi_latus_rectum = start_radius + dot(eccentricity, from.position);
  if (!(semi_latus_rectum > 0)) return no_route;

  const Conic path{mu, normal, eccentricity, semi_latus_rectum,
                   (1 - dot(eccentricity, eccentricity)) / semi_latus_rectum};
  const OrbitState leaving{from.position, path.state_towards(from.position / start_radius).velocity};
  const OrbitState arriving{to.position, path.state_towards(to.position / end_radius).velocity};
  const double flight_time = path.time_between(leaving, arriving);
  if (!(flight_time > 0)) return no_route;

  Route route;
  route.add({time, leaving.velocity - from.velocity, leaving});
  route.add({time + flight_time, to.velocity - arriving.velocity, to});
  return route;
}

/// The normal of the plane through two unit directions, on the side that keeps the ship's sense of rotation.
Vec3 transfer_normal(Vec3 outward, Vec3 velocity, Vec3 arrival_direction, Vec3 target_normal) {
  constexpr double min_sine = 1e-9;  // Vectors closer to parallel than this define no plane.

  const Vec3 momentum = cross(outward, velocity);
  const Vec3 prograde = length(momentum) > min_sine * length(velocity) ? unit(momentum) : target_normal;
  const Vec3 normal = cross(outward, arrival_direction);
  if (!(length(normal) > min_sine)) return prograde;
  return dot(normal, prograde) < 0 ? -unit(normal) : unit(normal);
}

/// Whether the ship's orbit is short enough to wait a lap of. A longer ellipse is treated as an open path.
bool comes_round(const ConicProblem& problem, double period) {
  constexpr double max_period = 250;  // In dynamical times at the start: 40 circular laps.
  return period < max_period * dynamical_time(problem.mu, length(problem.start.position));
}

}  // namespace

Hohmann hohmann(double mu, double from_radius, double to_radius) {
  const double axis = (from_radius + to_radius) / 2;
  const auto burn = [&](double here, double there) {
    return std::sqrt(mu / here) * std::fabs(std::sqrt(there / axis) - 1);
  };
  return {burn(from_radius, to_radius), burn(to_radius, from_radius), pi * dynamical_time(mu, axis)};
}

ConicProblem after_waiting(ConicProblem problem, double max_wait, double parameter) {
  const double period = problem.start_conic().period();
  if (comes_round(problem, period)) problem.wait = std::floor(parameter * (max_wait / period + 1)) * period;
  return problem;
}

double departure_time(const ConicProblem& problem, double parameter) {
  const Conic conic = problem.start_conic();
  if (comes_round(problem, conic.period()))
    return problem.lead_time + problem.wait + parameter * conic.period();
  const double time_scale = dynamical_time(problem.mu, length(problem.start.position));
  const double time_to_periapsis = std::max(-conic.time_past_periapsis(problem.start), 0.0);
  return problem.lead_time + parameter * (2 * time_to_periapsis + 2 * time_scale);
}

Route two_burn_route(const ConicProblem& problem, const TargetOrbit& target, const Parameters& parameters) {
  // In turns. It stops about a degree short of 0 and 1, where the chord could vanish.
  constexpr ParameterRange transfer_angle{0.003, 0.994};

  const double time = departure_time(problem, parameters[0]);
  const OrbitState from = problem.coast_to(time);
  const Vec3 outward = unit(from.position);
  const Vec3 outward_in_plane = unit(across(outward, target.normal), any_across(target.normal));
  const Vec2 turn = direction_at(2 * pi * transfer_angle.at(parameters[1]));
  const Vec3 arrival = outward_in_plane * turn.x + cross(target.normal, outward_in_plane) * turn.y;
  const OrbitState to = target_conic(problem.mu, target, arrival, parameters[3]).state_towards(arrival);
  const Vec3 normal = transfer_normal(outward, from.velocity, arrival, target.normal);
  return two_impulse_transfer(problem.mu, {time, from, to, normal}, parameters[2]);
}

Route node_route(const ConicProblem& problem, const TargetOrbit& target, const Parameters& parameters) {
  const Conic present = problem.start_conic();
  const Vec3 node_line = unit(cross(present.normal, target.normal));
  const Vec3 node = 2 * parameters[0] < 1 ? node_line : -node_line;
  const bool reaches_node = present.semi_latus_rectum > 0 && 1 + dot(present.eccentricity, node) > 0;
  if (node == Vec3{} || !reaches_node) return no_route;

  const OrbitState from = present.state_towards(node);
  const double wait = present.time_between(problem.coast_to(problem.lead_time), from);
  if (!(wait >= 0)) return no_route;
  const OrbitState to = target_conic(problem.mu, target, -node, parameters[3]).state_towards(-node);
  const Vec3 normal =
      rotate(rotation(turn_between(present.normal, target.normal) * parameters[1]), present.normal);
  return two_impulse_transfer(problem.mu, {problem.lead_time + problem.wait + wait, from, to, normal},
                              parameters[2]);
}

Route escape_route(const ConicProblem& problem, double excess_speed, Vec3 direction,
                   const Parameters& parameters) {
  const double time = departure_time(problem, parameters[0]);
  const OrbitState from = problem.coast_to(time);
  const double radius = length(from.position);
  const Vec3 outward = from.position / radius;
  Vec3 velocity;
  if (direction == Vec3{}) {
    velocity =
        unit(from.velocity, outward) * std::sqrt(excess_speed * excess_speed + 2 * problem.mu / radius);
  } else {
    // The hyperbola from a point to an asymptote (Battin): v = (d + s / 2) direction + (d - s / 2) outward,
    // for the excess speed s and d² = s² / 4 + mu / (r (1 + direction . outward)).
    const double d =
        std::sqrt(excess_speed * excess_speed / 4 + problem.mu / (radius * (1 + dot(direction, outward))));
    velocity = direction * (d + excess_speed / 2) + outward * (d - excess_speed / 2);
  }
  Route route;
  route.add({time, velocity - from.velocity, {from.position, velocity}});
  const bool passes_periapsis = dot(outward, velocity) < 0;
  if (passes_periapsis) {
    route.violation =
        std::max(1 - conic_of(route.last().after, problem.mu).periapsis() / problem.min_radius, 0.0);
  }
  return route;
}

Route capture_route(const ConicProblem& problem, double major_axis) {
  const auto burn_at = [&](double time) {
    const OrbitState from = problem.coast_to(time);
    const double radius = length(from.position);
    // The vis-viva equation, but never slower than a circular orbit.
    const double speed = std::sqrt(2 * problem.mu * (1 / radius - 1 / std::max(major_axis, 2 * radius)));
    const Vec3 velocity = unit(from.velocity) * speed;
    return Impulse{time, velocity - from.velocity, {from.position, velocity}};
  };
  // A burn is centred on its time, so a first estimate is needed to learn how long it lasts.
  const Impulse estimate = burn_at(problem.lead_time);
  const Impulse burn = burn_at(problem.lead_time + problem.burn_time(estimate) / 2);
  return {.burns = {burn}, .count = 1, .on_conics = 1, .end_time = burn.time};
}

Route score_route(const ConicProblem& problem, Route route) {
  OrbitState arc_start = problem.start;
  double arc_start_time = 0;
  double ready_time = problem.lead_time;
  for (int64_t i = 0; i < route.count; ++i) {
    const Impulse& burn = route.at(i);
    const OrbitState arc_end{burn.after.position, burn.after.velocity - burn.delta_v};
    const double lowest = conic_of(arc_start, problem.mu, problem.plane_normal)
                              .min_radius_between(arc_start, arc_end, burn.time - arc_start_time);
    route.violation += std::max(1 - lowest / problem.min_radius, 0.0);

    const double half_burn = problem.burn_time(burn) / 2;
    const double lateness = std::max(ready_time - (burn.time - half_burn), 0.0);
    route.cost += length(burn.delta_v) *
                  (1 + late_burn_penalty * lateness / (half_burn + problem.turn_time + problem.lead_time));
    ready_time = burn.time + half_burn + problem.turn_time;
    arc_start = burn.after;
    arc_start_time = burn.time;
  }
  route.end_time = arc_start_time;
  route.on_conics = 1;
  route.cost += problem.time_cost * route.end_time;
  return route;
}

}  // namespace skua::navigation_detail
