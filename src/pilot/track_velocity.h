// Flying at a wanted velocity, for orders that have no point to stop at.
#pragma once

#include "pilot/ship_model.h"

namespace skua::pilot_detail {

/// Seconds in which track_velocity() removes an error. It is long enough for the ship to turn its engine.
double steering_response(const ShipModel& ship);

/// The acceleration that is left after cancelling gravity, and never quite 0.
double net_thrust(const Craft& craft);

/// The controls that bring the ship to a velocity, which is changing by `acceleration`.
Manoeuvre track_velocity(const ShipModel& ship, Vec3 velocity, Vec3 acceleration);

}  // namespace skua::pilot_detail
