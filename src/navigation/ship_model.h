// The planner's simplified view of a Craft, and the Manoeuvres that carry out its decisions.
#pragma once

#include "navigation/route.h"
#include "pilot/validate.h"

namespace skua::navigation_detail {

/// A point mass with one engine, which takes time to turn.
struct ShipModel {
  OrbitState state;  ///< In the world.
  Vec3 heading;      ///< Unit.
  double acceleration = 0;
  double turn_time = 0;  ///< Seconds for a half turn from rest to rest, with the ship's lag and one tick.
  double radius = 0;
  Vec3 plane_normal;  ///< Of a flat game, or zero.
  double engine_lag = 0;
};

/// The craft must be valid.
ShipModel model_of(const Craft& craft, double dt);

/// Stops turning, with the engine off. It is `invalid` if the craft or `dt` is, or if the craft is so extreme
/// that the pilot overflows, so it also serves as the check of both.
Manoeuvre drift(const Craft& craft, double dt);

/// Turns towards `facing`, and fires the main engine at up to `throttle` once it points roughly that way.
Manoeuvre turn_and_burn(const Craft& craft, Vec3 facing, double throttle, double dt);

/// Extreme arguments can overflow on the way to a manoeuvre, so each is checked before it is returned.
inline Manoeuvre checked_manoeuvre(const Craft& craft, const Manoeuvre& manoeuvre) {
  return is_valid_manoeuvre(manoeuvre) ? manoeuvre : invalid_manoeuvre(craft);
}

}  // namespace skua::navigation_detail
