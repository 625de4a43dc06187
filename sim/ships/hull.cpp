#include "sim/ships/hull.h"

#include <algorithm>

#include "skua/vector.h"

namespace skua::sim {

Quat attitude_for(Vec3 nose, Vec3 heading, Vec3 up) {
  const Quat pointed = rotation(turn_between(nose, heading, unit(across({0, 0, 1}, nose))));
  const Vec3 hull_up = unit(across(rotate(pointed, {0, 0, 1}), heading));
  if (hull_up == Vec3{}) return pointed;
  return rotation(turn_between(hull_up, unit(across(up, heading), hull_up), heading)) * pointed;
}

bool Hull::is_flat() const {
  return std::all_of(thrusters.begin(), thrusters.end(), [&](const Thruster& thruster) {
    const bool swivels_in_plane =
        thruster.gimbal == 0 || (thruster.hinge.x == 0 && thruster.hinge.y == 0 && thruster.hinge.z != 0);
    return thruster.position.z == centre.z && thruster.direction.z == 0 && swivels_in_plane;
  });
}

std::vector<double> Hull::scratch() const {
  return std::vector<double>(static_cast<std::size_t>(thrust_scratch_count(layout())));
}

}  // namespace skua::sim
