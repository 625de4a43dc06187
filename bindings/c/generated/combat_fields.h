// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/combat.h>
#include <skua/combat.h>

#include "aim_fields.h"
#include "assign_fields.h"
#include "avoid_fields.h"
#include "evade_fields.h"
#include "math_fields.h"
#include "pilot_fields.h"
#include "powered_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaOpponent>(128, 128));
static_assert(sizeof(SkuaOpponent) == sizeof(Opponent));
static_assert(offsetof(SkuaOpponent, velocity) == offsetof(Opponent, velocity));
static_assert(offsetof(SkuaOpponent, heading) == offsetof(Opponent, heading));
static_assert(offsetof(SkuaOpponent, radius) == offsetof(Opponent, radius));
template <>
struct Fields<SkuaOpponent> {
  using Cpp = Opponent;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.heading, to.heading);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaOpponent2D>(96, 96));
static_assert(sizeof(SkuaOpponent2D) == sizeof(Opponent2D));
static_assert(offsetof(SkuaOpponent2D, velocity) == offsetof(Opponent2D, velocity));
static_assert(offsetof(SkuaOpponent2D, angle) == offsetof(Opponent2D, angle));
static_assert(offsetof(SkuaOpponent2D, radius) == offsetof(Opponent2D, radius));
template <>
struct Fields<SkuaOpponent2D> {
  using Cpp = Opponent2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angle, to.angle);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaAttackSettings>(120, 120));
template <>
struct Fields<SkuaAttackSettings> {
  using Cpp = AttackSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.skill, to.skill);
    cross_over(from.style, to.style);
    cross_over(from.seed, to.seed);
    cross_over(from.gun_direction, to.gun_direction);
    cross_over(from.shot_gravity, to.shot_gravity);
    cross_over(from.min_hit_chance, to.min_hit_chance);
    cross_over(from.range, to.range);
    cross_over(from.health, to.health);
    cross_over(from.break_off_health, to.break_off_health);
    cross_over(from.target, to.target);
  }
};

static_assert(has_size<SkuaCombatMemory>(3072, 3072));
static_assert(sizeof(SkuaCombatMemory) == sizeof(CombatMemory));
template <>
struct Fields<SkuaCombatMemory> {
  using Cpp = CombatMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaAttack>(448, 448));
template <>
struct Fields<SkuaAttack> {
  using Cpp = Attack;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.manoeuvre, to.manoeuvre);
    cross_over(from.fire, to.fire);
    cross_over(from.hit_chance, to.hit_chance);
    cross_over(from.blocked, to.blocked);
    cross_over(from.retreating, to.retreating);
  }
};

static_assert(has_size<SkuaAttack2D>(320, 320));
template <>
struct Fields<SkuaAttack2D> {
  using Cpp = Attack2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.manoeuvre, to.manoeuvre);
    cross_over(from.fire, to.fire);
    cross_over(from.hit_chance, to.hit_chance);
    cross_over(from.blocked, to.blocked);
    cross_over(from.retreating, to.retreating);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
