// The free set, and the residual that it leaves.
//
// A column that comes within its bounds stays in the free set, even if a later step takes it out of them. The
// set is reset only at the minimum for that set. This prevents zigzagging: each reset is at a lower minimum
// than the last, so no set comes twice, and the search ends.
#include "math/validate.h"
#include "thrust/solver_steps.h"

namespace skua::thrust_detail {
namespace {

/// Empties the fan's free set. Returns the shift at which its best column alone gives the total force.
double reset_fan(const Fan& fan) {
  double shift = -max_double;
  for (Column& column : fan.columns()) {
    column.is_free = false;
    shift = std::max(shift, column.reduced_cost - fan.total_force / column.gain);
  }
  return shift;
}

/// Shifts a fan's reduced costs together until its forces add up to its total: a projection onto a simplex.
/// Each pass shares the excess among the columns that are on. After the first pass, columns only ever turn
/// off.
void balance_fan(Fan& fan, bool reset) {
  constexpr double relative_tolerance = 1e-14;
  double shift = reset ? reset_fan(fan) : 0;
  std::size_t last_on_count = 0;
  for (std::size_t pass = 0; pass <= fan.count + 2; ++pass) {
    double gain = 0;
    double force = 0;
    std::size_t on_count = 0;
    fan.mean_wrench = {};
    for (Column& column : fan.columns()) {
      column.reduced_cost -= shift;
      if (column.reduced_cost <= 0 && !column.is_free) continue;
      gain += column.gain;
      force += column.gain * column.reduced_cost;
      add_scaled(fan.mean_wrench, column.wrench, column.gain);
      ++on_count;
    }
    if (on_count == 0) break;
    fan.mean_wrench = scaled(fan.mean_wrench, 1 / gain);
    const double excess = force - fan.total_force;
    shift = excess / gain;
    if (on_count == last_on_count && std::fabs(excess) <= fan.total_force * relative_tolerance) break;
    last_on_count = on_count;
  }
  for (Column& column : fan.columns()) column.is_free = column.is_free || column.reduced_cost > 0;
}

}  // namespace

Residual update_free_set(const Problem& problem, const Vec6& duals, bool reset) {
  Vec6 free_target = problem.target;
  Vec6 rows = scaled(multiply(duals, problem.compliance), -1);
  double scale = problem.scale;
  double bound_violation = 0;
  const auto add_free = [&](const Column& column) {
    const double unbounded_force = column.gain * column.reduced_cost;
    bound_violation += std::fabs(unbounded_force - column.force());
    add_scaled(rows, column.wrench, -unbounded_force);
    scale += std::fabs(column.force());
  };
  for (Column& column : problem.fixed_columns()) {
    const bool is_saturated = column.reduced_cost >= column.band;
    column.is_free = (column.reduced_cost > 0 && !is_saturated) || (column.is_free && !reset);
    if (column.is_free) {
      add_free(column);
    } else if (is_saturated) {
      add_scaled(free_target, column.wrench, -column.gain * column.band);
      scale += column.gain * column.band;
    }
  }
  for (Fan& fan : problem.fans) {
    balance_fan(fan, reset);
    for (const Column& column : fan.columns()) {
      if (column.is_free) add_free(column);
    }
  }
  add_scaled(rows, free_target, 1);
  return {multiply(rows, problem.row_mask), free_target, scale, bound_violation};
}

}  // namespace skua::thrust_detail
