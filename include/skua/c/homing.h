// Generated from the C++ headers by ./dev bindings. Do not edit.
// Homing: steers a projectile with a limited speed and turn rate onto a moving target.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_HOMING_H
#define SKUA_C_HOMING_H

#include <skua/c/batch.h>
#include <skua/c/curve.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a projectile chooses its turn.
typedef int32_t SkuaHomingLaw;
enum {
  /// Predicts the target's path and flies the shortest way to meet it. Never orbits.
  SKUA_HOMING_LAW_AUTOMATIC = 0,
  SKUA_HOMING_LAW_PURSUIT = 1,  ///< Steers at the target.
  SKUA_HOMING_LAW_LEAD = 2,  ///< Steers at the target's position plus its velocity times the time to go.
  SKUA_HOMING_LAW_INTERCEPT = 3,  ///< As lead, and adds the target's acceleration when close.
  SKUA_HOMING_LAW_PN = 4,  ///< Proportional navigation: turns in proportion to the line of sight's rate.
  /// Zero-effort miss: corrects the miss that would result if both flew straight on.
  SKUA_HOMING_LAW_ZEM = 5,
  /// Ignores the turn rate: an artist's curve sets how sharply it turns as it closes in.
  SKUA_HOMING_LAW_CURVE = 6,
};

/// The projectile, now.
typedef struct SkuaChaser {
  SkuaVec3 position;  ///< In the game's units.
  SkuaVec3 heading;  ///< Where it points; any length but zero.
  double speed;  ///< Units a second, 1e-20 to 1e20; may be 0 if it has a max_speed to reach.
  double turn_rate;  ///< The fastest that it can turn, radians a second; 0 flies straight.
  SkuaVec3 velocity;  ///< Its true velocity if it slips sideways; zero when it flies along its heading.
  SkuaVec3 angular_velocity;  ///< Axis times radians a second; used only with turn_acceleration.
} SkuaChaser;
SKUA_API SkuaChaser skua_chaser_defaults(void);

/// The target, now.
typedef struct SkuaHomingTarget {
  SkuaVec3 position;  ///< In a wrapped world, the copy from wrap_near.
  SkuaVec3 velocity;  ///< Units a second.
  double radius;  ///< How near the centres must come for a hit; 0 if not known.
  SkuaVec3 half_axis;  ///< Of a long hull, as in Capsule: the default law may then aim at any part of it.
} SkuaHomingTarget;
SKUA_API SkuaHomingTarget skua_homing_target_defaults(void);

/// What one kind of projectile can do, and how it steers.
typedef struct SkuaHomingSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaHomingLaw law;  ///< How it chooses its turn.
  SkuaVec3 plane_normal;  ///< For a 2D game in 3D coordinates: its plane; otherwise zero.
  SkuaVec3 world_up;  ///< For pn, terrain, and level turns when any would do; zero for none.
  double max_speed;  ///< It speeds up to this; 0 keeps its speed.
  double acceleration;  ///< Speed gained a second; 0 for at once.
  double min_speed;  ///< With max_speed: it may slow to this for a tighter turn; 0 never slows.
  double deceleration;  ///< Speed lost a second; 0 for at once.
  double turn_acceleration;  ///< Its torque over its inertia, radians/s²; 0 for no limit.
  double angular_drag;  ///< Its engine's angular damping rate, 1/s: spin decays as exp(-rate t).
  double sideways_drag;  ///< The rate at which its sideways slip decays, 1/s; used if it has a velocity.
  double cone;  ///< automatic: keeps the target within this angle of its nose, radians; 0: any.
  double softness;  ///< pursuit, lead, intercept: turns less hard within this angle, radians, e.g. 0.1.
  double least_closing;  ///< Classic laws: a floor on closing speed over own speed; 0: tuned.
  double terminal_distance;  ///< intercept: adds acceleration within this range; 0: a second's flight.
  double filter_time;  ///< intercept: seconds over which the acceleration is smoothed.
  double gain;  ///< pn, zem: how hard it corrects, usually 3 to 10.
  bool turn_early;  ///< zem: divides the miss by the time to go, not by its square.
  uint8_t padding0[7];
  double tracking_distance;  ///< curve: the range where closeness is 0; 0: three seconds' flight.
  SkuaCurve turning;  ///< curve: maps closeness, 0 to 1, to the fraction of the angle turned in 0.02 s.
  double command_delay;  ///< automatic: seconds until a steer takes effect, if known; 0 to learn it.
} SkuaHomingSettings;
SKUA_API void skua_homing_settings_init(SkuaHomingSettings* value, uint32_t size);
static inline SkuaHomingSettings skua_homing_settings_defaults(void) {
  SkuaHomingSettings value;
  skua_homing_settings_init(&value, sizeof value);
  return value;
}

/// What a projectile has learnt about its target. Zero is fresh; reset it when the target changes.
typedef struct SkuaHomingMemory {
  uint64_t opaque[24];  ///< Private.
} SkuaHomingMemory;

/// What to do for the next step. Use the heading, or the angular velocity, or the angular acceleration.
typedef struct SkuaSteer {
  SkuaStatus status;  ///< limited while it turns as hard as it can; unreachable if it is outrun.
  uint8_t padding0[4];
  SkuaVec3 heading;  ///< Unit, at the end of the step.
  double speed;  ///< During the step, units a second.
  SkuaVec3 displacement;  ///< How far it moves in the step, along the arc of its turn.
  SkuaVec3 angular_velocity;  ///< Axis times radians a second.
  SkuaVec3 angular_acceleration;  ///< Reaches that in this step, despite drag. Times inertia, a torque.
  SkuaVec3 acceleration;  ///< Gives the new heading and speed in this step. Times mass, a force.
  SkuaVec3 aim_point;  ///< Where it expects to hit.
  double time_to_go;  ///< Seconds until then.
} SkuaSteer;
SKUA_API SkuaSteer skua_steer_defaults(void);

