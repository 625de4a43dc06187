// The operations that a kernel is written in, for one value at a time.
//
// A kernel works on "wide" types (FloatW, MaskW) that hold one value for each SIMD lane, and uses `select` in
// place of branches. Here there is a single lane; simd.inc defines the same operations for real vectors.
#pragma once

#include <cmath>

#if defined(_MSC_VER)
#define SKUA_INLINE __forceinline
#elif defined(__OPTIMIZE__) && !defined(SKUA_SANITIZE)
#define SKUA_INLINE inline __attribute__((always_inline))
#else
#define SKUA_INLINE inline
#endif

namespace skua::scalar {

using FloatW = float;
using MaskW = bool;

SKUA_INLINE FloatW select(MaskW mask, FloatW if_true, FloatW if_false) { return mask ? if_true : if_false; }

/// Both return `b` if either is NaN, as x86's instructions do. std::min and std::max would return `a`.
SKUA_INLINE FloatW min(FloatW a, FloatW b) { return a < b ? a : b; }
SKUA_INLINE FloatW max(FloatW a, FloatW b) { return a > b ? a : b; }

SKUA_INLINE FloatW abs(FloatW a) { return std::fabs(a); }
SKUA_INLINE FloatW sqrt(FloatW a) { return std::sqrt(a); }

/// Whether the mask is set in at least one lane.
SKUA_INLINE bool any(MaskW mask) { return mask; }

/// Applies a scalar function to each lane.
template <typename Function>
SKUA_INLINE FloatW map_lanes(FloatW a, const Function& function) {
  return function(a);
}

}  // namespace skua::scalar
