// fly_route(), over 3D or 2D points.
#pragma once

#include <cassert>

#include "skua/pilot.h"

namespace skua::pilot_detail {

/// A view of the caller's points. Only one of the two pointers is set.
struct Waypoints {
  const Vec3* points_3d = nullptr;
  const Vec2* points_2d = nullptr;
  int32_t count = 0;

  /// Indices past the last point wrap round to the first.
  [[nodiscard]] Vec3 at(uint64_t index) const {
    assert(count > 0);
    const uint64_t wrapped = index % static_cast<uint64_t>(count);
    return points_3d != nullptr ? points_3d[wrapped] : vec3(points_2d[wrapped]);
  }
};

Manoeuvre fly_waypoints(const Craft& craft, const Waypoints& route, PilotMemory& memory, double dt,
                        const RouteSettings& settings);

}  // namespace skua::pilot_detail
