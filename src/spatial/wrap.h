// The minimum-image convention, for a world that wraps.
#pragma once

#include <cmath>

namespace skua {

/// The shortest offset that reaches the same place along an axis of this size; a size of 0 does not wrap.
inline double wrapped_offset(double offset, double size) {
  const double distance = std::fabs(offset);
  if (distance <= size / 2 || !(size > 0)) return offset;
  // The usual case, in which the subtraction is exact and far quicker than the remainder.
  if (distance <= size) return offset - std::copysign(size, offset);
  return std::remainder(offset, size);
}

}  // namespace skua
