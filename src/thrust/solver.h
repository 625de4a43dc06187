// Thrust allocation as a quadratic program, solved by an active-set Newton method on its dual.
//
// Each thruster is a column, with a force f and a wrench: its force and torque per unit of f. The problem is
//
//   minimise    the sum of cost f + f^2 / (2 gain)
//   subject to  the sum of wrench f = target,   and   0 <= f <= gain band.
//
// The quadratic term is usually tiny. It makes the answer unique, so that equal thrusters fire equally.
//
// Give each of the six rows a dual value (a Lagrange multiplier). Each column then has a best force of its
// own:
//
//   reduced_cost = wrench . duals - cost,      f = gain clamp(reduced_cost, 0, band).
//
// So a column is off, free (partly on) or saturated. What remains is to find the six duals at which the
// columns add up to the target, however many thrusters there are. Those minimise a convex, piecewise
// quadratic function. Its gradient is minus the residual, target - sum of wrench f, and its Hessian is the
// sum of gain wrench wrench^T over the free columns. Each round of solver.cpp does this:
//
//   free_set.cpp      finds the free columns and the residual
//   direction.cpp     chooses a Newton step, or a step in the Hessian's null space
//   line_search.cpp   finds the exact minimum along that step
//
// Any duals are a valid start, so last tick's are the warm start. Where it can, simplex.h gets there first.
#pragma once

#include <cstdint>
#include <span>

#include "thrust/vec6.h"

namespace skua::thrust_detail {

/// The residual that counts as 0, as a fraction of its scale: some hundreds of rounding errors.
inline constexpr double residual_tolerance = 1e-13;

enum class Side : uint8_t { off, basic, saturated };

struct Column {
  Vec6 wrench;  ///< Per unit of force.
  double cost;  ///< Per unit of force.
  double band;  ///< The reduced cost at which it saturates.
  double gain;  ///< Force per unit of reduced cost, while it is free.
  /// Positive when the column is worth using. Steps update it, rather than working it out again from the
  /// duals, so that rounding errors act as a slight change of cost and do not disturb the sum of the
  /// wrenches.
  double reduced_cost;
  double slope;       ///< Of the reduced cost, along the present step.
  double trial_cost;  ///< In a fan: the reduced cost at the point that the line search has reached.
  int32_t thruster;   ///< Its index in the layout.
  bool is_free;       ///< In the free set: its force follows its reduced cost, for now even out of bounds.
  Side side;          ///< Kept only by the simplex method.
  uint8_t is_plain;   ///< 1 if it is its thruster's only column, with throttles from 0 to 1 and no pulses.

  [[nodiscard]] double force() const { return gain * std::min(std::max(reduced_cost, 0.0), band); }
  [[nodiscard]] bool is_within_bounds() const { return reduced_cost > 0 && reduced_cost < band; }
};

/// The directions of one gimballed thruster: columns whose forces must add up to a fixed total. The dual
/// value of that constraint is not stored. It is subtracted from each of the columns' reduced costs.
struct Fan {
  Column* first;
  std::size_t count;
  double total_force;
  Vec6 mean_wrench;  ///< Of its free columns, weighted by gain.

  [[nodiscard]] std::span<Column> columns() const { return {first, count}; }
};

/// An interval of a line search over which the function's derivative rises at a steady rate.
struct Ramp {
  double start;
  double end;
  double rate;
};

struct Problem {
  std::span<Column> columns;  ///< Those that are in fans come last.
  std::span<Fan> fans;
  Ramp* ramps = nullptr;  ///< Working space: room for two for each column.
  Vec6 target{};
  Vec6 row_mask{};
  /// Makes the rows soft constraints, as in a constraint solver: a row may miss its target by this times its
  /// dual value. It is 0 in every row, or above 0 in every row.
  Vec6 compliance{};
  /// For rows outside the mask: what a unit of each is worth, in fuel. It is that row's fixed dual value.
  Vec6 worth{};
  double scale = 0;                   ///< The size of the request, which sets the tolerance.
  bool first_column_is_free = false;  ///< A hint that it will end up free, whatever its reduced cost is now.
  bool is_nearly_linear = false;      ///< Narrow bands and hard rows: the answer is probably a vertex.

  [[nodiscard]] bool is_soft() const { return max_abs(compliance) > 0; }

  /// The columns that are in no fan.
  [[nodiscard]] std::span<Column> fixed_columns() const {
    if (fans.empty()) return columns;
    return columns.first(static_cast<std::size_t>(fans[0].first - columns.data()));
  }
};

struct SolveResult {
  bool feasible;  ///< False if the target is out of reach.
  int32_t rounds;
};

/// Starts from `duals` and updates them. The answer is each column's force().
SolveResult solve(const Problem& problem, Vec6& duals);

}  // namespace skua::thrust_detail
