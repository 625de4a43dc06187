// What a ship can give: the limits that thrusters are measured for and that controllers steer by.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// The forces, or the torques, that a ship can give, in its own axes.
struct Envelope {
  Vec3 positive = {};  ///< The most along +x, +y and +z, each alone; 0 or more, where 0 is none.
  Vec3 negative = {};  ///< The most along -x, -y and -z, likewise, as sizes.
  /// The share of two or three of those limits that can be had at once, 0 to 1; 0 means all of each. The
  /// entry for the signs (x, y, z), each -1, 0 or 1, is 13 + x + 3y + 9z.
  double together[27] = {};
};

/// A ship's limits in its own axes. Take them from measure_limits(), or fill in `force` and `torque`.
struct ShipLimits {
  Status status = Status::ok;  ///< Of the measurement: limited if the ship lacks a motion.
  Envelope force = {};         ///< With no torque. Where it lacks a motion, what it can do by drifting.
  Envelope torque = {};        ///< With no force. Where it lacks a motion, what it can do by drifting.
  Vec3 strongest = {};  ///< The greatest force with no torque, in any direction; an axis wins within 3%.
  double turn_lag = 0;  ///< Seconds that the turning thrusters take to spool up; 0 or more.
  /// The most of each motion with nothing else, 0 if it is lacking: force along +x, -x, +y, -y, +z and -z,
  /// then torque about the same.
  double motions[12] = {};
  double engine_lag = 0;  ///< Seconds that the thrusters that push it take to spool up; 0 or more.
};

}  // namespace skua
