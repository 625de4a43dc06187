#include <type_traits>

#include "homing/convert_2d.h"
#include "skua/spatial.h"
#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

template <typename Point>
Point as_point(Vec3 position) {
  if constexpr (std::is_same_v<Point, Vec2>) {
    return vec2(position);
  } else {
    return position;
  }
}

template <typename Point>
Preview fly_ahead(const Chaser& chaser, const HomingTarget& target, const HomingMemory& memory,
                  double duration, Point* points, int32_t point_count, const HomingSettings& settings) {
  if (!is_usable(chaser) || !is_usable(target) || !all_positive(duration) || points == nullptr ||
      point_count < 2) {
    return {Status::invalid};
  }
  const double interval = duration / (point_count - 1);
  constexpr double longest_turn_a_step = 0.1;
  const int steps = 1 + static_cast<int>(std::min(interval * chaser.turn_rate / longest_turn_a_step, 7.0));
  const double dt = interval / steps;
  Chaser flying = chaser;
  HomingTarget quarry = target;
  HomingMemory imagined = memory;
  points[0] = as_point<Point>(flying.position);
  for (int32_t count = 1; count < point_count; ++count) {
    for (int step = 0; step < steps; ++step) {
      const Steer steer = home(flying, quarry, imagined, dt, settings);
      if (steer.status == Status::invalid)
        return count > 1 ? Preview{Status::limited, count} : Preview{Status::invalid};
      Vec3 velocity = steer.displacement / dt;
      if (!(flying.velocity == Vec3{})) {
        flying.velocity = velocity + (flying.velocity - velocity) * exp(-settings.sideways_drag * dt);
        velocity = flying.velocity;
      }
      // With no radius given, passing within a twentieth of a step counts.
      const double radius = quarry.radius > 0 ? quarry.radius : steer.speed * dt / 20;
      const Touch touch = first_touch({flying.position, velocity},
                                      {quarry.position, quarry.velocity, radius, quarry.half_axis}, dt);
      flying.position += velocity * touch.time;
      points[count] = as_point<Point>(flying.position);
      if (touch.status != Status::unreachable) return {Status::ok, count + 1};
      flying = {flying.position,  steer.heading,   steer.speed,
                flying.turn_rate, flying.velocity, steer.angular_velocity};
      quarry.position += quarry.velocity * dt;
    }
  }
  return {Status::limited, point_count};
}

}  // namespace torpedo_detail

Preview preview_homing(const Chaser& chaser, const HomingTarget& target, const HomingMemory& memory,
                       double duration, Vec3* points, int32_t point_count, const HomingSettings& settings) {
  return torpedo_detail::fly_ahead(chaser, target, memory, duration, points, point_count, settings);
}

Preview preview_homing_2d(const Chaser2D& chaser, const HomingTarget2D& target, const HomingMemory& memory,
                          double duration, Vec2* points, int32_t point_count,
                          const HomingSettings& settings) {
  return torpedo_detail::fly_ahead(to_3d(chaser), to_3d(target), memory, duration, points, point_count,
                                   with_xy_plane(settings));
}

}  // namespace skua
