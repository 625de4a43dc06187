// Homing: steers a projectile with a limited speed and turn rate onto a moving target.
#pragma once

#include <cstdint>

#include "skua/batch.h"
#include "skua/curve.h"
#include "skua/math.h"

namespace skua {

/// How a projectile chooses its turn.
enum class HomingLaw : int32_t {
  automatic,  ///< Predicts the target's path and flies the shortest way to meet it. Never orbits.
  pursuit,    ///< Steers at the target.
  lead,       ///< Steers at the target's position plus its velocity times the time to go.
  intercept,  ///< As lead, and adds the target's acceleration when close.
  pn,         ///< Proportional navigation: turns in proportion to the line of sight's rate.
  zem,        ///< Zero-effort miss: corrects the miss that would result if both flew straight on.
  curve,      ///< Ignores the turn rate: an artist's curve sets how sharply it turns as it closes in.
};

/// The projectile, now.
struct Chaser {
  Vec3 position = {};    ///< In the game's units.
  Vec3 heading = {};     ///< Where it points; any length but zero.
  double speed = 0;      ///< Units a second, 1e-20 to 1e20; may be 0 if it has a max_speed to reach.
  double turn_rate = 0;  ///< The fastest that it can turn, radians a second; 0 flies straight.
  Vec3 velocity = {};    ///< Its true velocity if it slips sideways; zero when it flies along its heading.
  Vec3 angular_velocity = {};  ///< Axis times radians a second; used only with turn_acceleration.
};

/// The target, now.
struct HomingTarget {
  Vec3 position = {};   ///< In a wrapped world, the copy from wrap_near.
  Vec3 velocity = {};   ///< Units a second.
  double radius = 0;    ///< How near the centres must come for a hit; 0 if not known.
  Vec3 half_axis = {};  ///< Of a long hull, as in Capsule: the default law may then aim at any part of it.
};

/// What one kind of projectile can do, and how it steers.
struct HomingSettings {
  HomingLaw law = HomingLaw::automatic;  ///< How it chooses its turn.
  Vec3 plane_normal = {};                ///< For a 2D game in 3D coordinates: its plane; otherwise zero.
  Vec3 world_up = {};  ///< For pn, terrain, and level turns when any would do; zero for none.

  double max_speed = 0;          ///< It speeds up to this; 0 keeps its speed.
  double acceleration = 0;       ///< Speed gained a second; 0 for at once.
  double min_speed = 0;          ///< With max_speed: it may slow to this for a tighter turn; 0 never slows.
  double deceleration = 0;       ///< Speed lost a second; 0 for at once.
  double turn_acceleration = 0;  ///< Its torque over its inertia, radians/s²; 0 for no limit.
  double angular_drag = 0;       ///< Its engine's angular damping rate, 1/s: spin decays as exp(-rate t).
  double sideways_drag = 2;  ///< The rate at which its sideways slip decays, 1/s; used if it has a velocity.

  double cone = 0;      ///< automatic: keeps the target within this angle of its nose, radians; 0: any.
  double softness = 0;  ///< pursuit, lead, intercept: turns less hard within this angle, radians, e.g. 0.1.
  double least_closing = 0;      ///< Classic laws: a floor on closing speed over own speed; 0: tuned.
  double terminal_distance = 0;  ///< intercept: adds acceleration within this range; 0: a second's flight.
  double filter_time = 0.1;      ///< intercept: seconds over which the acceleration is smoothed.
  double gain = 5;               ///< pn, zem: how hard it corrects, usually 3 to 10.
  bool turn_early = false;       ///< zem: divides the miss by the time to go, not by its square.
  double tracking_distance = 0;  ///< curve: the range where closeness is 0; 0: three seconds' flight.
  Curve turning = {};  ///< curve: maps closeness, 0 to 1, to the fraction of the angle turned in 0.02 s.

