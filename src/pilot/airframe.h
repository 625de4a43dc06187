// What a ship can do in one tick, and how long its turns take.
#pragma once

#include <algorithm>

#include "pilot/validate.h"
#include "skua/pilot.h"
#include "skua/vector.h"

namespace skua::pilot_detail {

/// The turn_acceleration of a ship that cannot turn, since 0 means no limit.
inline constexpr double cannot_turn = 1e-12;

inline Vec3 at_most(Vec3 v, double size) {
  const double now = length(v);
  return now > size ? v * (size / now) : v;
}

/// The angle between two unit vectors to within 1e-4, at a fraction of the arctangent's cost.
inline double rough_angle(Vec3 a, Vec3 b) {
  const double cosine = std::min(std::fabs(dot(a, b)), 1.0);
  const double acute =
      std::sqrt(1 - cosine) * (1.5707288 + cosine * (-0.2121144 + cosine * (0.074261 - 0.0187293 * cosine)));
  return dot(a, b) < 0 ? pi - acute : acute;
}

/// The factor by which a speed near that of light makes a ship harder to push.
double lorentz_factor(const Craft& craft, Vec3 velocity);

class Airframe {
 public:
  /// The craft must be sound.
  Airframe(const Craft& ship, double step);

  /// Seconds to turn by an angle, from rest to rest.
  [[nodiscard]] double turn_time(double angle) const;
  /// Seconds to face a unit direction, from the present heading and spin.
  [[nodiscard]] double time_to_face(Vec3 direction) const;
  /// Seconds to allow for spooling in a change of velocity by an engine of this acceleration. Asking for the
  /// change over that time eases off no faster than the engine can follow.
  [[nodiscard]] double spooling(double change, double thrust) const {
    const double lag = craft.engine_lag;
    return lag > 0 && thrust > 0 ? std::clamp(std::sqrt(0.75 * lag * change / thrust), 0.1 * lag, 0.65 * lag)
                                 : 0;
  }

  /// Whether its side thrusters are nearly as good as its engine, so that it dodges with no turn.
  [[nodiscard]] bool sidles_well() const { return strafe > craft.acceleration / 2; }

  /// Turns towards a unit facing and pushes with as much of `thrust` as points the right way. Within `slack`
  /// radians of the facing the main engine fires, though it errs sideways.
  [[nodiscard]] Manoeuvre steer(Vec3 facing, Vec3 thrust, double slack) const;
  /// The same for a thrust that makes up `change` of velocity, with the slack that such a burn can afford.
  [[nodiscard]] Manoeuvre push(Vec3 thrust, double change) const;
  [[nodiscard]] Manoeuvre coast() const;

  /// A direction given as (nose, left, up), in the world.
  [[nodiscard]] Vec3 in_world(Vec3 side) const;

  struct Pose {
    Vec3 facing;
    Vec3 up;
  };
  /// The nearest pose in which a side of the ship, as (nose, left, up), points along a unit direction.
  [[nodiscard]] Pose pose_for(Vec3 side, Vec3 direction) const;
  /// Steers to a pose.
  [[nodiscard]] Manoeuvre steer(const Pose& pose, Vec3 thrust, double slack) const;

  /// Where a point is from the ship, by the shortest way round a wrapped world from `ahead` of it.
  [[nodiscard]] Vec3 offset_to(Vec3 point, Vec3 ahead = {}) const;

  const Craft& craft;
  double dt;
  Vec3 heading;
  Vec3 normal;  ///< Of a flat ship's plane; otherwise zero.
  double turn_rate;
  double flip_time;
  double strafe;  ///< The acceleration that it has in every direction without turning.

 private:
  [[nodiscard]] Vec3 from_nose(Vec3 side) const;
  [[nodiscard]] bool is_flat() const { return normal != Vec3{}; }
  [[nodiscard]] Vec3 own_up() const;
};

/// Puts 0 in the place of each number that is not finite.
inline void make_finite(double& number) { number = std::isfinite(number) ? number : 0; }
inline void make_finite(Vec2& v) {
  for (double* part : {&v.x, &v.y}) make_finite(*part);
}
inline void make_finite(Vec3& v) {
  for (double* part : {&v.x, &v.y, &v.z}) make_finite(*part);
}

/// A Craft or a Craft2D with all of its finite numbers, and 0 for the others.
template <typename AnyCraft>
AnyCraft finite_part_of(AnyCraft c) {
  const auto mend = [](auto&... fields) { (make_finite(fields), ...); };
  mend(c.position, c.velocity, c.acceleration, c.turn_rate, c.turn_acceleration, c.angular_velocity,
       c.reverse_acceleration, c.side_acceleration, c.max_speed, c.drag, c.light_speed, c.radius, c.gravity,
       c.turn_lag, c.world_size, c.engine_lag);
  if constexpr (requires { c.up; }) {
    mend(c.heading, c.up, c.plane_normal, c.nose);
  } else {
    mend(c.angle, c.nose_angle);
  }
  return c;
}

}  // namespace skua::pilot_detail
