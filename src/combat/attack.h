// What the 3D and the 2D forms of attack() share.
#pragma once

#include "skua/combat.h"

namespace skua::attack_detail {

/// A caller's list of opponents in either form, since the library cannot allocate a converted copy.
struct OpponentList {
  const void* items;
  int32_t count;
  Opponent (*read)(const void* items, int32_t index);

  Opponent operator[](int32_t index) const { return read(items, index); }
};

/// Everything in the fight but the ship itself.
struct Surroundings {
  OpponentList opponents;
  const Obstacle* friends;
  int32_t friend_count;
  const Threat* shots;
  int32_t shot_count;
};

bool is_valid_opponent(const Opponent& opponent);
Attack invalid_attack(const Craft& craft);

Attack fly_attack(const Craft& craft, const Shot& gun, const Surroundings& around, CombatMemory& memory,
                  double dt, const AttackSettings& settings);

}  // namespace skua::attack_detail