  double command_delay = 0;  ///< automatic: seconds until a steer takes effect, if known; 0 to learn it.
};

/// What a projectile has learnt about its target. Zero is fresh; reset it when the target changes.
struct HomingMemory {
  uint64_t opaque[24] = {};  ///< Private.
};

/// What to do for the next step. Use the heading, or the angular velocity, or the angular acceleration.
struct Steer {
  Status status = Status::ok;      ///< limited while it turns as hard as it can; unreachable if it is outrun.
  Vec3 heading = {};               ///< Unit, at the end of the step.
  double speed = 0;                ///< During the step, units a second.
  Vec3 displacement = {};          ///< How far it moves in the step, along the arc of its turn.
  Vec3 angular_velocity = {};      ///< Axis times radians a second.
  Vec3 angular_acceleration = {};  ///< Reaches that in this step, despite drag. Times inertia, a torque.
  Vec3 acceleration = {};          ///< Gives the new heading and speed in this step. Times mass, a force.
  Vec3 aim_point = {};             ///< Where it expects to hit.
  double time_to_go = 0;           ///< Seconds until then.
};

/// Steers for a step of dt seconds, 0 or more; call it once a tick. If an argument is invalid, it flies
/// straight on.
Steer home(const Chaser& chaser, const HomingTarget& target, HomingMemory& memory, double dt,
           const HomingSettings& settings = {});

/// Turns at an angular velocity of the game's choosing, as nearly as the chaser's limits allow.
Steer steer_by(const Chaser& chaser, Vec3 angular_velocity, double dt, const HomingSettings& settings = {});

/// The projectile in 2D.
struct Chaser2D {
  Vec2 position = {};    ///< In the game's units.
  double angle = 0;      ///< Where it points, radians.
  double speed = 0;      ///< Units a second.
  double turn_rate = 0;  ///< The fastest that it can turn, radians a second; 0 flies straight.
  Vec2 velocity = {};    ///< Its true velocity if it slips sideways; zero when it flies along its heading.
  double angular_velocity = 0;  ///< Radians a second; used only with turn_acceleration.
};

/// The target in 2D.
struct HomingTarget2D {
  Vec2 position = {};   ///< In a wrapped world, the copy from wrap_near.
  Vec2 velocity = {};   ///< Units a second.
  double radius = 0;    ///< How near the centres must come for a hit; 0 if not known.
  Vec2 half_axis = {};  ///< Of a long hull, from its centre to the centre of either round end.
};

/// What to do for the next step in 2D.
struct Steer2D {
  Status status = Status::ok;       ///< As in Steer.
  double angle = 0;                 ///< At the end of the step, from -pi to pi.
  Vec2 heading = {};                ///< The same as a unit vector.
  double speed = 0;                 ///< During the step, units a second.
  Vec2 displacement = {};           ///< How far it moves in the step, along the arc of its turn.
  double angular_velocity = 0;      ///< Radians a second.
  double angular_acceleration = 0;  ///< Reaches that in this step, despite drag. Times inertia, a torque.
  Vec2 acceleration = {};           ///< Gives the new heading and speed in this step. Times mass, a force.
  Vec2 aim_point = {};              ///< Where it expects to hit.
  double time_to_go = 0;            ///< Seconds until then.
};

/// `home` in 2D. Here and in every 2D function, a setting's `plane_normal` is taken to be z.
Steer2D home_2d(const Chaser2D& chaser, const HomingTarget2D& target, HomingMemory& memory, double dt,
                const HomingSettings& settings = {});

/// `steer_by` in 2D.
Steer2D steer_by_2d(const Chaser2D& chaser, double angular_velocity, double dt,
                    const HomingSettings& settings = {});

/// The fields of Chaser and HomingTarget for many projectiles.
struct HomingInputs {
  Column position = {};          ///< Vectors; required.
  Column heading = {};           ///< Vectors; required.
  Column speed = {};             ///< Numbers; required.
  Column turn_rate = {};         ///< Numbers; required.
  Column velocity = {};          ///< Vectors.
  Column angular_velocity = {};  ///< Vectors.
  Column target_position = {};   ///< Vectors; required.
  Column target_velocity = {};   ///< Vectors.
  Column target_radius = {};     ///< Numbers.
  Column target_half_axis = {};  ///< Vectors.
  int32_t max_lanes = 0;         ///< The widest SIMD vectors to use; 0 for any. Results are the same.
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

/// `home` for `memory_count` projectiles, using SIMD, with the same bits as single calls. Returns invalid if
/// any projectile was; if a required column is missing, nothing is written.
Status home_batch(const HomingInputs& inputs, const HomingOutputs& outputs, HomingMemory* memories,
                  int32_t memory_count, double dt, const HomingSettings& settings = {});

}  // namespace skua
