// Smaller forms of numbers and vectors, for the limited room in a memory.
#pragma once

#include <algorithm>
#include <cstdint>

#include "skua/math.h"

namespace skua {

/// A vector in fixed point, with parts from -4 to 4.
class PackedVec3 {
 public:
  PackedVec3() = default;
  explicit PackedVec3(Vec3 v) : x_(pack(v.x)), y_(pack(v.y)), z_(pack(v.z)) {}
  [[nodiscard]] Vec3 value() const { return Vec3{x_ / scale, y_ / scale, z_ / scale}; }

 private:
  static constexpr double scale = 8192;
  static int16_t pack(double part) {
    constexpr double limit = INT16_MAX;
    const double scaled = part * scale + (part < 0 ? -0.5 : 0.5);
    return static_cast<int16_t>(scaled > -limit ? std::min(scaled, limit) : -limit);
  }
  int16_t x_ = 0, y_ = 0, z_ = 0;
};

/// Rounds a number, and keeps it within a float's range.
inline float to_float(double number) {
  constexpr double max_float = 1e38;
  return static_cast<float>(std::clamp(number, -max_float, max_float));
}

/// A vector in half of the room.
class FloatVec3 {
 public:
  FloatVec3() = default;
  explicit FloatVec3(Vec3 v) : x_(to_float(v.x)), y_(to_float(v.y)), z_(to_float(v.z)) {}
  [[nodiscard]] Vec3 value() const { return {x_, y_, z_}; }

 private:
  float x_ = 0, y_ = 0, z_ = 0;
};

}  // namespace skua
