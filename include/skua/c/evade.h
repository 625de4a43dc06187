// Generated from the C++ headers by ./dev bindings. Do not edit.
// Evading projectiles: which one will hit first, and how to turn to make it miss.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_EVADE_H
#define SKUA_C_EVADE_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The body that dodges. It flies like an aircraft: it keeps its speed, and turns its velocity.
typedef struct SkuaEvader {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Length per second.
  double turn_rate;  ///< The most radians per second; 0 if it cannot turn.
  double radius;  ///< Of its bounding sphere; 0 or more.
} SkuaEvader;
SKUA_API SkuaEvader skua_evader_defaults(void);

/// An incoming projectile.
typedef struct SkuaThreat {
  SkuaVec3 position;  ///< In a world that wraps, pass it through wrap_near() first.
  SkuaVec3 velocity;  ///< Length per second.
  double turn_rate;  ///< The most radians per second; 0 for a shot that flies straight.
  double radius;  ///< Of its body or its blast; 0 or more.
  double time_left;  ///< Seconds until it expires; 0 for no limit.
} SkuaThreat;
SKUA_API SkuaThreat skua_threat_defaults(void);

/// What a threat will do if the evader holds its course.
typedef struct SkuaWarning {
  SkuaStatus status;  ///< ok if it will hit; unreachable if no threat will.
  int32_t threat;  ///< Its index; -1 if there are no valid threats.
  double time;  ///< Seconds until the hit, or until the closest approach.
  double gap;  ///< Between the two surfaces at that time; 0 for a hit.
} SkuaWarning;
SKUA_API SkuaWarning skua_warning_defaults(void);

/// How an evader dodges.
typedef struct SkuaDodgeSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaVec3 plane_normal;  ///< Of a flat game, to keep the dodge in its plane; zero in a 3D game.
  double plan_interval;  ///< Seconds between plans; 0 or more. Longer is cheaper, but easier to hit.
  SkuaVec3 world_up;  ///< Heights and pitch are measured along this. The limits below need it.
  bool has_floor;  ///< Whether `floor` counts.
  bool has_ceiling;  ///< Whether `ceiling` counts.
  uint8_t padding1[6];
  double floor;  ///< The least height of its hull.
  double ceiling;  ///< The greatest height of its hull.
  double max_pitch;  ///< The steepest climb or dive, radians; 0 for no limit.
  double decoy_time;  ///< Seconds before a hit that it cannot escape, to call for a decoy; 0 or more.
} SkuaDodgeSettings;
SKUA_API void skua_dodge_settings_init(SkuaDodgeSettings* value, uint32_t size);
static inline SkuaDodgeSettings skua_dodge_settings_defaults(void) {
  SkuaDodgeSettings value;
  skua_dodge_settings_init(&value, sizeof value);
  return value;
}

/// The evader's present plan. Keep one for each evader; zero is fresh.
typedef struct SkuaDodgeMemory {
  uint64_t opaque[32];  ///< Private.
} SkuaDodgeMemory;

/// What the evader should do for the next step.
typedef struct SkuaDodge {
  SkuaStatus status;  ///< ok if it expects to escape; limited if it can only delay the hit.
  uint8_t padding0[4];
  SkuaVec3 angular_velocity;  ///< Axis times radians per second; zero if it need not turn.
  SkuaVec3 velocity;  ///< The evader's velocity at the end of the step.
  int32_t threat;  ///< The index of the threat that would hit first; -1 for none.
  uint8_t padding1[4];
} SkuaDodge;
SKUA_API SkuaDodge skua_dodge_defaults(void);

/// An Evader in a flat game.
typedef struct SkuaEvader2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Length per second.
  double turn_rate;  ///< The most radians per second; 0 if it cannot turn.
  double radius;  ///< Of its bounding circle; 0 or more.
} SkuaEvader2D;
SKUA_API SkuaEvader2D skua_evader_2d_defaults(void);

/// A Dodge in a flat game.
typedef struct SkuaDodge2D {
  SkuaStatus status;  ///< ok if it expects to escape; limited if it can only delay the hit.
  uint8_t padding0[4];
  double angular_velocity;  ///< Radians per second; 0 if it need not turn.
  SkuaVec2 velocity;  ///< The evader's velocity at the end of the step.
  int32_t threat;  ///< The index of the threat that would hit first; -1 for none.
  uint8_t padding1[4];
} SkuaDodge2D;
SKUA_API SkuaDodge2D skua_dodge_2d_defaults(void);

/// Finds the threat that will hit first if the evader holds its course, or else the one that will come
/// nearest. A threat that can turn is assumed to be homing on the evader. Invalid threats are skipped.
SKUA_API SkuaWarning skua_first_threat(const SkuaEvader* evader, const SkuaThreat* threats,
    int32_t threat_count);

/// Chooses the turn that best escapes the threats. It learns how the most urgent one steers, simulates turns,
/// reversals and late breaks against the first three, and takes the one that they miss by most. If no threat
/// would hit, it holds its course as far as its limits allow. A fresh memory may put off its first plan by up
/// to `plan_interval`, so that evaders which start together do not all plan on the same ticks.
SKUA_API SkuaDodge skua_dodge(const SkuaEvader* evader, const SkuaThreat* threats, int32_t threat_count,
    SkuaDodgeMemory* memory, double dt, const SkuaDodgeSettings* settings);

/// Whether to drop a decoy now, after this tick's call to dodge() or dodge_2d(). It is true for one tick,
/// when a homing threat that cannot be escaped is within `decoy_time` of hitting, and then not again for that
/// long.
SKUA_API bool skua_should_drop_decoy(const SkuaDodgeMemory* memory);

/// The same functions in a flat game. The threats have z = 0.
SKUA_API SkuaWarning skua_first_threat_2d(const SkuaEvader2D* evader, const SkuaThreat* threats,
    int32_t threat_count);

/// In 2D. Chooses the turn that best escapes the threats. It learns how the most urgent one steers, simulates
/// turns, reversals and late breaks against the first three, and takes the one that they miss by most. If no
/// threat would hit, it holds its course as far as its limits allow. A fresh memory may put off its first
/// plan by up to `plan_interval`, so that evaders which start together do not all plan on the same ticks.
SKUA_API SkuaDodge2D skua_dodge_2d(const SkuaEvader2D* evader, const SkuaThreat* threats,
    int32_t threat_count, SkuaDodgeMemory* memory, double dt, const SkuaDodgeSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
