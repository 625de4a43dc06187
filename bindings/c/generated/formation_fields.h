// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/formation.h>
#include <skua/formation.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaWingman>(128, 128));
static_assert(sizeof(SkuaWingman) == sizeof(Wingman));
static_assert(offsetof(SkuaWingman, velocity) == offsetof(Wingman, velocity));
static_assert(offsetof(SkuaWingman, acceleration) == offsetof(Wingman, acceleration));
static_assert(offsetof(SkuaWingman, max_speed) == offsetof(Wingman, max_speed));
static_assert(offsetof(SkuaWingman, place) == offsetof(Wingman, place));
static_assert(offsetof(SkuaWingman, offset) == offsetof(Wingman, offset));
template <>
struct Fields<SkuaWingman> {
  using Cpp = Wingman;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.acceleration, to.acceleration);
    cross_over(from.max_speed, to.max_speed);
    cross_over(from.place, to.place);
    cross_over(from.offset, to.offset);
  }
};

static_assert(has_size<SkuaFormationSettings>(40, 40));
template <>
struct Fields<SkuaFormationSettings> {
  using Cpp = FormationSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.shape, to.shape);
    cross_over(from.spacing, to.spacing);
    cross_over(from.world_up, to.world_up);
  }
};

static_assert(has_size<SkuaFormation>(128, 128));
template <>
struct Fields<SkuaFormation> {
  using Cpp = Formation;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.frame, to.frame);
    cross_over(from.frame_angular_velocity, to.frame_angular_velocity);
    cross_over(from.pace, to.pace);
  }
};

static_assert(has_size<SkuaFormation2D>(64, 64));
template <>
struct Fields<SkuaFormation2D> {
  using Cpp = Formation2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.frame_angle, to.frame_angle);
    cross_over(from.frame_angular_velocity, to.frame_angular_velocity);
    cross_over(from.pace, to.pace);
  }
};

static_assert(has_size<SkuaFormationMemory>(192, 192));
static_assert(sizeof(SkuaFormationMemory) == sizeof(FormationMemory));
template <>
struct Fields<SkuaFormationMemory> {
  using Cpp = FormationMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
