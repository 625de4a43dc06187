// A transfer goes from one planet or moon to another in hops (transfer.cpp). Each hop has a departure burn
// (departure_order.cpp), and then a cruise with small corrections (cruise_order.cpp).
#pragma once

#include "navigation/encounter.h"
#include "navigation/navigator.h"

namespace skua::navigation_detail {

/// A hop on one tick.
struct HopPlan {
  const Planet& from;
  const Planet& to;
  const Planet& hub;
  Aim aim;
  /// The hop only leaves a moon. Its goal is further out than the moon or about as far, so there is no pass
  /// to aim for.
  bool only_escapes = false;

  [[nodiscard]] bool leaves_a_moon() const { return &from != &hub; }
  [[nodiscard]] bool ends_at_hub() const { return &to == &hub; }
};

/// A search for an encounter runs this many times as long as the flight is expected to take.
inline constexpr double encounter_time_margin = 1.4;

// The input's planet is the hop's `from`.
Steering steer_departure(const OrderInput& input, const HopPlan& hop, NavigatorState& state);
/// If no correction reaches the planet, it ends the hop by setting the order's kind to none.
Steering steer_cruise(const OrderInput& input, const HopPlan& hop, NavigatorState& state);

}  // namespace skua::navigation_detail
