// Leaving a planet on a hyperbola, with a given excess speed: the speed that is left far away.
#include "navigation/orders.h"

namespace skua::navigation_detail {
namespace {

/// The direction in which a hyperbola leaves. It is at an angle from the periapsis whose cosine is -1 / e.
Vec3 outgoing_asymptote(const Conic& path) {
  const double e = length(path.eccentricity);
  const Vec3 sideways = cross(path.normal, path.eccentricity) * std::sqrt(std::max(e * e - 1, 0.0));
  return unit(sideways - path.eccentricity);
}

class LeaveOrder final : public Navigator {
 public:
  LeaveOrder(const OrderInput& input, const DepartureGoal& departure, NavigatorState& state)
      : Navigator(input, state), asked_speed_(departure.speed), direction_(unit(departure.direction)) {}

 private:
  [[nodiscard]] double excess_speed_from(const OrbitState& state) const {
    // As a fraction of the circular speed. With none, the ship would take for ever to get away.
    constexpr double min_excess_speed = 0.1;
    return std::max(asked_speed_, min_excess_speed * std::sqrt(mu_ / length(state.position)));
  }

  [[nodiscard]] bool is_met(bool was_met) const override {
    // A small error in the burn is a much larger one in the excess speed, so the tolerance is wider.
    constexpr double tolerance_factor = 5;

    // There are no later corrections: far out, other planets matter more than this one.
    if (was_met) return true;
    const Conic path = conic_through(relative_);
    const bool misses_planet =
        dot(relative_.position, relative_.velocity) > 0 || path.periapsis() > clear_radius();
    if (path.closed() || !misses_planet) return false;

    const double excess_speed = std::sqrt(-mu_ * path.inverse_axis);
    const double radius = length(relative_.position);
    const double allowed_error =
        std::max(tolerance_factor * input_.settings.tolerance, 2 * orbit_noise(radius, radius));
    if (direction_ == Vec3{}) return excess_speed >= asked_speed_ * (1 - allowed_error);
    const double wanted_speed = excess_speed_from(relative_);
    return length(outgoing_asymptote(path) * excess_speed - direction_ * wanted_speed) <=
           allowed_error * wanted_speed;
  }

  [[nodiscard]] FamilySearches families() const override {
    return {FamilySearch{.parameter_count = 1, .sample_count = 200, .trial_count = 500}};
  }

  Route try_route(const Parameters& parameters) override {
    const ConicProblem problem = conic_problem(length(state_.start.position), max_double);
    return score_route(problem,
                       escape_route(problem, excess_speed_from(state_.start), direction_, parameters));
  }

  double asked_speed_;
  Vec3 direction_;  ///< Unit, or zero for any.
};

}  // namespace

Steering steer_to_leave(const OrderInput& input, const DepartureGoal& departure, NavigatorState& state) {
  take_order(
      input,
      {.kind = OrderKind::leave, .sizes = {departure.speed}, .directions = {unit(departure.direction)}},
      state);
  return LeaveOrder(input, departure, state).steer();
}

}  // namespace skua::navigation_detail
