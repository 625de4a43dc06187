// Generated from the C++ headers by ./dev bindings. Do not edit.
// Collision avoidance for a ship that must turn before it can accelerate.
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
  SkuaVec3 velocity;  ///< Length per second.
  /// Its present acceleration. This is assumed to last about twice as long as the ship needs to turn round or
  /// to move aside.
  SkuaVec3 acceleration;
  double radius;  ///< 0 or more.
  double agility;  ///< The acceleration that it could suddenly use; 0 for a rock.
} SkuaObstacle;
SKUA_API SkuaObstacle skua_obstacle_defaults(void);

/// A planned period of thrust.
typedef struct SkuaBurn {
  double start;  ///< Seconds from now; 0 or more.
  double duration;  ///< Seconds; 0 for no burn.
  SkuaVec3 change;  ///< The ship's change of velocity over the burn, after gravity and drag.
} SkuaBurn;
SKUA_API SkuaBurn skua_burn_defaults(void);

/// The ship that is to keep clear, and its plan.
typedef struct SkuaAvoider {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Length per second.
  SkuaVec3 heading;  ///< The direction of its thrust; any length but 0.
  double radius;  ///< Of its bounding sphere; 0 or more.
  double acceleration;  ///< What it has left after cancelling gravity and drag; 0 or more.
  double flip_time;  ///< Seconds to turn 180 degrees; 0 or more.
  double max_speed;  ///< 0 for no limit.
  SkuaVec3 plane_normal;  ///< Of a flat game; zero in a 3D game.
  SkuaBurn first_burn;  ///< The next burn that it would make with nothing in the way.
  SkuaBurn second_burn;  ///< The one after that.
} SkuaAvoider;
SKUA_API SkuaAvoider skua_avoider_defaults(void);

typedef struct SkuaAvoidSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  /// The gap to keep between hulls; 0 for the ship's own radius plus a twentieth of the obstacle's.
  double clearance;
  /// Scales the time that it looks ahead, which depends on how agile the ship is; above 0.
  double foresight;
  /// From 0 to 1. Of two ships, the one with the higher holds its course for longer, so the other gives way.
  double right_of_way;
  /// For keep_clear(): the seconds of avoiding without progress after which it is `stuck`; 0 to suit the
  /// ship.
  double stuck_time;
} SkuaAvoidSettings;
SKUA_API void skua_avoid_settings_init(SkuaAvoidSettings* value, uint32_t size);
static inline SkuaAvoidSettings skua_avoid_settings_defaults(void) {
  SkuaAvoidSettings value;
  skua_avoid_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaAvoidance {
  /// ok: the plan is clear. limited: make `change` instead. unreachable: no burn was found that avoids a
  /// collision, and `change` is the best attempt.
  SkuaStatus status;
  uint8_t padding0[4];
  SkuaVec3 change;  ///< The change of velocity to make now; zero if the status is ok.
  int32_t obstacle;  ///< The index of the most dangerous obstacle, or -1.
  uint8_t padding1[4];
  double time;  ///< Seconds to the collision, if the status is unreachable.
} SkuaAvoidance;
SKUA_API SkuaAvoidance skua_avoidance_defaults(void);

/// What avoidance remembers between ticks. Keep one for each ship, and zero it for each new order.
typedef struct SkuaAvoidMemory {
  uint64_t opaque[12];
} SkuaAvoidMemory;

/// Checks the ship's planned burns against the obstacles. If they come too near, it searches for a safe
/// change of velocity that is close to the plan. Ships that all call it prefer to pass on the same side.
/// Invalid obstacles are skipped. `dt` must be above 0.
SKUA_API SkuaAvoidance skua_avoid(const SkuaAvoider* ship, const SkuaObstacle* obstacles,
    int32_t obstacle_count, SkuaAvoidMemory* memory, double dt, const SkuaAvoidSettings* settings);

/// The distance within which an obstacle of at most this speed and radius can matter to avoid(). Use it as
/// the radius for find_near(). It is 0 for an invalid argument.
SKUA_API double skua_avoid_range(const SkuaAvoider* ship, double obstacle_speed, double obstacle_radius,
    const SkuaAvoidSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
