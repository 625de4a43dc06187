// Generated from the C++ headers by ./dev bindings. Do not edit.
// Sharing out targets: which of many guns or missiles should take which of many targets. In 2D, z is 0.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ASSIGN_H
#define SKUA_C_ASSIGN_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A gun, or a missile that is in flight or on its rail.
typedef struct SkuaAttacker {
  SkuaVec3 position;  ///< Of the gun or the missile.
  SkuaVec3 heading;  ///< Where it points now; any length but 0.
  double turn_rate;  ///< Radians a second; 0 if it need not turn.
  double speed;  ///< Of its shot or of itself; 0 for a beam that arrives at once.
  double range;  ///< The furthest point at which it can hit; 0 for no limit.
  double ready_time;  ///< Seconds until it can fire; 0 or more.
  double damage;  ///< Of one hit; above 0.
  double hit_chance;  ///< 0 to 1.
  SkuaVec3 arc_axis;  ///< The middle of the directions in which it can fire; zero for all round.
  double cone;  ///< How far from that axis it can fire, radians.
} SkuaAttacker;
SKUA_API SkuaAttacker skua_attacker_defaults(void);

/// Something to destroy.
typedef struct SkuaAssignTarget {
  uint32_t id;  ///< The game's own, not 0, and the same from tick to tick.
  uint8_t padding0[4];
  SkuaVec3 position;  ///< Now.
  SkuaVec3 velocity;  ///< Units a second.
  double worth;  ///< Of destroying it, compared with the others; 0 or more.
  double hit_points;  ///< That it has left; above 0.
  double incoming_damage;  ///< Expected from shots already on their way that are not among the attackers.
  double time_left;  ///< Seconds until it strikes or escapes, and a hit is too late; 0 for never.
} SkuaAssignTarget;
SKUA_API SkuaAssignTarget skua_assign_target_defaults(void);

/// One attacker's target. Keep the list and pass it back on the next tick; start with defaults.
typedef struct SkuaAssignment {
  uint32_t target_id;  ///< 0 for none: hold fire.
  int32_t target;  ///< Its index among the targets, or -1.
  double time;  ///< Seconds until the hit, with the wait and the turn.
  int32_t rest;  ///< Private: calls until it next looks for a better target.
  uint8_t padding0[4];
} SkuaAssignment;
SKUA_API SkuaAssignment skua_assignment_defaults(void);

typedef struct SkuaAssignSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double patience;  ///< Seconds; above 0. A hit that takes this long is worth an eighth less than one now.
  /// An attacker leaves its target only for a gain of this fraction of its value; 0 or more.
  double loyalty;
} SkuaAssignSettings;
SKUA_API void skua_assign_settings_init(SkuaAssignSettings* value, uint32_t size);
static inline SkuaAssignSettings skua_assign_settings_defaults(void) {
  SkuaAssignSettings value;
  skua_assign_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaAssignResult {
  SkuaStatus status;  ///< limited if a target that is worth something is left with no attacker.
  uint8_t padding0[4];
  double expected_worth;  ///< That these attackers are expected to destroy.
  uint8_t padding1[48];
} SkuaAssignResult;
SKUA_API SkuaAssignResult skua_assign_result_defaults(void);

/// The number of doubles of scratch that assign_targets() needs; 0 if there are over a million pairs.
SKUA_API int32_t skua_assign_scratch_count(int32_t attacker_count, int32_t target_count);

/// Shares the attackers out so as to destroy the most worth, soon, with no overkill. There must be an
/// assignment for each attacker. Invalid attackers and targets are passed over. Call it every tick: it
/// improves on the assignments that it is given, and changes few of them. In a big fight, attackers take
/// turns to look for a better target, except those that are new or have lost theirs.
SKUA_API SkuaAssignResult skua_assign_targets(const SkuaAttacker* attackers, int32_t attacker_count,
    const SkuaAssignTarget* targets, int32_t target_count, SkuaAssignment* assignments,
    int32_t assignment_count, double* scratch, int32_t scratch_count, const SkuaAssignSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
