// Generated from the C++ headers by ./dev bindings. Do not edit.
// Where to point a gun so that an unguided shot meets its target.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_AIM_H
#define SKUA_C_AIM_H

#include <skua/c/batch.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Which of the paths under gravity to take. Without gravity both mean the earliest hit.
typedef int32_t SkuaTrajectory;
enum {
  SKUA_TRAJECTORY_LOW = 0,  ///< The earliest hit.
  SKUA_TRAJECTORY_HIGH = 1,  ///< The latest: a lob.
};

/// Why a shot cannot hit. Each reason also says what the direction in the result then means.
typedef int32_t SkuaMissReason;
enum {
  SKUA_MISS_REASON_NONE = 0,  ///< It hits.
  SKUA_MISS_REASON_OUTRUN = 1,  ///< The target gets away. The direction passes nearest to it.
  /// Gravity or drag stops the shot. The direction needs the least extra speed.
  SKUA_MISS_REASON_FALLS_SHORT = 2,
  SKUA_MISS_REASON_OUT_OF_RANGE = 3,  ///< The shot ends first. The direction would hit if it flew on.
  /// The target is nearer to the pivot than the muzzle is. The direction is straight at it.
  SKUA_MISS_REASON_TOO_CLOSE = 4,
  /// The target is so nearly overhead that a muzzle set to one side cannot point at it.
  SKUA_MISS_REASON_BLIND_SPOT = 5,
  /// The search ran out of steps, as for a target circling far faster than the shot flies.
  SKUA_MISS_REASON_UNRESOLVED = 6,
  SKUA_MISS_REASON_BAD_INPUT = 7,  ///< An argument is out of range or not a number.
};

/// The gun. Its muzzle may be offset from its pivot, and rotates about the pivot as it aims.
typedef struct SkuaShooter {
  SkuaVec3 position;  ///< Of the gun's pivot.
  SkuaVec3 velocity;  ///< Units a second.
  double muzzle_forward;  ///< Along the barrel from the pivot, 0 or more.
  double muzzle_side;  ///< From the pivot along cross(up, barrel).
  double muzzle_up;  ///< From the pivot along the gun's own up, which tilts with the barrel.
  SkuaVec3 up;  ///< The yaw axis, which orients `muzzle_side`, `muzzle_up` and a weave.
} SkuaShooter;
SKUA_API SkuaShooter skua_shooter_defaults(void);

/// What is fired.
typedef struct SkuaShot {
  double speed;  ///< At the muzzle, units a second; may be 0 only for a shot that accelerates.
  double range;  ///< How far its own speed and motor would carry it without drag; 0 for no limit.
  double lifetime;  ///< The longest flight, seconds; 0 for no limit.
  double inherit_share;  ///< The fraction of the shooter's velocity that it keeps, 0 to 1.
  double drag;  ///< Linear, on its whole velocity, 1/s, 0 or more.
  double acceleration;  ///< Of its motor, along the launch direction, units/s², 0 or more.
  double burn_time;  ///< How long the motor runs, seconds; 0 for no limit.
  bool instant;  ///< Hitscan, like an infinite speed: it arrives at once; only `range` applies.
  uint8_t padding0[7];
} SkuaShot;
SKUA_API SkuaShot skua_shot_defaults(void);

/// What is fired at. It is expected to keep its acceleration and its turn.
typedef struct SkuaAimTarget {
  SkuaVec3 position;  ///< Now.
  SkuaVec3 velocity;  ///< Units a second.
  SkuaVec3 acceleration;  ///< Fixed in the world, units/s². Include gravity if the target falls.
  SkuaVec3 angular_velocity;  ///< How its velocity turns: axis times radians a second.
} SkuaAimTarget;
SKUA_API SkuaAimTarget skua_aim_target_defaults(void);

