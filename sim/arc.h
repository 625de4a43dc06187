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

/// `turn` is the axis times the angle.
inline Arc arc_of(Vec3 direction, Vec3 turn) {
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
