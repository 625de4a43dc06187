#include "navigation/navigator.h"

#include "navigation/planet_tree.h"
#include "navigation/rescue.h"

namespace skua::navigation_detail {

// A goal that jumps is a new order. One that creeps, such as the radius of a station's slightly eccentric
// orbit, would then be planned for again and again and never flown to. So its route is kept, and what is left
// is corrected at the end, unless it has moved far.
void take_order(const OrderInput& input, OrderKey key, NavigatorState& state) {
  constexpr double min_jump = 1e-4;  // Well above the rounding of floats, whatever the tolerance.
  constexpr double max_creep = 0.1;
  key.planet = input.planet_index;
  key.hurry = input.settings.hurry;
  if (!is_same_order(key, state.last_order, std::max(input.settings.tolerance, min_jump)) ||
      !is_same_order(key, state.order, max_creep) || !state.has_valid_indices(std::ssize(input.planets))) {
    state.start_order(key);
  }
  state.last_order = key;
}

Navigator::Navigator(const OrderInput& input, NavigatorState& state)
    : input_(input),
      state_(state),
      relative_(input.ship.state - state_of(input.planet())),
      mu_(input.planet().mu),
      time_scale_(dynamical_time(mu_, length(relative_.position))) {}

Steering Navigator::steer() {
  const ShipModel& ship = input_.ship;
  if (state_.stage == Stage::rescuing && is_safe(ship, rescue_planet(), Safety::orbit))
    state_.stage = Stage::fresh;

  Steering steering;
  if (state_.stage != Stage::rescuing) {
    steering = follow_order();
    const Vec3 thrust = ship.heading * (steering.throttle * ship.acceleration);
    // A burn stops when it is made. In long ticks, that is well before the look-ahead ends.
    constexpr double overshoot = 1.3;
    const double burn = overshoot * (length(thrust) * input_.dt + length(state_.remaining_delta_v));
    const int32_t planet = find_imminent_impact(ship, input_.planets, thrust, input_.dt, Safety::orbit, burn);
    if (planet >= 0 && !(planet == input_.planet_index && is_landing())) {
      state_.stage = Stage::rescuing;
      state_.rescue_planet = planet;
    }
  }
  if (state_.stage == Stage::rescuing) steering = pull_up();
  if (state_.stage == Stage::flying) steering.to_go = state_.cost_to_go() + input_.later;

  state_.clock += std::min(input_.dt, max_clock_step);
  state_.order_age += std::min(input_.dt, max_clock_step);
  return steering;
}

Steering Navigator::follow_order() {
  const bool was_met = state_.stage == Stage::holding;
  const bool has_waited = state_.stage == Stage::waiting && state_.clock > state_.lead_time + time_scale_;
  if (has_waited || is_plan_outdated()) state_.stage = Stage::fresh;
  // What the ship has learned of the game since it began to plan may show that there is nothing to correct.
  if (state_.stage == Stage::planning && is_met(false)) state_.stage = Stage::fresh;

  if (const std::optional<Steering> correction = trim()) {
    state_.stage = Stage::fresh;
    if (!is_met(was_met) && !is_impossible() && input_.ship.fuel > 0) return *correction;
  }
  if (state_.stage == Stage::fresh || state_.stage == Stage::holding) {
    if (is_met(was_met)) {
      state_.stage = Stage::holding;
      state_.route = {};
      return {.phase = OrbitPhase::done, .arrived = true};
    }
    if (is_impossible() || input_.ship.acceleration == 0) return give_up();
    start_planning();
  }
  if (state_.stage == Stage::planning) continue_planning();
  if (state_.stage != Stage::planning) state_.was_refused = state_.stage == Stage::waiting ? 1 : 0;
  if (state_.stage == Stage::flying) return fly_route();
  if (state_.stage == Stage::waiting) return {.reachable = false};
  return {.phase = OrbitPhase::planning, .reachable = state_.was_refused == 0};
}

Steering Navigator::give_up() {
  set_stage_or_rescue(Stage::fresh);
  return {.reachable = false};
}

/// A ship with no route to fly may only coast if that is safe. Otherwise it first climbs into an orbit.
void Navigator::set_stage_or_rescue(Stage stage) {
  state_.rescue_planet = input_.planet_index;
  state_.stage = is_safe(input_.ship, input_.planet(), Safety::orbit) ? stage : Stage::rescuing;
}

Steering Navigator::pull_up() {
  const Rescue rescue = plan_rescue(input_.ship, rescue_planet(), Safety::orbit);
  state_.route = no_route;
  state_.next_burn = 0;
  return {.phase = OrbitPhase::rescuing,
          .facing = rescue.facing,
          .throttle = 1,
          .reachable = rescue.survives && !is_impossible(),
          .will_crash = !rescue.survives};
}

const Planet& Navigator::rescue_planet() const {
  return input_.planets[static_cast<std::size_t>(state_.rescue_planet)];
}

double Navigator::clear_radius() const {
  return input_.planet().radius + input_.planet().air_height + input_.ship.radius;
}

// The game's integrator and the other planets both distort an orbit. Chasing a smaller error than they cause
// would burn fuel for ever.
double Navigator::orbit_noise(double periapsis, double apoapsis) const {
  // For a tick that covers the angle a, Verlet's method swings an apsis by a² / 2. A velocity that is
  // staggered by s ticks swings it by 2 s a. A steady tide of t times the planet's gravity swings it by about
  // 3 t. Each has a margin here.
  constexpr double per_angle_squared = 0.85;
  constexpr double per_staggered_angle = 3;
  constexpr double per_tide = 4.5;
  constexpr double max_tidal_error = 0.2;
  // Radians. A game that warps time may take far longer ticks while the ship is still a long way off.
  constexpr double max_angle = 0.2;

  const double angle =
      std::min(std::max(input_.dt, input_.ship.hold_time) / dynamical_time(mu_, periapsis), max_angle);
  const double radius = length(relative_.position);
  const double tide =
      std::max(length(perturbation_at(input_.planets, input_.planet(), input_.ship.state)) * radius * radius,
               greatest_tide(input_.planets, input_.planet(), apoapsis) * apoapsis * apoapsis);
  return per_angle_squared * angle * angle + per_staggered_angle * state_.learned.stagger * angle +
         std::min(per_tide * tide / mu_, max_tidal_error);
}

double Navigator::negligible_delta_v() const {
  constexpr double share_of_circular_speed = 2e-5;
  return share_of_circular_speed * length(relative_.position) / time_scale_;
}

// `hurry` interpolates geometrically between two rates. At 0, one lap of a circular orbit, which takes
// 2 pi speed / gravity, is worth a small fraction of its speed. At 1, a second is worth half a second's burn.
double Navigator::time_cost(double gravity) const {
  constexpr double speed_fraction_per_lap = 0.01;
  const double patient_cost = gravity * speed_fraction_per_lap / (2 * pi);
  const double hurried_cost = input_.ship.acceleration / 2;
  return patient_cost * exp(input_.settings.hurry * log(std::max(hurried_cost / patient_cost, 1.0)));
}

ConicProblem Navigator::conic_problem(double goal_radius, double goal_periapsis) const {
  // In the planet's radii. It is above rescue_radius(), so that a planned path does not set off a rescue.
  constexpr double min_path_radius = 1.05;
  // The limit gives way to the present orbit, the goal and the start, and lies just below each of them.
  constexpr double below_present_orbit = 0.999;
  constexpr double below_route_ends = 0.995;

  const ShipModel& ship = input_.ship;
  double min_radius = std::max(clear_radius(), input_.planet().radius * min_path_radius + ship.radius) +
                      input_.settings.headroom;
  const double periapsis = conic_of(state_.start, mu_).periapsis();
  if (periapsis > clear_radius()) min_radius = std::min(min_radius, periapsis * below_present_orbit);
  min_radius = std::min(
      {min_radius, goal_periapsis * below_route_ends, length(state_.start.position) * below_route_ends});
  return {.start = state_.start,
          .mu = mu_,
          .plane_normal = ship.plane_normal,
          .min_radius = min_radius,
          .lead_time = state_.lead_time,
          .acceleration = ship.acceleration,
          .turn_time = ship.turn_time,
          .hurry = input_.settings.hurry,
          .time_cost = time_cost(mu_ / goal_radius / goal_radius)};
}

ConicProblem Navigator::with_tides(ConicProblem problem) const {
  constexpr double lasting_share = 0.3;  // Most of a tide's effect cancels over a lap.
  constexpr double max_radii = 3;        // How far out the ship is taken to go, in its present distances.
  if (acceleration_of(input_.planet()) == Vec3{}) return problem;
  const double radius =
      std::min(problem.start_conic().apoapsis(), max_radii * length(problem.start.position));
  problem.time_cost += lasting_share * greatest_tide(input_.planets, input_.planet(), radius);
  return problem;
}

bool Navigator::is_off_route() const {
  // As a fraction of the radius. Less plans again more often; more leaves bigger errors for the burns to
  // absorb.
  constexpr double max_position_error = 0.06;
  // Just before a burn, a new plan would come too late for it, and the ship might have to wait a whole lap.
  constexpr double max_late_error = 0.1;
  constexpr double planning_angle = 0.2;  // Radians of its path that a ship may coast while it plans.

  const double time_to_plan =
      input_.ship.turn_time + planning_angle * length(relative_.position) / length(relative_.velocity);
  const bool is_late = state_.route.at(state_.next_burn).time - state_.clock < time_to_plan;
  const Impulse arc_start =
      state_.next_burn == 0 ? Impulse{.after = state_.start} : state_.route.at(state_.next_burn - 1);
  const Vec3 expected = propagate(arc_start.after, mu_, state_.clock - arc_start.time).position;
  return !(length(relative_.position - expected) <
           (is_late ? max_late_error : max_position_error) * length(expected));
}

bool Navigator::replans_after_burn(double duration) const {
  // In radians of orbit. A longer burn is too unlike an impulse for the rest of the route to hold.
  constexpr double max_impulsive_arc = 0.3;
  return duration > max_impulsive_arc * time_scale_;
}

}  // namespace skua::navigation_detail
