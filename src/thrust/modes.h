// The allocation modes that use the solver, each as a short series of solves.
#pragma once

#include "thrust/allocator.h"

namespace skua::thrust_detail {

/// Each kind of solve has its own warm start, since their dual values are far apart.
enum SolveKind : std::size_t {
  max_share,
  torque_share,
  nearest_torque,
  nearest_wrench,
  refined_wrench,
  steady_share,
  spooling_share,
  solve_kind_count
};

/// The dual values that each kind of solve last ended with.
using WarmStarts = std::array<Vec6, solve_kind_count>;

/// AllocationMode::attitude_first.
void solve_attitude_first(Allocator& allocator, const Vec6& wanted, const Vec6& row_mask, WarmStarts& duals);

/// AllocationMode::nearest. `lever` is as in AllocationSettings.
void solve_least_squares(Allocator& allocator, const Vec6& wanted, const Vec6& row_mask, double lever,
                         WarmStarts& duals);

}  // namespace skua::thrust_detail
