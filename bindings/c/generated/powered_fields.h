// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <skua/c/powered.h>
#include <skua/powered.h>

#include "homing_fields.h"
#include "pilot_fields.h"

namespace skua::c_detail {

static_assert(has_size<SkuaPoweredSettings>(16, 16));
template <>
struct Fields<SkuaPoweredSettings> {
  using Cpp = PoweredSettings;
  static void copy(const auto& from, auto& to) {
    cross_over(from.boost, to.boost);
  }
};

static_assert(has_size<SkuaPoweredMemory>(256, 256));
static_assert(sizeof(SkuaPoweredMemory) == sizeof(PoweredMemory));
template <>
struct Fields<SkuaPoweredMemory> {
  using Cpp = PoweredMemory;
  static void copy(const auto& from, auto& to) {
    cross_over(from.opaque, to.opaque);
  }
};

}  // namespace skua::c_detail
// NOLINTEND
