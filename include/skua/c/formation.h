// Generated from the C++ headers by ./dev bindings. Do not edit.
// Formations: the places round a leader, which wingman takes which, and how fast the leader may go.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_FORMATION_H
#define SKUA_C_FORMATION_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t SkuaFormationShape;
enum {
  SKUA_FORMATION_SHAPE_WEDGE = 0,  ///< A V, with the leader at its tip.
  SKUA_FORMATION_SHAPE_LINE = 1,  ///< Side by side, with the leader in the middle.
  SKUA_FORMATION_SHAPE_COLUMN = 2,  ///< One behind another, with the leader in front.
  SKUA_FORMATION_SHAPE_RING = 3,  ///< A level circle round the leader.
  SKUA_FORMATION_SHAPE_SPHERE = 4,  ///< All round the leader. In 2D it is a ring.
};

/// One ship of a formation. Set the first four fields on each tick, and keep the last two. In 2D, z is 0.
typedef struct SkuaWingman {
  SkuaVec3 position;  ///< In a wrapped world, the copy nearest to the leader.
  SkuaVec3 velocity;  ///< Length per second.
  double acceleration;  ///< From its main engine; 0 or more.
  double max_speed;  ///< 0 for no limit.
  int32_t place;  ///< The index of its place, or -1 for a new wingman.
  uint8_t padding0[4];
  SkuaVec3 offset;  ///< Of that place from the leader, as (forward, left, up), for follow().
  uint8_t padding1[32];
} SkuaWingman;
SKUA_API SkuaWingman skua_wingman_defaults(void);

typedef struct SkuaFormationSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaFormationShape shape;  ///< It may be changed on any tick.
  double spacing;  ///< Between the centres of neighbours; above 0.
  SkuaVec3 world_up;  ///< The formation keeps level with this; any length but 0. Not used in 2D.
} SkuaFormationSettings;
SKUA_API void skua_formation_settings_init(SkuaFormationSettings* value, uint32_t size);
static inline SkuaFormationSettings skua_formation_settings_defaults(void) {
  SkuaFormationSettings value;
  skua_formation_settings_init(&value, sizeof value);
  return value;
}

/// What to pass to follow(), and to the leader's own order.
typedef struct SkuaFormation {
  SkuaStatus status;  ///< limited while a wingman is more than a spacing from its place.
  uint8_t padding0[4];
  SkuaQuat frame;  ///< Rotates (forward, left, up) into the world's axes.
  SkuaVec3 frame_angular_velocity;  ///< Axis times radians per second.
  double pace;  ///< The leader's speed that every wingman can keep up with; use it as a `closing_speed`.
  uint8_t padding1[56];
} SkuaFormation;
SKUA_API SkuaFormation skua_formation_defaults(void);

/// A Formation in a flat game.
typedef struct SkuaFormation2D {
  SkuaStatus status;  ///< limited while a wingman is more than a spacing from its place.
  uint8_t padding0[4];
  double frame_angle;  ///< Radians: the way that the formation faces.
  double frame_angular_velocity;  ///< Radians per second.
  double pace;  ///< The leader's speed that every wingman can keep up with; use it as a `closing_speed`.
  uint8_t padding1[32];
} SkuaFormation2D;
SKUA_API SkuaFormation2D skua_formation_2d_defaults(void);

/// What a formation remembers between ticks. Zero is fresh.
typedef struct SkuaFormationMemory {
  uint64_t opaque[24];
} SkuaFormationMemory;

/// The number of doubles of scratch that arrange_formation() needs, in 2D too; 0 for over 500 wingmen.
SKUA_API int32_t skua_formation_scratch_count(int32_t wingman_count);

/// Gives each wingman a place, so that their paths there are short and do not cross. It deals the places
/// again when a wingman joins or is left out, the settings change, or the leader reverses. The formation
/// faces along the leader's velocity, and turns no faster than its wingmen can follow. It starts facing along
/// `heading`.
SKUA_API SkuaFormation skua_arrange_formation(SkuaVec3 position, SkuaVec3 velocity, SkuaVec3 heading,
    SkuaWingman* wingmen, int32_t wingman_count, double* scratch, int32_t scratch_count,
    SkuaFormationMemory* memory, double dt, const SkuaFormationSettings* settings);

/// In 2D. Gives each wingman a place, so that their paths there are short and do not cross. It deals the
/// places again when a wingman joins or is left out, the settings change, or the leader reverses. The
/// formation faces along the leader's velocity, and turns no faster than its wingmen can follow. It starts
/// facing along `heading`.
SKUA_API SkuaFormation2D skua_arrange_formation_2d(SkuaVec2 position, SkuaVec2 velocity, double angle,
    SkuaWingman* wingmen, int32_t wingman_count, double* scratch, int32_t scratch_count,
    SkuaFormationMemory* memory, double dt, const SkuaFormationSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
