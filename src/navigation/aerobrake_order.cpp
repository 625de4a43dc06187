// Aerobraking. Before each pass through the air, one small trim burn sets the periapsis. Bisection finds the
// deepest pass that neither brakes too hard nor brings the apoapsis below the goal's. When the air has done
// what it can, the ordinary orbit order takes over, and raises the periapsis out of it.
#include "navigation/orbit_order.h"

namespace skua::navigation_detail {
namespace {

double air_top_radius(const Planet& planet) { return planet.radius + planet.air_height; }

/// The burn that sets the next periapsis by changing only the horizontal speed.
///
/// Angular momentum and energy are the same here and at the periapsis. With k = radius / periapsis, that
/// gives
///   horizontal² (k² - 1) = vertical² + 2 (mu / radius) (k - 1).
Impulse trim_burn(const ConicProblem& problem, double periapsis) {
  // A trim is cheapest far out: at once on the way in, and otherwise at the apoapsis.
  const Conic present = problem.start_conic();
  const double past_periapsis = present.time_past_periapsis(problem.start);
  const double time =
      std::max(problem.lead_time, past_periapsis > 0 ? present.period() / 2 - past_periapsis : 0);

  const OrbitState from = problem.coast_to(time);
  const double radius = length(from.position);
  const Vec3 outward = from.position / radius;
  const double vertical = dot(from.velocity, outward);
  const double k = radius / periapsis;
  const double horizontal =
      std::sqrt((vertical * vertical + 2 * problem.mu / radius * (k - 1)) / (k * k - 1));
  const Vec3 velocity = outward * vertical + cross(present.normal, outward) * horizontal;
  return {time, velocity - from.velocity, {from.position, velocity}};
}

struct AirPass {
  Propagation end;
  bool leaves_air = false;  ///< False if the ship lands, or is still on its way when the steps run out.
};

/// Integrates from a trim burn, down through the air and out again.
AirPass simulate_air_pass(const Planet& planet, const Impulse& trim) {
  constexpr double step_angle = 0.08;  // Radians: about 80 steps a lap, and more in the air.

  Planet at_origin = planet;
  at_origin.position = at_origin.velocity = at_origin.angular_velocity = {};
  const GravityField field(&at_origin, 1, step_angle);
  const double top = air_top_radius(planet);
  const double start_radius = length(trim.after.position);
  const double half_way_down = start_radius - (start_radius - top) / 2;

  Propagation ship{trim.after, trim.time};
  const auto has_left_air = [&] {
    const bool rising = dot(ship.state.position, ship.state.velocity) > 0;
    const bool has_descended = ship.min_radius_ratio * planet.radius < half_way_down;
    return rising && has_descended && length(ship.state.position) > top;
  };
  while (!has_left_air() && ship.steps < max_route_steps) {
    if (!field.step(ship, max_double)) break;
  }
  return {ship, has_left_air()};
}

class AerobrakeOrder final : public OrbitOrder {
 public:
  AerobrakeOrder(const OrderInput& input, const OrbitGoal& goal, double max_deceleration,
                 NavigatorState& state)
      : OrbitOrder(input, goal, state),
        max_deceleration_(max_deceleration > 0 ? max_deceleration : max_double) {}

 private:
  enum Mode : int64_t {
    air_pass,  ///< Trim, and pass through the air.
    engine,    ///< The ordinary orbit order. There is no way back from this mode.
    capture,   ///< One braking burn, for a ship that is leaving too fast to come back.
  };

  std::optional<double> prepare_search() override {
    // The ship is escaping if its apoapsis is beyond both of these: in goal apoapses, and in present radii.
    constexpr double escape_goal_ratio = 20;
    constexpr double escape_radius_ratio = 3;
    // An apoapsis within this ratio of the goal's is not worth another pass.
    constexpr double finished_ratio = 1.15;
    // In the air the orbit keeps changing, so the ship coasts, and looks again this many times a radian.
    constexpr double checks_per_radian = 20;

    if (state_.mode == engine) return {};
    const Planet& planet = input_.planet();
    if (!(planet.air_height > 0 && planet.air_drag > 0)) return search_in(engine);

    const double top = air_top_radius(planet);
    const double radius = length(relative_.position);
    const double apoapsis = conic_through(relative_).apoapsis();
    const bool rising = dot(relative_.position, relative_.velocity) > 0;
    const bool comes_back =
        apoapsis < std::max(escape_goal_ratio * goal_apoapsis_, escape_radius_ratio * radius);
    if (rising && !comes_back && radius > top) return search_in(capture);

    const bool finished = apoapsis < finished_ratio * goal_apoapsis_;
    const bool in_a_pass = finished ? radius < top && apoapsis > top : is_too_late_to_trim();
    if (!in_a_pass) return search_in(finished ? engine : air_pass);
    state_.mode = air_pass;
    return time_scale_ / checks_per_radian;
  }

