// wrap_near: the minimum-image convention for a world that wraps.
#include <cmath>

#include "math/validate.h"
#include "skua/spatial.h"

namespace skua {
namespace {

double wrap_coordinate(double value, double near_to, double size) {
  if (!is_valid(value)) return 0;
  if (!(size > 0) || !all_valid(near_to, size)) return value;
  const double offset = value - near_to;
  return std::fabs(offset) <= size / 2 ? value : near_to + std::remainder(offset, size);
}

}  // namespace

Vec3 wrap_near(Vec3 point, Vec3 near_to, Vec3 world_size) {
  return {wrap_coordinate(point.x, near_to.x, world_size.x),
          wrap_coordinate(point.y, near_to.y, world_size.y),
          wrap_coordinate(point.z, near_to.z, world_size.z)};
}

}  // namespace skua
