// Compiles the rollout kernel once for each SIMD width, and picks one at run time, as
// homing/simd_dispatch.cpp does. AVX-512 is left out, since there are too few plans to fill it.
#include <cstdint>

#include "evade/rollout.h"
#include "lanes/scalar.h"

// 32-bit NEON only approximates division and square roots.
#if defined(__arm__) && !defined(__aarch64__)
#undef SKUA_HIGHWAY
#endif

#ifdef SKUA_HIGHWAY

#if defined(__x86_64__)
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_AVX2 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "evade/rollout_dispatch.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_EMU128 && HWY_TARGET != HWY_SCALAR && !HWY_HAVE_SCALABLE
HWY_BEFORE_NAMESPACE();
namespace skua::evade_detail::HWY_NAMESPACE {
#include "lanes/simd.inc"
#include "evade/rollout.inc"
}  // namespace skua::evade_detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#define SKUA_HAS_VECTORS
#endif
// clang-format on

#endif

#if !defined(SKUA_HIGHWAY) || HWY_ONCE

namespace skua::evade_detail {
namespace one_lane {

using scalar::FloatW, scalar::MaskW, scalar::select, scalar::min, scalar::max, scalar::abs, scalar::sqrt,
    scalar::any;

constexpr std::size_t lane_count = 1;
inline FloatW load_wide(const float* from) { return *from; }
inline void store_wide(FloatW a, float* to) { *to = a; }

#include "evade/rollout.inc"

}  // namespace one_lane

PlanColumn run_rollouts(const Rollouts& rollouts) {
#if defined(SKUA_HAS_VECTORS) && defined(__x86_64__)
  __builtin_cpu_init();
#if HWY_TARGETS & HWY_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return N_AVX2::score_all_lanes(rollouts);
#endif
#if HWY_TARGETS & HWY_SSE4
  if (__builtin_cpu_supports("sse4.2")) return N_SSE4::score_all_lanes(rollouts);
#endif
  return one_lane::score_all_lanes(rollouts);
#elif defined(SKUA_HAS_VECTORS)
  return HWY_NAMESPACE::score_all_lanes(rollouts);
#else
  return one_lane::score_all_lanes(rollouts);
#endif
}

}  // namespace skua::evade_detail

#endif
