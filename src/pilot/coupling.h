// Flies a ship that cannot make a pure torque, so that each start and stop of a turn also pushes it.
#pragma once

#include "pilot/leg.h"

namespace skua::pilot_detail {

/// Radians. Within this angle of its facing, a slowed turn eases off in proportion to the angle.
inline constexpr double gentle_turn_angle = 0.1;

/// Whether the ship's turns would spoil the leg's speed tolerance if it made them at its full rate. A ship
/// that must hover does not count, since its engine is always on and takes up the push.
bool is_coupled(const ShipModel& ship, const Leg& leg);

/// Whether its turns, at any rate, move it too far for it to stay within the leg's distance tolerance.
bool is_too_coupled(const ShipModel& ship, const Leg& leg);

/// This tick's controls for a ship that is_coupled().
Manoeuvre fly_coupled(const ShipModel& ship, const Leg& leg, LegState& state);

}  // namespace skua::pilot_detail
