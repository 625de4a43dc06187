// Generated from the C++ headers by ./dev bindings. Do not edit.
// Optional stages around a homing law: deliberate flaws ("feel"), terrain avoidance, roll, path previews and
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_TORPEDO_H
#define SKUA_C_TORPEDO_H

#include <skua/c/homing.h>
#include <skua/c/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A projectile's deliberate flaws, and how its speed and turn rate vary in flight. The defaults change
/// nothing.
typedef struct SkuaFeelSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  uint64_t seed;  ///< The same seed makes the same mistakes; give each projectile its own.
  double reaction_delay;  ///< Seconds to notice a target, and each change in its motion.
  double reaction_spread;  ///< The seed moves the delay by up to this fraction of it either way, 0 to 1.
  double lead_share;  ///< 0 chases the target, 1 leads it fully, more overshoots; 0 or more.
  double error_distance;  ///< The standard deviation on each axis across its path, a distance.
  double error_time;  ///< Seconds in which the error drifts to a new value; above 0.
  double weave;  ///< How far its course sweeps to each side, radians, up to 1; fades at the end.
  double weave_period;  ///< Seconds for a sweep there and back; above 0.
  SkuaVec3 plane_normal;  ///< In a 2D game, keeps error and weave in its plane; otherwise zero.
  SkuaCurve turn_by_distance;  ///< Maps distance to the target to a factor on the turn rate.
  SkuaCurve turn_by_age;  ///< Maps seconds since the first call to a factor on the turn rate.
  SkuaCurve speed_by_distance;  ///< Maps distance to the target to a factor on the speed.
  SkuaCurve speed_by_age;  ///< Maps seconds since the first call to a factor on the speed.
} SkuaFeelSettings;
SKUA_API void skua_feel_settings_init(SkuaFeelSettings* value, uint32_t size);
static inline SkuaFeelSettings skua_feel_settings_defaults(void) {
  SkuaFeelSettings value;
  skua_feel_settings_init(&value, sizeof value);
  return value;
}

/// A projectile's age and what it has seen. Zero is fresh.
typedef struct SkuaFeelMemory {
  uint64_t opaque[112];  ///< Private.
} SkuaFeelMemory;

/// The chaser and target to pass to `home` or `home_batch` in place of the true ones.
typedef struct SkuaFelt {
  SkuaStatus status;  ///< limited until it has noticed the target.
  uint8_t padding0[4];
  SkuaChaser chaser;  ///< With its speed and turn rate scaled.
  SkuaHomingTarget target;  ///< With the delay, lead, error and weave applied.
} SkuaFelt;
SKUA_API SkuaFelt skua_felt_defaults(void);

/// An obstacle for `keep_clear_of_terrain`.
typedef struct SkuaSphere {
  SkuaVec3 position;  ///< In a wrapped world, the copy from wrap_near.
  double radius;  ///< 0 or more.
} SkuaSphere;
SKUA_API SkuaSphere skua_sphere_defaults(void);

/// What a projectile must not fly into. Heights are measured along HomingSettings::world_up.
typedef struct SkuaTerrain {
  bool has_floor;  ///< Whether `floor` counts.
  bool has_ceiling;  ///< Whether `ceiling` counts.
  uint8_t padding0[6];
  double floor;  ///< The least height.
  double ceiling;  ///< The greatest height.
  double clearance;  ///< The distance to keep from all of it, 0 or more.
  const SkuaSphere* spheres;  ///< Those nearby; each one costs time.
  int32_t sphere_count;  ///< 0 or more.
  uint8_t padding1[4];
} SkuaTerrain;
SKUA_API SkuaTerrain skua_terrain_defaults(void);

/// Shapes, and ground from a height field, for `keep_clear_of_level`. Either may be empty.
typedef struct SkuaLevel {
  const SkuaShape* shapes;  ///< Those nearby; each one costs time. Invalid ones are skipped.
  int32_t shape_count;  ///< 0 or more.
  uint8_t padding0[4];
  /// Of the ground above `origin`, along HomingSettings::world_up, row by row. An invalid height is a hole.
  const double* heights;
  int32_t height_count;  ///< A whole number of rows. In 2D, one row.
  int32_t columns;  ///< The heights in a row; 1 or more.
  SkuaVec3 origin;  ///< Where the first height is measured.
  SkuaVec3 column_step;  ///< From one height to the next in its row.
  SkuaVec3 row_step;  ///< From one row to the next; zero for one row.
  double clearance;  ///< The distance to keep from all of it, 0 or more.
  bool skim;  ///< It flies as low as the clearance allows, until it nears its target.
  uint8_t padding1[79];
} SkuaLevel;
SKUA_API SkuaLevel skua_level_defaults(void);

/// A body's roll after a step.
typedef struct SkuaUpright {
  SkuaStatus status;  ///< limited while it rolls as fast as it can.
  uint8_t padding0[4];
  SkuaVec3 up;  ///< Unit, at right angles to the heading.
  SkuaVec3 angular_velocity;  ///< About the heading; add it to the steer's.
} SkuaUpright;
SKUA_API SkuaUpright skua_upright_defaults(void);

