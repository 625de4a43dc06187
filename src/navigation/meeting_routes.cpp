#include "navigation/meeting_routes.h"

#include "math/closest_approach.h"

namespace skua::navigation_detail {
namespace {

/// The velocity of a given speed on the line from one velocity to another. If the speed is not between
/// theirs, the nearer of the two, rescaled.
Vec3 velocity_between(Vec3 from, Vec3 to, double speed) {
  const double from_speed = length(from);
  const double to_speed = length(to);
  if ((speed - from_speed) * (speed - to_speed) >= 0) {
    const bool nearer_from = std::fabs(speed - from_speed) < std::fabs(speed - to_speed);
    return nearer_from ? from * (speed / from_speed) : to * (speed / to_speed);
  }
  // Solve |from + direction * s| = speed for s.
  const Vec3 direction = unit(to - from);
  const double along = dot(from, direction);
  const double half_chord =
      std::sqrt(std::max(along * along + (speed - from_speed) * (speed + from_speed), 0.0));
  return from + direction * ((speed > from_speed ? half_chord : -half_chord) - along);
}

/// The squared speed, at a radius, of an orbit with a period: Kepler's third law, then the vis-viva equation.
double speed_squared_for_period(double mu, double radius, double period) {
  const double time_per_radian = period / (2 * pi);
  const double semi_major_axis = cube_root(mu * time_per_radian * time_per_radian);
  return mu * (2 / radius - 1 / semi_major_axis);
}

/// The longest time of flight that is searched, in dynamical times. A lap is 2 pi.
double max_flight_time(HoldPoint::Range range) {
  constexpr double inside = 0.7;
  constexpr double near = 3;  // Just under half a lap.
  constexpr double far = 16;  // Room for two whole revolutions.
  if (range == HoldPoint::Range::inside) return inside;
  return range == HoldPoint::Range::near ? near : far;
}

/// One of the solutions of Lambert's problem.
struct LambertBranch {
  int32_t revolutions = 0;
  int path = 0;  ///< Which of the two solutions, if there are revolutions.
};

/// The lower half of the parameter's range means no revolutions. The rest is shared among both solutions for
/// one revolution and for two.
LambertBranch lambert_branch(double parameter) {
  constexpr double slot_count = 7.99;  // Eight, with a parameter of 1 kept inside the last.
  constexpr int last_direct_slot = 3;
  const int branch = std::max(static_cast<int>(parameter * slot_count) - last_direct_slot, 0);
  return {(branch + 1) / 2, branch % 2};
}

/// The fraction of the keep-out radius by which a transfer cuts inside it, or 0.
double keep_out_violation(double mu, const HoldPoint& hold, const Impulse& departure, double flight_time) {
  constexpr int segment_count = 6;  // The relative path is taken as straight segments. Each costs two conics.

  double violation = 0;
  Vec3 start = departure.after.position - propagate(hold.station, mu, departure.time).position;
  for (int i = 1; i <= segment_count; ++i) {
    const double elapsed = flight_time * i / segment_count;
    const Vec3 end = propagate(departure.after, mu, elapsed).position -
                     propagate(hold.station, mu, departure.time + elapsed).position;
    const double nearest = length(closest_approach(start, end - start, 1).offset);
    violation = std::max(violation, 1 - nearest / hold.keep_out_radius);
    start = end;
  }
  return violation;
}

}  // namespace

OrbitState HoldPoint::state_at(double mu, double time) const {
  const OrbitState state = propagate(station, mu, time);
  return standoff == 0 ? state : propagate(state, mu, standoff / length(state.velocity));
}

Route lambert_route(const ConicProblem& problem, const HoldPoint& hold, const Parameters& parameters) {
  constexpr double near_departure_window = 0.25;  // In dynamical times: a final approach starts soon.
  constexpr double min_flight_fraction = 0.001;   // Of the longest flight, so that the time is never 0.
  constexpr double overspeed_penalty = 20;  // Cost per unit of speed over the limit: far above its fuel.

  const double mu = problem.mu;
  const bool is_far = hold.range == HoldPoint::Range::far;
  const double time_scale =
      dynamical_time(mu, std::max(length(problem.start.position), length(hold.station.position)));
  const double time = is_far ? departure_time(problem, parameters[0])
                             : problem.lead_time + parameters[0] * time_scale * near_departure_window;
  // Squaring the parameter samples short flights more finely.
  const double flight_time =
      time_scale * max_flight_time(hold.range) * (min_flight_fraction + parameters[1] * parameters[1]);
  const LambertBranch branch = is_far ? lambert_branch(parameters[2]) : LambertBranch{};

  const OrbitState from = problem.coast_to(time);
  const OrbitState to = hold.state_at(mu, time + flight_time);
  const Vec3 normal = conic_of(hold.station, mu, problem.plane_normal).normal;
  const Transfer paths = transfer({mu, from.position, to.position, flight_time, normal, branch.revolutions});
  if (paths.status != Status::ok) return no_route;

  const OrbitState leaving{from.position, paths.departures[branch.path]};
  Route route;
  route.add({time, leaving.velocity - from.velocity, leaving});
  route.add({time + flight_time, to.velocity - paths.arrivals[branch.path], to});
  if (hold.max_speed > 0)
    route.cost += overspeed_penalty * std::max(length(route.last().delta_v) - hold.max_speed, 0.0);
  if (hold.keep_out_radius > 0) route.violation = keep_out_violation(mu, hold, route.at(0), flight_time);
  return route;
}

// A phasing orbit whose period lies between those of the transfer and the target costs no extra fuel: its
// velocity is on the line between theirs, so the two burns add up to the one that they replace.
Route add_phasing_laps(const ConicProblem& problem, const Route& route, const OrbitState& target) {
  constexpr int max_laps = 6;  // More laps need a smaller change of period, but take longer.

  if (route.violation > 0) return route;
  const Impulse& last = route.last();
  const Conic orbit = conic_of(target, problem.mu);
  const double period = orbit.period();
  const double radius = length(last.after.position);
  const Vec3 arrival_velocity = last.after.velocity - last.delta_v;
  // How long after the ship the target passes the place of the burn, within half a period either way.
  const double target_lag = std::remainder(orbit.time_between(target, last.after) - last.time, period);

  Route best = no_route;
  double best_cost = max_double;
  for (int laps = 1; laps <= max_laps; ++laps) {
    // The ship can drop back to the target on slower laps, or catch it up on faster ones.
    for (const double shift : {target_lag, target_lag - std::copysign(period, target_lag)}) {
      const double duration = laps * period + shift;
      const double speed_squared = speed_squared_for_period(problem.mu, radius, duration / laps);
      if (!(speed_squared > 0)) continue;
      const OrbitState phasing{last.after.position, velocity_between(arrival_velocity, last.after.velocity,
                                                                     std::sqrt(speed_squared))};
      const Vec3 entry_burn = phasing.velocity - arrival_velocity;
      const Vec3 exit_burn = last.after.velocity - phasing.velocity;
      const double cost = length(entry_burn) + length(exit_burn) + problem.time_cost * duration;
      if (cost >= best_cost || conic_of(phasing, problem.mu).periapsis() < problem.min_radius) continue;
      best_cost = cost;
      best = route;
      --best.count;
      best.add({last.time, entry_burn, phasing});
      best.add({last.time + duration, exit_burn, last.after});
    }
  }
  return best;
}

}  // namespace skua::navigation_detail
