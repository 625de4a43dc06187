// Steering a projectile that is limited in speed and turn rate onto a target.
#pragma once

#include <cstdint>

#include "skua/batch.h"
#include "skua/curve.h"
#include "skua/math.h"

namespace skua {

/// How a projectile chooses its turn.
enum class HomingLaw : int32_t {
  automatic,  ///< Learns how the target moves and flies the shortest path to meet it. Never orbits.
  pursuit,    ///< Steers at the target.
  lead,       ///< Steers at where the target's velocity takes it in the time to go.
  intercept,  ///< As lead, counting the target's acceleration when close.
  pn,         ///< Turns in proportion to the rate at which the bearing changes.
  zem,        ///< Steers out the distance by which it would miss if both flew straight on.
  curve,      ///< Ignores the turn rate: an artist's curve sets how sharply it turns as it closes in.
};

/// The projectile, now.
struct Chaser {
  Vec3 position = {};    ///< In the game's units.
  Vec3 heading = {};     ///< Where it points; any length but zero.
  double speed = 0;      ///< Per second, from 1e-20 to 1e20; may be 0 if it has a max_speed to reach.
  double turn_rate = 0;  ///< Radians a second at most; 0 flies straight.
  Vec3 velocity = {};    ///< Its true velocity if it slips sideways; zero when it flies along its heading.
  Vec3 angular_velocity = {};  ///< Axis times radians a second; matters with turn_acceleration.
};

/// The target, now.
struct HomingTarget {
  Vec3 position = {};   ///< In a wrapped world, the copy from wrap_near.
  Vec3 velocity = {};   ///< Per second.
  double radius = 0;    ///< How near the centres must come for a hit; 0 if not known.
  Vec3 half_axis = {};  ///< Of a long hull, as in Capsule: the default law may then aim at any part of it.
};

/// What one kind of projectile can do, and how it steers.
struct HomingSettings {
  HomingLaw law = HomingLaw::automatic;  ///< How it chooses its turn.
  Vec3 plane_normal = {};                ///< In a flat game, keeps every turn in its plane; otherwise zero.
  Vec3 world_up = {};                    ///< Breaks ties, is pn's axis and measures terrain; zero for none.

  double max_speed = 0;          ///< It speeds up to this; 0 keeps its speed.
  double acceleration = 0;       ///< Speed gained a second; 0 for at once.
  double min_speed = 0;          ///< With max_speed: it may slow to this for a tighter turn; 0 never slows.
  double deceleration = 0;       ///< Speed lost a second; 0 for at once.
  double turn_acceleration = 0;  ///< Radians a second squared at most: torque over inertia. 0: no limit.
  double angular_drag = 0;       ///< Share of its spin lost a second, as in the physics engine.
  double sideways_drag = 2;  ///< Share of its sideways slip lost a second; matters when it has a velocity.

