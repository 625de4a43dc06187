// evaluate_curve: binary search for the two keys around the input, and then a cubic Bezier between them.
//
// A key's handle reaches `weight` of the way along the segment, at the key's slope. With both weights 1/3 the
// input is linear in the Bezier parameter, and the curve is the cubic Hermite spline that Unity and Godot
// use.
#include "skua/curve.h"

#include <algorithm>
#include <cmath>

#include "math/validate.h"

namespace skua {
namespace curve_detail {
namespace {

double bezier(double start, double first_handle, double second_handle, double end, double t) {
  const double rest = 1 - t;
  return rest * rest * (rest * start + 3 * t * first_handle) + t * t * (3 * rest * second_handle + t * end);
}

/// Finds by bisection the Bezier parameter at which the input is a fraction of the way along. With weights
/// from 0 to 1 the input never falls, but its derivative can be 0, which rules out Newton's method.
double parameter_at(double fraction, double out_weight, double in_weight) {
  constexpr int precision_bits = 48;
  double t = 0;
  double step = 1;
  for (int bit = 0; bit < precision_bits; ++bit) {
    step /= 2;
    if (bezier(0, out_weight, 1 - in_weight, 1, t + step) <= fraction) t += step;
  }
  return t;
}

double interpolate(const CurveKey& from, const CurveKey& to, double at) {
  if (from.shape == CurveShape::step || at == from.at) return from.value;
  const double width = to.at - from.at;
  const double fraction = (at - from.at) / width;
  if (from.shape == CurveShape::linear) return from.value + (to.value - from.value) * fraction;

  const bool weighted = from.shape == CurveShape::weighted;
  const double out_weight = weighted ? std::clamp(from.out_weight, 0.0, 1.0) : 1.0 / 3;
  const double in_weight = weighted ? std::clamp(to.in_weight, 0.0, 1.0) : 1.0 / 3;
  return bezier(from.value, from.value + from.out_slope * out_weight * width,
                to.value - to.in_slope * in_weight * width, to.value,
                weighted ? parameter_at(fraction, out_weight, in_weight) : fraction);
}

/// Maps an input beyond the first or last key into their range.
double wrap_input(double at, double first, double last, CurveWrap wrap) {
  const double span = last - first;
  if (wrap == CurveWrap::clamp || !(span > 0) || !all_valid(at, span)) return at;
  const double period = wrap == CurveWrap::ping_pong ? 2 * span : span;
  double phase = std::fmod(at - first, period);
  if (phase < 0) phase += period;
  return first + (phase > span ? period - phase : phase);
}

double evaluate(const Curve& curve, double at) {
  const CurveKey* keys = curve.keys;
  int32_t low = 0;
  int32_t high = curve.key_count - 1;
  if (at < keys[low].at || at > keys[high].at) {
    at = wrap_input(at, keys[low].at, keys[high].at, at < keys[low].at ? curve.before : curve.after);
  }
  if (!(at >= keys[low].at)) return keys[low].value;
  if (at >= keys[high].at) return keys[high].value;
  // Written out, since std::upper_bound is undefined for keys out of order.
  while (high - low > 1) {
    const int32_t middle = low + (high - low) / 2;
    (keys[middle].at <= at ? low : high) = middle;
  }
  return interpolate(keys[low], keys[high], at);
}

}  // namespace
}  // namespace curve_detail

double evaluate_curve(const Curve& curve, double at) {
  if (curve.keys == nullptr || curve.key_count <= 0) return 0;
  const double value = curve_detail::evaluate(curve, at);
  return std::fabs(value) <= max_double ? value : 0;
}

}  // namespace skua
