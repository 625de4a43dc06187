// Control of a rigid body: the force and torque that turn it to an attitude or follow a stick.
#pragma once

#include <cstdint>

#include "skua/envelope.h"
#include "skua/math.h"

namespace skua {

struct RigidBody {
  double mass = 1;             ///< Above 0.
  Vec3 inertia = {1, 1, 1};    ///< The tensor's diagonal in the body's axes, about the centre of mass.
  Vec3 inertia_products = {};  ///< The tensor's xy, xz and yz entries. The tensor is positive definite.
  Quat attitude = {};          ///< From the body's axes to the world's.
  Vec3 velocity = {};          ///< In the world.
  Vec3 angular_velocity = {};  ///< In the world: axis times radians a second.
};

struct RigidBody2D {
  double mass = 1;              ///< Above 0.
  double inertia = 1;           ///< About the centre of mass; above 0.
  double angle = 0;             ///< Of the body's x axis, in radians.
  Vec2 velocity = {};           ///< In the world.
  double angular_velocity = 0;  ///< Radians a second.
};

/// What to ask of allocate(), in the body's axes.
struct Effort {
  Status status = Status::ok;  ///< limited at the ship's limits; unreachable if it lacks a needed motion.
  Vec3 force = {};             ///< Within the ship's limits.
  Vec3 torque = {};            ///< Within the ship's limits.
};

struct Effort2D {
  Status status = Status::ok;  ///< limited at the ship's limits; unreachable if it lacks a needed motion.
  Vec2 force = {};             ///< Within the ship's limits.
  double torque = 0;           ///< Within the ship's limits.
};

enum class Controller : int32_t {
  least_time,    ///< Full effort, braking at the last moment. No gains.
  proportional,  ///< Classic: effort in proportion to the error.
};

/// What a stick asks for.
enum class StickMode : int32_t {
  force,     ///< A share of the most force and torque along each axis.
  velocity,  ///< A share of `max_speed` and `turn_rate`; a centred stick stops the ship.
};

struct TurnSettings {
  Controller controller = Controller::least_time;  ///< How an error becomes effort.
  double turn_rate = 0;                            ///< Radians a second; 0 for no limit.
  double angle_gain = 1;      ///< proportional: turn rate asked per radian of error, 1/s; 0 or more.
  double turn_rate_gain = 4;  ///< proportional: angular acceleration per error of turn rate, 1/s; 0 or more.
};

struct StickSettings {
  StickMode mode = StickMode::force;               ///< What the stick asks for.
  Controller controller = Controller::least_time;  ///< In velocity mode.
  double max_speed = 10;                           ///< At full stick in velocity mode; 0 or more.
  double turn_rate = 1;       ///< Radians a second at full stick in velocity mode; 0 or more.
  double speed_gain = 2;      ///< proportional: acceleration per error of velocity, 1/s; 0 or more.
  double turn_rate_gain = 4;  ///< proportional: angular acceleration per error of turn rate, 1/s; 0 or more.
};

/// Turns to an attitude, or holds it. `angular_velocity` is how that attitude itself turns, in the world.
Effort turn_to(const RigidBody& body, const ShipLimits& limits, Quat attitude, Vec3 angular_velocity,
               double dt, const TurnSettings& settings = {});
Effort2D turn_to_2d(const RigidBody2D& body, const ShipLimits& limits, double angle, double angular_velocity,
                    double dt, const TurnSettings& settings = {});

/// Points an axis of the body along a direction in the world, by the shortest way, at any roll.
Effort point_along(const RigidBody& body, const ShipLimits& limits, Vec3 axis, Vec3 direction,
                   Vec3 angular_velocity, double dt, const TurnSettings& settings = {});

/// `move` and `turn` are in the body's axes, each part from -1 to 1.
Effort follow_stick(const RigidBody& body, const ShipLimits& limits, Vec3 move, Vec3 turn, double dt,
                    const StickSettings& settings = {});
Effort2D follow_stick_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 move, double turn, double dt,
                         const StickSettings& settings = {});

}  // namespace skua
