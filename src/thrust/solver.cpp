// The solver's main loop. solver.h explains the method.
#include "thrust/solver.h"

#include <new>

#include "thrust/simplex.h"
#include "thrust/solver_steps.h"

namespace skua::thrust_detail {
namespace {

/// Sets every reduced cost from the duals, and empties the free set.
void set_reduced_costs(const Problem& problem, const Vec6 duals) {
  for (Column& column : problem.columns) {
    column.reduced_cost = dot(column.wrench, duals) - column.cost;
    column.is_free = false;
  }
}

class NewtonIteration {
 public:
  /// It may add compliance to the problem.
  NewtonIteration(Problem& problem, Vec6& duals)
      : problem_(problem), duals_(duals), reset_free_set_(!problem.first_column_is_free) {
    if (problem.first_column_is_free) problem.columns[0].is_free = true;
  }

  SolveResult run();

 private:
  enum class Outcome { unfinished, solved, infeasible };

  [[nodiscard]] int32_t max_rounds() const;
  Outcome take_step(const Residual& residual, double tolerance);
  double step_length(const Residual& residual, double tolerance);
  bool refine(const Ldlt& hessian, const Residual& residual);
  Outcome soften();

  Problem& problem_;
  Vec6& duals_;
  bool reset_free_set_;  ///< At the start of the next round.
  Step step_;
  std::optional<Ldlt> hessian_;
  double fan_release_ratio_ = 1;  ///< See step_length().
};

/// Far more than a solve needs. It only bounds the work.
inline int32_t NewtonIteration::max_rounds() const {
  constexpr std::size_t base_rounds = 400;
  constexpr std::size_t rounds_per_fan = 100;
  constexpr std::size_t max_counted_fans = 30;
  return static_cast<int32_t>(base_rounds +
                              rounds_per_fan * std::min(problem_.fans.size(), max_counted_fans));
}

SolveResult NewtonIteration::run() {
  // After half of the rounds, rounding is probably all that is left, and more rounds will not remove it.
  constexpr double late_tolerance_ratio = 1e4;
  const int32_t limit = max_rounds();
  for (int32_t round = 0; round < limit; ++round) {
    const Residual residual = update_free_set(problem_, duals_, reset_free_set_);
    const double tolerance =
        residual.scale * residual_tolerance * (round < limit / 2 ? 1 : late_tolerance_ratio);
    if (max_abs(residual.rows) <= tolerance) {
      if (residual.bound_violation <= tolerance) return {true, round};
      reset_free_set_ = true;
      continue;
    }
    const Outcome outcome = take_step(residual, tolerance);
    if (outcome != Outcome::unfinished) return {outcome == Outcome::solved, round + 1};
  }
  return {false, limit};
}

inline NewtonIteration::Outcome NewtonIteration::take_step(const Residual& residual, double tolerance) {
  // A change in the duals larger than this means that they are running away: the target is out of reach.
  constexpr double max_hard_change = 1e10;
  constexpr double max_soft_change = 3e13;
  step_ = choose_step(problem_, residual.rows, tolerance, step_, hessian_);
  // A Newton step that meets no new column lands on the minimum for this free set.
  const bool is_whole_step = set_slopes(problem_, step_.direction) && step_.is_newton;
  reset_free_set_ = is_whole_step;
  if (is_whole_step) fan_release_ratio_ = 1 + fan_release_ratio_ / 2;  // Relaxes it towards 2.
  const double length = is_whole_step ? 1 : step_length(residual, tolerance);
  const double max_change = problem_.is_soft() ? max_soft_change : max_hard_change;
  if (!(length >= 0 && length * max_abs(step_.direction) < max_change)) return soften();

  add_scaled(duals_, step_.direction, length);
  for (Column& column : problem_.columns) column.reduced_cost += column.slope * length;
  const bool can_refine = is_whole_step && problem_.fans.empty() && hessian_.has_value();
  return can_refine && refine(*hessian_, residual) ? Outcome::solved : Outcome::unfinished;
}

/// Keeping a fan's columns free stops its gimbal from swinging far. So if letting them leave gives a step
/// that is longer by some ratio, that step is taken. The ratio grows each time, or this too could zigzag.
inline double NewtonIteration::step_length(const Residual& residual, double tolerance) {
  constexpr double ratio_growth = 1.2;
  const double kept = line_search(problem_, residual, step_.direction, FanColumns::stay_free);
  if (problem_.fans.empty() || residual.bound_violation > tolerance) return kept;
  const double released = line_search(problem_, residual, step_.direction, FanColumns::may_leave);
  if (released >= 0 && released <= kept * fan_release_ratio_) return kept;
  reset_free_set_ = true;
  step_.is_newton = true;  // So that the next null-space step does not count as stalled.
  fan_release_ratio_ *= ratio_growth;
  return released;
}

/// Iterative refinement after a whole Newton step. Only the free columns have changed, so this is much
/// cheaper than another round. Returns true if the problem is solved.
inline bool NewtonIteration::refine(const Ldlt& hessian, const Residual& residual) {
  constexpr std::size_t max_free_columns = 16;
  constexpr int max_passes = 4;
  // Relative to the duals. A larger step is no mere correction of rounding, and needs a line search.
  constexpr double max_correction = 1e-6;
  // A step this small, relative to the duals, is within the rounding of the other columns' reduced costs.
  constexpr double max_relative_step = 1e-14;
  std::array<Column*, max_free_columns> storage;
  std::size_t count = 0;
  for (Column& column : problem_.columns) {
    if (!column.is_free) continue;
    if (count == storage.size() || !column.is_within_bounds()) return false;
    storage[count++] = &column;
  }
  const std::span free_columns(storage.data(), count);
  Vec6 moved{};
  bool is_solved = false;
  for (int pass = 0; pass < max_passes; ++pass) {
    Vec6 rows = subtract(residual.free_target, multiply(duals_, problem_.compliance));
    for (const Column* column : free_columns) add_scaled(rows, column->wrench, -column->force());
    rows = multiply(rows, problem_.row_mask);
    is_solved = max_abs(rows) <= residual.scale * residual_tolerance;
    if (is_solved) break;
    const Vec6 direction = hessian.solve(rows);
    if (!(max_abs(direction) <= max_abs(duals_) * max_correction)) break;
    add_scaled(duals_, direction, 1);
    add_scaled(moved, direction, 1);
    for (Column* column : free_columns) column->reduced_cost += dot(column->wrench, direction);
  }
  if (max_abs(moved) <= max_abs(duals_) * max_relative_step) return is_solved;
  for (Column& column : problem_.columns) {
    if (column.is_free) continue;
    const double force = column.force();
    column.reduced_cost += dot(column.wrench, moved);
    is_solved = is_solved && column.force() == force;
  }
  return is_solved;
}

/// The target may be out of reach only by the rounding of a game's floats. So a hard problem is tried again
/// with a trace of compliance, which forgives a millionth of the request at dual values of 1e12.
inline NewtonIteration::Outcome NewtonIteration::soften() {
  constexpr double relative_compliance = 1e-18;
  if (problem_.is_soft() || !(problem_.scale > 0)) return Outcome::infeasible;
  problem_.compliance.fill(problem_.scale * relative_compliance);
  step_.is_newton = true;
  return Outcome::unfinished;
}

/// Of many columns, few are near enough to their bounds to change in one tick. This solves for those alone,
/// with the rest fixed, which leaves the whole problem little to do. Returns the rounds that it took.
int32_t presolve(Problem& problem, Vec6& duals) {
  // A column is near if its reduced cost is within a fifth of the mean size.
  constexpr double near_divisor = 5;
  constexpr double max_dual = 1e9;  // Beyond this, the near columns could not really meet the target.
  double mean_size = 0;
  for (const Column& column : problem.columns.subspan(1)) mean_size += std::fabs(column.reduced_cost);
  mean_size /= static_cast<double>(problem.columns.size());

  // The copies go in the ramps' working space. A third of the columns fit, each with the one ramp that it
  // needs.
  const std::size_t capacity = problem.columns.size() / 3;
  static_assert(sizeof(Column) + sizeof(Ramp) <= sizeof(Ramp) * 2 * 3);
  auto* near_columns = new (problem.ramps + capacity) Column[capacity];
  Problem reduced = problem;
  std::size_t count = 0;
  for (const Column& column : problem.columns) {
    const bool is_near = std::fabs(column.reduced_cost) < mean_size / near_divisor || count == 0;
    if (is_near && count < capacity) {
      near_columns[count++] = column;
    } else if (column.reduced_cost > 0) {
      add_scaled(reduced.target, column.wrench, -column.force());
      reduced.scale += column.force();
    }
  }
  reduced.columns = {near_columns, count};

  Vec6 new_duals = duals;
  const SolveResult result = NewtonIteration(reduced, new_duals).run();
  if (!result.feasible || max_abs(new_duals) > max_dual) return result.rounds;
  duals = new_duals;
  problem.first_column_is_free = false;
  set_reduced_costs(problem, duals);
  return result.rounds;
}

inline SolveResult solve_by_newton(Problem problem, Vec6& duals) {
  set_reduced_costs(problem, duals);
  const bool presolves =
      problem.columns.size() > max_simplex_columns && problem.fans.empty() && duals != problem.worth;
  const int32_t presolve_rounds = presolves ? presolve(problem, duals) : 0;
  const SolveResult result = NewtonIteration(problem, duals).run();
  return {result.feasible, presolve_rounds + result.rounds};
}

}  // namespace

SolveResult solve(const Problem& problem, Vec6& duals) {
  duals = multiply(duals, problem.row_mask);
  add_scaled(duals, problem.worth, 1);
  int32_t rounds = 0;
  if (problem.is_nearly_linear && problem.fans.empty() && problem.columns.size() <= max_simplex_columns) {
    const auto [outcome, pivots] = find_vertex(problem, duals);
    if (outcome == VertexOutcome::solved || outcome == VertexOutcome::infeasible)
      return {outcome == VertexOutcome::solved, pivots + 1};
    if (outcome == VertexOutcome::lost) duals = problem.worth;
    rounds = pivots;
  }
  // If the thrusters do not span all six rows, rounding can make warm duals run away as if the target were
  // out of reach. So only a cold start may decide that it is.
  if (duals != problem.worth) {
    const SolveResult warm = solve_by_newton(problem, duals);
    rounds += warm.rounds;
    if (warm.feasible) return {true, rounds};
    duals = problem.worth;
  }
  Problem unhinted = problem;
  unhinted.first_column_is_free = false;
  const SolveResult cold = solve_by_newton(unhinted, duals);
  return {cold.feasible, rounds + cold.rounds};
}

}  // namespace skua::thrust_detail
