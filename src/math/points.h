// Lets one template fill a caller's array of Vec3 or of Vec2.
#pragma once

#include <type_traits>

#include "skua/math.h"

namespace skua {

template <typename Point>
Point as_point(Vec3 position) {
  if constexpr (std::is_same_v<Point, Vec2>) {
    return vec2(position);
  } else {
    return position;
  }
}

}  // namespace skua
