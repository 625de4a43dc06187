// fly_route() for a route with a corridor.
#pragma once

#include "pilot/route.h"
#include "pilot/tick.h"

namespace skua::pilot_detail {

/// One tick. The order's step is twice the index of its waypoint, or one more. The points from the one before
/// that to `corners_ahead` after the next must be valid.
Manoeuvre fly_corridor(Tick& tick, const Waypoints& route, RouteEnd end, const RouteSettings& settings);

}  // namespace skua::pilot_detail
