// A 2D rigid body as a 3D one in the plane z = 0, and its force and torque back again.
#pragma once

#include "math/validate.h"
#include "skua/attitude.h"
#include "skua/vector.h"

namespace skua {

/// An invalid angle becomes the zero quaternion, which the 3D functions reject.
inline RigidBody to_3d(const RigidBody2D& body) {
  return {.mass = body.mass,
          .inertia = {body.inertia, body.inertia, body.inertia},
          .attitude = is_valid(body.angle) ? rotation({0, 0, body.angle}) : Quat{0, 0, 0, 0},
          .velocity = vec3(body.velocity),
          .angular_velocity = {0, 0, body.angular_velocity}};
}

inline Effort2D to_2d(const Effort& effort) { return {effort.status, vec2(effort.force), effort.torque.z}; }

}  // namespace skua