typedef struct SkuaAimSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaVec3 gravity;  ///< Acts on the shot only, units/s².
  SkuaTrajectory trajectory;  ///< Direct fire or a lob.
  uint8_t padding1[4];
  /// The engine's physics tick, seconds; 0 for smooth motion. In each tick the shot gains gravity and thrust,
  /// has its velocity scaled by 1 - drag * step, and then moves.
  double step;
  double quadratic_drag;  ///< The shot's deceleration over its speed squared, 1/unit, 0 or more.
} SkuaAimSettings;
SKUA_API void skua_aim_settings_init(SkuaAimSettings* value, uint32_t size);
static inline SkuaAimSettings skua_aim_settings_defaults(void) {
  SkuaAimSettings value;
  skua_aim_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaAimResult {
  SkuaStatus status;  ///< `ok`, `unreachable` or `invalid`.
  SkuaMissReason reason;  ///< Why, unless `ok`.
  SkuaVec3 direction;  ///< For the barrel; always a unit vector.
  double time;  ///< Of flight to the hit or the nearest miss, seconds.
  SkuaVec3 point;  ///< Where the target is at that time.
  SkuaVec3 muzzle;  ///< Where the shot starts.
  SkuaVec3 velocity;  ///< The shot's starting velocity; zero for hitscan.
} SkuaAimResult;
SKUA_API SkuaAimResult skua_aim_result_defaults(void);

/// The fields of Shooter and AimTarget for many guns.
typedef struct SkuaAimInputs {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaColumn position;  ///< Vectors; required.
  SkuaColumn velocity;  ///< Vectors.
  SkuaColumn muzzle_forward;  ///< Numbers.
  SkuaColumn speed;  ///< Numbers, in place of the shot's. Leave it out if all have that.
  SkuaColumn target_position;  ///< Vectors; required.
  SkuaColumn target_velocity;  ///< Vectors.
  SkuaColumn target_acceleration;  ///< Vectors.
} SkuaAimInputs;
SKUA_API void skua_aim_inputs_init(SkuaAimInputs* value, uint32_t size);
static inline SkuaAimInputs skua_aim_inputs_defaults(void) {
  SkuaAimInputs value;
  skua_aim_inputs_init(&value, sizeof value);
  return value;
}

/// The fields of AimResult that the game wants. Each may be the same column as an input.
typedef struct SkuaAimOutputs {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaColumn status;  ///< Numbers: each Status's value.
  SkuaColumn direction;  ///< Vectors.
  SkuaColumn time;  ///< Numbers.
  SkuaColumn point;  ///< Vectors.
} SkuaAimOutputs;
SKUA_API void skua_aim_outputs_init(SkuaAimOutputs* value, uint32_t size);
static inline SkuaAimOutputs skua_aim_outputs_defaults(void) {
  SkuaAimOutputs value;
  skua_aim_outputs_init(&value, sizeof value);
  return value;
}

/// A gun that yaws and pitches. Yaw runs from `forward` towards cross(up, forward), pitch towards `up`.
typedef struct SkuaTurret {
  SkuaVec3 forward;  ///< Where yaw 0 points now; it turns with the hull.
  SkuaVec3 up;  ///< The yaw axis now; not along `forward`.
  double yaw;  ///< Now, radians.
  double pitch;  ///< Now, radians.
  double yaw_rate;  ///< Radians a second; 0 for no limit.
  double pitch_rate;  ///< Radians a second; 0 for no limit.
  double min_yaw;  ///< The arc's start, radians. An arc that faces backwards is pi/2 to 3 pi/2.
  double max_yaw;  ///< Its end, not below the start; a whole turn or more means no stops.
  double min_pitch;  ///< Radians, from -pi/2.
  double max_pitch;  ///< Radians, from `min_pitch` to pi/2.
  double angle_tolerance;  ///< How near counts as on target, radians, 0 or more.
} SkuaTurret;
SKUA_API SkuaTurret skua_turret_defaults(void);

typedef struct SkuaTurretStep {
  SkuaStatus status;  ///< `ok` on target, `limited` on its way, `unreachable` outside the arcs.
  uint8_t padding0[4];
  double yaw;  ///< After the step, radians; in the range that `min_yaw` and `max_yaw` use.
  double pitch;  ///< After the step, radians.
  SkuaVec3 direction;  ///< Of the barrel after the step.
  bool on_target;  ///< Within the tolerance: fire.
  uint8_t padding1[7];
  double time_to_go;  ///< Until it stops slewing, if the direction stays the same, seconds.
} SkuaTurretStep;
SKUA_API SkuaTurretStep skua_turret_step_defaults(void);

/// The flaws that make a gunner beatable. With the defaults it aims perfectly.
typedef struct SkuaGunnerSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  uint64_t seed;  ///< The same seed makes the same mistakes; give each gunner its own.
  double reaction_delay;  ///< Seconds to notice a target, and each change in its motion.
  double reaction_spread;  ///< The seed moves the delay by up to this fraction of it either way, 0 to 1.
  double lead_share;  ///< 0 aims at the target, 1 leads it fully, more overshoots; 0 or more.
  double error_angle;  ///< The standard deviation on each axis, radians, 0 or more.
  double error_time;  ///< Seconds in which the error drifts to a new value; above 0.
  double weave;  ///< How far the aim sweeps to each side, about the shooter's up, radians.
  double weave_period;  ///< Seconds for a sweep there and back; above 0.
  SkuaVec3 plane_normal;  ///< In a 2D game, keeps error and weave in its plane; otherwise zero.
  double command_delay;  ///< Seconds from this call until the shot is fired, as over a network; 0 or more.
} SkuaGunnerSettings;
SKUA_API void skua_gunner_settings_init(SkuaGunnerSettings* value, uint32_t size);
static inline SkuaGunnerSettings skua_gunner_settings_defaults(void) {
  SkuaGunnerSettings value;
  skua_gunner_settings_init(&value, sizeof value);
  return value;
}

