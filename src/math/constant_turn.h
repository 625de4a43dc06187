// Motion at a constant speed and a constant turn rate: a helix about the turn's axis.
//
// Split the velocity into its part along the axis, which does not change, and the rest, `forward`. With
// inward = axis x forward, after turning through the angle a the rest has become
//
//   forward cos a + inward sin a
//
// Its mean over the turn is the arc's chord over the time. That points half-way round, and is shorter by a
// sinc:
//
//   (forward cos(a/2) + inward sin(a/2)) sin(a/2) / (a/2)
#pragma once

#include "skua/vector.h"

namespace skua {

/// The part of a velocity that is perpendicular to the turn's axis, at three moments of a turn.
struct ConstantTurn {
  Vec3 start;
  Vec3 mean;  ///< Times the duration, this is the displacement in the turn's plane.
  Vec3 end;
};

/// `duration` may be negative.
inline ConstantTurn constant_turn(Vec3 velocity, Vec3 angular_velocity, double duration) {
  const double rate = length(angular_velocity);
  const Vec3 axis = rate > 0 ? angular_velocity / rate : Vec3{};
  const Vec3 forward = across(velocity, axis);
  const Vec3 inward = cross(axis, forward);
  const double half_angle = rate * duration / 2;
  const double sine = sin(half_angle);
  const double cosine = cos(half_angle);
  return {forward, (forward * cosine + inward * sine) * (std::fabs(half_angle) > 0 ? sine / half_angle : 1),
          forward * (1 - 2 * sine * sine) + inward * (2 * sine * cosine)};
}

}  // namespace skua
