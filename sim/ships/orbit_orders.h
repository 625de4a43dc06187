// The orders that use gravity. One whose planet or target is not alive coasts. Each draws its "path", and its
// "burns": for each a place and a change of velocity in `points`, and the seconds to it in `numbers`.
#pragma once

#include "sim/ships/fleet.h"

namespace skua::sim {

// In each goal `planet` is filled in at every step, from the body.
Order orbit_order(BodyIndex planet, const OrbitGoal& goal, const OrbitSettings& settings);
Order aerobrake_order(BodyIndex planet, const OrbitGoal& goal, double max_deceleration,
                      const OrbitSettings& settings);
Order leave_order(BodyIndex planet, const DepartureGoal& departure, const OrbitSettings& settings);

/// The goal is a body, or with `no_body` the goal's own position.
Order slingshot_order(BodyIndex planet, BodyIndex target, const SlingshotGoal& goal,
                      const OrbitSettings& settings);

/// Meets a target by way of its orbit while it is in one, and as in open space otherwise.
Order meeting_order(BodyIndex target, const ApproachSettings& approach, const OrbitSettings& settings);

/// An ordinary rendezvous or intercept, flown on an arcade planet's strip.
Order arcade_order(const Planet& planet, BodyIndex target, bool stops, const ApproachSettings& approach);

}  // namespace skua::sim
