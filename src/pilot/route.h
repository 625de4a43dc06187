// fly_route() and patrol(), over 3D or 2D points.
#pragma once

#include <cassert>

#include "skua/steering.h"

namespace skua::pilot_detail {

/// How many waypoints a backward pass covers. The ship is ready to stop at the last of them.
inline constexpr uint64_t corners_ahead = 6;

/// How a route ends. A loop of one point is a stop.
enum class RouteEnd { loops, stops, passes };

/// A view of the caller's points. Only one of the two pointers is set.
struct Waypoints {
  const Vec3* points_3d = nullptr;
  const Vec2* points_2d = nullptr;
  int32_t count = 0;
  bool is_folded = false;  ///< The route goes to the last point and back, and `count` covers both ways.

  [[nodiscard]] bool has_points() const {
    return count > 0 && (points_3d != nullptr || points_2d != nullptr);
  }

  /// Indices past the last point wrap round to the first.
  [[nodiscard]] uint64_t index_of(uint64_t step) const {
    assert(count > 0);
    const auto step_count = static_cast<uint64_t>(count);
    const uint64_t wrapped = step % step_count;
    return is_folded && 2 * wrapped > step_count ? step_count - wrapped : wrapped;
  }

  [[nodiscard]] Vec3 at(uint64_t step) const {
    return points_3d != nullptr ? points_3d[index_of(step)] : vec3(points_2d[index_of(step)]);
  }
};

Manoeuvre fly_waypoints(const Craft& craft, const Waypoints& route, PilotMemory& memory, double dt,
                        const RouteSettings& settings);

Manoeuvre fly_patrol(const Craft& craft, Waypoints route, PilotMemory& memory, double dt,
                     const PatrolSettings& settings);

}  // namespace skua::pilot_detail
