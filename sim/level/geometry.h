// The collision queries that a game's physics engine would answer. They share no code with the library's.
#pragma once

#include <algorithm>
#include <span>

#include "skua/shape.h"
#include "skua/vector.h"

namespace skua::sim {

/// From a point to a shape's surface; 0 or less inside.
inline double distance_to(const Shape& shape, Vec3 point) {
  const Vec3 offset = point - shape.position;
  if (shape.kind == ShapeKind::plane) return dot(offset, unit(shape.normal)) - shape.radius;
  if (shape.kind == ShapeKind::capsule) {
    const double half = length(shape.half_axis);
    const Vec3 axis = unit(shape.half_axis);
    return length(offset - axis * std::clamp(dot(offset, axis), -half, half)) - shape.radius;
  }
  const Vec3 local = rotate(inverse(shape.attitude), offset);
  const Vec3 outside{std::max(std::fabs(local.x) - shape.half_size.x, 0.0),
                     std::max(std::fabs(local.y) - shape.half_size.y, 0.0),
                     std::max(std::fabs(local.z) - shape.half_size.z, 0.0)};
  return length(outside) - shape.radius;
}

/// A shape after it has drifted and spun for a time.
inline Shape moved_by(Shape shape, double time) {
  const Quat turn = rotation(shape.angular_velocity * time);
  shape.position += shape.velocity * time;
  shape.half_axis = rotate(turn, shape.half_axis);
  shape.normal = rotate(turn, shape.normal);
  shape.attitude = turn * shape.attitude;
  return shape;
}

/// Fills in a probe's result, for a sphere of the given radius or for a ray. By sphere tracing: it steps on
/// by the distance to the surface, which cannot take it through.
inline void cast(Probe& probe, std::span<const Shape> shapes, double radius = 0) {
  constexpr int max_steps = 200;
  constexpr double tolerance_share = 1e-4;  // Of the probe's length.
  const Vec3 direction = unit(probe.to - probe.from);
  double range = length(probe.to - probe.from);
  const double tolerance = range * tolerance_share;
  for (const Shape& shape : shapes) {
    double along = 0;
    for (int step = 0; step < max_steps && along <= range; ++step) {
      const Vec3 point = probe.from + direction * along;
      const double distance = distance_to(shape, point);
      if (distance - radius > tolerance) {
        along += distance - radius;
        continue;
      }
      const Vec3 before = point - direction * tolerance;
      const auto rise = [&](Vec3 axis) {
        return distance_to(shape, before + axis * (tolerance / 100)) - distance_to(shape, before);
      };
      probe.hit = true;
      probe.normal = unit(Vec3{rise({1, 0, 0}), rise({0, 1, 0}), rise({0, 0, 1})});
      probe.point = point - probe.normal * radius;
      probe.velocity = shape.velocity + cross(shape.angular_velocity, point - shape.position);
      range = along;
      break;
    }
  }
}

}  // namespace skua::sim