/// The projectile in 2D.
typedef struct SkuaChaser2D {
  SkuaVec2 position;  ///< In the game's units.
  double angle;  ///< Where it points, radians.
  double speed;  ///< Units a second.
  double turn_rate;  ///< The fastest that it can turn, radians a second; 0 flies straight.
  SkuaVec2 velocity;  ///< Its true velocity if it slips sideways; zero when it flies along its heading.
  double angular_velocity;  ///< Radians a second; used only with turn_acceleration.
} SkuaChaser2D;
SKUA_API SkuaChaser2D skua_chaser_2d_defaults(void);

/// The target in 2D.
typedef struct SkuaHomingTarget2D {
  SkuaVec2 position;  ///< In a wrapped world, the copy from wrap_near.
  SkuaVec2 velocity;  ///< Units a second.
  double radius;  ///< How near the centres must come for a hit; 0 if not known.
  SkuaVec2 half_axis;  ///< Of a long hull, from its centre to the centre of either round end.
} SkuaHomingTarget2D;
SKUA_API SkuaHomingTarget2D skua_homing_target_2d_defaults(void);

/// What to do for the next step in 2D.
typedef struct SkuaSteer2D {
  SkuaStatus status;  ///< As in Steer.
  uint8_t padding0[4];
  double angle;  ///< At the end of the step, from -pi to pi.
  SkuaVec2 heading;  ///< The same as a unit vector.
  double speed;  ///< During the step, units a second.
  SkuaVec2 displacement;  ///< How far it moves in the step, along the arc of its turn.
  double angular_velocity;  ///< Radians a second.
  double angular_acceleration;  ///< Reaches that in this step, despite drag. Times inertia, a torque.
  SkuaVec2 acceleration;  ///< Gives the new heading and speed in this step. Times mass, a force.
  SkuaVec2 aim_point;  ///< Where it expects to hit.
  double time_to_go;  ///< Seconds until then.
} SkuaSteer2D;
SKUA_API SkuaSteer2D skua_steer_2d_defaults(void);

/// The fields of Chaser and HomingTarget for many projectiles.
typedef struct SkuaHomingInputs {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaColumn position;  ///< Vectors; required.
  SkuaColumn heading;  ///< Vectors; required.
  SkuaColumn speed;  ///< Numbers; required.
  SkuaColumn turn_rate;  ///< Numbers; required.
  SkuaColumn velocity;  ///< Vectors.
  SkuaColumn angular_velocity;  ///< Vectors.
  SkuaColumn target_position;  ///< Vectors; required.
  SkuaColumn target_velocity;  ///< Vectors.
  SkuaColumn target_radius;  ///< Numbers.
  SkuaColumn target_half_axis;  ///< Vectors.
  int32_t max_lanes;  ///< The widest SIMD vectors to use; 0 for any. Results are the same.
  uint8_t padding1[4];
} SkuaHomingInputs;
SKUA_API void skua_homing_inputs_init(SkuaHomingInputs* value, uint32_t size);
static inline SkuaHomingInputs skua_homing_inputs_defaults(void) {
  SkuaHomingInputs value;
  skua_homing_inputs_init(&value, sizeof value);
  return value;
}

/// The fields of Steer that the game wants. Each may be the same column as an input, except position.
typedef struct SkuaHomingOutputs {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaColumn status;  ///< Numbers: each Status's value.
  SkuaColumn heading;  ///< Vectors.
  SkuaColumn speed;  ///< Numbers.
  SkuaColumn displacement;  ///< Vectors.
  SkuaColumn angular_velocity;  ///< Vectors.
  SkuaColumn angular_acceleration;  ///< Vectors.
  SkuaColumn acceleration;  ///< Vectors.
  SkuaColumn aim_point;  ///< Vectors.
  SkuaColumn time_to_go;  ///< Numbers.
} SkuaHomingOutputs;
SKUA_API void skua_homing_outputs_init(SkuaHomingOutputs* value, uint32_t size);
static inline SkuaHomingOutputs skua_homing_outputs_defaults(void) {
  SkuaHomingOutputs value;
  skua_homing_outputs_init(&value, sizeof value);
  return value;
}

/// Steers for a step of dt seconds, 0 or more; call it once a tick. If an argument is invalid, it flies
/// straight on.
SKUA_API SkuaSteer skua_home(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    SkuaHomingMemory* memory, double dt, const SkuaHomingSettings* settings);

/// Turns at an angular velocity of the game's choosing, as nearly as the chaser's limits allow.
SKUA_API SkuaSteer skua_steer_by(const SkuaChaser* chaser, SkuaVec3 angular_velocity, double dt,
    const SkuaHomingSettings* settings);

/// `home` in 2D. Here and in every 2D function, a setting's `plane_normal` is taken to be z.
SKUA_API SkuaSteer2D skua_home_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    SkuaHomingMemory* memory, double dt, const SkuaHomingSettings* settings);

/// `steer_by` in 2D.
SKUA_API SkuaSteer2D skua_steer_by_2d(const SkuaChaser2D* chaser, double angular_velocity, double dt,
    const SkuaHomingSettings* settings);

/// `home` for `memory_count` projectiles, using SIMD, with the same bits as single calls. Returns invalid if
/// any projectile was; if a required column is missing, nothing is written.
SKUA_API SkuaStatus skua_home_batch(const SkuaHomingInputs* inputs, const SkuaHomingOutputs* outputs,
    SkuaHomingMemory* memories, int32_t memory_count, double dt, const SkuaHomingSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
