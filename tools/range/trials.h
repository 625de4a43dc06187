// Runs a series of random duels and scores them. A duel is one projectile against one target, or else a
// dogfight, in which a win counts as the hit.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sim/scenario.h"
#include "tools/progress.h"

namespace skua::tools {

struct TrialOptions {
  std::optional<int32_t> duels;
  std::optional<uint64_t> seed;
  unsigned threads = 1;
  /// Called with the fraction of the work done, from one thread at a time.
  std::function<void(double)> progress;
};

struct Score {
  int32_t duels = 0;
  int32_t won = 0;                    ///< Duels with a hit.
  double hits = 0;                    ///< Mean per duel; above 1 only if it attacks again.
  double hits_error = 0;              ///< Its standard error.
  std::optional<double> median_time;  ///< From launch until half of all the duels have had a hit.

  [[nodiscard]] double hit_rate() const { return static_cast<double>(won) / duels; }
  /// Wilson's 95% interval for the hit rate.
  [[nodiscard]] sim::Span interval() const;
};

/// The duels of one scenario. Each is seeded by its index, so results do not depend on the thread count.
class Trials {
 public:
  /// Throws io::Error, naming the file, when the scenario holds no duel.
  Trials(const sim::Scenario& scenario, const std::string& file, const TrialOptions& options);

  /// `scenario` is the one given to the constructor, perhaps with other settings.
  [[nodiscard]] Score score(const sim::Scenario& scenario) const;
  /// Each duel adds 1 to the progress.
  [[nodiscard]] Score score(const sim::Scenario& scenario, Progress& progress) const;
  /// Whether the hit rate is at least this. Stops as soon as that is certain.
  [[nodiscard]] bool reaches(const sim::Scenario& scenario, double hit_rate, Progress& progress) const;

  [[nodiscard]] int32_t count() const { return count_; }
  [[nodiscard]] uint64_t seed() const { return seed_; }
  /// One sentence on where the duels come from.
  [[nodiscard]] std::string description() const;

 private:
  [[nodiscard]] Score run_duels(const sim::Scenario& scenario, int32_t enough_hits, int32_t max_misses,
                                Progress& progress) const;

  std::optional<std::string> fighter_;  ///< In a dogfight: the name of the ship whose wins are counted.
  bool scattered_;  ///< The scenario has no [range], so duels vary about its own starting state.
  int32_t count_;
  uint64_t seed_;
  unsigned threads_;
};

}  // namespace skua::tools