  double cone = 0;      ///< The default law keeps its target this near its nose, radians; 0: any.
  double softness = 0;  ///< pursuit, lead, intercept: eases off within this angle, radians. Classic: 0.1.
  double least_closing = 0;      ///< Classic laws: least closing speed, as a share of its own; 0: the best.
  double terminal_distance = 0;  ///< intercept: counts acceleration inside this; 0 for a second's flight.
  double filter_time = 0.1;      ///< intercept: seconds over which the acceleration is smoothed.
  double gain = 5;               ///< pn, zem: how hard it corrects, usually 3 to 10.
  bool turn_early = false;       ///< zem: divides the miss by the time to go, not by its square.
  double tracking_distance = 0;  ///< curve: where closeness is 0; 0 for three seconds' flight.
  Curve turning = {};  ///< curve: closeness, 0 to 1, to the share of the angle left that it turns in 0.02 s.
};

/// What a projectile has learnt about its target. Zero is fresh; reset it when the target changes.
struct HomingMemory {
  uint64_t opaque[24] = {};  ///< Private.
};

/// What to do for the next step. Use the heading, or the angular velocity, or the angular acceleration.
struct Steer {
  Status status = Status::ok;      ///< limited while it turns as hard as it can; unreachable if it is outrun.
  Vec3 heading = {};               ///< Unit, at the end of the step.
  double speed = 0;                ///< For the step.
  Vec3 displacement = {};          ///< How far it moves in the step, along the arc of its turn.
  Vec3 angular_velocity = {};      ///< Axis times radians a second.
  Vec3 angular_acceleration = {};  ///< Brings the chaser to that, against drag: torque over inertia.
  Vec3 acceleration = {};          ///< Takes the chaser's velocity to the new heading and speed.
  Vec3 aim_point = {};             ///< Where it expects to hit.
  double time_to_go = 0;           ///< Seconds until then.
};

/// Steers for a step of dt seconds, 0 or more. When an argument is invalid it flies straight on.
Steer home(const Chaser& chaser, const HomingTarget& target, HomingMemory& memory, double dt,
           const HomingSettings& settings = {});

/// Turns at an angular velocity of the game's choosing, as nearly as the chaser's limits allow.
Steer steer_by(const Chaser& chaser, Vec3 angular_velocity, double dt, const HomingSettings& settings = {});

/// The projectile in a flat game.
struct Chaser2D {
  Vec2 position = {};    ///< In the game's units.
  double angle = 0;      ///< Where it points, radians.
  double speed = 0;      ///< Per second.
  double turn_rate = 0;  ///< Radians a second at most; 0 flies straight.
  Vec2 velocity = {};    ///< Its true velocity if it slips sideways; zero when it flies along its heading.
  double angular_velocity = 0;  ///< Radians a second; matters with turn_acceleration.
};

/// The target in a flat game.
struct HomingTarget2D {
  Vec2 position = {};   ///< In a wrapped world, the copy from wrap_near.
  Vec2 velocity = {};   ///< Per second.
  double radius = 0;    ///< How near the centres must come for a hit; 0 if not known.
  Vec2 half_axis = {};  ///< Of a long hull, from its centre to the centre of either round end.
};

/// What to do for the next step in a flat game.
struct Steer2D {
  Status status = Status::ok;       ///< As in Steer.
  double angle = 0;                 ///< At the end of the step, from -pi to pi.
  Vec2 heading = {};                ///< The same as a unit vector.
  double speed = 0;                 ///< For the step.
  Vec2 displacement = {};           ///< How far it moves in the step, along the arc of its turn.
  double angular_velocity = 0;      ///< Radians a second.
  double angular_acceleration = 0;  ///< Brings the chaser to that, against drag: torque over inertia.
  Vec2 acceleration = {};           ///< Takes the chaser's velocity to the new heading and speed.
  Vec2 aim_point = {};              ///< Where it expects to hit.
  double time_to_go = 0;            ///< Seconds until then.
};

/// home, in a flat game. Here and in every 2D function, a setting's `plane_normal` is taken to be z.
Steer2D home_2d(const Chaser2D& chaser, const HomingTarget2D& target, HomingMemory& memory, double dt,
                const HomingSettings& settings = {});

/// steer_by, in a flat game.
Steer2D steer_by_2d(const Chaser2D& chaser, double angular_velocity, double dt,
                    const HomingSettings& settings = {});

/// The fields of Chaser and HomingTarget for many projectiles.
struct HomingInputs {
  Column position = {};          ///< Vectors; needed.
  Column heading = {};           ///< Vectors; needed.
  Column speed = {};             ///< Numbers; needed.
  Column turn_rate = {};         ///< Numbers; needed.
  Column velocity = {};          ///< Vectors.
  Column angular_velocity = {};  ///< Vectors.
  Column target_position = {};   ///< Vectors; needed.
  Column target_velocity = {};   ///< Vectors.
  Column target_radius = {};     ///< Numbers.
  Column target_half_axis = {};  ///< Vectors.
  int32_t max_lanes = 0;         ///< Keeps to vectors no wider than this; 0 for the widest. Same results.
};

/// The fields of Steer that the game wants. Each may be the same column as an input, except position.
struct HomingOutputs {
  Column status = {};                ///< Numbers: each Status's value.
  Column heading = {};               ///< Vectors.
  Column speed = {};                 ///< Numbers.
  Column displacement = {};          ///< Vectors.
  Column angular_velocity = {};      ///< Vectors.
  Column angular_acceleration = {};  ///< Vectors.
  Column acceleration = {};          ///< Vectors.
  Column aim_point = {};             ///< Vectors.
  Column time_to_go = {};            ///< Numbers.
};

/// home, for one projectile a memory, on vector lanes, with the same bits as single calls. Returns invalid if
/// any projectile was; if a needed column is missing, nothing is written.
Status home_batch(const HomingInputs& inputs, const HomingOutputs& outputs, HomingMemory* memories,
                  int32_t memory_count, double dt, const HomingSettings& settings = {});

}  // namespace skua
