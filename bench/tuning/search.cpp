// Searches for the constants of src/homing/tuning.h by coordinate descent. Run it as ./dev tune-homing.
//
// Each constant in turn is multiplied, or divided, by a factor for as long as that raises the score. After a
// pass over all of them the factor shrinks. The result is then scored on fresh duels, to expose overfitting.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <thread>

#include "homing/tuning.h"
#include "io/scenario/scenario.h"
#include "tools/range/trials.h"

namespace {

using namespace skua;

/// A hit that comes 4% sooner is worth as much as 1% more hits.
constexpr double time_weight = 0.25;
/// In points of score. A smaller gain is one or two lucky duels, and is not taken.
constexpr double min_gain = 0.1;
constexpr float pass_factors[] = {2.0F, 1.4F, 1.15F};
constexpr int max_moves_per_constant = 8;
constexpr uint64_t training_seed = 1;
constexpr uint64_t fresh_seed = 2;

struct Constant {
  std::string name;
  float* value;
  bool under_one;

  [[nodiscard]] bool allows(float candidate) const { return !under_one || candidate < 1; }
};

struct Options {
  std::vector<std::string> files;
  std::optional<int32_t> duels;
  std::vector<std::string> only;
  float perturbation = 1;
};

class Objective {
 public:
  explicit Objective(const Options& options) : options_(options) {
    for (const std::string& file : options.files) scenarios_.push_back(io::load_scenario(file));
  }

  /// The mean over the scenarios of 100 (log hits - time_weight log time), so a point is about 1% more hits.
  [[nodiscard]] double score(uint64_t seed, bool print = false) const {
    const unsigned threads = std::max(std::thread::hardware_concurrency(), 1U);
    double total = 0;
    for (std::size_t i = 0; i < scenarios_.size(); ++i) {
      const tools::Trials trials(scenarios_[i], options_.files[i], {options_.duels, seed, threads});
      const tools::Score flown = trials.score(scenarios_[i]);
      const double time = flown.median_time.value_or(scenarios_[i].duration);
      const double hits = std::max(flown.hits, 0.5 / flown.duels);
      total += 100 * (std::log(hits) - time_weight * std::log(std::max(time, scenarios_[i].step)));
      if (print)
        std::printf("  %s: %.3f hits a duel, median %.2f s\n", options_.files[i].c_str(), flown.hits, time);
    }
    return total / static_cast<double>(scenarios_.size());
  }

 private:
  const Options& options_;
  std::vector<sim::Scenario> scenarios_;
};

/// Multiplies a constant by a factor for as long as that helps. Returns whether it ever did.
bool descend(const Constant& constant, float factor, const Objective& objective, double& best_score) {
  int moves = 0;
  for (; moves < max_moves_per_constant && constant.allows(*constant.value * factor); ++moves) {
    const float before = *constant.value;
    *constant.value = before * factor;
    const double score = objective.score(training_seed);
    if (!(score > best_score + min_gain)) {
      *constant.value = before;
      break;
    }
    best_score = score;
  }
  return moves > 0;
}

void search(const std::vector<Constant>& constants, const Objective& objective) {
  double best_score = objective.score(training_seed);
  for (const float factor : pass_factors) {
    std::printf("Steps of x%.2f, from a score of %.2f\n", factor, best_score);
    for (const Constant& constant : constants) {
      if (descend(constant, factor, objective, best_score) ||
          descend(constant, 1 / factor, objective, best_score))
        std::printf("  %s = %.3g: %.2f\n", constant.name.c_str(), *constant.value, best_score);
      std::fflush(stdout);
    }
  }
}

void run(std::vector<Constant> constants, const Options& options) {
  std::erase_if(constants, [&](const Constant& constant) {
    return !options.only.empty() && std::count(options.only.begin(), options.only.end(), constant.name) == 0;
  });
  Random random{training_seed};
  for (const Constant& constant : constants) {
    const float factor = random_share(random) < 0.5 ? 1 / options.perturbation : options.perturbation;
    const float perturbed = *constant.value * factor;
    if (constant.allows(perturbed)) *constant.value = perturbed;
  }

  const Objective objective(options);
  std::puts("At the start, on fresh duels:");
  const double before = objective.score(fresh_seed, true);
  search(constants, objective);
  std::puts("At the end, on the same fresh duels:");
  const double after = objective.score(fresh_seed, true);
  if (!(after > before + min_gain)) {
    std::printf("No better on fresh duels (%.2f to %.2f): keep the constants.\n", before, after);
    return;
  }
  std::printf("Better on fresh duels (%.2f to %.2f). For src/homing/tuning.h:\n", before, after);
  for (const Constant& constant : constants)
    std::printf("constexpr float %s = %#.3gF;\n", constant.name.c_str(), *constant.value);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<Constant> constants{
#include "constants.inc"
  };
  std::vector<std::string> names;
  names.reserve(constants.size());
  for (const Constant& constant : constants) names.push_back(constant.name);

  Options options{.files = {"scenarios/range.toml", "scenarios/online.toml", "scenarios/slow-chase.toml",
                            "scenarios/submarine-trial.toml"}};
  CLI::App app("Search for the default homing law's constants", "./dev tune-homing");
  app.add_option("files", options.files, "Scenarios whose duels are scored")->capture_default_str();
  app.add_option("--duels", options.duels, "Duels from each, instead of its own count")
      ->check(CLI::PositiveNumber);
  app.add_option("--only", options.only, "Search only these constants")
      ->check(CLI::IsMember(names).description(""));
  app.add_option("--perturb", options.perturbation,
                 "Start with each constant too high or too low by this factor")
      ->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);
  run(constants, options);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
