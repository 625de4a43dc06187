// What a pilot's skill and style mean.
#pragma once

#include "skua/combat.h"

namespace skua::attack_detail {

/// A pilot's human limits. The best pilot has none.
struct Flaws {
  double reaction_delay;  ///< Seconds by which its picture of the enemy is out of date.
  double swerve_share;    ///< The fraction of the enemy's acceleration that it allows for.
  double aim_error;       ///< Radians: the standard deviation of a slow drift, on each axis.
  double foresight;       ///< The fraction of the horizon that it plans for.
  double review_time;     ///< In horizons: how long it goes between second thoughts.
  double awareness;       ///< 0 to 1: how much it minds being shot at.
};

Flaws flaws_of(double skill);

/// Where a hit-and-run pilot is in its cycle. Stored in a caller's memory.
struct RaidState {
  double time = 0;  ///< Horizons for which the gun has borne on this pass, or since it turned away.
  uint64_t is_retreating = 0;
};

/// Moves a hit-and-run pilot's cycle on. The distance is in reaches, and the tick's length in horizons.
void advance_raid(RaidState& raid, bool gun_bears, double distance, double tick);

bool is_retreating(const AttackSettings& settings, const RaidState& raid);

}  // namespace skua::attack_detail
