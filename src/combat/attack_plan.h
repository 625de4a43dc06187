// Keeps a short plan from tick to tick, and improves it.
#pragma once

#include "combat/attack_rollout.h"

namespace skua::attack_detail {

/// Stored in a caller's memory.
struct Plan {
  Actions actions;
  double phase = 0;        ///< How much of the first action is done, 0 to 1.
  double next_review = 0;  ///< Seconds until the plan is next improved.
  Random random;
};

/// Moves the plan on by some steps, or a fraction of one. It resets a corrupt plan.
void advance_plan(Plan& plan, double steps);

/// Tries `tries` changes to the plan, and keeps each one that lowers its cost.
void improve_plan(Plan& plan, const Fight& fight, int tries);

}  // namespace skua::attack_detail
