// Conversions between the 2D homing structs and the 3D ones in the plane z = 0.
#pragma once

#include "math/validate.h"
#include "skua/homing.h"
#include "skua/vector.h"

namespace skua {

/// An invalid angle gives a zero heading, which the 3D functions report as invalid.
inline Chaser to_3d(const Chaser2D& chaser) {
  return {vec3(chaser.position), is_valid(chaser.angle) ? vec3(direction_at(chaser.angle)) : Vec3{},
          chaser.speed,          chaser.turn_rate,
          vec3(chaser.velocity), {0, 0, chaser.angular_velocity}};
}

inline HomingTarget to_3d(const HomingTarget2D& target) {
  return {vec3(target.position), vec3(target.velocity), target.radius, vec3(target.half_axis)};
}

inline Steer to_3d(const Steer2D& steer) {
  return {steer.status,
          vec3(steer.heading),
          steer.speed,
          vec3(steer.displacement),
          {0, 0, steer.angular_velocity},
          {0, 0, steer.angular_acceleration},
          vec3(steer.acceleration),
          vec3(steer.aim_point),
          steer.time_to_go};
}

inline HomingTarget2D to_2d(const HomingTarget& target) {
  return {vec2(target.position), vec2(target.velocity), target.radius, vec2(target.half_axis)};
}

inline Steer2D to_2d(const Steer& steer) {
  return {steer.status,
          angle_of(vec2(steer.heading)),
          vec2(steer.heading),
          steer.speed,
          vec2(steer.displacement),
          steer.angular_velocity.z,
          steer.angular_acceleration.z,
          vec2(steer.acceleration),
          vec2(steer.aim_point),
          steer.time_to_go};
}

/// The same settings, confined to the plane z = 0.
template <typename Settings>
Settings with_xy_plane(Settings settings) {
  settings.plane_normal = {0, 0, 1};
  return settings;
}

}  // namespace skua
