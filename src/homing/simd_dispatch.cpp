// Compiles the kernel once for each SIMD width, and picks one at run time. Highway includes this file again
// for each of its targets. Its own dispatch would need its library at link time, so the CPU is checked here.
#include <cassert>
#include <cstddef>
#include <cstring>

#include "homing/batch_job.h"
#include "homing/tuning.h"
#include "lanes/cells.h"

// 32-bit NEON flushes denormals and only approximates division and square roots, so it would not match single
// calls. Batches there run one lane wide.
#if defined(__arm__) && !defined(__aarch64__)
#undef SKUA_HIGHWAY
#endif

#ifdef SKUA_HIGHWAY

#if defined(__x86_64__)
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "homing/simd_dispatch.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_EMU128 && HWY_TARGET != HWY_SCALAR && !HWY_HAVE_SCALABLE
HWY_BEFORE_NAMESPACE();
namespace skua::HWY_NAMESPACE {
#include "lanes/simd.inc"
#include "homing/kernel/kernel.inc"
#include "lanes/columns.inc"
#include "homing/batch_simd.inc"
}  // namespace skua::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#define SKUA_HAS_VECTORS
#endif
// clang-format on

#endif

#if !defined(SKUA_HIGHWAY) || HWY_ONCE

namespace skua {
namespace homing_detail {

struct VectorWidth {
  int32_t lanes = 1;
  int32_t (*steer_rows)(BatchJob&, int32_t, int32_t) = nullptr;
};

inline VectorWidth widest_supported([[maybe_unused]] int32_t max_lanes) {
#if defined(SKUA_HAS_VECTORS) && defined(__x86_64__)
  __builtin_cpu_init();
#if HWY_TARGETS & HWY_AVX3
  if (max_lanes >= 16 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512bw")) {
    return {16, N_AVX3::steer_rows};
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if (max_lanes >= 8 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return {8, N_AVX2::steer_rows};
  }
#endif
#if HWY_TARGETS & HWY_SSE4
  if (max_lanes >= 4 && __builtin_cpu_supports("sse4.2")) return {4, N_SSE4::steer_rows};
#endif
#elif defined(SKUA_HAS_VECTORS)
  if (max_lanes >= HWY_NAMESPACE::vector_width)
    return {HWY_NAMESPACE::vector_width, HWY_NAMESPACE::steer_rows};
#endif
  return {};
}

int32_t steer_simd_rows(BatchJob& job, int32_t count, int32_t max_lanes) {
  int32_t done = 0;
  for (;;) {
    // The rows left over by one width go to the next narrower one. A FloatW is two vectors.
    const int32_t widest_filled = (count - done) / 2;
    const VectorWidth width =
        widest_supported(max_lanes > 0 ? std::min(max_lanes, widest_filled) : widest_filled);
    if (width.steer_rows == nullptr) return done;
    done = width.steer_rows(job, done, count);
  }
}

}  // namespace homing_detail

int32_t batch_lanes() { return homing_detail::widest_supported(INT32_MAX).lanes; }

}  // namespace skua

#endif
