// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/assign.h>
#include <skua/assign.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaAttacker>(128, 128));
static_assert(sizeof(SkuaAttacker) == sizeof(Attacker));
static_assert(offsetof(SkuaAttacker, heading) == offsetof(Attacker, heading));
static_assert(offsetof(SkuaAttacker, turn_rate) == offsetof(Attacker, turn_rate));
static_assert(offsetof(SkuaAttacker, speed) == offsetof(Attacker, speed));
static_assert(offsetof(SkuaAttacker, range) == offsetof(Attacker, range));
static_assert(offsetof(SkuaAttacker, ready_time) == offsetof(Attacker, ready_time));
static_assert(offsetof(SkuaAttacker, damage) == offsetof(Attacker, damage));
static_assert(offsetof(SkuaAttacker, hit_chance) == offsetof(Attacker, hit_chance));
static_assert(offsetof(SkuaAttacker, arc_axis) == offsetof(Attacker, arc_axis));
static_assert(offsetof(SkuaAttacker, cone) == offsetof(Attacker, cone));
template <>
struct Fields<SkuaAttacker> {
  using Cpp = Attacker;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.heading, to.heading);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.speed, to.speed);
    cross_over(from.range, to.range);
    cross_over(from.ready_time, to.ready_time);
    cross_over(from.damage, to.damage);
    cross_over(from.hit_chance, to.hit_chance);
    cross_over(from.arc_axis, to.arc_axis);
    cross_over(from.cone, to.cone);
  }
};

static_assert(has_size<SkuaAssignTarget>(88, 88));
static_assert(sizeof(SkuaAssignTarget) == sizeof(AssignTarget));
static_assert(offsetof(SkuaAssignTarget, position) == offsetof(AssignTarget, position));
static_assert(offsetof(SkuaAssignTarget, velocity) == offsetof(AssignTarget, velocity));
static_assert(offsetof(SkuaAssignTarget, worth) == offsetof(AssignTarget, worth));
static_assert(offsetof(SkuaAssignTarget, hit_points) == offsetof(AssignTarget, hit_points));
static_assert(offsetof(SkuaAssignTarget, incoming_damage) == offsetof(AssignTarget, incoming_damage));
static_assert(offsetof(SkuaAssignTarget, time_left) == offsetof(AssignTarget, time_left));
template <>
struct Fields<SkuaAssignTarget> {
  using Cpp = AssignTarget;
  static void copy(const auto& from, auto& to) {
    cross_over(from.id, to.id);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.worth, to.worth);
    cross_over(from.hit_points, to.hit_points);
    cross_over(from.incoming_damage, to.incoming_damage);
    cross_over(from.time_left, to.time_left);
  }
};

static_assert(has_size<SkuaAssignment>(24, 24));
static_assert(sizeof(SkuaAssignment) == sizeof(Assignment));
static_assert(offsetof(SkuaAssignment, target) == offsetof(Assignment, target));
static_assert(offsetof(SkuaAssignment, time) == offsetof(Assignment, time));
static_assert(offsetof(SkuaAssignment, rest) == offsetof(Assignment, rest));
template <>
struct Fields<SkuaAssignment> {
  using Cpp = Assignment;
  static void copy(const auto& from, auto& to) {
    cross_over(from.target_id, to.target_id);
    cross_over(from.target, to.target);
    cross_over(from.time, to.time);
    cross_over(from.rest, to.rest);
  }
};

static_assert(has_size<SkuaAssignSettings>(24, 24));
template <>
struct Fields<SkuaAssignSettings> {
  using Cpp = AssignSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.patience, to.patience);
    cross_over(from.loyalty, to.loyalty);
  }
};

static_assert(has_size<SkuaAssignResult>(64, 64));
template <>
struct Fields<SkuaAssignResult> {
  using Cpp = AssignResult;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.expected_worth, to.expected_worth);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
