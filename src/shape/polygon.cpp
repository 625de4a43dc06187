// polygon_walls(): a polygon as the capsules of its edges.
#include <algorithm>

#include "math/validate.h"
#include "skua/shape.h"

namespace skua {

int32_t polygon_walls(const Vec2* corners, int32_t corner_count, Vec2 velocity, Shape* shapes,
                      int32_t shape_count) {
  if (!is_valid_array(corners, corner_count) || !is_valid_array(shapes, shape_count) ||
      shape_count < corner_count || !is_valid(velocity) ||
      !std::all_of(corners, corners + corner_count, [](Vec2 corner) { return is_valid(corner); }))
    return 0;
  for (int32_t i = 0; i < corner_count; ++i) {
    const Vec3 from = vec3(corners[i]);
    const Vec3 to = vec3(corners[(i + 1) % corner_count]);
    shapes[i] = {.position = (from + to) / 2, .velocity = vec3(velocity), .half_axis = (to - from) / 2};
  }
  return corner_count;
}

}  // namespace skua
