// What __builtin_cpu_supports reads on x86-64. GCC's and Clang's runtimes define it, but zig's does not. Only
// the features that src/homing/simd_dispatch.cpp asks about are filled in.
#if defined(__x86_64__)
#include <cpuid.h>

namespace {

/// Positions in `features`, which are part of the compilers' ABI.
enum Feature { sse4_2 = 8, avx2 = 10, bmi2 = 17, avx512vl = 20, avx512bw = 21, avx512dq = 22 };

unsigned supported_features() {
  unsigned unused = 0;
  unsigned basic = 0;
  unsigned extended = 0;
  __get_cpuid(1, &unused, &unused, &basic, &unused);
  __get_cpuid_count(7, 0, &unused, &extended, &unused, &unused);
  // Wide registers are usable only if the operating system saves them.
  constexpr unsigned avx_registers = 0x6;
  constexpr unsigned avx512_registers = 0xe6;
  unsigned saved = 0;
  if ((basic & bit_OSXSAVE) != 0) __asm__("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
  const auto flag = [&](Feature feature, unsigned bit, unsigned registers) {
    return bit != 0 && (saved & registers) == registers ? 1U << feature : 0;
  };
  return flag(sse4_2, basic & bit_SSE4_2, 0) | flag(bmi2, extended & bit_BMI2, 0) |
         flag(avx2, extended & bit_AVX2, avx_registers) |
         flag(avx512vl, extended & bit_AVX512VL, avx512_registers) |
         flag(avx512bw, extended & bit_AVX512BW, avx512_registers) |
         flag(avx512dq, extended & bit_AVX512DQ, avx512_registers);
}

}  // namespace

extern "C" {

struct CpuModel {
  unsigned vendor, type, subtype, features;
} __cpu_model{0, 0, 0, supported_features()};

/// The initialiser above has run by the time that the library is loaded.
int __cpu_indicator_init() { return 0; }
}
#endif
