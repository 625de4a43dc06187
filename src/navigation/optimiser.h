// Minimises a cost over a few parameters, one trial at a time, so that a search can stop at the end of a tick
// and carry on in the next.
//
// The method is differential evolution. The first trials sample the whole space evenly, and the best of them
// form a population. Each later trial starts from one member x, and is
//   x + F (leader - x + a - b)
// for a good member `leader`, two random members a and b, and a random weight F. It replaces x if it costs
// less.
#pragma once

#include <array>
#include <cstdint>

#include "skua/math.h"

namespace skua::navigation_detail {

/// A point of the search space. Each parameter is from 0 to 1, and unused ones are 0.
using Parameters = std::array<double, 6>;

/// Maps a parameter to the quantity that it stands for.
struct ParameterRange {
  double start;
  double width;

  [[nodiscard]] constexpr double at(double parameter) const { return start + width * parameter; }
};

/// Stored in an OrbitMemory, so it has no padding and holds no pointers.
class Optimiser {
 public:
  [[nodiscard]] int64_t trial_count() const { return trial_count_; }

  /// The next point to try. The first `sample_count` trials are the even samples.
  Parameters propose(std::size_t parameter_count, int64_t sample_count);
  void report(const Parameters& tried, double cost, int64_t sample_count);

  /// Bisection on one parameter, in place of the two calls above. best() is then the lowest value that was
  /// not too low.
  [[nodiscard]] Parameters propose_midpoint() const;
  void report_side(const Parameters& tried, bool too_low);

  /// For a search that keeps its own iterate, and only needs its trials counted.
  void count_trial() { ++trial_count_; }

  [[nodiscard]] const Parameters& best() const { return members_[best_index()]; }

 private:
  /// More members explore more widely but converge more slowly, and must fit in the memory.
  static constexpr std::size_t population_size = 24;

  /// Bisection keeps its bracket in the first two members.
  static constexpr std::size_t upper_bound = 0;
  static constexpr std::size_t lower_bound = 1;

  /// The modulus keeps a corrupted memory in bounds.
  [[nodiscard]] std::size_t best_index() const { return static_cast<std::size_t>(best_) % population_size; }

  /// Members take turns to be the one that a trial starts from.
  [[nodiscard]] std::size_t current_index() const {
    return static_cast<std::size_t>(trial_count_) % population_size;
  }

  Parameters mutate(std::size_t parameter_count);

  int64_t trial_count_ = 0;
  uint64_t best_ = 0;
  Random random_;
  std::array<Parameters, population_size> members_{};
  std::array<double, population_size> costs_{};
};

}  // namespace skua::navigation_detail
