// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "math_fields.h"

namespace c = skua::c_detail;

SkuaVec2 skua_vec2_defaults() { return c::defaults<SkuaVec2>(); }
SkuaVec3 skua_vec3_defaults() { return c::defaults<SkuaVec3>(); }
SkuaQuat skua_quat_defaults() { return c::defaults<SkuaQuat>(); }
SkuaRandom skua_random_defaults() { return c::defaults<SkuaRandom>(); }
SkuaPreview skua_preview_defaults() { return c::defaults<SkuaPreview>(); }

const char* skua_status_name(SkuaStatus status) {
  return c::to_c<const char*>(skua::status_name(static_cast<skua::Status>(status)));
}

double skua_sin(double angle) {
  return c::to_c<double>(skua::sin(angle));
}

double skua_cos(double angle) {
  return c::to_c<double>(skua::cos(angle));
}

double skua_atan2(double y, double x) {
  return c::to_c<double>(skua::atan2(y, x));
}

double skua_exp(double x) {
  return c::to_c<double>(skua::exp(x));
}

double skua_log(double x) {
  return c::to_c<double>(skua::log(x));
}

double skua_random_share(SkuaRandom* random) {
  if (!c::all(random != nullptr))
    return 0;
  return c::to_c<double>(skua::random_share(*c::in_place(random)));
}

double skua_random_normal(SkuaRandom* random) {
  if (!c::all(random != nullptr))
    return 0;
  return c::to_c<double>(skua::random_normal(*c::in_place(random)));
}
// NOLINTEND
