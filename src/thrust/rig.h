// A layout as the solver's columns, and the questions that the allocation modes ask of it.
#pragma once

#include "skua/thrust.h"
#include "skua/vector.h"
#include "thrust/solver.h"

namespace skua::thrust_detail {

inline constexpr Six all_rows{1, 1, 1, 1, 1, 1};
inline constexpr Six force_rows{1, 1, 1, 0, 0, 0};
inline constexpr Six torque_rows{0, 0, 0, 1, 1, 1};

/// Less than this share of a request is none of it.
inline constexpr double negligible_share = 1e-7;

/// Forces are in units of the strongest thruster, and torques in those times the RMS arm, so nothing that
/// the solver sees depends on the game's units.
class Rig {
 public:
  /// `firings` are last tick's, for spooling; they are not read when dt is 0.
  Rig(const Layout& layout, const Firing* firings, double dt, Sharing sharing, double* scratch,
      int32_t scratch_count);

  [[nodiscard]] bool valid() const { return valid_; }
  [[nodiscard]] double force_unit() const { return force_unit_; }
  [[nodiscard]] double lever() const { return lever_; }
  /// More than the length of anything that the thrusters can give.
  [[nodiscard]] double reach() const { return reach_; }
  [[nodiscard]] int32_t rounds() const { return rounds_; }

  /// Gives `base` and the largest share of `wanted`, up to 1. Negative if no share can be had.
  double give_share(const Six& base, const Six& wanted, const Six& cared, Six& prices);

  /// Gives the least sum of squared errors, each divided by its row's `give`. `error` is about the error
  /// to expect; fuel is saved at a ten-millionth of it.
  void give_nearest(const Six& wanted, const Six& cared, const Six& give, double error, Six& prices);

  /// Gives the torque, which must be within reach, and the force nearest to that wanted.
  void give_nearest_force(const Six& wanted, const Six& cared, Six& prices);

  /// Whether any thruster's range is narrowed by its spool time.
  [[nodiscard]] bool spools() const;

  /// What give_share() would return with all the time to spool. It leaves no answer to read.
  double steady_share(const Six& base, const Six& wanted, const Six& cared, Six& prices);

  /// The sum of last tick's firings.
  [[nodiscard]] Six given_before() const;

  /// The sum of the last answer.
  [[nodiscard]] Six given() const;

  /// Writes the last answer's throttles and forces.
  void read(Firing* firings) const;

  /// The longest spool time among the thrusters that the last answer fires.
  [[nodiscard]] double slowest_spool() const;

 private:
  bool survey(int32_t scratch_count);
  void add_thrusters();
  void add_fixed_thrusters();
  void read_columns(int32_t index, std::span<const Column>& columns, Firing& firing) const;
  void add_gimballed(int32_t index);
  void add_fan(int32_t index, double total, bool can_idle);
  [[nodiscard]] Six push_of(const Thruster& thruster, Vec3 direction) const;
  [[nodiscard]] double cost_of(const Thruster& thruster) const;
  [[nodiscard]] Problem problem(std::size_t first_column, const Six& target, const Six& cared) const;

  struct Range {
    double low;
    double high;
  };
  [[nodiscard]] Range throttle_range(int32_t index) const;

  Layout layout_;
  const Firing* before_;
  double dt_;
  double linear_cost_;
  double band_;
  bool valid_ = false;
  double force_unit_ = 0;
  double per_force_ = 0;
  double lever_ = 0;
  double per_lever_ = 0;
  double per_cost_ = 0;
  double reach_ = 0;
  double noise_ = 0;
  Six forced_{};            ///< What spooling thrusters give because they cannot stop in time.
  double forced_size_ = 0;  ///< The sum of such forces, those of gimbals included.
  std::size_t column_room_ = 0;
  std::size_t fan_room_ = 0;
  Column* columns_ = nullptr;  ///< The first stands for the share of the request.
  std::size_t column_count_ = 1;
  Fan* fans_ = nullptr;
  std::size_t fan_count_ = 0;
  Ramp* ramps_ = nullptr;
  int32_t rounds_ = 0;
};

inline bool is_valid_layout(const void* thrusters, int32_t count) {
  return count == 0 || (count > 0 && count <= 100000 && thrusters != nullptr);
}

/// The doubles that one thruster's columns take, and that any layout takes besides.
int64_t scratch_for(const Thruster& thruster);
inline constexpr int64_t base_scratch = (sizeof(Column) + 2 * sizeof(Ramp)) / sizeof(double);

/// A spooling thruster's last throttle, made safe to compute with.
double last_throttle(const Thruster& thruster, const Firing& firing);

/// The classic methods. They write throttles and forces; `pinv` takes seven doubles of scratch a thruster.
void allocate_by_dot(const Layout& layout, const Six& wanted, const Six& cared, Firing* firings, double dt);
PinvEnding allocate_by_pinv(const Layout& layout, const Six& wanted, const Six& cared, Firing* firings,
                            double* scratch, double dt, int32_t& rounds);

/// measure_limits(), with the motions that count as lacking marked in `cared`.
ShipLimits measure(const Layout& layout, const Six& cared, double* scratch, int32_t scratch_count);

}  // namespace skua::thrust_detail
