// The simulator's orders that use gravity. A ship coasts while its order's planet or target is not alive.
//
// Each order draws two marks. "path" is the planned path. "burns" has two `points` for each burn, its
// position and its change of velocity, and one of `numbers`, the seconds until it.
#pragma once

#include "sim/ships/fleet.h"
#include "skua/landing.h"

namespace skua::sim {

// A goal's `planet` is ignored: at each step it is set to the index of the body that is passed here.
Order orbit_order(BodyIndex planet, const OrbitGoal& goal, const OrbitSettings& settings);
Order aerobrake_order(BodyIndex planet, const OrbitGoal& goal, double max_deceleration,
                      const OrbitSettings& settings);
Order leave_order(BodyIndex planet, const DepartureGoal& departure, const OrbitSettings& settings);

/// Flies to `target`, or to the goal's own position if that is `no_body`.
Order slingshot_order(BodyIndex planet, BodyIndex target, const SlingshotGoal& goal,
                      const OrbitSettings& settings);

/// A ship that starts the order on the planet's ground stands there until it lifts off.
Order launch_order(BodyIndex planet, const OrbitGoal& goal, const OrbitSettings& settings);

/// The site's direction is as at time 0, and its spin is the planet's.
Order planet_landing_order(BodyIndex planet, const LandingSite& site, const LandingSettings& settings);

/// A hover if the target is a planet with gravity, an orbital rendezvous while it is in orbit, and an
/// ordinary one otherwise.
Order meeting_order(BodyIndex target, const ApproachSettings& approach, const OrbitSettings& settings);

/// An ordinary rendezvous or intercept, flown on an arcade planet's strip.
Order arcade_order(const Planet& planet, BodyIndex target, bool stops, const ApproachSettings& approach);

}  // namespace skua::sim
