// The parts of one round of the solver. solver.h explains the method.
#pragma once

#include <optional>

#include "thrust/ldlt.h"
#include "thrust/solver.h"

namespace skua::thrust_detail {

struct Residual {
  Vec6 rows;               ///< The target, less what the columns give and what compliance allows.
  Vec6 free_target;        ///< The target, less what the saturated columns give.
  double scale;            ///< The size of all that was added up, which sets the rounding error.
  double bound_violation;  ///< The total force of free columns outside their bounds.
};

/// Adds to the free set each column that is within its bounds, after emptying the set if `reset` says so.
Residual update_free_set(const Problem& problem, const Vec6& duals, bool reset);

/// A direction in which to move the duals.
struct Step {
  Vec6 direction{};
  bool is_newton = true;  ///< Otherwise it lies in the Hessian's null space.
  std::size_t rank = 0;   ///< For a null-space step: the rank of the free columns.
};

/// Also leaves the factored Hessian in `hessian`.
Step choose_step(const Problem& problem, const Vec6& residual, double tolerance, const Step& last,
                 std::optional<Ldlt>& hessian);

/// Sets each column's slope. Returns true if a whole step would bring no new column into the free set.
bool set_slopes(const Problem& problem, const Vec6& direction);

/// Whether a line search keeps the free columns of fans free, or lets them drop out at 0.
enum class FanColumns { stay_free, may_leave };

/// The multiple of the direction at which the function is lowest; negative if it falls for ever. The slopes
/// must be set.
double line_search(const Problem& problem, const Residual& residual, const Vec6& direction, FanColumns fans);

}  // namespace skua::thrust_detail
