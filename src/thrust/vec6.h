// Vectors of six rows: a wrench (force, then torque), or one dual value or weight for each of its rows.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "skua/vector.h"

namespace skua::thrust_detail {

using Vec6 = std::array<double, 6>;
using Mat6 = std::array<Vec6, 6>;

// A row mask has 1 for each row that matters, and 0 for each that may take any value.
inline constexpr Vec6 all_rows{1, 1, 1, 1, 1, 1};
inline constexpr Vec6 force_rows{1, 1, 1, 0, 0, 0};
inline constexpr Vec6 torque_rows{0, 0, 0, 1, 1, 1};

inline constexpr Mat6 identity{{{1, 0, 0, 0, 0, 0},
                                {0, 1, 0, 0, 0, 0},
                                {0, 0, 1, 0, 0, 0},
                                {0, 0, 0, 1, 0, 0},
                                {0, 0, 0, 0, 1, 0},
                                {0, 0, 0, 0, 0, 1}}};

inline Vec3 force_of(const Vec6& v) { return {v[0], v[1], v[2]}; }
inline Vec3 torque_of(const Vec6& v) { return {v[3], v[4], v[5]}; }

// The library is built without auto-vectorisation, so these work on two rows at a time by hand. Both kinds of
// Pair do the same operations in the same order, and give the same bits.
#ifdef __GNUC__
using Pair = double __attribute__((vector_size(16)));
#else
struct Pair {
  double parts[2];
  double operator[](int index) const { return parts[index]; }
  Pair operator+(Pair other) const { return {parts[0] + other[0], parts[1] + other[1]}; }
  Pair operator-(Pair other) const { return {parts[0] - other[0], parts[1] - other[1]}; }
  Pair operator*(Pair other) const { return {parts[0] * other[0], parts[1] * other[1]}; }
};
#endif

inline Pair pair_at(const Vec6& v, std::size_t first) {
  Pair pair;
  std::memcpy(&pair, &v[first], sizeof pair);
  return pair;
}

inline void set_pairs(Vec6& v, Pair first, Pair second, Pair third) {
  std::memcpy(v.data(), &first, sizeof first);
  std::memcpy(&v[2], &second, sizeof second);
  std::memcpy(&v[4], &third, sizeof third);
}

/// It is written in pairs because it will be read in pairs. A load that spans two recent stores stalls.
inline Vec6 make_vec6(double a, double b, double c, double d, double e, double f) {
  Vec6 v;
  set_pairs(v, Pair{a, b}, Pair{c, d}, Pair{e, f});
  return v;
}

inline Vec6 make_wrench(Vec3 force, Vec3 torque) {
  return make_vec6(force.x, force.y, force.z, torque.x, torque.y, torque.z);
}

using skua::dot;
inline double dot(const Vec6& a, const Vec6& b) {
  const Pair sum =
      pair_at(a, 0) * pair_at(b, 0) + pair_at(a, 2) * pair_at(b, 2) + pair_at(a, 4) * pair_at(b, 4);
  return sum[0] + sum[1];
}

inline double norm(const Vec6& v) { return std::sqrt(dot(v, v)); }

inline double max_abs(const Vec6& v) {
  return std::max(
      std::max(std::max(std::fabs(v[0]), std::fabs(v[1])), std::max(std::fabs(v[2]), std::fabs(v[3]))),
      std::max(std::fabs(v[4]), std::fabs(v[5])));
}

/// The first row that holds the largest value. Pairs are compared first, so that few steps wait on each
/// other.
inline std::size_t largest_row(const Vec6& v) {
  const double first = std::max(v[0], v[1]);
  const double second = std::max(v[2], v[3]);
  const double third = std::max(v[4], v[5]);
  if (third > std::max(first, second)) return v[5] > v[4] ? 5 : 4;
  if (second > first) return v[3] > v[2] ? 3 : 2;
  return v[1] > v[0] ? 1 : 0;
}

/// Row by row.
inline Vec6 multiply(const Vec6& a, const Vec6& b) {
  Vec6 product;
  set_pairs(product, pair_at(a, 0) * pair_at(b, 0), pair_at(a, 2) * pair_at(b, 2),
            pair_at(a, 4) * pair_at(b, 4));
  return product;
}

inline Vec6 scaled(const Vec6& v, double factor) {
  const Pair factors{factor, factor};
  Vec6 product;
  set_pairs(product, pair_at(v, 0) * factors, pair_at(v, 2) * factors, pair_at(v, 4) * factors);
  return product;
}

/// sum += v * factor.
inline void add_scaled(Vec6& sum, const Vec6& v, double factor) {
  const Pair factors{factor, factor};
  set_pairs(sum, pair_at(sum, 0) + pair_at(v, 0) * factors, pair_at(sum, 2) + pair_at(v, 2) * factors,
            pair_at(sum, 4) + pair_at(v, 4) * factors);
}

inline Vec6 subtract(Vec6 a, const Vec6& b) {
  set_pairs(a, pair_at(a, 0) - pair_at(b, 0), pair_at(a, 2) - pair_at(b, 2), pair_at(a, 4) - pair_at(b, 4));
  return a;
}

/// The sum of vectors[i] * weights[i].
inline Vec6 combine(const Mat6& vectors, const Vec6& weights) {
  Vec6 first = scaled(vectors[0], weights[0]);
  Vec6 second = scaled(vectors[1], weights[1]);
  add_scaled(first, vectors[2], weights[2]);
  add_scaled(second, vectors[3], weights[3]);
  add_scaled(first, vectors[4], weights[4]);
  add_scaled(second, vectors[5], weights[5]);
  add_scaled(first, second, 1);
  return first;
}

/// matrix[i] += v * weights[i].
inline void add_outer_product(Mat6& matrix, const Vec6 v, const Vec6 weights) {
  add_scaled(matrix[0], v, weights[0]);
  add_scaled(matrix[1], v, weights[1]);
  add_scaled(matrix[2], v, weights[2]);
  add_scaled(matrix[3], v, weights[3]);
  add_scaled(matrix[4], v, weights[4]);
  add_scaled(matrix[5], v, weights[5]);
}

}  // namespace skua::thrust_detail
