// Keeps a leg within the ship's fuel, by limiting its cruising speed.
#pragma once

#include "pilot/leg.h"

namespace skua::pilot_detail {

/// Lowers the leg's `max_speed` to what the tank pays for. Returns false if no speed is low enough.
bool fit_to_tank(const ShipModel& ship, const RelativeMotion& now, Leg& leg);

/// The fuel for a manoeuvre's planned burns, for gravity and drag until they end, and for what comes later.
double planned_fuel(const ShipModel& ship, const RelativeMotion& now, const Manoeuvre& manoeuvre);

}  // namespace skua::pilot_detail
