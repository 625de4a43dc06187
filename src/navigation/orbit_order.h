// The order to enter an orbit with the engine, which aerobraking builds on.
#pragma once

#include <optional>

#include "navigation/orders.h"

namespace skua::navigation_detail {

class OrbitOrder : public Navigator {
 public:
  OrbitOrder(const OrderInput& input, const OrbitGoal& goal, NavigatorState& state)
      : Navigator(input, state), goal_(goal), goal_apoapsis_(std::max(goal.apoapsis, goal.radius)) {}

 protected:
  ~OrbitOrder() = default;

  [[nodiscard]] bool is_met(bool was_met) const override;
  [[nodiscard]] bool is_impossible() const override;
  [[nodiscard]] FamilySearches families() const override;
  Route try_route(const Parameters& parameters) override;

  [[nodiscard]] ConicProblem goal_problem() const {
    return with_tides(conic_problem(goal_apoapsis_, goal_.radius));
  }

  const OrbitGoal& goal_;
  double goal_apoapsis_;  ///< For a circle, its radius.

 private:
  struct SearchContext {
    ConicProblem problem;
    TargetOrbit target;
  };

  /// A goal with no normal takes the plane of `state`.
  [[nodiscard]] TargetOrbit target_orbit(const OrbitState& state) const;

  std::optional<SearchContext> context_;  ///< Filled by the first trial of the tick.
};

/// Its last size is left for the caller.
OrderKey key_of(OrderKind kind, const OrbitGoal& goal);

}  // namespace skua::navigation_detail
