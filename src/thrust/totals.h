// The last step of every mode: adding up what the firings give, and turning throttles into pulses.
#pragma once

#include "thrust/layout.h"

namespace skua::thrust_detail {

/// In the game's units. On-off thrusters count at their mean throttle.
struct Totals {
  Vec3 force;
  Vec3 torque;
  double fuel = 0;
};

/// Sigma-delta modulation: the thruster fires when it owes more than half a tick, so its impulse is never
/// further than that from the one asked for.
inline void pulse(const Thruster& thruster, Firing& firing, double dt) {
  // Any more is left over from a far longer tick. It is dropped, or the thruster would fire on and on.
  constexpr double max_owed_ticks = 8;
  const double mean_throttle = firing.throttle;
  const double full_throttle = mean_throttle > 0 ? 1 : thruster.min;
  const double owed = std::clamp(firing.owed, -max_owed_ticks * dt, max_owed_ticks * dt) + mean_throttle * dt;
  const bool fires = owed / full_throttle > dt / 2;
  firing.throttle = fires ? full_throttle : 0;
  firing.force =
      fires ? unit(firing.force) * (std::fabs(full_throttle) * thruster.max * thruster.health) : Vec3{};
  firing.owed = owed - firing.throttle * dt;
}

inline void clear_invalid_debt(Firing& firing) {
  if (!is_valid(firing.owed)) firing.owed = 0;
}

/// Adds a firing to the totals and then, if its thruster is on-off, turns it into a pulse.
inline void add_and_pulse(const Thruster& thruster, Vec3 centre, Firing& firing, double dt, Totals& totals) {
  clear_invalid_debt(firing);
  if (firing.throttle == 0) {
    firing.force = {};
    return;
  }
  totals.force += firing.force;
  totals.torque += cross(thruster.position - centre, firing.force);
  totals.fuel += std::fabs(firing.throttle) * thruster.max * thruster.health * thruster.cost;
  if (thruster.on_off && dt > 0) pulse(thruster, firing, dt);
}

}  // namespace skua::thrust_detail
