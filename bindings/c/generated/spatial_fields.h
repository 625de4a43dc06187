// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/spatial.h>
#include <skua/spatial.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaCapsule>(80, 80));
template <>
struct Fields<SkuaCapsule> {
  using Cpp = Capsule;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.half_axis, to.half_axis);
  }
};

static_assert(has_size<SkuaTouch>(64, 64));
template <>
struct Fields<SkuaTouch> {
  using Cpp = Touch;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.time, to.time);
    cross_over(from.point, to.point);
    cross_over(from.normal, to.normal);
  }
};

static_assert(has_size<SkuaCapsule2D>(56, 56));
template <>
struct Fields<SkuaCapsule2D> {
  using Cpp = Capsule2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.half_axis, to.half_axis);
  }
};

static_assert(has_size<SkuaTouch2D>(48, 48));
template <>
struct Fields<SkuaTouch2D> {
  using Cpp = Touch2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.time, to.time);
    cross_over(from.point, to.point);
    cross_over(from.normal, to.normal);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
