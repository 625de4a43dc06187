// The 2D functions, as the 3D ones in the plane z = 0.
#include "attitude/convert_2d.h"

namespace skua {

Effort2D turn_to_2d(const RigidBody2D& body, const ShipLimits& limits, double angle, double angular_velocity,
                    double dt, const TurnSettings& settings) {
  return to_2d(
      turn_to(to_3d(body), limits, attitude_from_angle(angle), {0, 0, angular_velocity}, dt, settings));
}

Effort2D follow_stick_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 move, double turn, double dt,
                         const StickSettings& settings) {
  return to_2d(follow_stick(to_3d(body), limits, vec3(move), {0, 0, turn}, dt, settings));
}

}  // namespace skua
