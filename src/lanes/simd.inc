// The operations of scalar.h for one of Highway's SIMD widths. Included once inside each width's namespace.
// Every operation rounds exactly as its scalar counterpart does.
//
// A FloatW is two SIMD vectors. Nearly every operation in a homing law needs the result of the one before, so
// with one vector the processor would mostly wait on latency. The second vector is independent work for that
// time.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using Vector = hn::Vec<FloatTag>;
constexpr int32_t vector_width = static_cast<int32_t>(hn::MaxLanes(FloatTag()));
constexpr int32_t lane_count = 2 * vector_width;

struct MaskW {
  hn::Mask<FloatTag> low, high;
};

struct FloatW {
  Vector low, high;

  FloatW() = default;
  SKUA_INLINE FloatW(Vector first, Vector second) : low(first), high(second) {}
  SKUA_INLINE FloatW(float value) : low(hn::Set(FloatTag(), value)), high(low) {}
};

SKUA_INLINE FloatW operator+(FloatW a, FloatW b) { return {hn::Add(a.low, b.low), hn::Add(a.high, b.high)}; }
SKUA_INLINE FloatW operator-(FloatW a, FloatW b) { return {hn::Sub(a.low, b.low), hn::Sub(a.high, b.high)}; }
SKUA_INLINE FloatW operator*(FloatW a, FloatW b) { return {hn::Mul(a.low, b.low), hn::Mul(a.high, b.high)}; }
SKUA_INLINE FloatW operator/(FloatW a, FloatW b) { return {hn::Div(a.low, b.low), hn::Div(a.high, b.high)}; }
SKUA_INLINE FloatW operator-(FloatW a) { return {hn::Neg(a.low), hn::Neg(a.high)}; }
SKUA_INLINE MaskW operator<(FloatW a, FloatW b) { return {hn::Lt(a.low, b.low), hn::Lt(a.high, b.high)}; }
SKUA_INLINE MaskW operator<=(FloatW a, FloatW b) { return {hn::Le(a.low, b.low), hn::Le(a.high, b.high)}; }
SKUA_INLINE MaskW operator>(FloatW a, FloatW b) { return b < a; }
SKUA_INLINE MaskW operator>=(FloatW a, FloatW b) { return b <= a; }
SKUA_INLINE MaskW operator==(FloatW a, FloatW b) { return {hn::Eq(a.low, b.low), hn::Eq(a.high, b.high)}; }
SKUA_INLINE MaskW operator&&(MaskW a, MaskW b) { return {hn::And(a.low, b.low), hn::And(a.high, b.high)}; }
SKUA_INLINE MaskW operator||(MaskW a, MaskW b) { return {hn::Or(a.low, b.low), hn::Or(a.high, b.high)}; }
SKUA_INLINE MaskW operator!(MaskW a) { return {hn::Not(a.low), hn::Not(a.high)}; }

SKUA_INLINE FloatW select(MaskW mask, FloatW if_true, FloatW if_false) {
  return {hn::IfThenElse(mask.low, if_true.low, if_false.low),
          hn::IfThenElse(mask.high, if_true.high, if_false.high)};
}

// Only on x86 and WebAssembly do the min and max instructions treat NaN and -0 as scalar.h does.
constexpr bool native_min_max = HWY_ARCH_X86 || HWY_ARCH_WASM;
SKUA_INLINE FloatW min(FloatW a, FloatW b) {
  return native_min_max ? FloatW(hn::Min(a.low, b.low), hn::Min(a.high, b.high)) : select(a < b, a, b);
}
SKUA_INLINE FloatW max(FloatW a, FloatW b) {
  return native_min_max ? FloatW(hn::Max(a.low, b.low), hn::Max(a.high, b.high)) : select(a > b, a, b);
}
SKUA_INLINE FloatW abs(FloatW a) { return {hn::Abs(a.low), hn::Abs(a.high)}; }
SKUA_INLINE FloatW sqrt(FloatW a) { return {hn::Sqrt(a.low), hn::Sqrt(a.high)}; }
SKUA_INLINE bool any(MaskW mask) { return !hn::AllFalse(FloatTag(), hn::Or(mask.low, mask.high)); }

SKUA_INLINE FloatW load_wide(const float* from) {
  return {hn::LoadU(FloatTag(), from), hn::LoadU(FloatTag(), from + vector_width)};
}
SKUA_INLINE void store_wide(FloatW a, float* to) {
  hn::StoreU(a.low, FloatTag(), to);
  hn::StoreU(a.high, FloatTag(), to + vector_width);
}

/// Bit i is set if lane i is.
SKUA_INLINE uint32_t bits_of(MaskW mask) {
  uint64_t low = 0;
  uint64_t high = 0;
  hn::StoreMaskBits(FloatTag(), mask.low, reinterpret_cast<uint8_t*>(&low));
  hn::StoreMaskBits(FloatTag(), mask.high, reinterpret_cast<uint8_t*>(&high));
  return static_cast<uint32_t>(low | high << vector_width);
}

/// A FloatW in memory, for work that goes lane by lane.
struct LaneArray {
  alignas(64) float lanes[lane_count];

  LaneArray() = default;
  SKUA_INLINE explicit LaneArray(FloatW a) { store_wide(a, lanes); }
  [[nodiscard]] SKUA_INLINE FloatW load() const { return load_wide(lanes); }
};

template <typename Function>
SKUA_INLINE FloatW map_lanes(FloatW a, const Function& function) {
  LaneArray array(a);
  for (float& lane : array.lanes) lane = function(lane);
  return array.load();
}
