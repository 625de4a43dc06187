// Generated from the C++ headers by ./dev bindings. Do not edit.
// The limits of a ship's force and torque. skua/thrust.h measures them, and skua/attitude.h and skua/pilot.h
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ENVELOPE_H
#define SKUA_C_ENVELOPE_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The set of forces, or of torques, that a ship can give, in its own axes.
typedef struct SkuaEnvelope {
  SkuaVec3 positive;  ///< The most along +x, +y and +z, one at a time; 0 or more.
  SkuaVec3 negative;  ///< The most along -x, -y and -z, as sizes; 0 or more.
  /// The fraction of two or three of those limits that the ship can give at once, 0 to 1. An entry left at 0
  /// counts as 1. The entry for the signs (x, y, z), each -1, 0 or 1, is 13 + x + 3y + 9z.
  double together[27];
} SkuaEnvelope;
SKUA_API SkuaEnvelope skua_envelope_defaults(void);

/// A ship's limits, in its own axes. Get them from measure_limits(), or fill in `force` and `torque` by hand.
typedef struct SkuaShipLimits {
  SkuaStatus status;  ///< From measure_limits(): limited if the ship lacks one of the motions.
  uint8_t padding0[4];
  /// Force with no torque. For a motion that the ship lacks, this is what it can give with some stray force
  /// across it.
  SkuaEnvelope force;
  /// Torque with no force. For a motion that the ship lacks, this is what it can give with a stray force.
  SkuaEnvelope torque;
  /// The largest force with no torque, in any direction. A force along an axis is preferred if it is within
  /// 3%.
  SkuaVec3 strongest;
  double turn_lag;  ///< Seconds for the slowest turning thruster to spool up; 0 or more.
  /// The most of each of the twelve motions with nothing else, or 0 if the ship lacks it: force along +x, -x,
  /// +y, -y, +z and -z, then torque about the same.
  double motions[12];
  double engine_lag;  ///< Seconds for the slowest pushing thruster to spool up; 0 or more.
  SkuaVec3 stray_force;  ///< The force that comes with each unit of torque, about each axis; 0 or more.
  uint8_t padding1[72];
} SkuaShipLimits;
SKUA_API SkuaShipLimits skua_ship_limits_defaults(void);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
