// Generated from the C++ headers by ./dev bindings. Do not edit.
// Attitude control for a rigid body: the force and torque that turn it to an attitude, or that follow a
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ATTITUDE_H
#define SKUA_C_ATTITUDE_H

#include <skua/c/envelope.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How an error is turned into force or torque.
typedef int32_t SkuaController;
enum {
  SKUA_CONTROLLER_LEAST_TIME = 0,  ///< Full effort, then braking at the last moment. It needs no gains.
  SKUA_CONTROLLER_PROPORTIONAL = 1,  ///< The classic controller: effort in proportion to the error.
};

/// What the stick's deflection stands for.
typedef int32_t SkuaStickMode;
enum {
  SKUA_STICK_MODE_FORCE = 0,  ///< A fraction of the ship's full force and torque on each axis.
  /// A fraction of `max_speed` and `turn_rate`. A centred stick stops the ship, if it can.
  SKUA_STICK_MODE_VELOCITY = 1,
};

/// A body's mass properties and motion.
typedef struct SkuaRigidBody {
  double mass;  ///< Above 0.
  SkuaVec3 inertia;  ///< The inertia tensor's diagonal, in body axes about the centre of mass.
  SkuaVec3 inertia_products;  ///< Its xy, xz and yz entries. The tensor must be positive definite.
  SkuaQuat attitude;  ///< Rotates body axes into world axes.
  SkuaVec3 velocity;  ///< In world axes.
  SkuaVec3 angular_velocity;  ///< In world axes: axis times radians per second.
} SkuaRigidBody;
SKUA_API SkuaRigidBody skua_rigid_body_defaults(void);

/// A RigidBody in a flat game.
typedef struct SkuaRigidBody2D {
  double mass;  ///< Above 0.
  double inertia;  ///< The moment of inertia about the centre of mass; above 0.
  double angle;  ///< Of the body's x axis, in radians.
  SkuaVec2 velocity;  ///< In world axes.
  double angular_velocity;  ///< Radians per second.
} SkuaRigidBody2D;
SKUA_API SkuaRigidBody2D skua_rigid_body_2d_defaults(void);

/// A force and a torque in the body's axes, ready for allocate().
typedef struct SkuaEffort {
  SkuaStatus status;  ///< limited if cut to fit; unreachable if the ship lacks a needed axis.
  uint8_t padding0[4];
  SkuaVec3 force;  ///< Within the ship's limits.
  SkuaVec3 torque;  ///< Within the ship's limits.
} SkuaEffort;
SKUA_API SkuaEffort skua_effort_defaults(void);

/// An Effort in a flat game.
typedef struct SkuaEffort2D {
  SkuaStatus status;  ///< limited if cut to fit; unreachable if the ship lacks a needed axis.
  uint8_t padding0[4];
  SkuaVec2 force;  ///< Within the ship's limits.
  double torque;  ///< Within the ship's limits.
} SkuaEffort2D;
SKUA_API SkuaEffort2D skua_effort_2d_defaults(void);

typedef struct SkuaTurnSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaController controller;  ///< The gains below are only for `proportional`.
  double turn_rate;  ///< The most radians per second; 0 for no limit.
  double angle_gain;  ///< Wanted turn rate per radian of error, in 1/s; 0 or more.
  double turn_rate_gain;  ///< Angular acceleration per error in turn rate, in 1/s; 0 or more.
  /// least_time: seconds until the torque takes effect, if known. With 0 it allows for three ticks, up to a
  /// tenth of a second. If the torque acts at once, a tiny value such as 1e-9 ends each turn a little sooner.
  double command_delay;
} SkuaTurnSettings;
SKUA_API void skua_turn_settings_init(SkuaTurnSettings* value, uint32_t size);
static inline SkuaTurnSettings skua_turn_settings_defaults(void) {
  SkuaTurnSettings value;
  skua_turn_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaStickSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaStickMode mode;  ///< The other settings are only for `velocity`.
  SkuaController controller;  ///< The gains below are only for `proportional`.
  uint8_t padding0[4];
  double max_speed;  ///< The speed at full stick; 0 or more.
  double turn_rate;  ///< Radians per second at full stick; 0 or more.
  double speed_gain;  ///< Acceleration per error in velocity, in 1/s; 0 or more.
  double turn_rate_gain;  ///< Angular acceleration per error in turn rate, in 1/s; 0 or more.
} SkuaStickSettings;
SKUA_API void skua_stick_settings_init(SkuaStickSettings* value, uint32_t size);
static inline SkuaStickSettings skua_stick_settings_defaults(void) {
  SkuaStickSettings value;
  skua_stick_settings_init(&value, sizeof value);
  return value;
}

/// Returns the torque that turns the body to an attitude and holds it there. If that attitude is itself
/// turning, pass its angular velocity in world axes.
SKUA_API SkuaEffort skua_turn_to(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaQuat attitude, SkuaVec3 angular_velocity, double dt, const SkuaTurnSettings* settings);

/// In 2D. Returns the torque that turns the body to an attitude and holds it there. If that attitude is
/// itself turning, pass its angular velocity in world axes.
SKUA_API SkuaEffort2D skua_turn_to_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    double angle, double angular_velocity, double dt, const SkuaTurnSettings* settings);

/// Like turn_to(), but for any roll: it points `axis`, in the body's axes, along `direction`, in the world's,
/// by the shortest turn.
SKUA_API SkuaEffort skua_point_along(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaVec3 axis, SkuaVec3 direction, SkuaVec3 angular_velocity, double dt,
    const SkuaTurnSettings* settings);

/// Returns the force and torque for a player's stick. `move` and `turn` are in the body's axes, and each of
/// their components is clamped to between -1 and 1.
SKUA_API SkuaEffort skua_follow_stick(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaVec3 move, SkuaVec3 turn, double dt, const SkuaStickSettings* settings);

/// In 2D. Returns the force and torque for a player's stick. `move` and `turn` are in the body's axes, and
/// each of their components is clamped to between -1 and 1.
SKUA_API SkuaEffort2D skua_follow_stick_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    SkuaVec2 move, double turn, double dt, const SkuaStickSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
