// Rank-revealing L D L^T factorisation of a positive semi-definite 6 by 6 matrix, with diagonal pivoting.
//
// Rows are eliminated largest pivot first, until the pivots are lost in rounding. Each row that is left
// stands for one direction of the matrix's null space.
#pragma once

#include <cassert>

#include "thrust/vec6.h"

namespace skua::thrust_detail {

class Ldlt {
 public:
  /// Overwrites the matrix.
  explicit Ldlt(Mat6& matrix) {
    constexpr double min_pivot_ratio = 1e-14;  // To the first pivot; some tens of rounding errors.
    static constexpr Mat6 all_rows_but{{{0, 1, 1, 1, 1, 1},
                                        {1, 0, 1, 1, 1, 1},
                                        {1, 1, 0, 1, 1, 1},
                                        {1, 1, 1, 0, 1, 1},
                                        {1, 1, 1, 1, 0, 1},
                                        {1, 1, 1, 1, 1, 0}}};
    double min_pivot = 0;
    Vec6 remaining_rows = all_rows;
    for (; rank_ < 6; ++rank_) {
      const double pivot = choose_pivot(matrix);
      if (!(pivot > min_pivot)) break;
      if (rank_ == 0) min_pivot = pivot * min_pivot_ratio;
      const std::size_t row = order_[rank_];
      inverse_pivots_[rank_] = 1 / pivot;
      remaining_rows = multiply(remaining_rows, all_rows_but[row]);
      const Vec6 multipliers = scaled(multiply(matrix[row], remaining_rows), inverse_pivots_[rank_]);
      multipliers_[rank_] = multipliers;
      for (std::size_t k = rank_ + 1; k < 6; ++k)
        add_scaled(matrix[order_[k]], multipliers, -matrix[row][order_[k]]);
    }
  }

  [[nodiscard]] std::size_t rank() const { return rank_; }

  /// The row at a place in the order of elimination. Those from rank() on are the null rows.
  [[nodiscard]] std::size_t row_at(std::size_t place) const {
    assert(place < 6);
    return order_[place];
  }

  /// Forward substitution: L^-1 v. Its null rows hold the part of v that is outside the matrix's range.
  [[nodiscard]] Vec6 forward(Vec6 v) const {
    for (std::size_t k = 0; k < rank_; ++k) add_scaled(v, multipliers_[k], -v[order_[k]]);
    return v;
  }

  /// Back substitution: L^-T v. If v is 0 outside the null rows, the result is in the null space.
  [[nodiscard]] Vec6 backward(Vec6 v) const {
    for (std::size_t k = rank_; k-- > 0;) v[order_[k]] -= dot(multipliers_[k], v);
    return v;
  }

  /// Solves matrix * x = v in the rows that were eliminated, with x = 0 in the null rows.
  [[nodiscard]] Vec6 solve(const Vec6& v) const {
    Vec6 x = forward(v);
    for (std::size_t k = 0; k < 6; ++k) x[order_[k]] = k < rank_ ? x[order_[k]] * inverse_pivots_[k] : 0;
    return backward(x);
  }

 private:
  /// Moves the remaining row with the largest diagonal entry to the front, and returns that entry.
  double choose_pivot(const Mat6& matrix) {
    std::size_t best = rank_;
    double pivot = 0;
    for (std::size_t k = rank_; k < 6; ++k) {
      const double candidate = matrix[order_[k]][order_[k]];
      best = candidate > pivot ? k : best;
      pivot = std::max(pivot, candidate);
    }
    std::swap(order_[rank_], order_[best]);
    return pivot;
  }

  Mat6 multipliers_;  ///< The columns of L, without their unit diagonal.
  Vec6 inverse_pivots_;
  std::array<std::size_t, 6> order_{0, 1, 2, 3, 4, 5};
  std::size_t rank_ = 0;
};

}  // namespace skua::thrust_detail
