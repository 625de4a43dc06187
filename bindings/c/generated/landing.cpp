// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "landing_fields.h"

namespace c = skua::c_detail;

void skua_landing_settings_init(SkuaLandingSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaLandingSite skua_landing_site_defaults() { return c::defaults<SkuaLandingSite>(); }

SkuaManoeuvre skua_land(const SkuaCraft* craft, const SkuaGoal* pad, SkuaPilotMemory* memory, double dt,
    const SkuaLandingSettings* settings) {
  if (!c::all(craft != nullptr, pad != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::land(c::to_cpp(*craft), c::to_cpp(*pad), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaManoeuvre2D skua_land_2d(const SkuaCraft2D* craft, const SkuaGoal2D* pad, SkuaPilotMemory* memory,
    double dt, const SkuaLandingSettings* settings) {
  if (!c::all(craft != nullptr, pad != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::land_2d(c::to_cpp(*craft), c::to_cpp(*pad), *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaManoeuvre skua_land_on_planet(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaLandingSite* site, SkuaOrbitMemory* memory, double dt, const SkuaLandingSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), site != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::land_on_planet(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*site), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_land_on_planet_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaLandingSite* site, SkuaOrbitMemory* memory, double dt,
    const SkuaLandingSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), site != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::land_on_planet_2d(c::to_cpp(*craft), c::in_place(planets),
      planet_count, c::to_cpp(*site), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_launch(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt, const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::launch(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_launch_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::launch_2d(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), *c::in_place(memory), dt, c::grown(settings)));
}
// NOLINTEND
