// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/envelope.h>
#include <skua/envelope.h>

#include "math_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaEnvelope>(264, 264));
template <>
struct Fields<SkuaEnvelope> {
  using Cpp = Envelope;
  static void copy(const auto& from, auto& to) {
    cross_over(from.positive, to.positive);
    cross_over(from.negative, to.negative);
    cross_over(from.together, to.together);
  }
};

static_assert(has_size<SkuaShipLimits>(768, 768));
template <>
struct Fields<SkuaShipLimits> {
  using Cpp = ShipLimits;
  static void copy(const auto& from, auto& to) {
    cross_over(from.status, to.status);
    cross_over(from.force, to.force);
    cross_over(from.torque, to.torque);
    cross_over(from.strongest, to.strongest);
    cross_over(from.turn_lag, to.turn_lag);
    cross_over(from.motions, to.motions);
    cross_over(from.engine_lag, to.engine_lag);
    cross_over(from.stray_force, to.stray_force);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
