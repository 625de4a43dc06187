// One step of Newton's method for a burn, by damped least squares.
#pragma once

#include <array>

#include "skua/vector.h"

namespace skua::navigation_detail {

/// Its columns: the change in a miss for each unit of a burn along x, y and z.
using Jacobian = std::array<Vec3, 3>;

inline double size_of(const Jacobian& columns) {
  return length({length(columns[0]), length(columns[1]), length(columns[2])});
}

/// The x that minimises |J x - wanted|² + (weight |x|)². It solves (J'J + weight² I) x = J' wanted by
/// Cramer's rule.
inline Vec3 solve_damped_least_squares(const Jacobian& columns, Vec3 wanted, double weight) {
  const double scale = size_of(columns);
  const double damping = (weight / scale) * (weight / scale);
  const auto times_transpose = [&](Vec3 v) {
    return Vec3{dot(columns[0] / scale, v / scale), dot(columns[1] / scale, v / scale),
                dot(columns[2] / scale, v / scale)};
  };
  const Vec3 a = times_transpose(columns[0]) + Vec3{damping, 0, 0};
  const Vec3 b = times_transpose(columns[1]) + Vec3{0, damping, 0};
  const Vec3 c = times_transpose(columns[2]) + Vec3{0, 0, damping};
  const Vec3 right_side = times_transpose(wanted);
  return Vec3{dot(right_side, cross(b, c)), dot(right_side, cross(c, a)), dot(right_side, cross(a, b))} /
         dot(a, cross(b, c));
}

}  // namespace skua::navigation_detail
