// Gravity assists. A game's planets are too heavy and too close together for patched conics to be accurate,
// so Lambert arcs round the primary only suggest each burn. The path is then integrated under all the
// planets.
//
// Relative to the planet, a fly-by is a hyperbola. With approach speed v and closest distance q, its
// eccentricity is e = 1 + q v² / mu, and it turns the velocity through 2 asin(1 / e). To turn through an
// angle a, the approach must be aimed to miss the centre by the impact parameter b = (mu / v²) cot(a / 2).
#include "navigation/flyby_routes.h"

#include <optional>

namespace skua::navigation_detail {
namespace {

/// Delta-v that was estimated but not integrated is charged this fraction extra, since it tends to cost more
/// when it is flown.
constexpr double estimate_surcharge = 0.3;

struct ArcVelocities {
  Vec3 departure;
  Vec3 arrival;
};

/// The arc that reaches a point at a time if only the primary pulls. With no primary it is a straight line.
std::optional<ArcVelocities> two_body_arc(const FlybyProblem& problem, const Propagation& from, Vec3 point,
                                          double time) {
  if (problem.primary == nullptr) {
    const Vec3 velocity = (point - from.state.position) / (time - from.time);
    return ArcVelocities{velocity, velocity};
  }
  const double mu = problem.primary->mu;
  const OrbitState primary_before = planet_at(*problem.primary, from.time);
  const OrbitState primary_after = planet_at(*problem.primary, time);
  const OrbitState start = from.state - primary_before;
  const Vec3 end = point - primary_after.position;
  const Vec3 normal = conic_of(start, mu, unit(cross(start.position, end))).normal;
  const Transfer path = transfer({mu, start.position, end, time - from.time, normal});
  if (path.status != Status::ok) return {};
  return ArcVelocities{path.departures[0] + primary_before.velocity,
                       path.arrivals[0] + primary_after.velocity};
}

/// Where coasting leads if only the primary pulls.
OrbitState two_body_coast(const FlybyProblem& problem, const Propagation& from, double time) {
  if (problem.primary == nullptr) return predict_turning(from.state, {}, time - from.time);
  const Planet& primary = *problem.primary;
  return planet_at(primary, time) +
         propagate(from.state - planet_at(primary, from.time), primary.mu, time - from.time);
}

/// Adds a targeted burn, and two mid-course corrections for the same target.
void add_leg(const FlybyProblem& problem, const Impulse& burn, Route& route) {
  // As fractions of the leg. The early correction is cheap, and the late one is accurate.
  constexpr std::array correction_times{0.3, 0.8};
  // A burn that fills more of its leg than this is too far from an impulse to be aimed.
  constexpr double max_burn_fraction = 0.4;

  const double leg_time = burn.target_time - burn.time;
  route.add(burn);
  for (const double fraction : correction_times) {
    route.add({burn.time + leg_time * fraction, {}, burn.after, burn.target_time});
  }
  const double duration = length(burn.delta_v) / problem.acceleration;
  const double lateness = std::max(problem.lead_time + duration / 2 - burn.time, 0.0);
  route.cost += length(burn.delta_v) * (1 + late_burn_penalty * lateness / (duration + problem.lead_time));
  route.violation += std::max(duration / leg_time - max_burn_fraction, 0.0);
}

/// Completes a route with a leg from `from` to the goal. `applied_delta_v` is any part of that leg's burn
/// that the velocity of `from` already includes.
///
/// The other planets shift the end of the present path by some amount, so the arc is aimed that far the other
/// way. This is exact when no further burn is needed, which is the case that the search converges on.
Route with_final_leg(const FlybyProblem& problem, Route route, const Propagation& from, Vec3 applied_delta_v,
                     double arrival) {
  Propagation coasted = from;
  if (!problem.field.advance(coasted, arrival, max_route_steps)) return no_route;
  const Vec3 goal = problem.goal_at(arrival);
  const Vec3 perturbation = coasted.state.position - two_body_coast(problem, from, arrival).position;
  const auto arc = two_body_arc(problem, from, goal - perturbation, arrival);
  if (!arc) return no_route;

  const Vec3 correction = arc->departure - from.state.velocity;
  add_leg(problem, {from.time, applied_delta_v + correction, {goal}, arrival}, route);
  if (problem.primary != nullptr && problem.primary->radius > 0) {
    const Planet& primary = *problem.primary;
    const OrbitState leaving =
        OrbitState{from.state.position, arc->departure} - planet_at(primary, from.time);
    const OrbitState arriving = OrbitState{goal, arc->arrival} - planet_at(primary, arrival);
    const double lowest =
        conic_of(leaving, primary.mu).min_radius_between(leaving, arriving, arrival - from.time);
    route.violation += std::max(1 - lowest / primary.radius, 0.0);
  }
  route.violation += std::max(problem.min_radius_ratio - coasted.min_radius_ratio, 0.0);
  route.cost += problem.time_cost * arrival + estimate_surcharge * length(correction);
  route.end_time = arrival;
  return route;
}

/// Maps a parameter to a time between `start` and the deadline.
double time_before_deadline(const FlybyProblem& problem, double start, double parameter) {
  constexpr ParameterRange fraction{0.02, 0.98};  // A leg never takes no time at all.
  return start + (problem.deadline - start) * fraction.at(parameter);
}

struct FlybyTimes {
  double departure = 0;
  double flyby = 0;
  double arrival = 0;
};

FlybyTimes flyby_times(const FlybyProblem& problem, const Parameters& parameters) {
  // Each is a fraction of the time still left, so that the later legs have room.
  constexpr double latest_departure = 0.6;
  constexpr double latest_flyby = 0.8;

  // Squaring samples early fly-bys and late arrivals more finely.
  const double departure =
      problem.lead_time + (problem.deadline - problem.lead_time) * latest_departure * parameters[0];
  const double flyby = time_before_deadline(problem, departure, latest_flyby * parameters[1] * parameters[1]);
  return {departure, flyby, time_before_deadline(problem, flyby, 1 - parameters[2] * parameters[2])};
}

/// Two arcs round the primary that meet at the planet's centre.
struct PatchedConics {
  Vec3 departure_delta_v;
  Vec3 incoming;  ///< The velocity relative to the planet at the end of the first arc.
  Vec3 outgoing;  ///< The same at the start of the second.
};

std::optional<PatchedConics> patch_conics(const FlybyProblem& problem, const Propagation& from,
                                          const FlybyTimes& times) {
  const OrbitState planet = planet_at(*problem.flyby_planet, times.flyby);
  const auto first = two_body_arc(problem, from, planet.position, times.flyby);
  if (!first) return {};
  const Propagation at_planet{{planet.position, first->arrival}, times.flyby};
  const auto second = two_body_arc(problem, at_planet, problem.goal_at(times.arrival), times.arrival);
  if (!second) return {};
  return PatchedConics{first->departure - from.state.velocity, first->arrival - planet.velocity,
                       second->departure - planet.velocity};
}

/// The greatest angle through which the planet can turn a path that approaches at a speed.
double max_turn_angle(const FlybyProblem& problem, double speed) {
  constexpr double height_margin = 1.1;  // Over the least allowed distance, since the real path will differ.
  const Planet& planet = *problem.flyby_planet;
  const double eccentricity =
      1 + height_margin * problem.min_radius_ratio * planet.radius * speed * speed / planet.mu;
  return 2 * atan2(1, std::sqrt(eccentricity * eccentricity - 1));
}

/// flyby_route()'s parameters, by name.
struct FlybyChoice {
  double departure;
  double flyby;
  double in_plane_offset;
  double arrival;
  double second_burn;
  double out_of_plane_offset;
  const Parameters* estimate;  ///< May be null.
};

FlybyTimes choose_times(const FlybyProblem& problem, const FlybyChoice& choice) {
  // How far each parameter may move from the estimate's. A departure window is narrow, so that one is also
  // limited to about 0.8 dynamical times round the primary.
  constexpr double departure_window = 0.1;
  constexpr double departure_window_radians = 0.8;
  constexpr double flyby_window = 0.08;
  constexpr double arrival_window = 0.3;

  if (choice.estimate == nullptr)
    return flyby_times(problem, {choice.departure, choice.flyby, choice.arrival});
  const auto near_estimate = [&](std::size_t index, double window, double parameter) {
    return std::clamp((*choice.estimate)[index] + window * (2 * parameter - 1), 0.0, 1.0);
  };
  const Planet* primary = problem.primary;
  const double time_scale =
      primary != nullptr ? dynamical_time(primary->mu, length(problem.start.position - primary->position))
                         : problem.deadline;
  const double window = std::min(departure_window_radians * time_scale / problem.deadline, departure_window);
  return flyby_times(
      problem, {near_estimate(0, window, choice.departure), near_estimate(1, flyby_window, choice.flyby),
                near_estimate(2, arrival_window, choice.arrival)});
}

/// The size of the region round the planet in which aim points are searched.
double aim_region_size(const FlybyProblem& problem, const PatchedConics& conics, bool has_estimate) {
  // Without an estimate: the impact parameter of a turn of about 45 degrees, plus a few radii.
  constexpr double default_cotangent = 2.5;
  constexpr double default_radii = 3;

  const Planet& planet = *problem.flyby_planet;
  const double speed = length(conics.incoming);
  if (!has_estimate) return planet.mu / speed / speed * default_cotangent + default_radii * planet.radius;
  const double turn =
      std::min(angle_between(conics.incoming, conics.outgoing), max_turn_angle(problem, speed));
  const Vec2 half_turn = direction_at(turn / 2);
  return planet.mu / speed / speed * (half_turn.x / half_turn.y);
}

/// The point to aim the first arc at, in the plane through the planet across the approach (the B-plane).
Vec3 aim_point(const FlybyProblem& problem, const FlybyChoice& choice, const PatchedConics& conics,
               const OrbitState& planet, Vec3 ship_position) {
  constexpr double min_distance_in_regions = 3;  // A region any larger would not be a fly-by of this planet.
  constexpr double max_planar_sine = 1e-9;
  // In region sizes. With an estimate, the ship passes on the side that turns it the right way.
  constexpr ParameterRange one_side{0, 2};
  constexpr ParameterRange either_side{-2, 4};
  constexpr ParameterRange out_of_plane{-0.5, 1};

  const bool has_estimate = choice.estimate != nullptr;
  const double size = std::min(aim_region_size(problem, conics, has_estimate),
                               length(planet.position - ship_position) / min_distance_in_regions);
  const Vec3 approach = unit(conics.incoming);
  const Vec3 turn_side = unit(across(conics.outgoing, approach), any_across(approach));
  const Vec3 turn_normal = cross(approach, turn_side);
  // A problem that lies in one plane, as in a flat game, must stay in it.
  const bool planar = std::fabs(dot(turn_normal, unit(planet.velocity))) +
                          std::fabs(dot(turn_normal, unit(ship_position - planet.position))) <
                      max_planar_sine;
  const double normal_offset = planar ? 0 : out_of_plane.at(choice.out_of_plane_offset);
  const double side_offset = (has_estimate ? one_side : either_side).at(choice.in_plane_offset);
  return planet.position + (turn_normal * normal_offset - turn_side * side_offset) * size;
}

/// Advances a trajectory to a time, and returns the step at which it was nearest to the planet.
std::optional<Propagation> fly_past_planet(const FlybyProblem& problem, Propagation& trajectory,
                                           double end_time) {
  Propagation nearest;
  double min_distance = max_double;
  while (trajectory.time < end_time) {
    if (trajectory.steps >= max_route_steps || !problem.field.step(trajectory, end_time)) return {};
    const double distance =
        length(trajectory.state.position - planet_at(*problem.flyby_planet, trajectory.time).position);
    if (distance < min_distance) {
      min_distance = distance;
      nearest = trajectory;
    }
  }
  return nearest;
}

}  // namespace

Route estimate_flyby(const FlybyProblem& problem, const Parameters& parameters) {
  const FlybyTimes times = flyby_times(problem, parameters);
  const Propagation at_departure{two_body_coast(problem, {problem.start}, times.departure), times.departure};
  const auto conics = patch_conics(problem, at_departure, times);
  if (!conics) return no_route;
  // The planet turns the velocity as far as it can, at the same speed, and the engine must supply the rest.
  const double speed = length(conics->incoming);
  const double missing_turn =
      std::max(angle_between(conics->incoming, conics->outgoing) - max_turn_angle(problem, speed), 0.0);
  const double missing_delta_v =
      length(direction_at(missing_turn) * speed - Vec2{length(conics->outgoing), 0});
  return {.cost = length(conics->departure_delta_v) + (1 + estimate_surcharge) * missing_delta_v +
                  problem.time_cost * times.arrival};
}

Route flyby_route(const FlybyProblem& problem, const Parameters* estimate, const Parameters& parameters) {
  // As a fraction of the time from the fly-by to the arrival: clear of the planet, and well before the goal.
  constexpr ParameterRange second_burn_fraction{0.1, 0.6};
  // A fly-by magnifies every error, which is cheapest to correct soon after: this far towards the second
  // burn.
  constexpr double clean_up_fraction = 0.2;

  const FlybyChoice choice{parameters[0], parameters[1], parameters[2], parameters[3],
                           parameters[4], parameters[5], estimate};
  const FlybyTimes times = choose_times(problem, choice);
  Propagation ship{problem.start};
  if (!problem.field.advance(ship, times.departure, max_route_steps)) return no_route;
  const auto conics = patch_conics(problem, ship, times);
  if (!conics) return no_route;

  const OrbitState planet = planet_at(*problem.flyby_planet, times.flyby);
  const auto arc = two_body_arc(
      problem, ship, aim_point(problem, choice, *conics, planet, ship.state.position), times.flyby);
  if (!arc) return no_route;
  const Vec3 delta_v = arc->departure - ship.state.velocity;
  ship.state.velocity = arc->departure;

  const double second_burn =
      times.flyby + (times.arrival - times.flyby) * second_burn_fraction.at(choice.second_burn);
  const auto nearest = fly_past_planet(problem, ship, second_burn);
  if (!nearest) return no_route;

  // The first leg is targeted at the closest approach. A point beyond that can be reached by many different
  // turns, so the targeting would not converge.
  Route route;
  add_leg(problem, {times.departure, delta_v, {nearest->state.position}, nearest->time}, route);
  if (nearest->time < second_burn) {
    const double clean_up_time = nearest->time + clean_up_fraction * (second_burn - nearest->time);
    route.add({clean_up_time, {}, {ship.state.position}, second_burn});
  }
  return with_final_leg(problem, route, ship, {}, times.arrival);
}

Route direct_route(const FlybyProblem& problem, const Parameters& parameters) {
  constexpr double latest_departure = 0.8;  // As a fraction of the time to the deadline.

  const double departure =
      problem.lead_time + (problem.deadline - problem.lead_time) * latest_departure * parameters[0];
  const double arrival = time_before_deadline(problem, departure, parameters[1]);
  Propagation ship{problem.start};
  if (!problem.field.advance(ship, departure, max_route_steps)) return no_route;
  const auto arc = two_body_arc(problem, ship, problem.goal_at(arrival), arrival);
  if (!arc) return no_route;
  const Vec3 delta_v = arc->departure - ship.state.velocity;
  ship.state.velocity = arc->departure;
  return with_final_leg(problem, {}, ship, delta_v, arrival);
}

}  // namespace skua::navigation_detail
