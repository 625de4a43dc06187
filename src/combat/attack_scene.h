// Picks out what matters in a crowd: the target, the enemies to beware of, and the shots that could hit.
#pragma once

#include "combat/attack.h"
#include "combat/attack_rollout.h"

namespace skua::attack_detail {

/// An opponent as its copy nearest to the ship, in a world that may wrap.
Opponent near_copy(Opponent opponent, const Craft& craft);

struct TargetChoice {
  int32_t index = -1;  ///< -1 if no opponent is valid.
  bool is_new = true;  ///< It is not the one that the estimate is of.
};

/// The `wanted` opponent if it is valid, or else the one that is quickest to attack. The last target is known
/// by its position, so that the list may be in any order.
TargetChoice choose_target(const Craft& craft, const OpponentList& opponents, int32_t wanted,
                           const EnemyEstimate& last, double reach, double dt);

/// Fills in the fight's enemies: the target, and the others that are nearest.
void forecast_enemies(Fight& fight, const EnemyMotion& target, const OpponentList& opponents,
                      int32_t target_index);

/// Fills in the shots that pass soonest, of those that the ship could fly into. They are moved on by `delay`.
/// A pilot does not see a shot that will pass more than `attention` seconds from now.
void gather_shots(Fight& fight, const Threat* shots, int32_t shot_count, double delay, double attention);

}  // namespace skua::attack_detail
