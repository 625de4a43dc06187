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
  explicit Ldlt(const Mat6& matrix) {
    constexpr double min_pivot_ratio = 1e-14;  // To the first pivot; some tens of rounding errors.
    double min_pivot = 0;
    Vec6 remaining_rows = all_rows;
    Vec6 diagonal =
        make_vec6(matrix[0][0], matrix[1][1], matrix[2][2], matrix[3][3], matrix[4][4], matrix[5][5]);
    Mat6 pivot_rows;
    std::size_t rank = 0;
    for (; rank < 6; ++rank) {
      const std::size_t row = largest_row(diagonal);
      const double pivot = diagonal[row];
      if (!(pivot > min_pivot)) break;
      if (rank == 0) min_pivot = pivot * min_pivot_ratio;
      // Only the diagonal is kept up to date. A row is reduced when its turn comes.
      Vec6 reduced = matrix[row];
      for (std::size_t k = 0; k < rank; ++k) add_scaled(reduced, multipliers_[k], -pivot_rows[k][row]);
      remaining_rows = subtract(remaining_rows, identity[row]);
      order_[rank] = row;
      inverse_pivots_[row] = 1 / pivot;
      pivot_rows[rank] = multiply(reduced, remaining_rows);
      multipliers_[rank] = scaled(pivot_rows[rank], 1 / pivot);
      diagonal = multiply(subtract(diagonal, multiply(multipliers_[rank], reduced)), remaining_rows);
    }
    rank_ = rank;
    for (std::size_t row = 0; rank < 6 && row < 6; ++row) {
      if (remaining_rows[row] != 0) order_[rank++] = row;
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
    for (std::size_t k = rank_; k-- > 0;) add_scaled(v, identity[order_[k]], -dot(multipliers_[k], v));
    return v;
  }

  /// Solves matrix * x = v in the rows that were eliminated, with x = 0 in the null rows.
  [[nodiscard]] Vec6 solve(const Vec6& v) const { return backward(multiply(forward(v), inverse_pivots_)); }

 private:
  Mat6 multipliers_;       ///< The columns of L, without their unit diagonal.
  Vec6 inverse_pivots_{};  ///< By row; 0 in the null rows.
  std::array<std::size_t, 6> order_{0, 1, 2, 3, 4, 5};
  std::size_t rank_ = 0;
};

}  // namespace skua::thrust_detail