/// One projectile's place in a volley.
typedef struct SkuaVolleySlot {
  int32_t index;  ///< From 0 to count - 1.
  int32_t count;  ///< Of projectiles in the volley.
  double spread;  ///< The angle between the middle heading and the outermost ones, radians.
} SkuaVolleySlot;
SKUA_API SkuaVolleySlot skua_volley_slot_defaults(void);

typedef struct SkuaFelt2D {
  SkuaStatus status;  ///< limited until it has noticed the target.
  uint8_t padding0[4];
  SkuaChaser2D chaser;  ///< With its speed and turn rate scaled.
  SkuaHomingTarget2D target;  ///< With the delay, lead, error and weave applied.
} SkuaFelt2D;
SKUA_API SkuaFelt2D skua_felt_2d_defaults(void);

/// Applies the flaws to a chaser and its target. Call it every tick, with the unscaled speed and turn rate.
SKUA_API SkuaFelt skua_apply_feel(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    SkuaFeelMemory* memory, double dt, const SkuaFeelSettings* settings);

/// Changes a law's steer by as little as is needed to keep the chaser out of the terrain. The status is
/// limited when it was changed, and unreachable when even the hardest turn may not be enough. Spheres that
/// are not numbers are ignored.
SKUA_API SkuaSteer skua_keep_clear_of_terrain(const SkuaChaser* chaser, const SkuaSteer* steer,
    const SkuaTerrain* terrain, double dt, const SkuaHomingSettings* settings);

/// As `keep_clear_of_terrain`, for a level. It follows a surface that hides the target, and gives up the
/// clearance on its final run, so that it can hit a target on the ground.
SKUA_API SkuaSteer skua_keep_clear_of_level(const SkuaChaser* chaser, const SkuaSteer* steer,
    const SkuaLevel* level, double dt, const SkuaHomingSettings* settings);

/// Circles a target at a range, as a shark does; call it in place of `home` until it is time to strike. The
/// status is limited if it needs a wider circle, and unreachable if the target is the faster.
SKUA_API SkuaSteer skua_circle_target(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    double range, double dt, const SkuaHomingSettings* settings);

/// Rolls a body's up towards the world's at no more than a rate in radians a second (0 for at once). Pointing
/// straight up or down, it keeps its roll.
SKUA_API SkuaUpright skua_hold_upright(SkuaVec3 heading, SkuaVec3 up, SkuaVec3 world_up, double roll_rate,
    double dt);

/// Writes where the chaser will be at even times from now to `duration` seconds, if the target holds its
/// velocity, for a warning line. It needs two points or more. ok when they end at a hit, and otherwise
/// limited.
SKUA_API SkuaPreview skua_preview_homing(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    const SkuaHomingMemory* memory, double duration, SkuaVec3* points, int32_t point_count,
    const SkuaHomingSettings* settings);

/// A slot's launch heading: on a cone about the middle one, or a fan in 2D.
SKUA_API SkuaVec3 skua_volley_heading(SkuaVec3 middle, const SkuaVolleySlot* slot,
    const SkuaHomingSettings* settings);

/// Changes a law's steer so that the chaser swings wide and arrives in `time_to_go` seconds, not sooner. With
/// a `cone` it keeps its target in sight, which limits how much it can delay.
SKUA_API SkuaSteer skua_arrive_together(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    const SkuaSteer* steer, const SkuaVolleySlot* slot, double time_to_go, double dt,
    const SkuaHomingSettings* settings);

/// `apply_feel` in 2D.
SKUA_API SkuaFelt2D skua_apply_feel_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    SkuaFeelMemory* memory, double dt, const SkuaFeelSettings* settings);

/// `keep_clear_of_terrain` in 2D. Spheres have z = 0, and a floor needs a `world_up` in the plane.
SKUA_API SkuaSteer2D skua_keep_clear_of_terrain_2d(const SkuaChaser2D* chaser, const SkuaSteer2D* steer,
    const SkuaTerrain* terrain, double dt, const SkuaHomingSettings* settings);

/// `keep_clear_of_level` in 2D. Heights and `skim` need a `world_up` in the plane.
SKUA_API SkuaSteer2D skua_keep_clear_of_level_2d(const SkuaChaser2D* chaser, const SkuaSteer2D* steer,
    const SkuaLevel* level, double dt, const SkuaHomingSettings* settings);

/// `circle_target` in 2D.
SKUA_API SkuaSteer2D skua_circle_target_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    double range, double dt, const SkuaHomingSettings* settings);

/// `preview_homing` in 2D.
SKUA_API SkuaPreview skua_preview_homing_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    const SkuaHomingMemory* memory, double duration, SkuaVec2* points, int32_t point_count,
    const SkuaHomingSettings* settings);

/// `arrive_together` in 2D.
SKUA_API SkuaSteer2D skua_arrive_together_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    const SkuaSteer2D* steer, const SkuaVolleySlot* slot, double time_to_go, double dt,
    const SkuaHomingSettings* settings);

/// A slot's launch angle in a fan about the middle one, from -pi to pi.
SKUA_API double skua_volley_angle_2d(double middle, const SkuaVolleySlot* slot);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
