// The rigid body and thrusters of a ship during a run.
#pragma once

#include "sim/ships/hull.h"
#include "sim/world.h"

namespace skua::sim {

/// A step that would take a ship's speed or angular speed past this has overflowed, and is not applied. It is
/// the largest number that the library accepts.
inline constexpr double max_ship_speed = 1e100;

class ThrusterBody {
 public:
  ThrusterBody(Hull initial_hull, Quat attitude, Vec3 angular_velocity);

  /// Applies the failures that are due, and reports each as an event of `ship`.
  void take_damage(World& world, BodyIndex ship);

  /// Fires the thrusters for a step and turns the body. Returns the acceleration that they give, in world
  /// axes. Each thruster gives `power` times the force that the library expects of it.
  Vec3 fire(const Effort& effort, double dt, double power = 1);

  Hull hull;  ///< Its body is kept up to date.
  ShipLimits limits;
  std::vector<Firing> firings;
  double fuel = 0;  ///< Used so far.

 private:
  void update_limits();

  std::vector<double> scratch_;
  AllocationMemory memory_;
};

}  // namespace skua::sim