/// One per gunner. Zero it when the gunner takes a new target.
typedef struct SkuaGunnerMemory {
  uint64_t opaque[128];  ///< Private.
} SkuaGunnerMemory;

typedef struct SkuaShooter2D {
  SkuaVec2 position;  ///< Of the gun's pivot.
  SkuaVec2 velocity;  ///< Units a second.
  double muzzle_forward;  ///< Along the barrel from the pivot, 0 or more.
  double muzzle_side;  ///< From the pivot towards +y when the barrel is along +x.
} SkuaShooter2D;
SKUA_API SkuaShooter2D skua_shooter_2d_defaults(void);

typedef struct SkuaAimTarget2D {
  SkuaVec2 position;  ///< Now.
  SkuaVec2 velocity;  ///< Units a second.
  SkuaVec2 acceleration;  ///< Fixed in the world, units/s².
  double angular_velocity;  ///< How its velocity turns, radians a second.
} SkuaAimTarget2D;
SKUA_API SkuaAimTarget2D skua_aim_target_2d_defaults(void);

typedef struct SkuaAimSettings2D {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaVec2 gravity;  ///< Acts on the shot only, units/s².
  SkuaTrajectory trajectory;  ///< Direct fire or a lob.
  uint8_t padding1[4];
  double step;  ///< The engine's physics tick, as in 3D; 0 for smooth motion.
  double quadratic_drag;  ///< The shot's deceleration over its speed squared, 1/unit, 0 or more.
} SkuaAimSettings2D;
SKUA_API void skua_aim_settings_2d_init(SkuaAimSettings2D* value, uint32_t size);
static inline SkuaAimSettings2D skua_aim_settings_2d_defaults(void) {
  SkuaAimSettings2D value;
  skua_aim_settings_2d_init(&value, sizeof value);
  return value;
}

typedef struct SkuaAimResult2D {
  SkuaStatus status;  ///< As in 3D.
  SkuaMissReason reason;  ///< Why, unless `ok`.
  SkuaVec2 direction;  ///< For the barrel; always a unit vector.
  double angle;  ///< The same in radians, -pi to pi.
  double time;  ///< Of flight to the hit or the nearest miss, seconds.
  SkuaVec2 point;  ///< Where the target is at that time.
  SkuaVec2 muzzle;  ///< Where the shot starts.
  SkuaVec2 velocity;  ///< The shot's starting velocity; zero for hitscan.
} SkuaAimResult2D;
SKUA_API SkuaAimResult2D skua_aim_result_2d_defaults(void);

typedef struct SkuaTurret2D {
  double hull_angle;  ///< The hull's angle in the world now, radians.
  double yaw;  ///< The barrel's angle from the hull's now, radians.
  double yaw_rate;  ///< Radians a second; 0 for no limit.
  double min_yaw;  ///< The arc's start, radians.
  double max_yaw;  ///< Its end, not below the start; a whole turn or more means no stops.
  double angle_tolerance;  ///< How near counts as on target, radians, 0 or more.
} SkuaTurret2D;
SKUA_API SkuaTurret2D skua_turret_2d_defaults(void);

