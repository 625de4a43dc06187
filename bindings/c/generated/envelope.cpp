// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "envelope_fields.h"

namespace c = skua::c_detail;

SkuaEnvelope skua_envelope_defaults() { return c::defaults<SkuaEnvelope>(); }
SkuaShipLimits skua_ship_limits_defaults() { return c::defaults<SkuaShipLimits>(); }
// NOLINTEND
