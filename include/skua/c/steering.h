// Generated from the C++ headers by ./dev bindings. Do not edit.
// Everyday orders for a ship: wander, patrol, flock and circle. They are the classic steering behaviours,
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_STEERING_H
#define SKUA_C_STEERING_H

#include <skua/c/pilot.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SkuaWanderSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double range;  ///< It stays about this near to the centre; above 0.
  double speed;  ///< The most that it flies at; 0 to suit the range.
  uint64_t seed;  ///< The same seed takes the same turns; give each ship its own.
} SkuaWanderSettings;
SKUA_API void skua_wander_settings_init(SkuaWanderSettings* value, uint32_t size);
static inline SkuaWanderSettings skua_wander_settings_defaults(void) {
  SkuaWanderSettings value;
  skua_wander_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaPatrolSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaApproachSettings approach;  ///< For every point.
  double pause;  ///< Seconds to stop at each point; 0 to pass through.
  bool loop;  ///< After the last point, it goes to the first, and not back the way it came.
  uint8_t padding1[7];
} SkuaPatrolSettings;
SKUA_API void skua_patrol_settings_init(SkuaPatrolSettings* value, uint32_t size);
static inline SkuaPatrolSettings skua_patrol_settings_defaults(void) {
  SkuaPatrolSettings value;
  skua_patrol_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaFlockSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double spacing;  ///< The distance to keep between the centres of neighbours; above 0.
  double speed;  ///< The speed to cruise at; 0 to suit the spacing.
  SkuaVec3 heading;  ///< The way that the flock should go; zero to leave that to it. In 2D, only x and y.
} SkuaFlockSettings;
SKUA_API void skua_flock_settings_init(SkuaFlockSettings* value, uint32_t size);
static inline SkuaFlockSettings skua_flock_settings_defaults(void) {
  SkuaFlockSettings value;
  skua_flock_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaCircleSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double range;  ///< The radius of the circle, between centres; above 0.
  double speed;  ///< Round the circle, relative to the goal. It is capped, and 0 asks for the cap.
  /// It circles anticlockwise about this axis, or if it is zero the way that it is already going. In 2D, only
  /// z.
  SkuaVec3 axis;
} SkuaCircleSettings;
SKUA_API void skua_circle_settings_init(SkuaCircleSettings* value, uint32_t size);
static inline SkuaCircleSettings skua_circle_settings_defaults(void) {
  SkuaCircleSettings value;
  skua_circle_settings_init(&value, sizeof value);
  return value;
}

/// Drifts about in smooth random curves, near a centre.
SKUA_API SkuaManoeuvre skua_wander(const SkuaCraft* craft, SkuaVec3 centre, SkuaPilotMemory* memory,
    double dt, const SkuaWanderSettings* settings);

/// In 2D. Drifts about in smooth random curves, near a centre.
SKUA_API SkuaManoeuvre2D skua_wander_2d(const SkuaCraft2D* craft, SkuaVec2 centre,
    SkuaPilotMemory* memory, double dt, const SkuaWanderSettings* settings);

/// Flies to each point in turn, and back again, for ever. It needs at least one point. `index` is the point
/// that it is flying to, and `arrived` is true while it pauses there.
SKUA_API SkuaManoeuvre skua_patrol(const SkuaCraft* craft, const SkuaVec3* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaPatrolSettings* settings);

/// In 2D. Flies to each point in turn, and back again, for ever. It needs at least one point. `index` is the
/// point that it is flying to, and `arrived` is true while it pauses there.
SKUA_API SkuaManoeuvre2D skua_patrol_2d(const SkuaCraft2D* craft, const SkuaVec2* points,
    int32_t point_count, SkuaPilotMemory* memory, double dt, const SkuaPatrolSettings* settings);

/// Flies with its neighbours as one of a flock: apart, aligned and together. Pass the other ships within
/// about four spacings, and the same list to keep_clear(). Invalid neighbours are skipped. In 2D, they have z
/// = 0.
SKUA_API SkuaManoeuvre skua_flock(const SkuaCraft* craft, const SkuaObstacle* neighbours,
    int32_t neighbour_count, SkuaPilotMemory* memory, double dt, const SkuaFlockSettings* settings);

/// In 2D. Flies with its neighbours as one of a flock: apart, aligned and together. Pass the other ships
/// within about four spacings, and the same list to keep_clear(). Invalid neighbours are skipped. In 2D, they
/// have z = 0.
SKUA_API SkuaManoeuvre2D skua_flock_2d(const SkuaCraft2D* craft, const SkuaObstacle* neighbours,
    int32_t neighbour_count, SkuaPilotMemory* memory, double dt, const SkuaFlockSettings* settings);

/// Circles a moving goal under power. `arrived` is true within a tenth of the range from the circle.
SKUA_API SkuaManoeuvre skua_circle(const SkuaCraft* craft, const SkuaGoal* goal, SkuaPilotMemory* memory,
    double dt, const SkuaCircleSettings* settings);

/// In 2D. Circles a moving goal under power. `arrived` is true within a tenth of the range from the circle.
SKUA_API SkuaManoeuvre2D skua_circle_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaCircleSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
