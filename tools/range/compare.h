// `skua compare`: scores every homing law on the same duels.
#pragma once

#include <vector>

#include "io/documents/value.h"
#include "tools/range/trials.h"

namespace skua::tools {

struct CompareOptions : TrialOptions {
  /// The hit rate that the least speed and turn rate must reach. The default is the best classic law's.
  std::optional<double> hit_rate;
  std::optional<double> rest;  ///< Seconds between a hit and the next attack. Hits are then counted.
  bool quick = false;          ///< Skips the search for the least speed and turn rate.
  bool tuned = false;          ///< Gives each classic law the best of several settings.
};

struct LawResult {
  std::string law;
  std::string settings;         ///< What `tuned` chose, as scenario keys.
  bool obeys_turn_rate = true;  ///< A law that does not is listed but not ranked.
  Score score;
  std::optional<double> least_speed;
  std::optional<double> least_turn_rate;  ///< Radians per second.
};

struct Comparison {
  std::string title;
  std::string duels;  ///< A sentence on how the duels were generated.
  bool counts_hits = false;
  std::optional<double> required_hit_rate;
  std::vector<LawResult> results;  ///< Best first.
};

Comparison compare(const sim::Scenario& scenario, const std::string& file, const CompareOptions& options);

std::string comparison_table(const Comparison& comparison);
std::string comparison_csv(const Comparison& comparison);
std::string comparison_svg(const Comparison& comparison);
io::Value comparison_report(const Comparison& comparison);

}  // namespace skua::tools
