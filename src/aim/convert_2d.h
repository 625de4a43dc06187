// Conversions between the 2D aiming structs and the 3D ones in the plane z = 0.
#pragma once

#include "skua/aim.h"
#include "skua/vector.h"

namespace skua {

inline Shooter to_3d(const Shooter2D& shooter) {
  return {vec3(shooter.position), vec3(shooter.velocity), shooter.muzzle_forward, shooter.muzzle_side};
}

inline AimTarget to_3d(const AimTarget2D& target) {
  return {vec3(target.position), vec3(target.velocity), vec3(target.acceleration),
          Vec3{0, 0, target.angular_velocity}};
}

inline AimSettings to_3d(const AimSettings2D& settings) {
  return {vec3(settings.gravity), settings.trajectory, settings.step, settings.quadratic_drag};
}

inline AimResult2D to_2d(const AimResult& result) {
  return {result.status, result.reason,      vec2(result.direction), angle_of(vec2(result.direction)),
          result.time,   vec2(result.point), vec2(result.muzzle),    vec2(result.velocity)};
}

}  // namespace skua
