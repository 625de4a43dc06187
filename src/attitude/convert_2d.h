// A 2D rigid body as a 3D one in the plane z = 0, and its force and torque back again.
#pragma once

#include "math/validate.h"
#include "skua/attitude.h"
#include "skua/vector.h"

namespace skua {

/// A rotation about z. An invalid angle gives the zero quaternion, which the 3D functions reject.
inline Quat attitude_from_angle(double angle) {
  return is_valid(angle) ? rotation({0, 0, angle}) : Quat{0, 0, 0, 0};
}

inline RigidBody to_3d(const RigidBody2D& body) {
  return {.mass = body.mass,
          .inertia = {body.inertia, body.inertia, body.inertia},
          .attitude = attitude_from_angle(body.angle),
          .velocity = vec3(body.velocity),
          .angular_velocity = {0, 0, body.angular_velocity}};
}

inline Effort2D to_2d(const Effort& effort) { return {effort.status, vec2(effort.force), effort.torque.z}; }

}  // namespace skua
