// Attitude control for a rigid body: the force and torque that turn it to an attitude, or that follow a
// player's stick.
//
// Pass the result to allocate(), or apply it directly. `dt` must be above 0.
#pragma once

#include <cstdint>

#include "skua/envelope.h"
#include "skua/math.h"

namespace skua {

/// A body's mass properties and motion.
struct RigidBody {
  double mass = 1;             ///< Above 0.
  Vec3 inertia = {1, 1, 1};    ///< The inertia tensor's diagonal, in body axes about the centre of mass.
  Vec3 inertia_products = {};  ///< Its xy, xz and yz entries. The tensor must be positive definite.
  Quat attitude = {};          ///< Rotates body axes into world axes.
  Vec3 velocity = {};          ///< In world axes.
  Vec3 angular_velocity = {};  ///< In world axes: axis times radians per second.
};

/// A RigidBody in a flat game.
struct RigidBody2D {
  double mass = 1;              ///< Above 0.
  double inertia = 1;           ///< The moment of inertia about the centre of mass; above 0.
  double angle = 0;             ///< Of the body's x axis, in radians.
  Vec2 velocity = {};           ///< In world axes.
  double angular_velocity = 0;  ///< Radians per second.
};

/// A force and a torque in the body's axes, ready for allocate().
struct Effort {
  Status status = Status::ok;  ///< limited if cut to fit; unreachable if the ship lacks a needed axis.
  Vec3 force = {};             ///< Within the ship's limits.
  Vec3 torque = {};            ///< Within the ship's limits.
};

/// An Effort in a flat game.
struct Effort2D {
  Status status = Status::ok;  ///< limited if cut to fit; unreachable if the ship lacks a needed axis.
  Vec2 force = {};             ///< Within the ship's limits.
  double torque = 0;           ///< Within the ship's limits.
};

/// How an error is turned into force or torque.
enum class Controller : int32_t {
  least_time,    ///< Full effort, then braking at the last moment. It needs no gains.
  proportional,  ///< The classic controller: effort in proportion to the error.
};

/// What the stick's deflection stands for.
enum class StickMode : int32_t {
  force,     ///< A fraction of the ship's full force and torque on each axis.
  velocity,  ///< A fraction of `max_speed` and `turn_rate`. A centred stick stops the ship, if it can.
};

struct TurnSettings {
  Controller controller = Controller::least_time;  ///< The gains below are only for `proportional`.
  double turn_rate = 0;                            ///< The most radians per second; 0 for no limit.
  double angle_gain = 1;      ///< Wanted turn rate per radian of error, in 1/s; 0 or more.
  double turn_rate_gain = 4;  ///< Angular acceleration per error in turn rate, in 1/s; 0 or more.
  /// least_time: seconds until the torque takes effect, if known. With 0 it allows for three ticks, up to a
  /// tenth of a second. If the torque acts at once, a tiny value such as 1e-9 ends each turn a little sooner.
  double command_delay = 0;
};

struct StickSettings {
  StickMode mode = StickMode::force;               ///< The other settings are only for `velocity`.
  Controller controller = Controller::least_time;  ///< The gains below are only for `proportional`.
  double max_speed = 10;                           ///< The speed at full stick; 0 or more.
  double turn_rate = 1;                            ///< Radians per second at full stick; 0 or more.
  double speed_gain = 2;                           ///< Acceleration per error in velocity, in 1/s; 0 or more.
  double turn_rate_gain = 4;  ///< Angular acceleration per error in turn rate, in 1/s; 0 or more.
};

/// Returns the torque that turns the body to an attitude and holds it there. If that attitude is itself
/// turning, pass its angular velocity in world axes.
Effort turn_to(const RigidBody& body, const ShipLimits& limits, Quat attitude, Vec3 angular_velocity,
               double dt, const TurnSettings& settings = {});
Effort2D turn_to_2d(const RigidBody2D& body, const ShipLimits& limits, double angle, double angular_velocity,
                    double dt, const TurnSettings& settings = {});

/// Like turn_to(), but for any roll: it points `axis`, in the body's axes, along `direction`, in the world's,
/// by the shortest turn.
Effort point_along(const RigidBody& body, const ShipLimits& limits, Vec3 axis, Vec3 direction,
                   Vec3 angular_velocity, double dt, const TurnSettings& settings = {});

/// Returns the force and torque for a player's stick. `move` and `turn` are in the body's axes, and each of
/// their components is clamped to between -1 and 1.
Effort follow_stick(const RigidBody& body, const ShipLimits& limits, Vec3 move, Vec3 turn, double dt,
                    const StickSettings& settings = {});
Effort2D follow_stick_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 move, double turn, double dt,
                         const StickSettings& settings = {});

}  // namespace skua
