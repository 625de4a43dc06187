// The order to pass a point by a deadline, with a gravity assist if that is cheaper than going straight
// there.
#include "math/closest_approach.h"
#include "navigation/flyby_routes.h"
#include "navigation/orders.h"

namespace skua::navigation_detail {
namespace {

/// Whether the ship comes within the goal's distance at any moment of this tick.
bool passes_goal(const OrderInput& input, const SlingshotGoal& goal) {
  const OrbitState& ship = input.ship.state;
  const Vec3 movement = (goal.velocity - ship.velocity) * std::max(input.dt, input.ship.hold_time);
  return length(closest_approach(goal.position - ship.position, movement, 1).offset) <= goal.distance;
}

class SlingshotOrder final : public Navigator {
 public:
  SlingshotOrder(const OrderInput& input, const SlingshotGoal& goal, NavigatorState& state)
      : Navigator(input, state), goal_(goal) {}

 private:
  // Patched conics find the fast fly-bys, whose windows are too narrow for even sampling. The unguided search
  // finds slow ones past a heavy planet, for which conics are no guide.
  enum Family : int64_t { patched_conics, guided_flyby, unguided_flyby, direct };

  /// steer_slingshot() sets the stage to `holding` once the goal has been passed.
  [[nodiscard]] bool is_met(bool was_met) const override { return was_met; }

  [[nodiscard]] bool is_impossible() const override {
    return state_.order_age + input_.ship.turn_time >= goal_.deadline;
  }

  std::optional<double> prepare_search() override {
    state_.start = input_.ship.state;
    state_.target = {goal_.position, goal_.velocity};
    return {};
  }

  [[nodiscard]] FamilySearches families() const override {
    // The work of integrating one leg grows with the number of planets. A fly-by has two legs.
    constexpr int64_t leg_work_per_planet = 25;
    const int64_t leg_work = leg_work_per_planet * std::ssize(input_.planets);
    FamilySearches searches;
    searches[patched_conics] = {
        .parameter_count = 3, .sample_count = 3000, .trial_count = 4500, .work_per_trial = 4};
    searches[guided_flyby] = {
        .parameter_count = 6, .sample_count = 150, .trial_count = 1000, .work_per_trial = 2 * leg_work};
    searches[unguided_flyby] = {
        .parameter_count = 6, .sample_count = 700, .trial_count = 2400, .work_per_trial = 2 * leg_work};
    searches[direct] = {
        .parameter_count = 2, .sample_count = 300, .trial_count = 700, .work_per_trial = leg_work};
    return searches;
  }

  [[nodiscard]] bool is_estimating() const override { return state_.family == patched_conics; }

  /// A planet as it was when planning began, with its air, the ship's size and the headroom all counted as
  /// ground.
  [[nodiscard]] Planet planning_copy(const Planet& planet) const {
    const OrbitState then = planet_at(planet, -state_.clock);
    return {.position = then.position,
            .mu = planet.mu,
            .radius = planet.radius + planet.air_height + input_.ship.radius + input_.settings.headroom,
            .velocity = then.velocity,
            .angular_velocity = planet.angular_velocity};
  }

  /// The result points into `planets_`.
  FlybyProblem make_problem() {
    // Radians. Coarse, since each burn is targeted again before it is flown.
    constexpr double step_angle = 0.15;
    // Leaves room for the error of those steps and of the real burns.
    constexpr double min_radius_ratio = 1.15;
    constexpr double below_start = 0.98;    // For a ship that starts lower, the limit is just under it.
    constexpr double targeting_ticks = 10;  // Time to target the first burn.

    const std::size_t planet_count = input_.planets.size();
    FlybyProblem problem{.start = state_.start,
                         .field = GravityField({planets_.data(), planet_count}, step_angle),
                         .flyby_planet = &planets_[static_cast<std::size_t>(input_.planet_index)],
                         .goal = state_.target,
                         .goal_angular_velocity = goal_.angular_velocity,
                         .deadline = goal_.deadline - (state_.order_age - state_.clock),
                         .min_radius_ratio = min_radius_ratio,
                         .lead_time = state_.lead_time + targeting_ticks * input_.dt,
                         .acceleration = input_.ship.acceleration};
    double strongest_gravity = 0;
    for (std::size_t i = 0; i < planet_count; ++i) {
      planets_[i] = planning_copy(input_.planets[i]);
      const Planet& planet = planets_[i];
      const double distance = length(state_.start.position - planet.position);
      if (planet.radius > 0) {
        problem.min_radius_ratio = std::min(problem.min_radius_ratio, below_start * distance / planet.radius);
      }
      const double gravity = planet.mu / distance / distance;
      if (&planet != problem.flyby_planet && gravity > strongest_gravity) {
        strongest_gravity = gravity;
        problem.primary = &planet;
      }
    }
    // Time is priced as on a circular orbit at the trip's mean speed, whose period is the whole time allowed.
    const double mean_speed = length(state_.target.position - state_.start.position) / problem.deadline;
    problem.time_cost = time_cost(2 * pi * mean_speed / problem.deadline);
    return problem;
  }

  [[nodiscard]] Route route_of_family(const FlybyProblem& problem, const Parameters& parameters) const {
    if (!(problem.deadline > problem.lead_time)) return no_route;
    if (state_.family == patched_conics) return estimate_flyby(problem, parameters);
    if (state_.family == guided_flyby) return flyby_route(problem, &state_.estimate, parameters);
    if (state_.family == unguided_flyby) return flyby_route(problem, nullptr, parameters);
    return direct_route(problem, parameters);
  }

  Route try_route(const Parameters& parameters) override {
    // So that the goal is passed before the route ends and is planned again.
    constexpr double overrun_ticks = 2;

    if (!problem_) problem_ = make_problem();
    Route route = route_of_family(*problem_, parameters);
    route.end_time += overrun_ticks * input_.dt;
    return route;
  }

  /// The ship's own errors are left to the corrections. Only a goal that changes course needs a new route.
  [[nodiscard]] bool is_off_route() const override {
    constexpr double max_goal_error = 0.02;  // As a fraction of the distance to go.

    const Vec3 expected = predict_turning(state_.target, goal_.angular_velocity, state_.clock).position;
    const double distance_to_go = length(goal_.position - input_.ship.state.position);
    return length(goal_.position - expected) > std::max(goal_.distance / 2, max_goal_error * distance_to_go);
  }

  [[nodiscard]] bool replans_after_burn(double /*duration*/) const override { return false; }

  const SlingshotGoal& goal_;
  std::array<Planet, max_planets> planets_;
  std::optional<FlybyProblem> problem_;  ///< Filled by the first trial of the tick.
};

}  // namespace

Steering steer_slingshot(const OrderInput& input, const SlingshotGoal& goal, NavigatorState& state) {
  constexpr int64_t goal_passed = 1;  // The order's mode. It lasts through a later rescue.

  take_order(input, {.kind = OrderKind::slingshot, .sizes = {goal.distance, goal.deadline}}, state);
  SlingshotGoal later = goal;
  if (input.delay > 0) {
    const OrbitState moved =
        predict_turning({goal.position, goal.velocity}, goal.angular_velocity, input.delay);
    later.position = moved.position;
    later.velocity = moved.velocity;
  }
  if (passes_goal(input, later)) state.mode = goal_passed;
  if (state.mode == goal_passed && state.stage != Stage::rescuing) state.stage = Stage::holding;
  return SlingshotOrder(input, later, state).steer();
}

}  // namespace skua::navigation_detail