  std::nullopt_t search_in(Mode mode) {
    state_.mode = mode;
    return std::nullopt;
  }

  /// Whether the ship is in the air, or will be before it could plan and turn.
  [[nodiscard]] bool is_too_late_to_trim() const {
    constexpr double planning_ticks = 8;
    const double delay = input_.ship.turn_time + planning_ticks * input_.dt;
    const double later_radius = length(propagate(relative_, mu_, delay).position);
    return std::min(length(relative_.position), later_radius) <= air_top_radius(input_.planet());
  }

  [[nodiscard]] FamilySearches families() const override {
    // 18 halvings place the periapsis to a few millionths of the air's height. A capture has nothing to
    // search.
    constexpr FamilySearch pass_depth{
        .parameter_count = 1, .trial_count = 18, .work_per_trial = 150, .bisect = true};
    constexpr FamilySearch one_trial{
        .parameter_count = 1, .trial_count = 1, .work_per_trial = 150, .bisect = true};
    if (state_.mode == engine) return OrbitOrder::families();
    return {state_.mode == air_pass ? pass_depth : one_trial};
  }

  Route try_route(const Parameters& parameters) override {
    // In goal apoapses. A larger orbit takes less fuel to reach, but longer to come back from.
    constexpr double capture_major_axis = 5;

    if (state_.mode == engine) return OrbitOrder::try_route(parameters);
    if (state_.mode == capture) return capture_route(goal_problem(), capture_major_axis * goal_apoapsis_);
    return try_air_pass(parameters[0]);
  }

  /// `height` runs from 0 just above the ground to 1 at the top of the air.
  Route try_air_pass(double height) {
    // The deepest pass tried clears the ground by 2% of the air.
    constexpr double air_height_over_min_altitude = 50;
    // The game integrates the pass with its own steps, so it will differ a little from this prediction.
    constexpr double apoapsis_margin = 1.02;
    constexpr double deceleration_margin = 0.96;

    const Planet& planet = input_.planet();
    const double top = air_top_radius(planet);
    const double deepest = planet.radius + planet.air_height / air_height_over_min_altitude;
    const Impulse trim = trim_burn(goal_problem(), deepest + (top - deepest) * height);
    last_pass_ = {};
    if (!(length(trim.after.position) > top)) return no_route;

    const AirPass pass = simulate_air_pass(planet, trim);
    const Conic exit_orbit = conic_of(pass.end.state, mu_);
    last_pass_.exit_inverse_axis = exit_orbit.inverse_axis;
    last_pass_.too_deep = !pass.leaves_air || exit_orbit.apoapsis() < apoapsis_margin * goal_apoapsis_ ||
                          pass.end.peak_drag > deceleration_margin * max_deceleration_;
    // However many passes are left, the periapsis must be raised out of the air after them.
    const Cost raising{hohmann(mu_, goal_apoapsis_, top).first_burn};
    return {.burns = {trim}, .count = 1, .end_time = pass.end.time, .later = raising};
  }

  [[nodiscard]] bool was_too_low() const override { return last_pass_.too_deep; }

  /// Hands over to the engine if even the best pass is too deep, or too weak to be worth waiting for.
  bool accept_route() override {
    constexpr double min_progress = 0.03;  // The fraction of the energy still to lose that a pass must take.

    if (state_.mode != air_pass) return true;
    if (state_.route.violation > 0) return false;
    // Orbital energy is -mu / 2a, so 1 / a measures it.
    const double entry_inverse_axis = conic_of(state_.route.at(0).after, mu_).inverse_axis;
    const double goal_inverse_axis = 2 / (goal_apoapsis_ + air_top_radius(input_.planet()));
    const double progress = last_pass_.exit_inverse_axis - entry_inverse_axis;
    if (progress > min_progress * (goal_inverse_axis - entry_inverse_axis) && !last_pass_.too_deep)
      return true;
    state_.mode = engine;
    return false;
  }

  /// A pass is very sensitive to its depth, so it is predicted again after any trim.
  [[nodiscard]] bool replans_after_burn(double duration) const override {
    return state_.mode == engine ? OrbitOrder::replans_after_burn(duration) : duration > 0;
  }

  struct PassOutcome {
    bool too_deep = false;
    double exit_inverse_axis = 0;
  };

  double max_deceleration_;
  PassOutcome last_pass_;  ///< Of the last trial. When a search ends, that is its best.
};

}  // namespace

Steering steer_aerobrake(const OrderInput& input, const OrbitGoal& goal, double max_deceleration,
                         NavigatorState& state) {
  OrderKey key = key_of(OrderKind::aerobrake, goal);
  key.sizes.back() = max_deceleration;
  take_order(input, key, state);
  return AerobrakeOrder(input, goal, max_deceleration, state).steer();
}

}  // namespace skua::navigation_detail
