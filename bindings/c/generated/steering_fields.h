// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/steering.h>
#include <skua/steering.h>

#include "pilot_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaWanderSettings>(32, 32));
template <>
struct Fields<SkuaWanderSettings> {
  using Cpp = WanderSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.range, to.range);
    cross_over(from.speed, to.speed);
    cross_over(from.seed, to.seed);
  }
};

static_assert(has_size<SkuaPatrolSettings>(152, 152));
template <>
struct Fields<SkuaPatrolSettings> {
  using Cpp = PatrolSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.approach, to.approach);
    cross_over(from.pause, to.pause);
    cross_over(from.loop, to.loop);
  }
};

static_assert(has_size<SkuaFlockSettings>(48, 48));
template <>
struct Fields<SkuaFlockSettings> {
  using Cpp = FlockSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.spacing, to.spacing);
    cross_over(from.speed, to.speed);
    cross_over(from.heading, to.heading);
  }
};

static_assert(has_size<SkuaCircleSettings>(48, 48));
template <>
struct Fields<SkuaCircleSettings> {
  using Cpp = CircleSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.range, to.range);
    cross_over(from.speed, to.speed);
    cross_over(from.axis, to.axis);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
