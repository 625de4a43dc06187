// Generated from the C++ headers by ./dev bindings. Do not edit.
// What a ship can give: the limits that thrusters are measured for and that controllers steer by.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ENVELOPE_H
#define SKUA_C_ENVELOPE_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The forces, or the torques, that a ship can give, in its own axes.
typedef struct SkuaEnvelope {
  SkuaVec3 positive;  ///< The most along +x, +y and +z, each alone; 0 or more, where 0 is none.
  SkuaVec3 negative;  ///< The most along -x, -y and -z, likewise, as sizes.
  /// The share of two or three of those limits that can be had at once, 0 to 1; 0 means all of each. The
  /// entry for the signs (x, y, z), each -1, 0 or 1, is 13 + x + 3y + 9z.
  double together[27];
} SkuaEnvelope;
SKUA_API SkuaEnvelope skua_envelope_defaults(void);

/// A ship's limits in its own axes. Take them from measure_limits(), or fill in `force` and `torque`.
typedef struct SkuaShipLimits {
  SkuaStatus status;  ///< Of the measurement: limited if the ship lacks a motion.
  uint8_t padding0[4];
  SkuaEnvelope force;  ///< With no torque. Where it lacks a motion, what it can do by drifting.
  SkuaEnvelope torque;  ///< With no force. Where it lacks a motion, what it can do by drifting.
  SkuaVec3 strongest;  ///< The greatest force with no torque, in any direction; an axis wins within 3%.
  double turn_lag;  ///< Seconds that the turning thrusters take to spool up; 0 or more.
  /// The most of each motion with nothing else, 0 if it is lacking: force along +x, -x, +y, -y, +z and -z,
  /// then torque about the same.
  double motions[12];
  double engine_lag;  ///< Seconds that the thrusters that push it take to spool up; 0 or more.
  uint8_t padding1[96];
} SkuaShipLimits;
SKUA_API SkuaShipLimits skua_ship_limits_defaults(void);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
