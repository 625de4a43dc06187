// Closest point of approach for straight-line motion.
//
// The offset between two bodies at time t is offset + velocity * t. Its squared length is a parabola in t,
// whose minimum is at t = -(offset . velocity) / (velocity . velocity). On an interval, clamp that time.
#pragma once

#include <cmath>

#include "skua/vector.h"

namespace skua {

template <typename Vector>
struct ClosestApproach {
  double time;    ///< From 0 to `max_time`. 0 if there is no relative motion.
  Vector offset;  ///< Between the bodies at that time.
};

/// For the point of a line segment that is nearest to the origin, pass its start, (end - start) and 1.
template <typename Vector>
inline ClosestApproach<Vector> closest_approach(Vector offset, Vector velocity, double max_time) {
  const double speed_squared = dot(velocity, velocity);
  const double closing = -dot(offset, velocity);
  // This is max(closing, 0). Compilers make a branch of that, which a loop over a crowd cannot predict.
  const double if_closing = (closing + std::fabs(closing)) / 2;
  const double free_time = speed_squared > 0 ? if_closing / speed_squared : 0;
  const double time = max_time < free_time ? max_time : free_time;
  return {time, offset + velocity * time};
}

}  // namespace skua
