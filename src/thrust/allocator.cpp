#include "thrust/allocator.h"

#include <cassert>
#include <new>
#include <utility>

namespace skua::thrust_detail {
namespace {

/// The fraction of a problem's scale that counts as rounding error in a column's force.
constexpr double relative_noise = 1e-12;

/// What a unit of wanted force is worth, in units of fuel. A thruster stays off only if under a millionth of
/// its force would be of use.
constexpr double request_value = 1e6;

}  // namespace

Allocator::Allocator(const Layout& layout, const Firing* last_firings, double dt, Sharing sharing,
                     double* scratch, int32_t scratch_count, KeptColumns* kept)
    : layout_(layout),
      last_firings_(last_firings),
      dt_(dt),
      linear_cost_(sharing == Sharing::even ? 0 : 1),
      band_(sharing == Sharing::even ? 1 : tie_break_band) {
  if (scratch == nullptr || (kept != nullptr && reuse_columns(*kept, sharing, scratch, scratch_count)))
    return;
  const std::optional<LayoutSummary> summary = summarise_layout(layout);
  if (!summary || scratch_count < scratch_for(summary->column_count, summary->fan_count)) return;
  summary_ = *summary;
  valid_ = true;
  columns_ = new (scratch) Column[summary_.column_count];
  ramps_ = new (columns_ + summary_.column_count) Ramp[2 * summary_.column_count];
  fans_ = new (ramps_ + 2 * summary_.column_count) Fan[summary_.fan_count];
  build_columns();
  // A spooling thruster's columns change from tick to tick, and a fan holds a pointer.
  if (kept != nullptr)
    *kept = {summary_.spools || fan_count_ > 0 ? 0 : column_count_, sharing, units(), max_wrench()};
}

inline bool Allocator::reuse_columns(const KeptColumns& kept, Sharing sharing, double* scratch,
                                     int32_t scratch_count) {
  const auto room = static_cast<std::size_t>(scratch_count / scratch_for(1, 0));
  if (kept.count == 0 || kept.count > room || kept.sharing != sharing) return false;
  summary_.units = kept.units;
  summary_.max_wrench = kept.max_wrench;
  column_count_ = kept.count;
  columns_ = reinterpret_cast<Column*>(scratch);
  ramps_ = new (columns_ + column_count_) Ramp[2 * column_count_];
  valid_ = true;
  return true;
}

inline Problem Allocator::make_problem(std::size_t first_column, const Vec6& target,
                                       const Vec6& row_mask) const {
  assert(valid_);
  return {.columns = {columns_ + first_column, column_count_ - first_column},
          .fans = {fans_, fan_count_},
          .ramps = ramps_,
          .target = subtract(target, forced_wrench_),
          .row_mask = row_mask,
          .scale = max_abs(multiply(target, row_mask)) + forced_force_,
          .is_nearly_linear = linear_cost_ > 0};
}

/// Returns false if the problem is infeasible. The duals are then no use as a warm start, and are zeroed.
inline bool Allocator::run_solver(const Problem& problem, Vec6& duals) {
  // With nothing asked, there is no scale to measure an error by. Zero duals give the answer at once.
  if (problem.scale <= negligible_wrench) duals = {};
  const SolveResult result = solve(problem, duals);
  rounds_ += result.rounds;
  if (!result.feasible) duals = {};
  return result.feasible;
}

// The big-M method. The request is one more column, which pushes against `wanted` and has a large negative
// cost. The solver turns it on as far as the thrusters can balance it, and only then saves fuel.
double Allocator::solve_max_share(const Vec6& base, const Vec6& wanted, const Vec6& row_mask, Vec6& duals) {
  const Vec6 masked = multiply(wanted, row_mask);
  const double size = norm(masked);
  const bool has_request = size > negligible_wrench;
  // Two wrenches that the ship can give are never further apart than this.
  const double capped_size = std::min(size, 2 * max_wrench());

  Problem problem = make_problem(has_request ? 0 : 1, base, row_mask);
  problem.scale += capped_size;
  Column& request = columns_[0];
  if (has_request) {
    request = {.wrench = scaled(masked, -1 / size),
               .cost = -request_value,
               .band = tie_break_band,
               .gain = capped_size / tie_break_band,
               .thruster = -1};
    // Duals this large mean that last tick's request was only partly met, so this one probably will be too.
    problem.first_column_is_free = fan_count_ == 0 && -dot(request.wrench, duals) > request_value / 2;
  }
  noise_ = problem.scale * relative_noise;
  if (!run_solver(problem, duals)) return -1;
  if (!has_request || (request.reduced_cost >= request.band && capped_size == size)) return 1;
  return request.force() > noise_ ? request.force() / size : 0;
}

double Allocator::steady_max_share(const Vec6& base, const Vec6& wanted, const Vec6& row_mask, Vec6& duals) {
  const double dt = std::exchange(dt_, 0);
  build_columns();
  const double share = solve_max_share(base, wanted, row_mask, duals);
  dt_ = dt;
  build_columns();
  return share;
}

// Soft rows add error^2 / (2 compliance) to the cost. With little compliance, that outweighs the fuel.
Vec6 Allocator::solve_nearest(const Vec6& wanted, const Vec6& row_mask, const Vec6& row_compliance,
                              double expected_error, Vec6& duals) {
  constexpr double fuel_weight = 1e-7;  // Relative to the expected error.
  Problem problem = make_problem(1, wanted, row_mask);
  problem.is_nearly_linear = false;
  problem.compliance =
      scaled(row_compliance, std::max({expected_error, forced_force_, negligible_wrench}) * fuel_weight);
  noise_ = std::min(problem.scale, max_wrench()) * relative_noise;
  run_solver(problem, duals);
  return multiply(problem.compliance, duals);
}

void Allocator::solve_nearest_force(const Vec6& wanted, const Vec6& row_mask, Vec6& duals) {
  // The torque rows are not quite rigid, so that an engine can fire if it is off centre only by rounding.
  constexpr double stiff = 1e-8;
  solve_nearest(wanted, row_mask, {1, 1, 1, stiff, stiff, stiff}, max_abs(multiply(wanted, row_mask)), duals);
}

bool Allocator::solve_furthest_force(Vec3 direction, Vec6& duals) {
  Problem problem = make_problem(1, {}, torque_rows);
  problem.worth = make_wrench(direction * request_value, {});
  problem.scale = 1;  // The strongest thruster.
  noise_ = relative_noise;
  return run_solver(problem, duals);
}

Vec6 Allocator::achieved() const {
  Vec6 sum = forced_wrench_;
  for (std::size_t k = 1; k < column_count_; ++k) {
    if (columns_[k].reduced_cost > 0) add_scaled(sum, columns_[k].wrench, columns_[k].force());
  }
  return sum;
}

double Allocator::slowest_spool_time() const {
  double slowest = 0;
  for (std::size_t k = 1; k < column_count_; ++k) {
    const Column& column = columns_[k];
    const bool is_idling = force_of(column.wrench) == Vec3{};
    if (column.force() > noise_ && !is_idling)
      slowest = std::max(slowest, layout_.thrusters[column.thruster].spool_time);
  }
  return slowest;
}

}  // namespace skua::thrust_detail
