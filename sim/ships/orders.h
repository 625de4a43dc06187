// The autopilot's orders, as a scenario gives them. A ship coasts while its order's target is not alive.
#pragma once

#include <vector>

#include "sim/ships/fleet.h"
#include "skua/landing.h"

namespace skua::sim {

/// What a ship does while its order has nothing to fly to.
Manoeuvre idle(const World& world, const Vessel& vessel);

Order intercept_order(BodyIndex target, const ApproachSettings& settings);
Order rendezvous_order(BodyIndex target, const ApproachSettings& settings);
Order arrive_order(Vec3 point, const ApproachSettings& settings);

/// The axes that a formation's offset is given in.
enum class FormationAxes {
  course,   ///< x along the leader's velocity, y to its left.
  heading,  ///< x along the leader's heading, y to its left.
  world,
};
Order follow_order(BodyIndex leader, Vec3 offset, FormationAxes axes, const ApproachSettings& settings);

Order route_order(std::vector<Vec3> points, const RouteSettings& settings);
Order flee_order(BodyIndex pursuer, const FleeSettings& settings);
Order dock_order(BodyIndex station, Vec3 berth, Vec3 axis, const DockSettings& settings);
/// Lands on a deck, at an offset from its centre as at time 0. With no_body, the offset is a point on level
/// ground.
Order landing_order(BodyIndex deck, std::optional<Vec3> offset, const LandingSettings& settings);
/// Whether a landing order has touched down gently: at its site, or elsewhere if it had to give that up.
bool is_down(const Manoeuvre& landing);
/// The manoeuvre of a ship that has landed.
Manoeuvre at_rest(const Vessel& vessel);
Order broadside_order(BodyIndex enemy, std::vector<WeaponArc> arcs, const BroadsideSettings& settings);
Order face_order(std::vector<BodyIndex> threats, std::vector<Face> faces);
/// For a ship with a gun. With no_body, or once the target is destroyed, it picks among its enemies.
Order attack_order(BodyIndex target);

/// Coasts, but still avoids collisions.
Order coast_order();

// For a ship with thrusters.
Order stick_order(const Stick& stick);
/// Points the nose along a heading; with an `up`, also rolls the hull's z to that.
Order attitude_order(Vec3 heading, Vec3 up, const TurnSettings& settings);

}  // namespace skua::sim
