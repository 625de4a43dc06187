// The limits of a ship's force and torque. skua/thrust.h measures them, and skua/attitude.h and skua/pilot.h
// steer within them.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// The set of forces, or of torques, that a ship can give, in its own axes.
struct Envelope {
  Vec3 positive = {};  ///< The most along +x, +y and +z, one at a time; 0 or more.
  Vec3 negative = {};  ///< The most along -x, -y and -z, as sizes; 0 or more.
  /// The fraction of two or three of those limits that the ship can give at once, 0 to 1. An entry left at 0
  /// counts as 1. The entry for the signs (x, y, z), each -1, 0 or 1, is 13 + x + 3y + 9z.
  double together[27] = {};
};

/// A ship's limits, in its own axes. Get them from measure_limits(), or fill in `force` and `torque` by hand.
struct ShipLimits {
  Status status = Status::ok;  ///< From measure_limits(): limited if the ship lacks one of the motions.
  /// Force with no torque. For a motion that the ship lacks, this is what it can give with some stray force
  /// across it.
  Envelope force = {};
  /// Torque with no force. For a motion that the ship lacks, this is what it can give with a stray force.
  Envelope torque = {};
  /// The largest force with no torque, in any direction. A force along an axis is preferred if it is within
  /// 3%.
  Vec3 strongest = {};
  double turn_lag = 0;  ///< Seconds for the slowest turning thruster to spool up; 0 or more.
  /// The most of each of the twelve motions with nothing else, or 0 if the ship lacks it: force along +x, -x,
  /// +y, -y, +z and -z, then torque about the same.
  double motions[12] = {};
  double engine_lag = 0;  ///< Seconds for the slowest pushing thruster to spool up; 0 or more.
  Vec3 stray_force = {};  ///< The force that comes with each unit of torque, about each axis; 0 or more.
};

}  // namespace skua
