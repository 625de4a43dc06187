// The planner's simplified view of a Craft, and the Manoeuvres that carry out its decisions.
#pragma once

#include "navigation/route.h"
#include "pilot/validate.h"

namespace skua::navigation_detail {

/// A ship that has not shown its delay is taken to be this many ticks late.
inline constexpr double untested_delay_ticks = 3;

/// A point mass with one engine, which takes time to turn.
struct ShipModel {
  OrbitState state;  ///< In the world.
  Vec3 heading;      ///< Unit.
  double acceleration = 0;
  double turn_time = 0;  ///< Seconds for a half turn from rest to rest, with the ship's lag and one tick.
  double radius = 0;
  Vec3 plane_normal;  ///< Of a flat game, or zero.
  double engine_lag = 0;
  double hold_time = 0;      ///< Seconds that a command may be held for, if ticks are uneven; otherwise 0.
  double command_delay = 0;  ///< Seconds of delay that have not been removed by predicting the ship.
  bool is_tested = false;    ///< It has shown its thrust and its delay.
  double fuel = max_input;   ///< What is left in its tank, as a change of speed.
};

/// The craft must be valid.
ShipModel model_of(const Craft& craft, double dt);

/// Stops turning, with the engine off. It is `invalid` if the craft or `dt` is, or if the craft is so extreme
/// that the pilot overflows, so it also serves as the check of both.
Manoeuvre drift(const Craft& craft, double dt);

/// Turns towards `facing`, and fires the main engine at up to `throttle` once it points roughly that way.
/// A `facing` of zero stops the turn, with the engine off.
Manoeuvre turn_and_burn(const Craft& craft, Vec3 facing, double throttle, double dt, double hold_time);

/// Extreme arguments can overflow on the way to a manoeuvre, so each is checked before it is returned.
inline Manoeuvre checked_manoeuvre(const Craft& craft, const Manoeuvre& manoeuvre) {
  return is_valid_manoeuvre(manoeuvre) ? manoeuvre : invalid_manoeuvre(craft);
}

}  // namespace skua::navigation_detail
