// The coast between two planets. Now and then the ship predicts its pass, and corrects it by Newton's method.
//
// A correction minimises |burn|² + (price miss / time_left)². So it removes nearly all of a miss that a burn
// here has a good lever on, and leaves the rest for a later correction that has a better one.
#include "navigation/least_squares.h"
#include "navigation/planet_tree.h"
#include "navigation/transfer.h"

namespace skua::navigation_detail {
namespace {

class CruiseOrder final : public Navigator {
 public:
  CruiseOrder(const OrderInput& input, const HopPlan& hop, NavigatorState& state)
      : Navigator(input, state), hop_(hop) {}

 private:
  static constexpr double miss_price = 30;

  [[nodiscard]] bool is_met(bool /*was_met*/) const override { return false; }
  [[nodiscard]] bool is_off_route() const override { return false; }
  [[nodiscard]] bool replans_after_burn(double /*duration*/) const override { return false; }

  [[nodiscard]] double time_left() const { return state_.transfer.arrival_time - state_.order_age; }

  std::optional<double> prepare_search() override {
    if (hop_.only_escapes) return time_scale_;
    state_.remaining_delta_v = state_.targeting_step = {};
    state_.targeting_miss = max_double;
    return {};
  }

  [[nodiscard]] FamilySearches families() const override {
    constexpr int64_t integrations = 4;  // One for the miss, and three for its Jacobian.
    return {FamilySearch{
        .trial_count = 5, .work_per_trial = integrations * encounter_work(input_.planets), .iterate = true}};
  }

  /// The pass after a burn at the end of the lead time, from the ship's state then.
  [[nodiscard]] Encounter pass_after(const Propagation& ship, Vec3 burn) const {
    return find_encounter(input_.planets, {ship.state.position, ship.state.velocity + burn}, ship.time,
                          ship.time + encounter_time_margin * time_left(), hop_.aim);
  }

  [[nodiscard]] Vec3 newton_step(const Propagation& ship, Vec3 burn, const Encounter& pass) const {
    // As fractions of the mean speed towards the planet.
    constexpr double finite_difference = 1e-6;
    constexpr double max_step = 0.2;
    constexpr double max_planar_sine = 1e-9;

    const double mean_speed = length(ship.state.position - hop_.to.position) / time_left();
    const double nudge = finite_difference * mean_speed;
    const auto column = [&](Vec3 axis) {
      return (pass_after(ship, burn + axis * nudge).miss - pass.miss) / nudge;
    };
    const Jacobian jacobian{column({1, 0, 0}), column({0, 1, 0}), column({0, 0, 1})};
    const Vec3 miss_with_no_burn =
        pass.miss - jacobian[0] * burn.x - jacobian[1] * burn.y - jacobian[2] * burn.z;
    Vec3 step = solve_damped_least_squares(jacobian, -miss_with_no_burn, time_left() / miss_price) - burn;
    // A nudge out of a flat game's plane has a second-order effect within it, which must not pull the burn
    // out.
    if (length(across(pass.miss, pass.normal)) <= max_planar_sine * hop_.aim.periapsis)
      step = across(step, pass.normal);
    const double size = length(step);
    return size < max_double ? step * std::min(1.0, max_step * mean_speed / size) : Vec3{};
  }

  /// Tries the step that the last iteration found, and halves it if that is no better. Returns the best so
  /// far.
  Route try_route(const Parameters& /*parameters*/) override {
    constexpr double step_angle = 0.1;
    constexpr double good_enough = 0.002;  // A miss of this fraction of the periapsis needs no correction.

    Propagation ship{input_.ship.state};
    GravityField(input_.planets, step_angle).advance(ship, state_.lead_time - state_.clock, max_route_steps);
    const Vec3 burn = state_.remaining_delta_v + state_.targeting_step;
    const Encounter pass = pass_after(ship, burn);
    const double merit = length(Vec2{length(burn), miss_price * length(pass.miss) / time_left()});
    if (!(merit < state_.targeting_miss)) {
      state_.targeting_step = state_.targeting_step / 2;
      return state_.route;
    }
    state_.remaining_delta_v = burn;
    state_.targeting_miss = merit;
    const bool is_done = length(pass.miss) < good_enough * hop_.aim.periapsis;
    state_.targeting_step = is_done ? Vec3{} : newton_step(ship, burn, pass);
    state_.route = route_for(burn, pass);
    return state_.route;
  }

  [[nodiscard]] Route route_for(Vec3 burn, const Encounter& pass) const {
    // The next check comes after this fraction of the time that is left. Just after the departure, where an
    // error is cheapest to correct, it comes after this multiple of the time gone.
    constexpr double time_left_share = 0.35;
    constexpr double time_gone_ratio = 3;

    const double arrival = state_.clock + pass.time;
    const double time_gone = state_.order_age - state_.transfer.departure_time + state_.lead_time;
    Route route;
    route.end_time = state_.lead_time + std::clamp(time_left_share * (arrival - state_.lead_time), 0.0,
                                                   time_gone_ratio * std::fabs(time_gone));
    route.later = {pass.capture_delta_v, std::max(arrival - route.end_time, 0.0)};
    if (burn != Vec3{}) route.add({.time = state_.lead_time, .delta_v = burn, .is_fixed = 1});
    const double reach = hop_.ends_at_hub() ? hop_.aim.conic_radius : hill_radius(hop_.to, hop_.hub);
    if (pass.distance > std::max(reach, hop_.aim.conic_radius)) route.cost = max_double;
    return route;
  }

  bool accept_route() override {
    constexpr double escaped_reaches =
        1.5;  // In Hill radii. Nearer to the moon, no new hop could be planned.

    Route& route = state_.route;
    if (route.violation < no_route.violation && route.cost < max_double) {
      state_.transfer.arrival_time = state_.order_age - state_.clock + route.end_time + route.later.time;
      return true;
    }
    const bool is_leaving = hop_.leaves_a_moon() &&
                            length(relative_.position) < escaped_reaches * hill_radius(hop_.from, hop_.hub) &&
                            !conic_of(relative_, mu_).closed();
    if (!is_leaving) state_.order.kind = OrderKind::none;
    route = {.end_time = state_.clock + time_scale_};
    return true;
  }

  const HopPlan& hop_;
};

}  // namespace

Steering steer_cruise(const OrderInput& input, const HopPlan& hop, NavigatorState& state) {
  return CruiseOrder(input, hop, state).steer();
}

}  // namespace skua::navigation_detail
