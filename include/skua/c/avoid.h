// Generated from the C++ headers by ./dev bindings. Do not edit.
// Keeping clear of ships and obstacles, for a ship that must turn before it can push.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_AVOID_H
#define SKUA_C_AVOID_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A sphere to keep clear of.
typedef struct SkuaObstacle {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Per second.
  SkuaVec3 acceleration;  ///< Now; it is taken to last about as long as the ship takes to turn round.
  double radius;  ///< 0 or more.
  double agility;  ///< The acceleration that it may suddenly use: a ship's own, 0 for a rock.
} SkuaObstacle;
SKUA_API SkuaObstacle skua_obstacle_defaults(void);

/// A planned stretch of thrust.
typedef struct SkuaBurn {
  double start;  ///< Seconds from now; 0 or more.
  double duration;  ///< Seconds; 0 for no burn.
  SkuaVec3 change;  ///< Of the ship's velocity over it, net of gravity and drag.
} SkuaBurn;
SKUA_API SkuaBurn skua_burn_defaults(void);

/// The ship that keeps clear.
typedef struct SkuaAvoider {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Per second.
  SkuaVec3 heading;  ///< The way that its engine pushes; any length but 0.
  double radius;  ///< 0 or more.
  double acceleration;  ///< That it has to spare; 0 or more.
  double flip_time;  ///< Seconds to turn right round; 0 or more.
  double max_speed;  ///< 0 for no limit.
  SkuaVec3 plane_normal;  ///< Of the plane that it keeps to; zero in 3D.
  SkuaBurn first_burn;  ///< What it would do with nothing in the way.
  SkuaBurn second_burn;  ///< And after that.
} SkuaAvoider;
SKUA_API SkuaAvoider skua_avoider_defaults(void);

typedef struct SkuaAvoidSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  /// The gap to keep between hulls; 0 for the ship's own radius plus a twentieth of the obstacle's.
  double clearance;
  /// How far to look ahead, as a multiple of what the ship's agility calls for; above 0.
  double foresight;
} SkuaAvoidSettings;
SKUA_API void skua_avoid_settings_init(SkuaAvoidSettings* value, uint32_t size);
static inline SkuaAvoidSettings skua_avoid_settings_defaults(void) {
  SkuaAvoidSettings value;
  skua_avoid_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaAvoidance {
  /// ok: the plan is clear. limited: make the burn below instead. unreachable: no burn found avoids contact.
  SkuaStatus status;
  uint8_t padding0[4];
  SkuaVec3 change;  ///< The change of velocity to make now, unless the status is ok.
  int32_t obstacle;  ///< The index of the most pressing obstacle, or -1.
  uint8_t padding1[4];
  double time;  ///< Seconds, when unreachable.
} SkuaAvoidance;
SKUA_API SkuaAvoidance skua_avoidance_defaults(void);

/// One for each ship; zero is fresh.
typedef struct SkuaAvoidMemory {
  uint64_t opaque[12];
} SkuaAvoidMemory;

/// Checks the ship's plan against the obstacles and, if it comes too near, finds the least change that does
/// not. Ships that all call it pass each other on the same side. Obstacles that are not numbers are skipped.
SKUA_API SkuaAvoidance skua_avoid(const SkuaAvoider* ship, const SkuaObstacle* obstacles,
    int32_t obstacle_count, SkuaAvoidMemory* memory, double dt, const SkuaAvoidSettings* settings);

/// How far away an obstacle of at most this speed and radius can matter: the radius for find_near().
SKUA_API double skua_avoid_range(const SkuaAvoider* ship, double obstacle_speed, double obstacle_radius,
    const SkuaAvoidSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
