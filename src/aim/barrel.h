// Which way a barrel points when its muzzle is set off from its pivot.
#pragma once

#include <algorithm>
#include <cmath>

#include "skua/aim.h"
#include "skua/vector.h"

namespace skua::aim_detail {

/// The other side of a right triangle, or 0 if there is none.
inline double other_leg(double hypotenuse, double side) {
  return std::sqrt(std::max(hypotenuse - std::fabs(side), 0.0)) * std::sqrt(hypotenuse + std::fabs(side));
}

struct Barrel {
  Vec3 direction;
  bool on_line = true;  ///< False if no direction puts the muzzle's line through the point.
};

// Parallax correction: the direction whose line through the muzzle passes through a point, given from the
// pivot. Seen from above, the muzzle's side offset and the line of fire are the legs of a right triangle
// whose hypotenuse runs to the point, which gives the yaw. The same triangle in the vertical plane of fire
// gives the pitch.
inline Barrel barrel_towards(const Shooter& shooter, Vec3 offset, Vec3 fallback) {
  if (shooter.muzzle_side == 0 && shooter.muzzle_up == 0) return {unit(offset, fallback)};
  const Vec3 up = unit(shooter.up);
  const Vec3 level = across(offset, up);
  const Vec3 bearing = unit(level, any_across(up));
  const double ahead = other_leg(length(level), shooter.muzzle_side);
  const Vec3 forward = unit(bearing * ahead - cross(up, bearing) * shooter.muzzle_side, bearing);

  const Vec2 in_vertical_plane{ahead, dot(offset, up)};
  const Vec2 sight = unit(in_vertical_plane, {1, 0});
  const Vec2 pitch = sight * other_leg(length(in_vertical_plane), shooter.muzzle_up) +
                     Vec2{sight.y, -sight.x} * shooter.muzzle_up;
  // Pitching past the vertical would turn the gun on its back, and its muzzle to the other side.
  return {unit(forward * pitch.x + up * pitch.y, fallback),
          length(level) >= std::fabs(shooter.muzzle_side) && pitch.x > 0};
}

}  // namespace skua::aim_detail
