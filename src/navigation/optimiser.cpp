#include "navigation/optimiser.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "math/validate.h"

namespace skua::navigation_detail {
namespace {

/// A low-discrepancy (Kronecker) sequence: multiples of unrelated irrational numbers, modulo 1.
Parameters even_sample(int64_t index, std::size_t parameter_count) {
  // The fractional parts of the golden ratio and of the square roots of 2, 3, 7, 11 and 17.
  constexpr Parameters strides{0.6180339887498949, 0.4142135623730951, 0.7320508075688772,
                               0.6457513110645906, 0.3166247903553998, 0.1231056256176606};
  constexpr double centre = 0.5;
  Parameters sample{};
  for (std::size_t i = 0; i < parameter_count; ++i) {
    const double unwrapped = centre + static_cast<double>(index) * strides[i];
    sample[i] = unwrapped - std::floor(unwrapped);
  }
  return sample;
}

}  // namespace

Parameters Optimiser::propose(std::size_t parameter_count, int64_t sample_count) {
  assert(parameter_count <= Parameters{}.size());
  assert(sample_count >= int64_t{population_size});
  return trial_count_ < sample_count ? even_sample(trial_count_, parameter_count) : mutate(parameter_count);
}

Parameters Optimiser::mutate(std::size_t parameter_count) {
  // The leader is the best member this often, and otherwise the better of two random ones. Following the best
  // converges sooner, but is more likely to settle in a local minimum.
  constexpr double follow_best_chance = 0.3;
  // F is drawn afresh for each trial, so that both short and long moves are tried.
  constexpr ParameterRange weight_range{0.3, 0.6};

  const auto random_below = [&](std::size_t count) {
    return static_cast<std::size_t>(random_share(random_) * static_cast<double>(count));
  };
  const std::size_t a = random_below(population_size);
  const std::size_t b = (a + 1 + random_below(population_size - 1)) % population_size;
  const std::size_t first_entrant = random_below(population_size);
  const std::size_t second_entrant = random_below(population_size);
  const std::size_t winner = costs_[first_entrant] < costs_[second_entrant] ? first_entrant : second_entrant;
  const Parameters& leader = random_share(random_) < follow_best_chance ? best() : members_[winner];
  const double weight = weight_range.at(random_share(random_));

  const Parameters& x = members_[current_index()];
  Parameters trial{};
  for (std::size_t i = 0; i < parameter_count; ++i) {
    trial[i] = std::clamp(x[i] + (leader[i] - x[i] + members_[a][i] - members_[b][i]) * weight, 0.0, 1.0);
  }
  return trial;
}

void Optimiser::report(const Parameters& tried, double cost, int64_t sample_count) {
  if (!(cost < max_double)) cost = max_double;  // Also catches NaN.
  const bool filling = trial_count_ < int64_t{population_size};
  std::size_t slot = current_index();
  if (!filling && trial_count_ < sample_count) {
    // An even sample has no parent, so it competes with the worst member.
    slot = static_cast<std::size_t>(std::max_element(costs_.begin(), costs_.end()) - costs_.begin());
  }
  if (filling || cost < costs_[slot]) {
    members_[slot] = tried;
    costs_[slot] = cost;
    if (cost < costs_[best_index()]) best_ = slot;
  }
  ++trial_count_;
}

Parameters Optimiser::propose_midpoint() const {
  if (trial_count_ == 0) return {1.0 / 2};
  return {(members_[upper_bound][0] + members_[lower_bound][0]) / 2};
}

void Optimiser::report_side(const Parameters& tried, bool too_low) {
  if (trial_count_ == 0) members_[upper_bound][0] = 1;
  members_[too_low ? lower_bound : upper_bound] = tried;
  ++trial_count_;
}

}  // namespace skua::navigation_detail
