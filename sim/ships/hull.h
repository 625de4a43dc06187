// A rigid ship with thrusters.
#pragma once

#include <string>
#include <vector>

#include "skua/attitude.h"
#include "skua/thrust.h"

namespace skua::sim {

/// Scripted damage: at `time`, a thruster's health is set to `health`.
struct Failure {
  double time = 0;
  std::size_t thruster = 0;
  double health = 0;
};

/// A ship's thrusters and mass, in its own axes.
struct Hull {
  std::vector<Thruster> thrusters;
  std::vector<std::string> names;  ///< One for each thruster.
  std::vector<Failure> failures;
  Vec3 centre;     ///< Of mass.
  RigidBody body;  ///< Its mass and inertia.
  AllocationSettings allocation;

  [[nodiscard]] Layout layout() const {
    return {thrusters.data(), static_cast<int32_t>(thrusters.size()), centre};
  }
  /// Whether every thruster lies, pushes and swivels in the xy plane through the centre of mass.
  [[nodiscard]] bool is_flat() const;
  /// A buffer of the size that allocate() needs for this hull.
  [[nodiscard]] std::vector<double> scratch() const;
};

/// The attitude that points a hull's nose along a heading, with its z axis as near to `up` as that allows.
Quat attitude_for(Vec3 nose, Vec3 heading, Vec3 up);

}  // namespace skua::sim
