// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/landing.h>
#include <skua/landing.h>

#include "navigation_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaLandingSettings>(64, 64));
template <>
struct Fields<SkuaLandingSettings> {
  using Cpp = LandingSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.distance, to.distance);
    cross_over(from.speed, to.speed);
    cross_over(from.angle_tolerance, to.angle_tolerance);
    cross_over(from.max_tilt, to.max_tilt);
    cross_over(from.glide_slope, to.glide_slope);
    cross_over(from.hurry, to.hurry);
    cross_over(from.work, to.work);
  }
};

static_assert(has_size<SkuaLandingSite>(128, 128));
template <>
struct Fields<SkuaLandingSite> {
  using Cpp = LandingSite;
  static void copy(const auto& from, auto& to) {
    cross_over(from.planet, to.planet);
    cross_over(from.direction, to.direction);
    cross_over(from.angular_velocity, to.angular_velocity);
    cross_over(from.height, to.height);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
