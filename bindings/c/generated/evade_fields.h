// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/evade.h>
#include <skua/evade.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaEvader>(64, 64));
template <>
struct Fields<SkuaEvader> {
  using Cpp = Evader;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaThreat>(72, 72));
static_assert(sizeof(SkuaThreat) == sizeof(Threat));
static_assert(offsetof(SkuaThreat, velocity) == offsetof(Threat, velocity));
static_assert(offsetof(SkuaThreat, turn_rate) == offsetof(Threat, turn_rate));
static_assert(offsetof(SkuaThreat, radius) == offsetof(Threat, radius));
static_assert(offsetof(SkuaThreat, time_left) == offsetof(Threat, time_left));
template <>
struct Fields<SkuaThreat> {
  using Cpp = Threat;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.radius, to.radius);
    cross_over(from.time_left, to.time_left);
  }
};

static_assert(has_size<SkuaWarning>(24, 24));
template <>
struct Fields<SkuaWarning> {
  using Cpp = Warning;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.threat, to.threat);
    cross_over(from.time, to.time);
    cross_over(from.gap, to.gap);
  }
};

static_assert(has_size<SkuaDodgeSettings>(104, 104));
template <>
struct Fields<SkuaDodgeSettings> {
  using Cpp = DodgeSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.plane_normal, to.plane_normal);
    cross_over(from.plan_interval, to.plan_interval);
    cross_over(from.world_up, to.world_up);
    cross_over(from.has_floor, to.has_floor);
    cross_over(from.has_ceiling, to.has_ceiling);
    cross_over(from.floor, to.floor);
    cross_over(from.ceiling, to.ceiling);
    cross_over(from.max_pitch, to.max_pitch);
    cross_over(from.decoy_time, to.decoy_time);
  }
};

static_assert(has_size<SkuaDodgeMemory>(256, 256));
static_assert(sizeof(SkuaDodgeMemory) == sizeof(DodgeMemory));
template <>
struct Fields<SkuaDodgeMemory> {
  using Cpp = DodgeMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaDodge>(64, 64));
template <>
struct Fields<SkuaDodge> {
  using Cpp = Dodge;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.velocity, to.velocity);
    cross_over(from.threat, to.threat);
  }
};

static_assert(has_size<SkuaEvader2D>(48, 48));
template <>
struct Fields<SkuaEvader2D> {
  using Cpp = Evader2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.turn_rate, to.turn_rate);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaDodge2D>(40, 40));
template <>
struct Fields<SkuaDodge2D> {
  using Cpp = Dodge2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.velocity, to.velocity);
    cross_over(from.threat, to.threat);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
