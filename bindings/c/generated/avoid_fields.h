// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/avoid.h>
#include <skua/avoid.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaObstacle>(88, 88));
static_assert(sizeof(SkuaObstacle) == sizeof(Obstacle));
static_assert(offsetof(SkuaObstacle, velocity) == offsetof(Obstacle, velocity));
static_assert(offsetof(SkuaObstacle, acceleration) == offsetof(Obstacle, acceleration));
static_assert(offsetof(SkuaObstacle, radius) == offsetof(Obstacle, radius));
static_assert(offsetof(SkuaObstacle, agility) == offsetof(Obstacle, agility));
template <>
struct Fields<SkuaObstacle> {
  using Cpp = Obstacle;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.radius, to.radius);
    cross_over(from.agility, to.agility);
  }
};

static_assert(has_size<SkuaBurn>(40, 40));
template <>
struct Fields<SkuaBurn> {
  using Cpp = Burn;
  static void copy(const auto& from, auto& to) {
    cross_over(from.start, to.start);
    cross_over(from.duration, to.duration);
    cross_over(from.change, to.change);
  }
};

static_assert(has_size<SkuaAvoider>(208, 208));
template <>
struct Fields<SkuaAvoider> {
  using Cpp = Avoider;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.heading, to.heading);
    cross_over(from.radius, to.radius);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.flip_time, to.flip_time);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.plane_normal, to.plane_normal);
    cross_over(from.first_burn, to.first_burn);
    cross_over(from.second_burn, to.second_burn);
  }
};

static_assert(has_size<SkuaAvoidSettings>(40, 40));
template <>
struct Fields<SkuaAvoidSettings> {
  using Cpp = AvoidSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.clearance, to.clearance);
    cross_over(from.foresight, to.foresight);
    cross_over(from.right_of_way, to.right_of_way);
    cross_over(from.stuck_time, to.stuck_time);
  }
};

static_assert(has_size<SkuaAvoidance>(48, 48));
template <>
struct Fields<SkuaAvoidance> {
  using Cpp = Avoidance;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.change, to.change);
    cross_over(from.obstacle, to.obstacle);
    cross_over(from.time, to.time);
  }
};

static_assert(has_size<SkuaAvoidMemory>(96, 96));
static_assert(sizeof(SkuaAvoidMemory) == sizeof(AvoidMemory));
template <>
struct Fields<SkuaAvoidMemory> {
  using Cpp = AvoidMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
