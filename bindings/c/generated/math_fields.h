// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/math.h>
#include <skua/math.h>

#include "crossing.h"

namespace skua::c_detail {

static_assert(has_size<SkuaVec2>(16, 16));
static_assert(sizeof(SkuaVec2) == sizeof(Vec2));
static_assert(offsetof(SkuaVec2, y) == offsetof(Vec2, y));
template <>
struct Fields<SkuaVec2> {
  using Cpp = Vec2;
  static void copy(const auto& from, auto& to) {
    cross_over(from.x, to.x);
    cross_over(from.y, to.y);
  }
};

static_assert(has_size<SkuaVec3>(24, 24));
static_assert(sizeof(SkuaVec3) == sizeof(Vec3));
static_assert(offsetof(SkuaVec3, y) == offsetof(Vec3, y));
static_assert(offsetof(SkuaVec3, z) == offsetof(Vec3, z));
template <>
struct Fields<SkuaVec3> {
  using Cpp = Vec3;
  static void copy(const auto& from, auto& to) {
    cross_over(from.x, to.x);
    cross_over(from.y, to.y);
    cross_over(from.z, to.z);
  }
};

static_assert(has_size<SkuaQuat>(32, 32));
template <>
struct Fields<SkuaQuat> {
  using Cpp = Quat;
  static void copy(const auto& from, auto& to) {
    cross_over(from.x, to.x);
    cross_over(from.y, to.y);
    cross_over(from.z, to.z);
    cross_over(from.w, to.w);
  }
};

static_assert(has_size<SkuaRandom>(8, 8));
static_assert(sizeof(SkuaRandom) == sizeof(Random));
template <>
struct Fields<SkuaRandom> {
  using Cpp = Random;
  static void copy(const auto& from, auto& to) {
    cross_over(from.state, to.state);
  }
};

static_assert(has_size<SkuaPreview>(8, 8));
template <>
struct Fields<SkuaPreview> {
  using Cpp = Preview;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.point_count, to.point_count);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
