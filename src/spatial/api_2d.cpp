// The 2D functions, as the 3D ones in the plane z = 0.
#include "skua/spatial.h"

namespace skua {

Touch2D first_touch_2d(const Capsule2D& first, const Capsule2D& second, double duration) {
  const auto to_3d = [](const Capsule2D& shape) {
    return Capsule{vec3(shape.position), vec3(shape.velocity), shape.radius, vec3(shape.half_axis)};
  };
  const Touch touch = first_touch(to_3d(first), to_3d(second), duration);
  return {touch.status, touch.time, vec2(touch.point), vec2(touch.normal)};
}

Vec2 wrap_near_2d(Vec2 point, Vec2 near_to, Vec2 world_size) {
  return vec2(wrap_near(vec3(point), vec3(near_to), vec3(world_size)));
}

}  // namespace skua
