#include "navigation/orbit_order.h"

#include "navigation/rescue.h"

namespace skua::navigation_detail {
namespace {

class EngineOnlyOrbitOrder final : public OrbitOrder {
 public:
  using OrbitOrder::OrbitOrder;
};

}  // namespace

TargetOrbit OrbitOrder::target_orbit(const OrbitState& state) const {
  const Vec3 normal = unit(goal_.normal, conic_through(state).normal);
  const double eccentricity = (goal_apoapsis_ - goal_.radius) / (goal_apoapsis_ + goal_.radius);
  return {.normal = normal,
          .periapsis_direction = unit(across(goal_.periapsis_direction, normal)),
          .semi_latus_rectum = goal_.radius * (1 + eccentricity),
          .eccentricity = eccentricity};
}

bool OrbitOrder::is_met(bool was_met) const {
  // The errors in size and in shape add up at an apsis. These are the limits on their sum, in tolerances and
  // as a fraction of the noise. An orbit that was met may drift further before a correction.
  constexpr double tolerances_to_enter = 1.5;
  constexpr double tolerances_to_hold = 4;
  constexpr double noise_to_enter = 0.7;

  const Conic present = conic_through(relative_);
  const TargetOrbit target = target_orbit(relative_);
  const bool any_periapsis = target.periapsis_direction == Vec3{};
  const Vec3 apse_line =
      any_periapsis ? unit(present.eccentricity, target.normal) : target.periapsis_direction;
  const double size_error = std::fabs(present.inverse_axis * (goal_apoapsis_ + goal_.radius) / 2 - 1);
  // The periapsis is a (1 - e), so this is the relative error that the shape can cause there.
  const double shape_error =
      length(present.eccentricity - apse_line * target.eccentricity) / (1 - target.eccentricity);
  const double plane_error = length(present.normal - target.normal);
  const double allowed =
      std::max(input_.settings.tolerance * (was_met ? tolerances_to_hold : tolerances_to_enter),
               orbit_noise(goal_.radius, goal_apoapsis_) * (was_met ? 1 : noise_to_enter));
  return std::max(size_error + shape_error, plane_error) <= allowed && present.periapsis() > clear_radius();
}

bool OrbitOrder::is_impossible() const {
  // The errors in size and in shape can each lower the periapsis by one tolerance.
  const double lowest_periapsis = goal_.radius * (1 - 2 * input_.settings.tolerance);
  return lowest_periapsis <= std::max(clear_radius(), rescue_radius(input_.planet(), input_.ship));
}

FamilySearches OrbitOrder::families() const {
  constexpr FamilySearch two_burns{.parameter_count = 4, .sample_count = 500, .trial_count = 2500};
  constexpr FamilySearch node_to_node{.parameter_count = 4, .sample_count = 200, .trial_count = 1000};
  if (planes_differ(conic_through(state_.start).normal, target_orbit(state_.start).normal))
    return {two_burns, node_to_node};
  return {two_burns};
}

Route OrbitOrder::try_route(const Parameters& parameters) {
  if (!context_) context_ = SearchContext{goal_problem(), target_orbit(state_.start)};
  const auto& [problem, target] = *context_;
  return score_route(problem, state_.family == 0 ? two_burn_route(problem, target, parameters)
                                                 : node_route(problem, target, parameters));
}

OrderKey key_of(OrderKind kind, const OrbitGoal& goal) {
  // The rounder the orbit, the less the direction of its periapsis matters.
  const double apoapsis = std::max(goal.apoapsis, goal.radius);
  const double eccentricity = (apoapsis - goal.radius) / (apoapsis + goal.radius);
  return {.kind = kind,
          .sizes = {goal.radius, apoapsis},
          .directions = {unit(goal.normal), unit(goal.periapsis_direction) * eccentricity}};
}

Steering steer_to_orbit(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state) {
  take_order(input, key_of(OrderKind::orbit, goal), state);
  return EngineOnlyOrbitOrder(input, goal, state).steer();
}

}  // namespace skua::navigation_detail
