// preview_homing: simulates the flight ahead, with a copy of the memory and a target that keeps its velocity.
#include "homing/convert_2d.h"
#include "math/points.h"
#include "skua/spatial.h"
#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

constexpr double max_substep_turn =
    0.1;  ///< Radians. Each interval between points is split to stay under this,
constexpr double max_extra_substeps = 7;  ///< but only so far, which bounds the cost.

/// For a target of radius 0, passing within one step's flight divided by this counts as a hit.
constexpr double point_hit_divisor = 20;

template <typename Point>
Preview simulate_flight(const Chaser& chaser, const HomingTarget& target, const HomingMemory& memory,
                        double duration, Point* points, int32_t point_count, const HomingSettings& settings) {
  if (!is_valid_chaser(chaser) || !is_valid_target(target) || !all_positive(duration) || points == nullptr ||
      point_count < 2) {
    return {Status::invalid};
  }
  const double interval = duration / (point_count - 1);
  const int steps =
      1 + static_cast<int>(std::min(interval * chaser.turn_rate / max_substep_turn, max_extra_substeps));
  const double dt = interval / steps;
  Chaser flying = chaser;
  HomingTarget future_target = target;
  HomingMemory memory_copy = memory;
  points[0] = as_point<Point>(flying.position);
  for (int32_t count = 1; count < point_count; ++count) {
    for (int step = 0; step < steps; ++step) {
      const Steer steer = home(flying, future_target, memory_copy, dt, settings);
      if (steer.status == Status::invalid)
        return count > 1 ? Preview{Status::limited, count} : Preview{Status::invalid};
      Vec3 velocity = steer.displacement / dt;
      if (!(flying.velocity == Vec3{})) {
        flying.velocity = velocity + (flying.velocity - velocity) * exp(-settings.sideways_drag * dt);
        velocity = flying.velocity;
      }
      const double radius =
          future_target.radius > 0 ? future_target.radius : steer.speed * dt / point_hit_divisor;
      const Touch touch =
          first_touch({flying.position, velocity},
                      {future_target.position, future_target.velocity, radius, future_target.half_axis}, dt);
      flying.position += velocity * touch.time;
      points[count] = as_point<Point>(flying.position);
      if (touch.status != Status::unreachable) return {Status::ok, count + 1};
      flying = {flying.position,  steer.heading,   steer.speed,
                flying.turn_rate, flying.velocity, steer.angular_velocity};
      future_target.position += future_target.velocity * dt;
    }
  }
  return {Status::limited, point_count};
}

}  // namespace torpedo_detail

Preview preview_homing(const Chaser& chaser, const HomingTarget& target, const HomingMemory& memory,
                       double duration, Vec3* points, int32_t point_count, const HomingSettings& settings) {
  return torpedo_detail::simulate_flight(chaser, target, memory, duration, points, point_count, settings);
}

Preview preview_homing_2d(const Chaser2D& chaser, const HomingTarget2D& target, const HomingMemory& memory,
                          double duration, Vec2* points, int32_t point_count,
                          const HomingSettings& settings) {
  return torpedo_detail::simulate_flight(to_3d(chaser), to_3d(target), memory, duration, points, point_count,
                                         with_xy_plane(settings));
}

}  // namespace skua
