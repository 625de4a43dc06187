// The caller's spheres and shapes as one list, with the spheres first.
#pragma once

#include <span>

#include "math/validate.h"
#include "shape/distance.h"
#include "skua/avoid.h"

namespace skua::avoid_detail {

struct Obstacles {
  std::span<const Obstacle> spheres;
  std::span<const Shape> shapes = {};

  /// The shape at an index of the whole list, or null for a sphere.
  [[nodiscard]] const Shape* shape_at(int32_t index) const {
    const auto place = static_cast<std::size_t>(index);
    return place < spheres.size() ? nullptr : &shapes[place - spheres.size()];
  }

  /// The obstacle at an index of the whole list. A shape gives its bounding sphere.
  [[nodiscard]] Obstacle sphere_at(int32_t index) const {
    const Shape* shape = shape_at(index);
    return shape != nullptr ? bounds_of(*shape) : spheres[static_cast<std::size_t>(index)];
  }

  /// Calls visit(sphere, shape, index) for each valid obstacle, as sphere_at() and shape_at() give them. Two
  /// points cannot collide, so a sphere of radius 0 is left out for a ship of radius 0.
  ///
  /// `may_matter(sphere)` is a cheap test that rules a sphere out first, before it has been validated.
  template <typename Filter, typename Visit>
  void for_each(double ship_radius, const Filter& may_matter, const Visit& visit) const {
    int32_t index = 0;
    for (const Obstacle& sphere : spheres) {
      if (may_matter(sphere) && all_valid(sphere.position, sphere.velocity, sphere.acceleration) &&
          all_non_negative(sphere.radius, sphere.agility) && sphere.radius + ship_radius > 0)
        visit(sphere, nullptr, index);
      ++index;
    }
    for (const Shape& shape : shapes) {
      if (shape_detail::is_valid_shape(shape)) visit(bounds_of(shape), &shape, index);
      ++index;
    }
  }

 private:
  static Obstacle bounds_of(const Shape& shape) {
    return {shape.position, shape.velocity, {}, shape_detail::bounding_radius(shape)};
  }
};

}  // namespace skua::avoid_detail
