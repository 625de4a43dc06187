// The direction of the solver's next step.
//
// If the free columns span all six rows, it is Newton's: Hessian * step = residual. If not, the residual may
// have a part that they cannot give, and that comes first. The duals then move in the Hessian's null space,
// which leaves the free columns as they are, until another column turns on. That is like a pivot of the
// simplex method.
#include <functional>

#include "math/validate.h"
#include "thrust/solver_steps.h"

namespace skua::thrust_detail {
namespace {

/// Calls visit(wrench, gain) for each term of the Hessian. A fan's total is fixed, so its columns can only
/// trade force with each other, and each counts by how it differs from their mean.
template <typename Visit>
void for_each_hessian_term(const Problem& problem, const Visit& visit) {
  for (const Column& column : problem.fixed_columns()) {
    if (column.is_free) visit(multiply(column.wrench, problem.row_mask), column.gain);
  }
  for (const Fan& fan : problem.fans) {
    if (std::count_if(fan.first, fan.first + fan.count, std::mem_fn(&Column::is_free)) < 2) continue;
    for (const Column& column : fan.columns()) {
      if (column.is_free)
        visit(multiply(subtract(column.wrench, fan.mean_wrench), problem.row_mask), column.gain);
    }
  }
}

/// The Hessian with every gain 1 and no compliance. It has the free columns' span, but is better conditioned.
Ldlt unweighted_hessian(const Problem& problem) {
  Mat6 matrix{};
  for_each_hessian_term(problem,
                        [&](const Vec6& wrench, double) { add_outer_product(matrix, wrench, wrench); });
  return Ldlt(matrix);
}

/// Newton's step within the null space, where only the compliance C curves the function. With the null
/// space's basis as the columns of N, it solves (N^T C N) x = `unspanned`.
Vec6 soft_null_space_step(const Ldlt& factors, const Vec6& compliance, const Vec6& unspanned) {
  Mat6 basis{};
  for (std::size_t k = factors.rank(); k < 6; ++k) {
    Vec6& direction = basis[factors.row_at(k)];
    direction[factors.row_at(k)] = 1;
    direction = factors.backward(direction);
  }
  Mat6 matrix;
  for (std::size_t row = 0; row < 6; ++row) {
    const Vec6 weighted = multiply(basis[row], compliance);
    for (std::size_t other = 0; other < 6; ++other) matrix[row][other] = dot(weighted, basis[other]);
  }
  return Ldlt(matrix).solve(unspanned);
}

/// Nothing if the free columns can give the whole residual, or if the last such step did not raise their
/// rank.
inline std::optional<Step> null_space_step(const Problem& problem, const Ldlt& factors, const Vec6& residual,
                                           double tolerance, const Step& last) {
  const bool has_stalled = !last.is_newton && factors.rank() <= last.rank;
  if (has_stalled) return std::nullopt;
  const Vec6 eliminated = factors.forward(residual);
  Vec6 unspanned{};
  for (std::size_t k = factors.rank(); k < 6; ++k)
    unspanned[factors.row_at(k)] = eliminated[factors.row_at(k)];
  if (max_abs(unspanned) <= tolerance / 2) return std::nullopt;
  if (problem.is_soft()) unspanned = soft_null_space_step(factors, problem.compliance, unspanned);
  return Step{factors.backward(unspanned), false, factors.rank()};
}

}  // namespace

Step choose_step(const Problem& problem, const Vec6& residual, double tolerance, const Step& last,
                 std::optional<Ldlt>& hessian) {
  // Past this ratio of gains, rounding blurs the weak columns' part of the Hessian, and so its null space.
  constexpr double max_gain_ratio = 1e5;
  Mat6 matrix{};
  double min_gain = max_double;
  double max_gain = 0;
  for_each_hessian_term(problem, [&](const Vec6& wrench, double gain) {
    add_outer_product(matrix, scaled(wrench, gain), wrench);
    min_gain = std::min(min_gain, gain);
    max_gain = std::max(max_gain, gain);
  });
  for (std::size_t row = 0; row < 6; ++row) matrix[row][row] += problem.compliance[row];
  const Ldlt& factors = hessian.emplace(matrix);
  if (factors.rank() == 6) return {factors.solve(residual)};

  if (max_gain > min_gain * max_gain_ratio || problem.is_soft()) {
    const Ldlt unweighted = unweighted_hessian(problem);
    if (const auto step = null_space_step(problem, unweighted, residual, tolerance, last)) return *step;
    if (factors.rank() >= unweighted.rank()) return {factors.solve(residual)};
  }
  if (const auto step = null_space_step(problem, factors, residual, tolerance, last)) return *step;
  return {factors.solve(residual)};
}

}  // namespace skua::thrust_detail
