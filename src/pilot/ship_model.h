// The autopilot's model of a ship: how long its turns take, and the controls for one tick of turn and thrust.
#pragma once

#include <algorithm>
#include <cmath>

#include "pilot/validate.h"
#include "skua/pilot.h"
#include "skua/vector.h"

namespace skua::pilot_detail {

/// The turn_acceleration of a ship that cannot turn, since 0 means no limit.
inline constexpr double cannot_turn = 1e-12;

/// A side of a ship is a direction as (nose, left, up). This is the nose itself.
inline constexpr Vec3 nose_side{1, 0, 0};

/// Thrusters count as able to hold a ship against gravity only if they are this many times stronger, so that
/// some thrust is left to manoeuvre with.
inline constexpr double min_thrust_to_weight = 1.5;

/// An engine may start before its turn has ended, while the sideways error that this causes stays within this
/// fraction of the burn. More is quicker, but leaves more to correct.
inline constexpr double max_side_error_share = 0.05;

/// Radians: a typical tilt of an engine that is already firing. The time to turn this far is taken as the
/// time that such a ship needs to redirect its thrust.
inline constexpr double typical_tilt = 0.5;

/// The delta_v of a ship that has run dry, since 0 means no limit.
inline constexpr double empty_tank = -1 / max_input;

inline bool has_tank(const Craft& craft) { return craft.delta_v != 0; }

/// As a change of speed: 0 for an empty tank, and max_input for a ship with none.
inline double fuel_left(const Craft& craft) {
  return has_tank(craft) ? std::max(craft.delta_v, 0.0) : max_input;
}

inline Vec3 clamp_length(Vec3 v, double max_length) {
  const double size = length(v);
  return size > max_length ? v * (max_length / size) : v;
}

/// The angle between two unit vectors, to within 1e-4 radians and much cheaper than angle_between(). It
/// approximates acos(c) by sqrt(1 - c) times a cubic in c.
inline double fast_angle_between(Vec3 a, Vec3 b) {
  const double cosine = std::min(std::fabs(dot(a, b)), 1.0);
  const double acute =
      std::sqrt(1 - cosine) * (1.5707288 + cosine * (-0.2121144 + cosine * (0.074261 - 0.0187293 * cosine)));
  return dot(a, b) < 0 ? pi - acute : acute;
}

/// 1 / sqrt(1 - (speed / light_speed)^2), or 1 for a ship with no light speed.
double lorentz_factor(const Craft& craft, Vec3 velocity);

/// The ship's velocity after a tick of thrust, gravity and drag, within its speed limits.
Vec3 velocity_after(const Craft& craft, Vec3 thrust, double dt);

/// An attitude to steer to.
struct Pose {
  Vec3 facing;   ///< Unit: the way that the main engine pushes.
  Vec3 up = {};  ///< Unit, or zero for any roll.
};

class ShipModel {
 public:
  /// The craft must be valid, and must outlive the model.
  ShipModel(const Craft& ship, double this_step, double likely_long_step = 0);

  /// Seconds to turn by an angle, from rest to rest.
  [[nodiscard]] double turn_time(double angle) const;
  /// Seconds to face a unit direction, from the present heading and angular velocity.
  [[nodiscard]] double time_to_face(Vec3 direction) const;
  /// Seconds over which to spread a change of speed so that a lagging engine can ease off in time.
  [[nodiscard]] double spool_time(double change, double acceleration) const;
  /// The main engine's thrust that makes a change of velocity as fast as it can without overshooting.
  [[nodiscard]] Vec3 thrust_for(Vec3 change) const;

  /// Whether it has over half of its main thrust in every direction, and so does better not to turn to dodge.
  [[nodiscard]] bool strafes_well() const { return strafe_acceleration > craft.acceleration / 2; }

  /// Turns towards a unit facing and applies what it can of `thrust`. Within `firing_cone` radians of the
  /// facing the main engine fires freely. Outside it, that fades out, and the ship pushes only exactly along
  /// `thrust`.
  [[nodiscard]] Manoeuvre steer(Vec3 facing, Vec3 thrust, double firing_cone) const;
  [[nodiscard]] Manoeuvre steer_to_pose(const Pose& pose, Vec3 thrust, double firing_cone) const;
  /// Turns to a pose with no thrust.
  [[nodiscard]] Manoeuvre turn_to(const Pose& pose) const { return steer_to_pose(pose, {}, 0); }
  /// Turns to a pose that has nothing to do with `thrust`, and pushes with whichever thrusters can.
  [[nodiscard]] Manoeuvre strafe(const Pose& pose, Vec3 thrust) const;
  /// Turns towards `thrust` and applies it, as part of a burn that changes the speed by `burn_size` in all.
  [[nodiscard]] Manoeuvre burn(Vec3 thrust, double burn_size) const;
  /// Stops turning, with no thrust.
  [[nodiscard]] Manoeuvre coast() const;

  /// The world direction of a side of the ship.
  [[nodiscard]] Vec3 to_world(Vec3 side) const;
  /// The nearest pose in which a side of the ship points along a unit world direction.
  [[nodiscard]] Pose pose_for(Vec3 side, Vec3 direction) const;

  /// From the ship to a point. In a wrapped world, it takes the copy nearest to the ship plus `lookahead`.
  [[nodiscard]] Vec3 offset_to(Vec3 point, Vec3 lookahead = {}) const;

  const Craft& craft;
  double step;       ///< Seconds: the length of this tick.
  double long_step;  ///< Seconds: a length that a tick may well turn out to have; 0 if ticks are even.
  /// Seconds: the shortest time in which a correction can safely be made. It is one tick, or more if ticks
  /// are uneven or the craft has a command_delay.
  double dt;
  Vec3 heading;                ///< Unit.
  Vec3 plane_normal;           ///< Unit in a flat game; otherwise zero.
  double turn_rate;            ///< Radians a second; above 0, and at most half a turn in a tick.
  double flip_time;            ///< Seconds for a flip: a turn of 180 degrees, from rest to rest.
  double strafe_acceleration;  ///< What it has in every direction without turning.
  double trusted_thrust = 1;   ///< The fraction of its thrust that it may count on to brake with.
  double later_fuel = 0;       ///< What the order needs after the present leg, as a change of speed.
  double goal_noise = 0;  ///< How far the goal's velocity wanders in a flip, unexplained by its acceleration.

 private:
  [[nodiscard]] bool is_flat() const { return plane_normal != Vec3{}; }
  [[nodiscard]] Vec3 up() const;
  [[nodiscard]] Vec3 to_engine_axes(Vec3 side) const;
};

// An engine that pushes at a = change / T and ramps down at its limit, acceleration / lag, goes on to deliver
// a^2 lag / (2 acceleration). For that to be within `change`, T^2 >= 0.5 lag change / acceleration.
inline double ShipModel::spool_time(double change, double acceleration) const {
  constexpr double ramp_factor = 0.75;    // The formula's 0.5, with a margin.
  constexpr double min_lag_share = 0.1;   // Keeps the gain finite as the change shrinks.
  constexpr double max_lag_share = 0.65;  // A large change saturates the engine, which stops within one lag.
  const double lag = craft.engine_lag;
  if (!(lag > 0 && acceleration > 0)) return 0;
  return std::clamp(std::sqrt(ramp_factor * lag * change / acceleration), min_lag_share * lag,
                    max_lag_share * lag);
}

}  // namespace skua::pilot_detail
