// Generated from the C++ headers by ./dev bindings. Do not edit.
// Fighting: a pilot for ships with fixed guns. It also brings in skua/powered.h, for missiles with engines,
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_COMBAT_H
#define SKUA_C_COMBAT_H

#include <skua/c/aim.h>
#include <skua/c/assign.h>
#include <skua/c/avoid.h>
#include <skua/c/evade.h>
#include <skua/c/math.h>
#include <skua/c/pilot.h>
#include <skua/c/powered.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a pilot likes to fight.
typedef int32_t SkuaCombatStyle;
enum {
  SKUA_COMBAT_STYLE_DUELLIST = 0,  ///< Stays in the fight, wherever it can hit more than it is hit.
  SKUA_COMBAT_STYLE_HIT_AND_RUN = 1,  ///< Makes a firing pass, flies out of reach, and comes round again.
  /// Fights from about `range`, and backs away from an enemy that it can outrun.
  SKUA_COMBAT_STYLE_KEEP_RANGE = 2,
  /// A duellist until `health` is down to `break_off_health`. Then it runs.
  SKUA_COMBAT_STYLE_BREAK_OFF = 3,
};

/// An enemy ship, as the pilot sees it now. Its thrust and top speed are learned by watching it.
typedef struct SkuaOpponent {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Length per second.
  SkuaVec3 heading;  ///< Where its engine pushes and its guns point; any length, or zero if not known.
  double radius;  ///< A shot that passes this near to its centre hits; 0 or more.
  uint8_t padding0[48];
} SkuaOpponent;
SKUA_API SkuaOpponent skua_opponent_defaults(void);

/// An Opponent in a flat game.
typedef struct SkuaOpponent2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Length per second.
  double angle;  ///< Where its engine pushes and its guns point, in radians.
  double radius;  ///< A shot that passes this near to its centre hits; 0 or more.
  uint8_t padding0[48];
} SkuaOpponent2D;
SKUA_API SkuaOpponent2D skua_opponent_2d_defaults(void);

typedef struct SkuaAttackSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  /// From 0, a novice, to 1, the best. A lower skill reacts later, aims worse and plans less far ahead.
  double skill;
  SkuaCombatStyle style;  ///< Any style goes with any skill.
  uint8_t padding1[4];
  uint64_t seed;  ///< The same seed makes the same choices; give each pilot its own.
  SkuaVec3 gun_direction;  ///< As (nose, left, up); any length but 0.
  SkuaVec3 shot_gravity;  ///< The acceleration of the gun's shots. In 2D, z is 0.
  double min_hit_chance;  ///< It holds fire below this, 0 to 1. Raise it to save ammunition.
  double range;  ///< For keep_range, between centres; 0 for 70% of the gun's reach.
  double health;  ///< For break_off: the fraction that the ship has left now, 0 to 1.
  double break_off_health;  ///< For break_off, 0 to 1.
  int32_t target;  ///< For attack_among(): the opponent to attack; -1 to let it choose.
  uint8_t padding2[4];
} SkuaAttackSettings;
SKUA_API void skua_attack_settings_init(SkuaAttackSettings* value, uint32_t size);
static inline SkuaAttackSettings skua_attack_settings_defaults(void) {
  SkuaAttackSettings value;
  skua_attack_settings_init(&value, sizeof value);
  return value;
}

/// What a pilot has learned of its enemy, and its plan. Keep one for each ship; zero is fresh.
typedef struct SkuaCombatMemory {
  uint64_t opaque[384];  ///< Private.
} SkuaCombatMemory;

/// What a fighter should do on this tick.
typedef struct SkuaAttack {
  SkuaStatus status;  ///< unreachable if there is no opponent; the ship then coasts.
  uint8_t padding0[4];
  /// Its `index` is the opponent under attack, or -1. It has `arrived` while the gun bears.
  SkuaManoeuvre manoeuvre;
  bool fire;  ///< Fire now, from where the ship is before the manoeuvre.
  uint8_t padding1[7];
  double hit_chance;  ///< The pilot's own estimate for a shot fired now, 0 to 1.
  bool blocked;  ///< It would fire, but a friend could be hit.
  bool retreating;  ///< Its style has it flying away from the fight.
  uint8_t padding2[102];
} SkuaAttack;
SKUA_API SkuaAttack skua_attack_defaults(void);

/// An Attack in a flat game.
typedef struct SkuaAttack2D {
  SkuaStatus status;  ///< unreachable if there is no opponent; the ship then coasts.
  uint8_t padding0[4];
  /// Its `index` is the opponent under attack, or -1. It has `arrived` while the gun bears.
  SkuaManoeuvre2D manoeuvre;
  bool fire;  ///< Fire now, from where the ship is before the manoeuvre.
  uint8_t padding1[7];
  double hit_chance;  ///< The pilot's own estimate for a shot fired now, 0 to 1.
  bool blocked;  ///< It would fire, but a friend could be hit.
  bool retreating;  ///< Its style has it flying away from the fight.
  uint8_t padding2[70];
} SkuaAttack2D;
SKUA_API SkuaAttack2D skua_attack_2d_defaults(void);

/// Flies a ship with a fixed gun against one opponent, and says when to fire. `shots` are those that could
/// hit this ship. They are taken to fly straight, and invalid ones are skipped. In 2D, they have z = 0.
SKUA_API SkuaAttack skua_attack(const SkuaCraft* craft, const SkuaShot* gun, const SkuaOpponent* opponent,
    const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory, double dt,
    const SkuaAttackSettings* settings);

/// In 2D. Flies a ship with a fixed gun against one opponent, and says when to fire. `shots` are those that
/// could hit this ship. They are taken to fly straight, and invalid ones are skipped. In 2D, they have z = 0.
SKUA_API SkuaAttack2D skua_attack_2d(const SkuaCraft2D* craft, const SkuaShot* gun,
    const SkuaOpponent2D* opponent, const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory,
    double dt, const SkuaAttackSettings* settings);

/// As attack(), in a crowd. It picks one of the opponents, and keeps out of the sights of the nearest others.
/// It holds fire while one of the `friends` is in the shot's way, or could get there with its `agility`. Do
/// not list the ship itself. Either list may change from tick to tick, and invalid entries are skipped.
SKUA_API SkuaAttack skua_attack_among(const SkuaCraft* craft, const SkuaShot* gun,
    const SkuaOpponent* opponents, int32_t opponent_count, const SkuaObstacle* friends,
    int32_t friend_count, const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory,
    double dt, const SkuaAttackSettings* settings);

/// In 2D. As attack(), in a crowd. It picks one of the opponents, and keeps out of the sights of the nearest
/// others. It holds fire while one of the `friends` is in the shot's way, or could get there with its
/// `agility`. Do not list the ship itself. Either list may change from tick to tick, and invalid entries are
/// skipped.
SKUA_API SkuaAttack2D skua_attack_among_2d(const SkuaCraft2D* craft, const SkuaShot* gun,
    const SkuaOpponent2D* opponents, int32_t opponent_count, const SkuaObstacle* friends,
    int32_t friend_count, const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory,
    double dt, const SkuaAttackSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
