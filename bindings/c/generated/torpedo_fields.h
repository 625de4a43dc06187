// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/torpedo.h>
#include <skua/torpedo.h>

#include "homing_fields.h"
#include "shape_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaFeelSettings>(192, 176));
template <>
struct Fields<SkuaFeelSettings> {
  using Cpp = FeelSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.seed, to.seed);
    cross_over(from.reaction_delay, to.reaction_delay);
    cross_over(from.reaction_spread, to.reaction_spread);
    cross_over(from.lead_share, to.lead_share);
    cross_over(from.error_distance, to.error_distance);
    cross_over(from.error_time, to.error_time);
    cross_over(from.weave, to.weave);
    cross_over(from.weave_period, to.weave_period);
    cross_over(from.plane_normal, to.plane_normal);
    cross_over(from.turn_by_distance, to.turn_by_distance);
    cross_over(from.turn_by_age, to.turn_by_age);
    cross_over(from.speed_by_distance, to.speed_by_distance);
    cross_over(from.speed_by_age, to.speed_by_age);
  }
};

static_assert(has_size<SkuaFeelMemory>(896, 896));
static_assert(sizeof(SkuaFeelMemory) == sizeof(FeelMemory));
template <>
struct Fields<SkuaFeelMemory> {
  using Cpp = FeelMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaFelt>(200, 200));
template <>
struct Fields<SkuaFelt> {
  using Cpp = Felt;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.chaser, to.chaser);
    cross_over(from.target, to.target);
  }
};

static_assert(has_size<SkuaSphere>(32, 32));
static_assert(sizeof(SkuaSphere) == sizeof(Sphere));
static_assert(offsetof(SkuaSphere, radius) == offsetof(Sphere, radius));
template <>
struct Fields<SkuaSphere> {
  using Cpp = Sphere;
  static void copy(const auto& from, auto& to) {
    cross_over(from.position, to.position);
    cross_over(from.radius, to.radius);
  }
};

static_assert(has_size<SkuaTerrain>(48, 48));
template <>
struct Fields<SkuaTerrain> {
  using Cpp = Terrain;
  static void copy(const auto& from, auto& to) {
    cross_over(from.has_floor, to.has_floor);
    cross_over(from.has_ceiling, to.has_ceiling);
    cross_over(from.floor, to.floor);
    cross_over(from.ceiling, to.ceiling);
    cross_over(from.clearance, to.clearance);
    cross_over(from.spheres, to.spheres);
    cross_over(from.sphere_count, to.sphere_count);
  }
};

static_assert(has_size<SkuaLevel>(192, 184));
template <>
struct Fields<SkuaLevel> {
  using Cpp = Level;
  static void copy(const auto& from, auto& to) {
    cross_over(from.shapes, to.shapes);
    cross_over(from.shape_count, to.shape_count);
    cross_over(from.heights, to.heights);
    cross_over(from.height_count, to.height_count);
    cross_over(from.columns, to.columns);
    cross_over(from.origin, to.origin);
    cross_over(from.column_step, to.column_step);
    cross_over(from.row_step, to.row_step);
    cross_over(from.clearance, to.clearance);
    cross_over(from.skim, to.skim);
  }
};

static_assert(has_size<SkuaUpright>(56, 56));
template <>
struct Fields<SkuaUpright> {
  using Cpp = Upright;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.up, to.up);
    cross_over(from.angular_velocity, to.angular_velocity);
  }
};

static_assert(has_size<SkuaVolleySlot>(16, 16));
template <>
struct Fields<SkuaVolleySlot> {
  using Cpp = VolleySlot;
  static void copy(const auto& from, auto& to) {
    cross_over(from.index, to.index);
    cross_over(from.count, to.count);
    cross_over(from.spread, to.spread);
  }
};

static_assert(has_size<SkuaFelt2D>(128, 128));
template <>
struct Fields<SkuaFelt2D> {
  using Cpp = Felt2D;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.chaser, to.chaser);
    cross_over(from.target, to.target);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
