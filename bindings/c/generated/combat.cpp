// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "combat_fields.h"

namespace c = skua::c_detail;

SkuaOpponent skua_opponent_defaults() { return c::defaults<SkuaOpponent>(); }
SkuaOpponent2D skua_opponent_2d_defaults() { return c::defaults<SkuaOpponent2D>(); }
void skua_attack_settings_init(SkuaAttackSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaAttack skua_attack_defaults() { return c::defaults<SkuaAttack>(); }
SkuaAttack2D skua_attack_2d_defaults() { return c::defaults<SkuaAttack2D>(); }

SkuaAttack skua_attack(const SkuaCraft* craft, const SkuaShot* gun, const SkuaOpponent* opponent,
    const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory, double dt,
    const SkuaAttackSettings* settings) {
  if (!c::all(craft != nullptr, gun != nullptr, opponent != nullptr, c::is_array(shots, shot_count),
      memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAttack>();
  return c::to_c<SkuaAttack>(skua::attack(c::to_cpp(*craft), c::to_cpp(*gun), c::to_cpp(*opponent),
      c::in_place(shots), shot_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaAttack2D skua_attack_2d(const SkuaCraft2D* craft, const SkuaShot* gun, const SkuaOpponent2D* opponent,
    const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory, double dt,
    const SkuaAttackSettings* settings) {
  if (!c::all(craft != nullptr, gun != nullptr, opponent != nullptr, c::is_array(shots, shot_count),
      memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAttack2D>();
  return c::to_c<SkuaAttack2D>(skua::attack_2d(c::to_cpp(*craft), c::to_cpp(*gun), c::to_cpp(*opponent),
      c::in_place(shots), shot_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaAttack skua_attack_among(const SkuaCraft* craft, const SkuaShot* gun, const SkuaOpponent* opponents,
    int32_t opponent_count, const SkuaObstacle* friends, int32_t friend_count, const SkuaThreat* shots,
    int32_t shot_count, SkuaCombatMemory* memory, double dt, const SkuaAttackSettings* settings) {
  if (!c::all(craft != nullptr, gun != nullptr, c::is_array(opponents, opponent_count),
      c::is_array(friends, friend_count), c::is_array(shots, shot_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaAttack>();
  return c::to_c<SkuaAttack>(skua::attack_among(c::to_cpp(*craft), c::to_cpp(*gun), c::in_place(opponents),
      opponent_count, c::in_place(friends), friend_count, c::in_place(shots), shot_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaAttack2D skua_attack_among_2d(const SkuaCraft2D* craft, const SkuaShot* gun,
    const SkuaOpponent2D* opponents, int32_t opponent_count, const SkuaObstacle* friends,
    int32_t friend_count, const SkuaThreat* shots, int32_t shot_count, SkuaCombatMemory* memory,
    double dt, const SkuaAttackSettings* settings) {
  if (!c::all(craft != nullptr, gun != nullptr, c::is_array(opponents, opponent_count),
      c::is_array(friends, friend_count), c::is_array(shots, shot_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaAttack2D>();
  return c::to_c<SkuaAttack2D>(skua::attack_among_2d(c::to_cpp(*craft), c::to_cpp(*gun),
      c::in_place(opponents), opponent_count, c::in_place(friends), friend_count, c::in_place(shots),
      shot_count, *c::in_place(memory), dt, c::grown(settings)));
}
// NOLINTEND
