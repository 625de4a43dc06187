// A shortcut for the solver: the dual simplex method, with a long-step ratio test.
//
// The quadratic term of solver.h is so small that the answer is usually a vertex of the linear program: six
// columns, the basis, are free, and every other is off or saturated. With the basis as the columns of B,
//
//   forces = B^-1 (target - what the saturated columns give),      duals = B^-T (cost + forces / gain).
//
// If a force is out of its bounds, that column leaves the basis. The duals move along its row of B^-1, which
// changes no other basic column's reduced cost, and each column whose reduced cost they carry across its band
// flips between off and saturated. The first whose flip would overshoot the bound enters the basis. Such a
// pivot updates B^-1 in place, and so costs a fraction of the three Newton rounds that do the same.
//
// Where fewer than six columns are free, unit vectors fill the basis: slacks, whose force must be 0.
#pragma once

#include "thrust/solver.h"

namespace skua::thrust_detail {

/// With more columns than this, the ratio test would be slower than Newton's line search.
inline constexpr std::size_t max_simplex_columns = 96;

enum class VertexOutcome {
  solved,
  infeasible,  ///< By far more than rounding.
  near,        ///< The answer is no vertex, as when equal thrusters share the work. The duals are near it.
  lost,        ///< The target is on the edge of reach, or the basis nearly singular. The duals are no use.
};

struct VertexResult {
  VertexOutcome outcome = VertexOutcome::lost;
  int32_t pivots = 0;
};

/// For a problem with no fans and no compliance. Starts from `duals` and updates them.
VertexResult find_vertex(const Problem& problem, Vec6& duals);

}  // namespace skua::thrust_detail
