// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/navigation.h>
#include <skua/navigation.h>

#include "orbit_fields.h"
#include "pilot_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaOrbitMemory>(4096, 4096));
static_assert(sizeof(SkuaOrbitMemory) == sizeof(OrbitMemory));
template <>
struct Fields<SkuaOrbitMemory> {
  using Cpp = OrbitMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaOrbitSettings>(40, 40));
template <>
struct Fields<SkuaOrbitSettings> {
  using Cpp = OrbitSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.hurry, to.hurry);
    cross_over(from.headroom, to.headroom);
    cross_over(from.tolerance, to.tolerance);
    cross_over(from.work, to.work);
  }
};

static_assert(has_size<SkuaOrbitGoal>(72, 72));
template <>
struct Fields<SkuaOrbitGoal> {
  using Cpp = OrbitGoal;
  static void copy(const auto& from, auto& to) {
    cross_over(from.planet, to.planet);
    cross_over(from.radius, to.radius);
    cross_over(from.apoapsis, to.apoapsis);
    cross_over(from.normal, to.normal);
    cross_over(from.periapsis_direction, to.periapsis_direction);
  }
};

static_assert(has_size<SkuaDepartureGoal>(40, 40));
template <>
struct Fields<SkuaDepartureGoal> {
  using Cpp = DepartureGoal;
  static void copy(const auto& from, auto& to) {
    cross_over(from.planet, to.planet);
    cross_over(from.speed, to.speed);
    cross_over(from.direction, to.direction);
  }
};

static_assert(has_size<SkuaStationGoal>(80, 80));
template <>
struct Fields<SkuaStationGoal> {
  using Cpp = StationGoal;
  static void copy(const auto& from, auto& to) {
    cross_over(from.planet, to.planet);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.radius, to.radius);
    cross_over(from.distance, to.distance);
    cross_over(from.speed, to.speed);
  }
};

static_assert(has_size<SkuaSlingshotGoal>(96, 96));
template <>
struct Fields<SkuaSlingshotGoal> {
  using Cpp = SlingshotGoal;
  static void copy(const auto& from, auto& to) {
    cross_over(from.planet, to.planet);
    cross_over(from.position, to.position);
    cross_over(from.velocity, to.velocity);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.distance, to.distance);
    cross_over(from.deadline, to.deadline);
  }
};

static_assert(has_size<SkuaOrbitBurn>(56, 56));
template <>
struct Fields<SkuaOrbitBurn> {
  using Cpp = OrbitBurn;
  static void copy(const auto& from, auto& to) {
    cross_over(from.time, to.time);
    cross_over(from.position, to.position);
    cross_over(from.change, to.change);
  }
};

static_assert(has_size<SkuaOrbitPlan>(480, 480));
template <>
struct Fields<SkuaOrbitPlan> {
  using Cpp = OrbitPlan;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.phase, to.phase);
    cross_over(from.time_to_go, to.time_to_go);
    cross_over(from.delta_v, to.delta_v);
    cross_over(from.burn_count, to.burn_count);
    cross_over(from.burns, to.burns);
  }
};

static_assert(has_size<SkuaAloftMemory>(64, 64));
static_assert(sizeof(SkuaAloftMemory) == sizeof(AloftMemory));
template <>
struct Fields<SkuaAloftMemory> {
  using Cpp = AloftMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

static_assert(has_size<SkuaAloftSettings>(24, 24));
template <>
struct Fields<SkuaAloftSettings> {
  using Cpp = AloftSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.headroom, to.headroom);
    cross_over(from.stop, to.stop);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
