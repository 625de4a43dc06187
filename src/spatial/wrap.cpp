#include "spatial/wrap.h"

#include "math/validate.h"
#include "skua/spatial.h"

namespace skua {
namespace {

inline double wrap_coordinate(double value, double near_to, double size) {
  if (!is_valid(value)) return 0;
  const double offset = value - near_to;
  if (std::fabs(offset) <= size / 2 || !(size > 0) || !all_valid(near_to, size)) return value;
  return near_to + wrapped_offset(offset, size);
}

}  // namespace

Vec3 wrap_near(Vec3 point, Vec3 near_to, Vec3 world_size) {
  return {wrap_coordinate(point.x, near_to.x, world_size.x),
          wrap_coordinate(point.y, near_to.y, world_size.y),
          wrap_coordinate(point.z, near_to.z, world_size.z)};
}

}  // namespace skua
