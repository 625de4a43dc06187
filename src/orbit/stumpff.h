// The Stumpff functions, which let one formula serve for ellipses, parabolas and hyperbolas.
//
// For z = x²: c0 = cos x, c1 = sin x / x, c2 = (1 - cos x) / x² and c3 = (x - sin x) / x³. Their power series
// in z also hold for negative z, where the functions are hyperbolic. z is divided by 4 until the series
// converges quickly, and then built up again by the double-angle formulas
//   c2(4z) = c1(z)² / 2,  c3(4z) = (c2(z) + c0(z) c3(z)) / 4,  with c0 = 1 - z c2 and c1 = 1 - z c3.
#pragma once

#include <cmath>

namespace skua::orbit_detail {

struct Stumpff {
  double c2 = 0;
  double c3 = 0;
};

/// order! times c_order(z): the first seven terms of its series, by Horner's rule.
inline double stumpff_series(double z, int order) {
  constexpr int terms_after_first = 6;
  double sum = 1;
  for (int n = order + 2 * terms_after_first; n > order; n -= 2) sum = 1 - z * sum * (1.0 / (n * (n - 1)));
  return sum;
}

inline Stumpff stumpff(double z) {
  constexpr double max_series_argument = 0.25;  // Up to here, seven terms are exact to rounding.
  constexpr int max_reductions = 12;            // Covers |x| up to 2048, where cosh x has long overflowed.

  int reductions = 0;
  for (; std::fabs(z) > max_series_argument && reductions < max_reductions; ++reductions) z /= 4;
  Stumpff result{stumpff_series(z, 2) / 2, stumpff_series(z, 3) / 6};
  for (; reductions > 0; --reductions, z *= 4) {
    const double c0 = 1 - z * result.c2;
    const double c1 = 1 - z * result.c3;
    result = {c1 * c1 / 2, (result.c2 + c0 * result.c3) / 4};
  }
  return result;
}

}  // namespace skua::orbit_detail
