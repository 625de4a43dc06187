// first_touch: the time of impact of two capsules, by conservative advancement.
//
// Each step advances by the gap over the closing speed along the normal, which is Newton's method. The
// distance between two convex shapes in straight flight is a convex function of time, so the steps approach
// the first contact from below and can never pass it.
#include <algorithm>

#include "math/validate.h"
#include "skua/spatial.h"
#include "skua/vector.h"

namespace skua {
namespace touch_detail {

/// A gap counts as touching below these fractions of the radii and of the starting distance, which cover
/// rounding.
constexpr double radius_tolerance = 1e-12;
constexpr double distance_tolerance = 1e-15;

/// A graze converges only linearly, halving its error in each step; any other hit takes a few.
constexpr int max_steps = 80;

/// The point of a segment that is closest to an offset from its centre, as a multiple of its half axis: -1
/// to 1.
inline double closest_parameter(Vec3 offset, Vec3 half_axis) {
  const double half_length = length(half_axis);
  return half_length > 0 ? std::clamp(dot(offset, unit(half_axis)), -half_length, half_length) / half_length
                         : 0;
}

struct ClosestPoints {
  Vec3 on_second;  ///< From the second segment's centre.
  Vec3 gap;        ///< From there to the closest point of the first segment.
};

/// The closest points of two segments whose centres are an offset apart: solve for their infinite lines, and
/// then clamp to each segment in turn.
inline ClosestPoints closest_points(Vec3 offset, Vec3 first_axis, Vec3 second_axis) {
  const Vec3 second_direction = unit(second_axis);
  const double crossing = closest_parameter(-offset, across(first_axis, second_direction));
  const double on_second = closest_parameter(offset + first_axis * crossing, second_axis);
  const double on_first = closest_parameter(second_axis * on_second - offset, first_axis);
  return {second_axis * on_second, offset + first_axis * on_first - second_axis * on_second};
}

inline bool is_valid_capsule(const Capsule& shape) {
  return all_valid(shape.position, shape.velocity, shape.half_axis) && all_non_negative(shape.radius);
}

}  // namespace touch_detail

Touch first_touch(const Capsule& first, const Capsule& second, double duration) {
  using namespace touch_detail;
  if (!is_valid_capsule(first) || !is_valid_capsule(second) || !all_non_negative(duration))
    return {.status = Status::invalid};
  const double radius_sum = first.radius + second.radius;
  const Vec3 start = first.position - second.position;
  const Vec3 velocity = first.velocity - second.velocity;
  const double tolerance = radius_sum * radius_tolerance + length(start) * distance_tolerance;
  double time = 0;
  for (int step = 0; step < max_steps && radius_sum > 0; ++step) {
    const ClosestPoints closest = closest_points(start + velocity * time, first.half_axis, second.half_axis);
    const double gap = length(closest.gap) - radius_sum;
    const Vec3 normal = unit(closest.gap);
    if (gap <= tolerance) {
      const Vec3 on_axis = second.position + second.velocity * time + closest.on_second;
      return {Status::ok, time, on_axis + normal * second.radius, normal};
    }
    const double closing_speed = -dot(normal, velocity);
    if (gap - tolerance > closing_speed * (duration - time)) break;
    time = std::min(time + gap / closing_speed, duration);
  }
  return {.status = Status::unreachable, .time = duration};
}

}  // namespace skua
