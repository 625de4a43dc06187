// Closest point of approach for straight-line motion.
//
// The offset between two bodies at time t is offset + velocity * t. Its squared length is a parabola in t,
// whose minimum is at t = -(offset . velocity) / (velocity . velocity). On an interval, clamp that time.
#pragma once

#include <algorithm>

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
  const double time =
      speed_squared > 0 ? std::clamp(-dot(offset, velocity) / speed_squared, 0.0, max_time) : 0;
  return {time, offset + velocity * time};
}

}  // namespace skua
