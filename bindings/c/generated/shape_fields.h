// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/shape.h>
#include <skua/shape.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaShape>(224, 224));
static_assert(sizeof(SkuaShape) == sizeof(Shape));
static_assert(offsetof(SkuaShape, position) == offsetof(Shape, position));
static_assert(offsetof(SkuaShape, velocity) == offsetof(Shape, velocity));
static_assert(offsetof(SkuaShape, angular_velocity) == offsetof(Shape, angular_velocity));
static_assert(offsetof(SkuaShape, radius) == offsetof(Shape, radius));
static_assert(offsetof(SkuaShape, half_axis) == offsetof(Shape, half_axis));
static_assert(offsetof(SkuaShape, half_size) == offsetof(Shape, half_size));
static_assert(offsetof(SkuaShape, attitude) == offsetof(Shape, attitude));
static_assert(offsetof(SkuaShape, normal) == offsetof(Shape, normal));
template <>
struct Fields<SkuaShape> {
  using Cpp = Shape;
  static void copy(const auto& from, auto& to) {
    cross_over(from.kind, to.kind);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.half_axis, to.half_axis);
    cross_over(from.half_size, to.half_size);
    cross_over(from.attitude, to.attitude);
    cross_over(from.normal, to.normal);
  }
};

static_assert(has_size<SkuaProbe>(168, 168));
static_assert(sizeof(SkuaProbe) == sizeof(Probe));
static_assert(offsetof(SkuaProbe, to) == offsetof(Probe, to));
static_assert(offsetof(SkuaProbe, radius) == offsetof(Probe, radius));
static_assert(offsetof(SkuaProbe, hit) == offsetof(Probe, hit));
static_assert(offsetof(SkuaProbe, point) == offsetof(Probe, point));
static_assert(offsetof(SkuaProbe, normal) == offsetof(Probe, normal));
static_assert(offsetof(SkuaProbe, velocity) == offsetof(Probe, velocity));
template <>
struct Fields<SkuaProbe> {
  using Cpp = Probe;
  static void copy(const auto& from, auto& to) {
    cross_over(from.from, to.from);
    cross_over(from.to, to.to);
    cross_over(from.radius, to.radius);
    cross_over(from.hit, to.hit);
    cross_over(from.point, to.point);
    cross_over(from.normal, to.normal);
    cross_over(from.velocity, to.velocity);
  }
};

static_assert(has_size<SkuaProbeSettings>(48, 48));
template <>
struct Fields<SkuaProbeSettings> {
  using Cpp = ProbeSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.radius, to.radius);
    cross_over(from.range, to.range);
    cross_over(from.plane_normal, to.plane_normal);
  }
};

static_assert(has_size<SkuaProbeMemory>(64, 64));
static_assert(sizeof(SkuaProbeMemory) == sizeof(ProbeMemory));
template <>
struct Fields<SkuaProbeMemory> {
  using Cpp = ProbeMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