typedef struct SkuaTurretStep2D {
  SkuaStatus status;  ///< `ok` on target, `limited` on its way, `unreachable` outside the arc.
  uint8_t padding0[4];
  double yaw;  ///< From the hull after the step, radians.
  SkuaVec2 direction;  ///< Of the barrel in the world after the step.
  bool on_target;  ///< Within the tolerance: fire.
  uint8_t padding1[7];
  double time_to_go;  ///< Until it stops slewing, if the direction stays the same, seconds.
} SkuaTurretStep2D;
SKUA_API SkuaTurretStep2D skua_turret_step_2d_defaults(void);

/// The direction in which to fire now, so that the shot meets the moving target.
SKUA_API SkuaAimResult skua_aim(const SkuaShooter* shooter, const SkuaShot* shot,
    const SkuaAimTarget* target, const SkuaAimSettings* settings);

/// `aim` for `row_count` guns, with the same bits as single calls. Straight shots use SIMD. Returns invalid
/// if any gun was; if a required column is missing, nothing is written.
SKUA_API SkuaStatus skua_aim_batch(const SkuaAimInputs* inputs, const SkuaAimOutputs* outputs,
    int32_t row_count, const SkuaShot* shot, const SkuaAimSettings* settings);

/// As `aim`, for a barrel fixed at `elevation` radians above the level, whose charge varies: the result's
/// `velocity` has the speed that hits. The shot's `speed` is the greatest allowed, or 0 for no limit. The gun
/// yaws about gravity, which must not be zero. Hitscan is invalid, and `trajectory` is ignored.
SKUA_API SkuaAimResult skua_aim_charge(const SkuaShooter* shooter, const SkuaShot* shot,
    const SkuaAimTarget* target, double elevation, const SkuaAimSettings* settings);

/// Fills `points` with a shot's path at even times from the muzzle to `duration` seconds, for a warning line.
/// A single point is the path's end. `limited` when range or lifetime cut the path short. A hitscan shot's
/// points run to its range.
SKUA_API SkuaPreview skua_preview_shot(const SkuaShooter* shooter, const SkuaShot* shot,
    SkuaVec3 direction, double duration, SkuaVec3* points, int32_t point_count,
    const SkuaAimSettings* settings);

/// The reason as lower-case words joined by underscores.
SKUA_API const char* skua_miss_reason_name(SkuaMissReason reason);

/// Turns a turret towards a direction for `dt` seconds, never through the sector outside its yaw limits.
SKUA_API SkuaTurretStep skua_slew_turret(const SkuaTurret* turret, SkuaVec3 direction, double dt);

/// As `aim`, by a gunner with flaws; call it every tick. The status is `limited` until the gunner has
/// reacted: hold fire. `time` and `point` are the hit that the gunner expects.
SKUA_API SkuaAimResult skua_aim_gunner(const SkuaShooter* shooter, const SkuaShot* shot,
    const SkuaAimTarget* target, SkuaGunnerMemory* memory, double dt, const SkuaGunnerSettings* gunner,
    const SkuaAimSettings* settings);

/// `aim` in 2D.
SKUA_API SkuaAimResult2D skua_aim_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    const SkuaAimTarget2D* target, const SkuaAimSettings2D* settings);

/// `aim_charge` in 2D, seen from the side.
SKUA_API SkuaAimResult2D skua_aim_charge_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    const SkuaAimTarget2D* target, double elevation, const SkuaAimSettings2D* settings);

/// `preview_shot` in 2D.
SKUA_API SkuaPreview skua_preview_shot_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    SkuaVec2 direction, double duration, SkuaVec2* points, int32_t point_count,
    const SkuaAimSettings2D* settings);

/// `slew_turret` in 2D.
SKUA_API SkuaTurretStep2D skua_slew_turret_2d(const SkuaTurret2D* turret, SkuaVec2 direction, double dt);

/// `aim_gunner` in 2D; `plane_normal` is ignored.
SKUA_API SkuaAimResult2D skua_aim_gunner_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    const SkuaAimTarget2D* target, SkuaGunnerMemory* memory, double dt, const SkuaGunnerSettings* gunner,
    const SkuaAimSettings2D* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
