// Arithmetic that is written once, for a double or for a DoubleW, which holds one in each SIMD lane.
#pragma once

#include <cmath>
#include <cstdint>

#include "lanes/scalar.h"

namespace skua::aim_detail {

template <typename... Rest>
SKUA_INLINE int64_t all_hold(bool first, Rest... rest) {
  return (first && ... && rest) ? 1 : 0;
}

// Every processor with SIMD has vectors of two doubles, so no width need be picked at run time.
#ifdef __GNUC__
using DoubleW = double __attribute__((vector_size(16)));

/// Eight bytes a lane, which are not zero where all hold. SSE2 has no logic on 64-bit masks, only on halves.
template <typename... Masks>
SKUA_INLINE auto all_hold(decltype(DoubleW{} < DoubleW{}) first, Masks... rest) {
  using Halves = int32_t __attribute__((vector_size(16)));
  return (reinterpret_cast<Halves>(first) & ... & reinterpret_cast<Halves>(rest));
}

SKUA_INLINE DoubleW sqrt_of_each(DoubleW value) {
#if defined(__x86_64__)
  return __builtin_ia32_sqrtpd(value);
#else
  return DoubleW{std::sqrt(value[0]), std::sqrt(value[1])};
#endif
}
#else
using DoubleW = double;
inline double sqrt_of_each(double value) { return std::sqrt(value); }
#endif

template <typename Number>
struct Triple {
  Number x, y, z;

  SKUA_INLINE Triple operator+(const Triple& other) const { return {x + other.x, y + other.y, z + other.z}; }
  SKUA_INLINE Triple operator-(const Triple& other) const { return {x - other.x, y - other.y, z - other.z}; }
  template <typename Factor>
  SKUA_INLINE Triple operator*(Factor factor) const {
    return {x * factor, y * factor, z * factor};
  }
  [[nodiscard]] SKUA_INLINE Number dot(const Triple& other) const {
    return x * other.x + y * other.y + z * other.z;
  }
};

}  // namespace skua::aim_detail
