#include "avoid/walls.h"

#include <algorithm>

#include "math/closest_approach.h"

namespace skua::avoid_detail {
namespace {

shape_detail::Separation separation_from(const Obstacle& sphere, const Shape* shape, Vec3 point) {
  const Vec3 offset = point - sphere.position;
  if (shape != nullptr) return shape_detail::separation(*shape, offset);
  const double distance = length(offset);
  return {distance - sphere.radius, distance > 0 ? offset / distance : Vec3{}};
}

/// Conservative advancement, as in first_touch(). The distance is convex along the step, so Newton's method
/// never passes the first contact. Returns 1 if there is none.
double share_to_contact(const Obstacle& sphere, const Shape* shape, Vec3 from, Vec3 step, double radius) {
  constexpr int max_steps = 12;
  constexpr double tolerance = 0.02;  // Of the radius.
  double share = 0;
  for (int i = 0; i < max_steps; ++i) {
    const auto there = separation_from(sphere, shape, from + step * share);
    const double closing = -dot(there.normal, step);
    const double gap = there.distance - radius;
    if (!(closing > 0 && gap < closing * (1 - share))) return 1;
    if (gap <= radius * tolerance) break;
    share += gap / closing;
  }
  return share;
}

}  // namespace

template <typename Visit>
void Walls::for_each(const Visit& visit) const {
  const auto is_wall = [&](const Obstacle& sphere) {
    return sphere.agility == 0 && dot(sphere.velocity, sphere.velocity) <= max_speed_ * max_speed_;
  };
  obstacles_.for_each(0, is_wall, [&](const Obstacle& sphere, const Shape* shape, int32_t index) {
    if (is_wall(sphere)) visit(sphere, shape, index);
  });
}

Walls::Nearest Walls::nearest_to(Vec3 point) const {
  Nearest nearest;
  for_each([&](const Obstacle& sphere, const Shape* shape, int32_t index) {
    if (length(point - sphere.position) - sphere.radius >= nearest.distance) return;
    const auto there = separation_from(sphere, shape, point);
    if (there.distance < nearest.distance) nearest = {there.distance, there.normal, index};
  });
  return nearest;
}

Walls::Hit Walls::sweep(Vec3 from, Vec3 step, double radius) const {
  Hit hit;
  for_each([&](const Obstacle& sphere, const Shape* shape, int32_t index) {
    const Vec3 miss = closest_approach(from - sphere.position, step, hit.share).offset;
    if (dot(miss, miss) > (sphere.radius + radius) * (sphere.radius + radius)) return;
    const double share = share_to_contact(sphere, shape, from, step, radius);
    if (share < hit.share) hit = {share, index};
  });
  return hit;
}

}  // namespace skua::avoid_detail
