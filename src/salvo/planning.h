// What the two planners share.
#pragma once

#include <algorithm>

#include "skua/salvo.h"

namespace skua::salvo_detail {

struct PlannerResult {
  int32_t shot_count = 0;
  HoldReason reason = HoldReason::none;
  double best_chance = 0;  ///< The best chance reached against a target that was given up.
};

/// Whether the settings ask for the fewest torpedoes that reach some odds, rather than for all that may hit.
inline bool has_goal(const SalvoSettings& settings) { return settings.chance > 0 || settings.hits > 0; }

inline bool meets_goal(const SalvoOdds& odds, const SalvoSettings& settings) {
  return odds.chance >= settings.chance && odds.expected_hits >= settings.hits;
}

/// HoldReason lists the checks in the order that a shot must pass them. The later of two reasons belongs to
/// the shot that came nearer to being fired, and is the one to report.
inline HoldReason later_reason(HoldReason a, HoldReason b) { return std::max(a, b); }

/// The most torpedoes that the doctrine allows for one target.
int32_t doctrine_limit(const Battle& battle, int32_t target, const SalvoSettings& settings);

}  // namespace skua::salvo_detail
