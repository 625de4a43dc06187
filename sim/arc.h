// The simulator's own constant-turn motion. The library predicts with the same formula
// (src/math/constant_turn.h); this copy stays separate because the simulator, like a game, may use only
// public headers.
#pragma once

#include "skua/vector.h"

namespace skua::sim {

/// Flying at an even speed while turning at an even rate.
struct Arc {
  Vec3 end;    ///< The direction after the turn.
  Vec3 chord;  ///< From start to end, for each unit of distance flown.
};

/// arc_of() by Rodrigues' formula, with Taylor series in the squared angle, which need no root or division.
inline Arc small_arc_of(Vec3 direction, Vec3 turn, double squared_angle) {
  const double x = squared_angle;
  const double versine = 0.5 - x * (1.0 / 24 - x * (1.0 / 720 - x * (1.0 / 40320)));     // (1 - cos a) / a²
  const double lag = 1.0 / 6 - x * (1.0 / 120 - x * (1.0 / 5040 - x * (1.0 / 362880)));  // (a - sin a) / a³
  const Vec3 side = cross(turn, direction);
  const Vec3 inward = cross(turn, side);
  const Vec3 end = direction + side * (1 - x * lag) + inward * versine;
  // One Newton step towards a length of 1 keeps rounding from adding up.
  return {end * (1.5 - 0.5 * dot(end, end)), direction + side * versine + inward * lag};
}

/// `direction` is a unit vector, or zero. `turn` is the axis times the angle.
inline Arc arc_of(Vec3 direction, Vec3 turn) {
  constexpr double max_small_angle = 0.06;  // Radians; the first terms left out are then below rounding.
  const double squared_angle = dot(turn, turn);
  if (squared_angle > 0 && squared_angle < max_small_angle * max_small_angle)
    return small_arc_of(direction, turn, squared_angle);
  const double half_angle = length(turn) / 2;
  if (!(half_angle > 0)) return {direction, direction};
  const Vec3 axis = unit(turn);
  const Vec3 along = axis * dot(direction, axis);
  const Vec3 out = direction - along;
  const Vec3 side = cross(axis, direction);
  const double sine = sin(half_angle);
  const double cosine = cos(half_angle);
  return {unit(along + out * (1 - 2 * sine * sine) + side * (2 * sine * cosine)),
          along + (out * cosine + side * sine) * (sine / half_angle)};
}

}  // namespace skua::sim
