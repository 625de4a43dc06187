// What the parts of a torpedo share.
#pragma once

#include <algorithm>

#include "math/validate.h"
#include "skua/homing.h"
#include "skua/vector.h"

namespace skua::torpedo_detail {

inline bool is_usable(const Chaser& chaser) {
  return all_valid(chaser.position, chaser.heading, chaser.velocity, chaser.angular_velocity) &&
         all_non_negative(chaser.speed, chaser.turn_rate) && !(unit(chaser.heading) == Vec3{});
}

inline bool is_usable(const HomingTarget& target) {
  return all_valid(target.position, target.velocity, target.half_axis) && all_non_negative(target.radius);
}

inline bool is_usable(const Steer& steer) {
  return all_valid(steer.status, steer.heading, steer.displacement, steer.angular_velocity,
                   steer.angular_acceleration, steer.acceleration, steer.aim_point) &&
         all_non_negative(steer.speed, steer.time_to_go);
}

inline bool is_flat(const HomingSettings& settings) { return !(settings.plane_normal == Vec3{}); }

/// The unit normal of the plane in which ties are broken, or zero.
inline Vec3 level_normal(const HomingSettings& settings) {
  return unit(is_flat(settings) ? settings.plane_normal : settings.world_up);
}

/// Straight on, as for an invalid argument.
inline Steer failed_steer(const Chaser& chaser, double dt, const HomingSettings& settings) {
  Steer straight = steer_by(chaser, {}, dt, settings);
  straight.status = Status::invalid;
  return straight;
}

/// A law's steer with another turn, at the speed that the law chose.
inline Steer overruled(const Chaser& chaser, const Steer& steer, Vec3 angular_velocity, double dt,
                       HomingSettings settings) {
  if (settings.max_speed > 0) settings.max_speed = steer.speed;
  Steer changed = steer_by(chaser, angular_velocity, dt, settings);
  changed.aim_point = steer.aim_point;
  changed.time_to_go = steer.time_to_go;
  return changed;
}

inline Vec3 velocity_of(const Chaser& chaser) {
  return chaser.velocity == Vec3{} ? unit(chaser.heading) * chaser.speed : chaser.velocity;
}

/// The angular velocity that points a chaser along a direction as soon as it can, with no overshoot.
inline Vec3 spin_towards(const Chaser& chaser, Vec3 direction, Vec3 up, double dt) {
  // Easing in over the last fifth of a radian suits a body turned by torque as well.
  constexpr double eased_angle = 0.2;
  const Vec3 turn = turn_between(unit(chaser.heading), unit(direction, unit(chaser.heading)), unit(up));
  const double rate = chaser.turn_rate * std::min(length(turn) / eased_angle, 1.0);
  return unit(turn) * (rate * dt > length(turn) ? length(turn) / dt : rate);
}

}  // namespace skua::torpedo_detail
