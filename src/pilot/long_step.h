// Legs under time warp, when a tick is about as long as a flip and one tick's thrust carries the ship right
// through its tolerance. The continuous plan of leg.cpp does not hold then, so burns are planned in whole
// ticks.
#pragma once

#include "pilot/leg.h"

namespace skua::pilot_detail {

/// Radians. A tick's burn is too large to make with the engine any further off its direction.
inline constexpr double long_step_firing_cone = 0.02;

/// A ball that the ship's centre must stay out of.
struct KeepOut {
  Vec3 centre;        ///< From the leg's goal.
  double radius = 0;  ///< 0 for none.
};

bool has_long_steps(const ShipModel& ship, double tolerance);

/// The inside of the shell that a leg ends in.
inline KeepOut shell_interior(const Leg& leg) { return {{}, std::max(leg.standoff - leg.tolerance, 0.0)}; }

/// This tick's controls for a leg that stops.
Manoeuvre fly_long_steps(const ShipModel& ship, const Leg& leg, const KeepOut& keep_out);

/// The thrust that changes the relative velocity by `change` over this tick, against gravity and drag.
Vec3 thrust_for_change(const ShipModel& ship, const RelativeMotion& now, Vec3 change);

/// Where to head for, on the way between two points outside a ball at the origin. It is `to` if the way is
/// clear. Otherwise it is as far from the centre as `to`, along the tangent that passes above the ball.
Vec3 point_round_sphere(Vec3 from, Vec3 to, double radius, Vec3 plane_normal);

}  // namespace skua::pilot_detail
