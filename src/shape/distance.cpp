#include "shape/distance.h"

#include <algorithm>

#include "math/closest_approach.h"
#include "math/validate.h"

namespace skua::shape_detail {
namespace {

double squared_norm(Quat q) { return dot(vec3(q), vec3(q)) + q.w * q.w; }

/// Rotates by a quaternion of any length: rotate() adds to `v` terms that grow as its squared length.
Vec3 rotate_by(Quat q, Vec3 v) { return v + (rotate(q, v) - v) / squared_norm(q); }

/// For a box with sharp corners, in its own axes.
Separation box_separation(Vec3 half_size, Vec3 point) {
  const Vec3 nearest{std::clamp(point.x, -half_size.x, half_size.x),
                     std::clamp(point.y, -half_size.y, half_size.y),
                     std::clamp(point.z, -half_size.z, half_size.z)};
  if (nearest != point) return {length(point - nearest), unit(point - nearest)};

  // Inside, the way out is through the nearest face. A rectangle has no thickness to leave through.
  Separation best{-max_double, {}};
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
    const double along = dot(point, axis);
    const double distance = std::fabs(along) - dot(half_size, axis);
    if (dot(half_size, axis) > 0 && distance > best.distance) best = {distance, along < 0 ? -axis : axis};
  }
  return best.normal == Vec3{} ? Separation{0, {}} : best;
}

/// The distance at a share of the way along a segment, and its derivative by that share.
struct Tangent {
  double share;
  double distance;
  double slope;
};

}  // namespace

bool is_valid_shape(const Shape& shape) {
  if (!all_valid(shape.position, shape.velocity, shape.angular_velocity) || !all_non_negative(shape.radius))
    return false;
  const Vec3 size = shape.half_size;
  switch (shape.kind) {
    case ShapeKind::capsule:
      return is_valid(shape.half_axis) && (shape.radius > 0 || shape.half_axis != Vec3{});
    case ShapeKind::box:
      return all_non_negative(size.x, size.y, size.z) && all_positive(squared_norm(shape.attitude)) &&
             (shape.radius > 0 || size != Vec3{});
    case ShapeKind::plane:
      return is_valid_direction(shape.normal);
  }
  return false;
}

double bounding_radius(const Shape& shape) {
  if (shape.kind == ShapeKind::plane) return max_input;
  return shape.radius + length(shape.kind == ShapeKind::box ? shape.half_size : shape.half_axis);
}

Separation separation(const Shape& shape, Vec3 offset) {
  if (shape.kind == ShapeKind::plane) {
    const Vec3 normal = unit(shape.normal);
    return {dot(offset, normal) - shape.radius, normal};
  }
  if (shape.kind == ShapeKind::box) {
    const Separation local = box_separation(shape.half_size, rotate_by(inverse(shape.attitude), offset));
    return {local.distance - shape.radius, rotate_by(shape.attitude, local.normal)};
  }
  const Vec3 gap = closest_approach(offset + shape.half_axis, shape.half_axis * -2, 1).offset;
  return {length(gap) - shape.radius, unit(gap)};
}

// Kelley's cutting-plane method. A convex function lies above its tangents, so the point where a falling and
// a rising tangent cross is a lower bound on its minimum. The tangent at that point then replaces one of
// them.
NearestPass nearest_pass(const Shape& shape, Vec3 from, Vec3 step) {
  constexpr int max_cuts = 12;
  constexpr double tolerance = 0.01;  // Of the distance.
  const auto tangent_at = [&](double share) {
    const Separation there = separation(shape, from + step * share);
    return Tangent{share, there.distance, dot(there.normal, step)};
  };
  Tangent falling = tangent_at(0);
  if (!(falling.slope < 0)) return {0, falling.distance};
  Tangent rising = tangent_at(1);
  if (!(rising.slope > 0)) return {1, rising.distance};

  NearestPass bound{};
  for (int cut = 0; cut < max_cuts; ++cut) {
    const double rise = rising.distance - rising.slope * (rising.share - falling.share) - falling.distance;
    bound.share =
        std::clamp(falling.share + rise / (falling.slope - rising.slope), falling.share, rising.share);
    bound.distance = falling.distance + falling.slope * (bound.share - falling.share);
    const Tangent next = tangent_at(bound.share);
    if (next.distance - bound.distance <= tolerance * std::fabs(next.distance)) break;
    (next.slope < 0 ? falling : rising) = next;
  }
  return bound;
}

}  // namespace skua::shape_detail
