// Generated from the C++ headers by ./dev bindings. Do not edit.
// For the hunted: what will arrive first, and how to get out of its way.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_EVADE_H
#define SKUA_C_EVADE_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The one who dodges. It keeps its speed and turns its velocity.
typedef struct SkuaEvader {
  SkuaVec3 position;  ///< In the game's units.
  SkuaVec3 velocity;  ///< Per second.
  double turn_rate;  ///< Radians a second at most.
  double radius;  ///< Of a sphere round its hull.
} SkuaEvader;
SKUA_API SkuaEvader skua_evader_defaults(void);

/// A projectile on its way.
typedef struct SkuaThreat {
  SkuaVec3 position;  ///< In a wrapped world, the copy from wrap_near.
  SkuaVec3 velocity;  ///< Per second.
  double turn_rate;  ///< Radians a second that it can turn; 0 for a shot that flies straight.
  double radius;  ///< Of its body or blast.
  double time_left;  ///< Seconds until it is spent; 0 for no limit.
} SkuaThreat;
SKUA_API SkuaThreat skua_threat_defaults(void);

/// The threat that matters most if the evader holds its course: the first to hit, or else the nearest miss.
typedef struct SkuaWarning {
  SkuaStatus status;  ///< ok when it will hit, unreachable when nothing will.
  int32_t threat;  ///< Its index; -1 when there are none.
  double time;  ///< Seconds until it hits or is nearest.
  double gap;  ///< Between the two surfaces then; 0 for a hit.
} SkuaWarning;
SKUA_API SkuaWarning skua_warning_defaults(void);

/// How an evader dodges.
typedef struct SkuaDodgeSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaVec3 plane_normal;  ///< In a flat game, keeps the dodge in its plane; otherwise zero.
  double plan_interval;  ///< Seconds between plans; longer is cheaper and easier to hit.
} SkuaDodgeSettings;
SKUA_API void skua_dodge_settings_init(SkuaDodgeSettings* value, uint32_t size);
static inline SkuaDodgeSettings skua_dodge_settings_defaults(void) {
  SkuaDodgeSettings value;
  skua_dodge_settings_init(&value, sizeof value);
  return value;
}

/// An evader's plan. Zero is fresh.
typedef struct SkuaDodgeMemory {
  uint64_t opaque[32];  ///< Private.
} SkuaDodgeMemory;

/// What the evader should do for the next step.
typedef struct SkuaDodge {
  SkuaStatus status;  ///< ok when it expects to escape; limited when it can only put off the hit.
  uint8_t padding0[4];
  SkuaVec3 angular_velocity;  ///< Axis times radians a second; zero when it need not turn.
  SkuaVec3 velocity;  ///< At the end of the step.
  int32_t threat;  ///< The index of the threat that it fears most; -1 for none.
  uint8_t padding1[4];
} SkuaDodge;
SKUA_API SkuaDodge skua_dodge_defaults(void);

typedef struct SkuaEvader2D {
  SkuaVec2 position;  ///< In the game's units.
  SkuaVec2 velocity;  ///< Per second.
  double turn_rate;  ///< Radians a second at most.
  double radius;  ///< Of a circle round its hull.
} SkuaEvader2D;
SKUA_API SkuaEvader2D skua_evader_2d_defaults(void);

typedef struct SkuaDodge2D {
  SkuaStatus status;  ///< ok when it expects to escape; limited when it can only put off the hit.
  uint8_t padding0[4];
  double angular_velocity;  ///< Radians a second; 0 when it need not turn.
  SkuaVec2 velocity;  ///< At the end of the step.
  int32_t threat;  ///< The index of the threat that it fears most; -1 for none.
  uint8_t padding1[4];
} SkuaDodge2D;
SKUA_API SkuaDodge2D skua_dodge_2d_defaults(void);

/// Threats that are not numbers are passed over.
SKUA_API SkuaWarning skua_first_threat(const SkuaEvader* evader, const SkuaThreat* threats,
    int32_t threat_count);

/// Plays out turns and reversals against the three threats that come soonest, each leading it as hard as it
/// can turn, and takes the one that they miss by most.
SKUA_API SkuaDodge skua_dodge(const SkuaEvader* evader, const SkuaThreat* threats, int32_t threat_count,
    SkuaDodgeMemory* memory, double dt, const SkuaDodgeSettings* settings);

/// The same functions in a flat game. The threats have z = 0.
SKUA_API SkuaWarning skua_first_threat_2d(const SkuaEvader2D* evader, const SkuaThreat* threats,
    int32_t threat_count);

/// In a flat game. Plays out turns and reversals against the three threats that come soonest, each leading it
/// as hard as it can turn, and takes the one that they miss by most.
SKUA_API SkuaDodge2D skua_dodge_2d(const SkuaEvader2D* evader, const SkuaThreat* threats,
    int32_t threat_count, SkuaDodgeMemory* memory, double dt, const SkuaDodgeSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
