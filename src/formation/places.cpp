#include "formation/places.h"

#include <algorithm>

#include "skua/vector.h"

namespace skua::formation_detail {
namespace {

/// A regular polygon whose sides, and whose radius, are at least 1. No corner is dead ahead of the leader.
Vec3 ring_place(int32_t index, int32_t count) {
  constexpr int32_t hexagon = 6;
  const double radius = count > hexagon ? 1 / (2 * sin(pi / count)) : 1;
  return vec3(direction_at(pi * (2 * index + 1) / count)) * radius;
}

/// A Fibonacci lattice: equal steps in height, each a golden angle further round. On a sphere of radius 1,
/// its nearest two points are a little over 3 / sqrt(count) apart.
Vec3 sphere_place(int32_t index, int32_t count) {
  constexpr double golden_angle = 2.399963229728653;
  const double radius = std::max(std::sqrt(count) / 3, 1.0);
  const double height = 1 - (2.0 * index + 1) / count;
  const Vec2 round = direction_at(pi + golden_angle * index) * std::sqrt(1 - height * height);
  return Vec3{round.x, round.y, height} * radius;
}

}  // namespace

Vec3 place_offset(FormationShape shape, double spacing, int32_t index, int32_t count) {
  // A wedge and a line fill from the leader outwards, on the left and the right in turn.
  const int32_t rank = index / 2 + 1;
  const double side = index % 2 == 0 ? 1 : -1;
  switch (shape) {
    case FormationShape::wedge:
      return unit(Vec3{-1, side, 0}) * (rank * spacing);
    case FormationShape::line:
      return {0, side * rank * spacing, 0};
    case FormationShape::column:
      return {-(index + 1) * spacing, 0, 0};
    case FormationShape::ring:
      return ring_place(index, count) * spacing;
    case FormationShape::sphere:
      break;
  }
  return sphere_place(index, count) * spacing;
}

}  // namespace skua::formation_detail
