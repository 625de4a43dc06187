// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "powered_fields.h"

namespace c = skua::c_detail;

void skua_powered_settings_init(SkuaPoweredSettings* value, uint32_t size) { c::write_defaults(value, size); }

SkuaManoeuvre skua_home_powered(const SkuaCraft* craft, const SkuaHomingTarget* target, double fuel,
    SkuaPoweredMemory* memory, double dt, const SkuaPoweredSettings* settings) {
  if (!c::all(craft != nullptr, target != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::home_powered(c::to_cpp(*craft), c::to_cpp(*target), fuel,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_home_powered_2d(const SkuaCraft2D* craft, const SkuaHomingTarget2D* target,
    double fuel, SkuaPoweredMemory* memory, double dt, const SkuaPoweredSettings* settings) {
  if (!c::all(craft != nullptr, target != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::home_powered_2d(c::to_cpp(*craft), c::to_cpp(*target), fuel,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaChaser skua_chaser_of(const SkuaCraft* craft) {
  if (!c::all(craft != nullptr))
    return c::refusal<SkuaChaser>();
  return c::to_c<SkuaChaser>(skua::chaser_of(c::to_cpp(*craft)));
}

SkuaChaser2D skua_chaser_of_2d(const SkuaCraft2D* craft) {
  if (!c::all(craft != nullptr))
    return c::refusal<SkuaChaser2D>();
  return c::to_c<SkuaChaser2D>(skua::chaser_of_2d(c::to_cpp(*craft)));
}
// NOLINTEND
