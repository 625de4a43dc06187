// A layout set up for the solver, and the problems that allocate() and measure_limits() pose with it.
//
// allocator.cpp poses the problems. columns.cpp turns thrusters into columns, and columns back into firings.
#pragma once

#include "thrust/layout.h"
#include "thrust/solver.h"
#include "thrust/totals.h"

namespace skua::thrust_detail {

/// A share of a request that is smaller than this counts as none of it.
inline constexpr double negligible_share = 1e-7;

/// A wrench that is smaller than this, in the solver's units, counts as zero. Its square is still far from
/// underflow.
inline constexpr double negligible_wrench = 1e-60;

/// The rise in a thruster's cost from idle to full, as a fraction of that cost. It breaks ties, and wastes at
/// most half of this fraction of the fuel.
inline constexpr double tie_break_band = 1e-3;

/// Describes the columns that an Allocator has left in its scratch, for a later one with the same layout.
struct KeptColumns {
  std::size_t count = 0;  ///< 0 if there are none to use again.
  Sharing sharing = Sharing::least_fuel;
  Units units;
  double max_wrench = 0;
};

/// Wrenches are in the solver's units. Each solve starts from the `duals` that it is given and updates them,
/// and leaves an answer for achieved(), write_firings() and slowest_spool_time() to read.
class Allocator {
 public:
  /// `last_firings` limit how far each throttle can spool. They are not read if dt is 0. With `kept`,
  /// it uses the columns that are in the scratch if they suit, and otherwise records the ones that it builds.
  Allocator(const Layout& layout, const Firing* last_firings, double dt, Sharing sharing, double* scratch,
            int32_t scratch_count, KeptColumns* kept = nullptr);

  /// False for an invalid layout or too little scratch. Nothing else may then be called.
  [[nodiscard]] bool has_valid_input() const { return valid_; }
  [[nodiscard]] const Units& units() const { return summary_.units; }
  /// More than the norm of any wrench that the thrusters can give.
  [[nodiscard]] double max_wrench() const { return summary_.max_wrench; }
  /// The solver's rounds, over all solves so far.
  [[nodiscard]] int32_t rounds() const { return rounds_; }
  /// Whether any thruster's range is narrowed by its spool time.
  [[nodiscard]] bool has_spooling() const { return dt_ > 0 && summary_.spools; }

  /// Finds the largest share from 0 to 1 for which the thrusters can give base + share * wanted, and returns
  /// it. Returns a negative number if there is none.
  double solve_max_share(const Vec6& base, const Vec6& wanted, const Vec6& row_mask, Vec6& duals);

  /// What solve_max_share() would return if the thrusters had time to spool. It leaves no answer to read.
  double steady_max_share(const Vec6& base, const Vec6& wanted, const Vec6& row_mask, Vec6& duals);

  /// Weighted least squares: minimises the sum over the rows of error^2 / row_compliance. `expected_error` is
  /// the rough size of the error that will be left, and sets how little fuel counts beside it. Returns that
  /// error in each row.
  Vec6 solve_nearest(const Vec6& wanted, const Vec6& row_mask, const Vec6& row_compliance,
                     double expected_error, Vec6& duals);

  /// Gives the wanted torque, which must be within reach, and the force that is nearest to the wanted one.
  void solve_nearest_force(const Vec6& wanted, const Vec6& row_mask, Vec6& duals);

  /// Gives no torque at all, and the force that reaches furthest along a unit direction. False if it fails.
  bool solve_furthest_force(Vec3 direction, Vec6& duals);

  /// The wrench of the last answer.
  [[nodiscard]] Vec6 achieved() const;
  /// The wrench of last tick's firings.
  [[nodiscard]] Vec6 last_tick_wrench() const;
  /// Writes the last answer's throttles and forces, with pulses for on-off thrusters.
  Totals write_firings(Firing* firings) const;
  /// The longest spool time among the thrusters that the last answer fires.
  [[nodiscard]] double slowest_spool_time() const;

 private:
  /// The throttles that a thruster can reach in this tick.
  struct ThrottleRange {
    double low;
    double high;
  };

  [[nodiscard]] ThrottleRange throttle_range(int32_t index) const;
  [[nodiscard]] Vec6 wrench_of(const Thruster& thruster, Vec3 direction) const;
  [[nodiscard]] double cost_of(const Thruster& thruster) const;
  bool reuse_columns(const KeptColumns& kept, Sharing sharing, double* scratch, int32_t scratch_count);
  void build_columns();
  void add_fixed_thrusters();
  void add_gimballed_thruster(int32_t index);
  void add_fan(int32_t index, double total_force, bool can_idle);
  void write_firing(int32_t index, std::span<const Column>& columns, Firing& firing) const;
  [[nodiscard]] Problem make_problem(std::size_t first_column, const Vec6& target,
                                     const Vec6& row_mask) const;
  bool run_solver(const Problem& problem, Vec6& duals);

  Layout layout_;
  LayoutSummary summary_;
  const Firing* last_firings_;
  double dt_;
  bool valid_ = false;

  // A thruster's marginal cost at a throttle is cost * (linear_cost_ + band_ * throttle).
  double linear_cost_;
  double band_;

  // These are in the caller's scratch.
  Column* columns_ = nullptr;  ///< The first is the request's column: see solve_max_share().
  std::size_t column_count_ = 1;
  Fan* fans_ = nullptr;
  std::size_t fan_count_ = 0;
  Ramp* ramps_ = nullptr;

  Vec6 forced_wrench_{};     ///< What fixed thrusters give because they cannot spool down in time.
  double forced_force_ = 0;  ///< The sum of the sizes of such forces, including those of gimbals.
  double noise_ = 0;         ///< In the last answer, a force below this is only rounding error.
  int32_t rounds_ = 0;
};

}  // namespace skua::thrust_detail
