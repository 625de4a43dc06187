// sin, cos, atan2, exp and log that give the same bits on every machine, as the C library's do not. Each
// reduces its argument to a short interval and sums a Taylor series there, using only operations that IEEE
// 754 rounds exactly.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "math/validate.h"
#include "skua/math.h"

namespace skua {
namespace {

/// 1/first!, then every stride-th reciprocal factorial after it.
template <std::size_t count>
constexpr std::array<double, count> reciprocal_factorials(int first, int stride) {
  std::array<double, count> terms{};
  double factorial = 1;
  int reached = 1;
  for (std::size_t i = 0; i < count; ++i) {
    while (reached < first + static_cast<int>(i) * stride) factorial *= ++reached;
    terms[i] = 1 / factorial;
  }
  return terms;
}

/// 1/3, 1/5, 1/7 and so on.
template <std::size_t count>
constexpr std::array<double, count> reciprocal_odds() {
  std::array<double, count> terms{};
  for (std::size_t i = 0; i < count; ++i) terms[i] = 1 / static_cast<double>(2 * i + 3);
  return terms;
}

/// Horner's rule.
template <std::size_t count>
double power_series(const std::array<double, count>& terms, double x) {
  double sum = terms[count - 1];
  for (std::size_t i = count - 1; i-- > 0;) sum = sum * x + terms[i];
  return sum;
}

/// Adding and removing 1.5 * 2^52 rounds to a whole number without a call into libm.
double round_to_integer(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

double sine_after_quarter_turns(double angle, int extra_quarters) {
  static constexpr auto sine_terms = reciprocal_factorials<8>(3, 2);
  static constexpr auto cosine_terms = reciprocal_factorials<8>(2, 2);
  // Cody-Waite reduction: pi / 2 in two parts. The first has 33 bits, so its product with a count of up to
  // 2^20 quarter turns is exact. A larger angle is first reduced by fmod, less precisely.
  constexpr double max_exact_angle = 1.5e6;
  constexpr double quarter_high = 0x1.921fb544p0;
  constexpr double quarter_low = 0x1.0b4611a626331p-34;

  if (!(std::fabs(angle) < max_exact_angle))
    angle = std::fabs(angle) <= max_double ? std::fmod(angle, 2 * pi) : 0;
  const double quarters = round_to_integer(angle * (2 / pi));
  const double rest = (angle - quarters * quarter_high) - quarters * quarter_low;
  const double square = rest * rest;
  const auto quadrant = static_cast<unsigned>(static_cast<int>(quarters) + extra_quarters);
  const double value = quadrant % 2 == 0 ? rest - rest * square * power_series(sine_terms, -square)
                                         : 1 - square * power_series(cosine_terms, -square);
  return quadrant % 4 < 2 ? value : -value;
}

/// atan(low / high), where 0 <= low <= high. With k the multiple of 1/4 nearest to the ratio r,
/// atan r = atan k + atan((r - k) / (1 + r k)), and the first term comes from a table.
double first_octant_angle(double low, double high) {
  static constexpr auto terms = reciprocal_odds<9>();
  static constexpr std::array at_quarters{0.0, 0.24497866312686414, 0.4636476090008061, 0.6435011087932844,
                                          pi / 4};
  const double ratio = low == high ? 1 : low / high;
  const double quarters = round_to_integer(ratio * 4);
  const double rest = (ratio - quarters / 4) / (1 + ratio * quarters / 4);
  const double square = rest * rest;
  return at_quarters[static_cast<std::size_t>(quarters)] +
         (rest - rest * square * power_series(terms, -square));
}

// The logarithm of 2 in two parts, for the same reason as pi / 2.
constexpr double log_two_high = 0x1.62e42feep-1;
constexpr double log_two_low = 0x1.a39ef35793c76p-33;

}  // namespace

double sin(double angle) { return sine_after_quarter_turns(angle, 0); }

double cos(double angle) { return sine_after_quarter_turns(angle, 1); }

double atan2(double y, double x) {
  const double rise = std::fabs(y);
  const double run = std::fabs(x);
  if (!(rise + run > 0)) return 0;
  const double acute = rise <= run ? first_octant_angle(rise, run) : pi / 2 - first_octant_angle(run, rise);
  const double angle = x < 0 ? pi - acute : acute;
  return y < 0 ? -angle : angle;
}

// exp x = 2^n exp(x - n log 2), for the nearest whole n.
double exp(double x) {
  static constexpr auto terms = reciprocal_factorials<13>(2, 1);
  constexpr double min_exponent = -708;  // the result is a normal double between these two
  constexpr double max_exponent = 709.78;
  constexpr double inv_log_two = 1.4426950408889634;
  if (!(x > min_exponent)) return 0;
  if (x > max_exponent) return max_double;
  const double doublings = round_to_integer(x * inv_log_two);
  const double rest = (x - doublings * log_two_high) - doublings * log_two_low;
  return std::ldexp(1 + (rest + rest * rest * power_series(terms, rest)), static_cast<int>(doublings));
}

// With x = 2^n m and m near 1, log x = n log 2 + 2 atanh((m - 1) / (m + 1)).
double log(double x) {
  static constexpr auto terms = reciprocal_odds<11>();
  constexpr double min_normal = std::numeric_limits<double>::min();
  constexpr double sqrt_half = 0.7071;  // centres m on 1; it need not be exact
  int doublings = 0;
  double rest = std::frexp(x > min_normal ? std::min(x, max_double) : min_normal, &doublings);
  if (rest < sqrt_half) {
    rest *= 2;
    --doublings;
  }
  const double ratio = (rest - 1) / (rest + 1);
  const double square = ratio * ratio;
  const double near_one = 2 * (ratio + ratio * square * power_series(terms, square));
  return doublings * log_two_high + (near_one + doublings * log_two_low);
}

}  // namespace skua
