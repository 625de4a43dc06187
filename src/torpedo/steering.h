// What the stages around a homing law share: validation, and ways to replace a law's turn.
#pragma once

#include <algorithm>

#include "math/validate.h"
#include "skua/homing.h"
#include "skua/vector.h"

namespace skua::torpedo_detail {

inline bool is_valid_chaser(const Chaser& chaser) {
  return all_valid(chaser.position, chaser.heading, chaser.velocity, chaser.angular_velocity) &&
         all_non_negative(chaser.speed, chaser.turn_rate) && !(unit(chaser.heading) == Vec3{});
}

inline bool is_valid_target(const HomingTarget& target) {
  return all_valid(target.position, target.velocity, target.half_axis) && all_non_negative(target.radius);
}

inline bool is_valid_steer(const Steer& steer) {
  return all_valid(steer.status, steer.heading, steer.displacement, steer.angular_velocity,
                   steer.angular_acceleration, steer.acceleration, steer.aim_point) &&
         all_non_negative(steer.speed, steer.time_to_go);
}

/// The result for an invalid argument: straight on.
inline Steer invalid_steer(const Chaser& chaser, double dt, const HomingSettings& settings) {
  Steer straight = steer_by(chaser, {}, dt, settings);
  straight.status = Status::invalid;
  return straight;
}

inline bool is_planar(const HomingSettings& settings) { return !(settings.plane_normal == Vec3{}); }

/// The unit normal of the plane to turn in when any direction would do; zero if the settings give none.
inline Vec3 level_normal(const HomingSettings& settings) {
  return unit(is_planar(settings) ? settings.plane_normal : settings.world_up);
}

/// Seconds for a body turned by torque to reach its turn rate; 0 for any other.
inline double spin_up_time(const Chaser& chaser, const HomingSettings& settings) {
  return settings.turn_acceleration > 0 ? chaser.turn_rate / settings.turn_acceleration : 0;
}

inline Vec3 velocity_of(const Chaser& chaser) {
  return chaser.velocity == Vec3{} ? unit(chaser.heading) * chaser.speed : chaser.velocity;
}

/// A law's steer with its turn replaced. The speed, aim point and time to go are kept.
inline Steer with_turn(const Chaser& chaser, const Steer& steer, Vec3 angular_velocity, double dt,
                       HomingSettings settings) {
  if (settings.max_speed > 0) settings.max_speed = steer.speed;
  Steer changed = steer_by(chaser, angular_velocity, dt, settings);
  changed.aim_point = steer.aim_point;
  changed.time_to_go = steer.time_to_go;
  return changed;
}

}  // namespace skua::torpedo_detail
