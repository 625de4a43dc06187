#include <algorithm>

#include "math/validate.h"
#include "skua/spatial.h"
#include "skua/vector.h"

namespace skua {
namespace touch_detail {

/// How far along a half axis, from -1 to 1, the place nearest to an offset lies.
inline double share_along(Vec3 offset, Vec3 half_axis) {
  const double half_length = length(half_axis);
  return half_length > 0 ? std::clamp(dot(offset, unit(half_axis)), -half_length, half_length) / half_length
                         : 0;
}

struct NearestPlaces {
  Vec3 on_second;  ///< From the second core's centre.
  Vec3 gap;        ///< From there to the first core.
};

/// The nearest places of two line segments whose centres are an offset apart.
inline NearestPlaces nearest_places(Vec3 offset, Vec3 first_axis, Vec3 second_axis) {
  const Vec3 second_direction = unit(second_axis);
  const double crossing = share_along(-offset, across(first_axis, second_direction));
  const double on_second = share_along(offset + first_axis * crossing, second_axis);
  const double on_first = share_along(second_axis * on_second - offset, first_axis);
  return {second_axis * on_second, offset + first_axis * on_first - second_axis * on_second};
}

inline bool is_usable(const Capsule& shape) {
  return all_valid(shape.position, shape.velocity, shape.half_axis) && all_non_negative(shape.radius);
}

inline double wrapped(double value, double near_to, double size) {
  if (!(size > 0) || !all_valid(value, near_to, size)) return is_valid(value) ? value : 0;
  const double offset = value - near_to;
  return std::fabs(offset) <= size / 2 ? value : near_to + std::remainder(offset, size);
}

}  // namespace touch_detail

// The distance between two convex shapes in straight flight is a convex function of time, so Newton's
// method from the start closes on the first contact from below and can never step past it.
Touch first_touch(const Capsule& first, const Capsule& second, double duration) {
  using namespace touch_detail;
  if (!is_usable(first) || !is_usable(second) || !all_non_negative(duration))
    return {.status = Status::invalid};
  const double reach = first.radius + second.radius;
  const Vec3 start = first.position - second.position;
  const Vec3 velocity = first.velocity - second.velocity;
  const double tolerance = reach * 1e-12 + length(start) * 1e-15;
  double time = 0;
  constexpr int most_steps = 80;
  for (int step = 0; step < most_steps && reach > 0; ++step) {
    const NearestPlaces places = nearest_places(start + velocity * time, first.half_axis, second.half_axis);
    const double gap = length(places.gap) - reach;
    const Vec3 normal = unit(places.gap);
    if (gap <= tolerance) {
      const Vec3 core = second.position + second.velocity * time + places.on_second;
      return {Status::ok, time, core + normal * second.radius, normal};
    }
    const double closing_speed = -dot(normal, velocity);
    if (gap - tolerance > closing_speed * (duration - time)) break;
    time = std::min(time + gap / closing_speed, duration);
  }
  return {.status = Status::unreachable, .time = duration};
}

Vec3 wrap_near(Vec3 point, Vec3 near_to, Vec3 world_size) {
  using touch_detail::wrapped;
  return {wrapped(point.x, near_to.x, world_size.x), wrapped(point.y, near_to.y, world_size.y),
          wrapped(point.z, near_to.z, world_size.z)};
}

}  // namespace skua
