// Generated from the C++ headers by ./dev bindings. Do not edit.
// Control of a rigid body: the force and torque that turn it to an attitude or follow a stick.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ATTITUDE_H
#define SKUA_C_ATTITUDE_H

#include <skua/c/envelope.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t SkuaController;
enum {
  SKUA_CONTROLLER_LEAST_TIME = 0,  ///< Full effort, braking at the last moment. No gains.
  SKUA_CONTROLLER_PROPORTIONAL = 1,  ///< Classic: effort in proportion to the error.
};

/// What a stick asks for.
typedef int32_t SkuaStickMode;
enum {
  SKUA_STICK_MODE_FORCE = 0,  ///< A share of the most force and torque along each axis.
  /// A share of `max_speed` and `turn_rate`; a centred stick stops the ship.
  SKUA_STICK_MODE_VELOCITY = 1,
};

typedef struct SkuaRigidBody {
  double mass;  ///< Above 0.
  SkuaVec3 inertia;  ///< The tensor's diagonal in the body's axes, about the centre of mass.
  SkuaVec3 inertia_products;  ///< The tensor's xy, xz and yz entries. The tensor is positive definite.
  SkuaQuat attitude;  ///< From the body's axes to the world's.
  SkuaVec3 velocity;  ///< In the world.
  SkuaVec3 angular_velocity;  ///< In the world: axis times radians a second.
} SkuaRigidBody;
SKUA_API SkuaRigidBody skua_rigid_body_defaults(void);

typedef struct SkuaRigidBody2D {
  double mass;  ///< Above 0.
  double inertia;  ///< About the centre of mass; above 0.
  double angle;  ///< Of the body's x axis, in radians.
  SkuaVec2 velocity;  ///< In the world.
  double angular_velocity;  ///< Radians a second.
} SkuaRigidBody2D;
SKUA_API SkuaRigidBody2D skua_rigid_body_2d_defaults(void);

/// What to ask of allocate(), in the body's axes.
typedef struct SkuaEffort {
  SkuaStatus status;  ///< limited at the ship's limits; unreachable if it lacks a needed motion.
  uint8_t padding0[4];
  SkuaVec3 force;  ///< Within the ship's limits.
  SkuaVec3 torque;  ///< Within the ship's limits.
} SkuaEffort;
SKUA_API SkuaEffort skua_effort_defaults(void);

typedef struct SkuaEffort2D {
  SkuaStatus status;  ///< limited at the ship's limits; unreachable if it lacks a needed motion.
  uint8_t padding0[4];
  SkuaVec2 force;  ///< Within the ship's limits.
  double torque;  ///< Within the ship's limits.
} SkuaEffort2D;
SKUA_API SkuaEffort2D skua_effort_2d_defaults(void);

typedef struct SkuaTurnSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaController controller;  ///< How an error becomes effort.
  double turn_rate;  ///< Radians a second; 0 for no limit.
  double angle_gain;  ///< proportional: turn rate asked per radian of error, 1/s; 0 or more.
  double turn_rate_gain;  ///< proportional: angular acceleration per error of turn rate, 1/s; 0 or more.
} SkuaTurnSettings;
SKUA_API void skua_turn_settings_init(SkuaTurnSettings* value, uint32_t size);
static inline SkuaTurnSettings skua_turn_settings_defaults(void) {
  SkuaTurnSettings value;
  skua_turn_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaStickSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  SkuaStickMode mode;  ///< What the stick asks for.
  SkuaController controller;  ///< In velocity mode.
  uint8_t padding0[4];
  double max_speed;  ///< At full stick in velocity mode; 0 or more.
  double turn_rate;  ///< Radians a second at full stick in velocity mode; 0 or more.
  double speed_gain;  ///< proportional: acceleration per error of velocity, 1/s; 0 or more.
  double turn_rate_gain;  ///< proportional: angular acceleration per error of turn rate, 1/s; 0 or more.
} SkuaStickSettings;
SKUA_API void skua_stick_settings_init(SkuaStickSettings* value, uint32_t size);
static inline SkuaStickSettings skua_stick_settings_defaults(void) {
  SkuaStickSettings value;
  skua_stick_settings_init(&value, sizeof value);
  return value;
}

/// Turns to an attitude, or holds it. `angular_velocity` is how that attitude itself turns, in the world.
SKUA_API SkuaEffort skua_turn_to(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaQuat attitude, SkuaVec3 angular_velocity, double dt, const SkuaTurnSettings* settings);

/// In a flat game. Turns to an attitude, or holds it. `angular_velocity` is how that attitude itself turns,
/// in the world.
SKUA_API SkuaEffort2D skua_turn_to_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    double angle, double angular_velocity, double dt, const SkuaTurnSettings* settings);

/// Points an axis of the body along a direction in the world, by the shortest way, at any roll.
SKUA_API SkuaEffort skua_point_along(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaVec3 axis, SkuaVec3 direction, SkuaVec3 angular_velocity, double dt,
    const SkuaTurnSettings* settings);

/// `move` and `turn` are in the body's axes, each part from -1 to 1.
SKUA_API SkuaEffort skua_follow_stick(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaVec3 move, SkuaVec3 turn, double dt, const SkuaStickSettings* settings);

/// In a flat game. `move` and `turn` are in the body's axes, each part from -1 to 1.
SKUA_API SkuaEffort2D skua_follow_stick_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    SkuaVec2 move, double turn, double dt, const SkuaStickSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
