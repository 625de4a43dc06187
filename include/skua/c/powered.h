// Generated from the C++ headers by ./dev bindings. Do not edit.
// Homing for a missile in space: it has an engine, a turn rate and a tank, and no wings to turn with.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_POWERED_H
#define SKUA_C_POWERED_H

#include <skua/c/homing.h>
#include <skua/c/pilot.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SkuaPoweredSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  /// It boosts until its closing speed is this many times the fuel that is left; 0 or more. More arrives
  /// sooner, with less to steer by.
  double boost;
} SkuaPoweredSettings;
SKUA_API void skua_powered_settings_init(SkuaPoweredSettings* value, uint32_t size);
static inline SkuaPoweredSettings skua_powered_settings_defaults(void) {
  SkuaPoweredSettings value;
  skua_powered_settings_init(&value, sizeof value);
  return value;
}

/// What a powered missile has learnt about its target. Zero is fresh; reset it when the target changes.
typedef struct SkuaPoweredMemory {
  uint64_t opaque[32];  ///< Private.
} SkuaPoweredMemory;

/// Steers a missile for a step of dt seconds, above 0. `fuel` is the change of speed that is left in its
/// tank, 0 or more: take `throttle` times its acceleration times dt from it after each step. The craft's
/// `delta_v` is not used. It makes a short boost, and spreads the rest over the time to go. The status is
/// unreachable once it cannot hit, and `arrived` is true if it passes within the target's radius in this
/// step.
SKUA_API SkuaManoeuvre skua_home_powered(const SkuaCraft* craft, const SkuaHomingTarget* target,
    double fuel, SkuaPoweredMemory* memory, double dt, const SkuaPoweredSettings* settings);

/// In 2D. Steers a missile for a step of dt seconds, above 0. `fuel` is the change of speed that is left in
/// its tank, 0 or more: take `throttle` times its acceleration times dt from it after each step. The craft's
/// `delta_v` is not used. It makes a short boost, and spreads the rest over the time to go. The status is
/// unreachable once it cannot hit, and `arrived` is true if it passes within the target's radius in this
/// step.
SKUA_API SkuaManoeuvre2D skua_home_powered_2d(const SkuaCraft2D* craft, const SkuaHomingTarget2D* target,
    double fuel, SkuaPoweredMemory* memory, double dt, const SkuaPoweredSettings* settings);

/// Describes a powered missile to seek() and apply_feel(). For an invalid craft, they reject the result.
SKUA_API SkuaChaser skua_chaser_of(const SkuaCraft* craft);

/// In 2D. Describes a powered missile to seek() and apply_feel(). For an invalid craft, they reject the
/// result.
SKUA_API SkuaChaser2D skua_chaser_of_2d(const SkuaCraft2D* craft);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
