// `skua compare` for a dogfight: ranks pilots for one ship, on the same fights.
#pragma once

#include <vector>

#include "io/documents/value.h"
#include "tools/range/trials.h"

namespace skua::tools {

struct PilotResult {
  std::string style;
  double skill = 0;
  Score score;  ///< A "hit" is a win.
};

struct PilotRanking {
  std::string title;
  std::string duels;                 ///< A sentence on how the fights were generated.
  std::vector<PilotResult> results;  ///< Best first.
};

/// Tries each style at the ship's own skill, and its own style at a range of skills. The scenario must have a
/// sim::dogfighter().
PilotRanking rank_pilots(const sim::Scenario& scenario, const std::string& file, const TrialOptions& options);

std::string ranking_table(const PilotRanking& ranking);
std::string ranking_csv(const PilotRanking& ranking);
std::string ranking_svg(const PilotRanking& ranking);
io::Value ranking_report(const PilotRanking& ranking);

}  // namespace skua::tools
