// `skua tune`: finds the setting that gives a hit rate.
#pragma once

#include "io/documents/value.h"
#include "tools/range/trials.h"

namespace skua::tools {

struct TuneOptions : TrialOptions {
  /// A key of the first projectile, as "turn_rate" or "feel.error_distance"; or of its target or the range,
  /// as "target.radius" or "range.distance". In a dogfight, a key of the ship, as "skill" or "gun.speed".
  std::string key;
  double hit_rate = 0;
  std::optional<sim::Span> between;
  /// Called with a sentence when a search on a few of the duels has found a first value.
  std::function<void(const std::string&)> on_estimate;
};

struct Tuning {
  std::string key;
  double wanted = 0;
  bool reached = false;
  double value = 0;  ///< The best value found, even if the hit rate was not reached.
  Score found;       ///< On the duels of the search.
  Score confirmed;   ///< On duels that the search did not see.
  sim::Span tried;
  std::string duels;
  std::string lines;       ///< To paste into the scenario.
  sim::Scenario scenario;  ///< With the value in place.
};

Tuning tune(const io::Value& document, const std::string& file, const TuneOptions& options);

std::string tuning_text(const Tuning& tuning);
io::Value tuning_report(const Tuning& tuning);

}  // namespace skua::tools
