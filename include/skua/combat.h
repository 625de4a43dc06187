// Fighting: a pilot for ships with fixed guns. It also brings in skua/powered.h, for missiles with engines,
// and skua/assign.h, for sharing out targets.
//
// On each tick, call attack() as any other order of the autopilot, apply its Manoeuvre, and fire if it says
// so and the gun is loaded. `dt` must be above 0.
#pragma once

#include <cstdint>

#include "skua/aim.h"
#include "skua/assign.h"
#include "skua/avoid.h"
#include "skua/evade.h"
#include "skua/math.h"
#include "skua/pilot.h"
#include "skua/powered.h"

namespace skua {

/// An enemy ship, as the pilot sees it now. Its thrust and top speed are learned by watching it.
struct Opponent {
  Vec3 position = {};  ///< Of its centre.
  Vec3 velocity = {};  ///< Length per second.
  Vec3 heading = {};   ///< Where its engine pushes and its guns point; any length, or zero if not known.
  double radius = 0;   ///< A shot that passes this near to its centre hits; 0 or more.
  uint64_t : 64, : 64, : 64, : 64, : 64, : 64;  // Room to grow, since C shares arrays of these.
};

/// An Opponent in a flat game.
struct Opponent2D {
  Vec2 position = {};  ///< Of its centre.
  Vec2 velocity = {};  ///< Length per second.
  double angle = 0;    ///< Where its engine pushes and its guns point, in radians.
  double radius = 0;   ///< A shot that passes this near to its centre hits; 0 or more.
  uint64_t : 64, : 64, : 64, : 64, : 64, : 64;  // Room to grow, since C shares arrays of these.
};

/// How a pilot likes to fight.
enum class CombatStyle : int32_t {
  duellist,     ///< Stays in the fight, wherever it can hit more than it is hit.
  hit_and_run,  ///< Makes a firing pass, flies out of reach, and comes round again.
  keep_range,   ///< Fights from about `range`, and backs away from an enemy that it can outrun.
  break_off,    ///< A duellist until `health` is down to `break_off_health`. Then it runs.
};

struct AttackSettings {
  /// From 0, a novice, to 1, the best. A lower skill reacts later, aims worse and plans less far ahead.
  double skill = 1;
  CombatStyle style = CombatStyle::duellist;  ///< Any style goes with any skill.
  uint64_t seed = 0;               ///< The same seed makes the same choices; give each pilot its own.
  Vec3 gun_direction = {1, 0, 0};  ///< As (nose, left, up); any length but 0.
  Vec3 shot_gravity = {};          ///< The acceleration of the gun's shots. In 2D, z is 0.
  double min_hit_chance = 0.05;    ///< It holds fire below this, 0 to 1. Raise it to save ammunition.
  double range = 0;                ///< For keep_range, between centres; 0 for 70% of the gun's reach.
  double health = 1;               ///< For break_off: the fraction that the ship has left now, 0 to 1.
  double break_off_health = 0.4;   ///< For break_off, 0 to 1.
  int32_t target = -1;             ///< For attack_among(): the opponent to attack; -1 to let it choose.
};

/// What a pilot has learned of its enemy, and its plan. Keep one for each ship; zero is fresh.
struct CombatMemory {
  uint64_t opaque[384] = {};  ///< Private.
};

/// What a fighter should do on this tick.
struct Attack {
  Status status = Status::ok;  ///< unreachable if there is no opponent; the ship then coasts.
  /// Its `index` is the opponent under attack, or -1. It has `arrived` while the gun bears.
  Manoeuvre manoeuvre = {};
  bool fire = false;        ///< Fire now, from where the ship is before the manoeuvre.
  double hit_chance = 0;    ///< The pilot's own estimate for a shot fired now, 0 to 1.
  bool blocked = false;     ///< It would fire, but a friend could be hit.
  bool retreating = false;  ///< Its style has it flying away from the fight.
};

/// An Attack in a flat game.
struct Attack2D {
  Status status = Status::ok;  ///< unreachable if there is no opponent; the ship then coasts.
  /// Its `index` is the opponent under attack, or -1. It has `arrived` while the gun bears.
  Manoeuvre2D manoeuvre = {};
  bool fire = false;        ///< Fire now, from where the ship is before the manoeuvre.
  double hit_chance = 0;    ///< The pilot's own estimate for a shot fired now, 0 to 1.
  bool blocked = false;     ///< It would fire, but a friend could be hit.
  bool retreating = false;  ///< Its style has it flying away from the fight.
};

/// Flies a ship with a fixed gun against one opponent, and says when to fire. `shots` are those that could
/// hit this ship. They are taken to fly straight, and invalid ones are skipped. In 2D, they have z = 0.
Attack attack(const Craft& craft, const Shot& gun, const Opponent& opponent, const Threat* shots,
              int32_t shot_count, CombatMemory& memory, double dt, const AttackSettings& settings = {});
Attack2D attack_2d(const Craft2D& craft, const Shot& gun, const Opponent2D& opponent, const Threat* shots,
                   int32_t shot_count, CombatMemory& memory, double dt, const AttackSettings& settings = {});

/// As attack(), in a crowd. It picks one of the opponents, and keeps out of the sights of the nearest others.
/// It holds fire while one of the `friends` is in the shot's way, or could get there with its `agility`. Do
/// not list the ship itself. Either list may change from tick to tick, and invalid entries are skipped.
Attack attack_among(const Craft& craft, const Shot& gun, const Opponent* opponents, int32_t opponent_count,
                    const Obstacle* friends, int32_t friend_count, const Threat* shots, int32_t shot_count,
                    CombatMemory& memory, double dt, const AttackSettings& settings = {});
Attack2D attack_among_2d(const Craft2D& craft, const Shot& gun, const Opponent2D* opponents,
                         int32_t opponent_count, const Obstacle* friends, int32_t friend_count,
                         const Threat* shots, int32_t shot_count, CombatMemory& memory, double dt,
                         const AttackSettings& settings = {});

}  // namespace skua
