// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "navigation_fields.h"

namespace c = skua::c_detail;

void skua_orbit_settings_init(SkuaOrbitSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaOrbitGoal skua_orbit_goal_defaults() { return c::defaults<SkuaOrbitGoal>(); }
SkuaDepartureGoal skua_departure_goal_defaults() { return c::defaults<SkuaDepartureGoal>(); }
SkuaStationGoal skua_station_goal_defaults() { return c::defaults<SkuaStationGoal>(); }
SkuaSlingshotGoal skua_slingshot_goal_defaults() { return c::defaults<SkuaSlingshotGoal>(); }
SkuaOrbitBurn skua_orbit_burn_defaults() { return c::defaults<SkuaOrbitBurn>(); }
SkuaOrbitPlan skua_orbit_plan_defaults() { return c::defaults<SkuaOrbitPlan>(); }
void skua_aloft_settings_init(SkuaAloftSettings* value, uint32_t size) { c::write_defaults(value, size); }

SkuaVec3 skua_gravity_for(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    double dt) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count)))
    return c::refusal<SkuaVec3>();
  return c::to_c<SkuaVec3>(skua::gravity_for(c::to_cpp(*craft), c::in_place(planets), planet_count, dt));
}

SkuaVec2 skua_gravity_for_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets, int32_t planet_count,
    double dt) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count)))
    return c::refusal<SkuaVec2>();
  return c::to_c<SkuaVec2>(skua::gravity_for_2d(c::to_cpp(*craft), c::in_place(planets), planet_count, dt));
}

SkuaManoeuvre skua_enter_orbit(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt, const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::enter_orbit(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_enter_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::enter_orbit_2d(c::to_cpp(*craft), c::in_place(planets),
      planet_count, c::to_cpp(*goal), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_aerobrake(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaOrbitGoal* goal, double max_deceleration, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::aerobrake(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), max_deceleration, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_aerobrake_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, double max_deceleration, SkuaOrbitMemory* memory,
    double dt, const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::aerobrake_2d(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), max_deceleration, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_leave_orbit(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaDepartureGoal* departure, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), departure != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::leave_orbit(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*departure), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_leave_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaDepartureGoal* departure, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), departure != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::leave_orbit_2d(c::to_cpp(*craft), c::in_place(planets),
      planet_count, c::to_cpp(*departure), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_meet_in_orbit(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaStationGoal* station, SkuaOrbitMemory* memory, double dt, const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), station != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::meet_in_orbit(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*station), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_meet_in_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaStationGoal* station, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), station != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::meet_in_orbit_2d(c::to_cpp(*craft), c::in_place(planets),
      planet_count, c::to_cpp(*station), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_meet_planet(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    int32_t planet, SkuaOrbitMemory* memory, double dt, const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::meet_planet(c::to_cpp(*craft), c::in_place(planets), planet_count,
      planet, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_meet_planet_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, int32_t planet, SkuaOrbitMemory* memory, double dt,
    const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::meet_planet_2d(c::to_cpp(*craft), c::in_place(planets),
      planet_count, planet, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_slingshot(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaSlingshotGoal* goal, SkuaOrbitMemory* memory, double dt, const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::slingshot(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_slingshot_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaSlingshotGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), goal != nullptr, memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::slingshot_2d(c::to_cpp(*craft), c::in_place(planets), planet_count,
      c::to_cpp(*goal), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaOrbitPlan skua_preview_orbit(const SkuaCraft* craft, const SkuaPlanet* planets, int32_t planet_count,
    const SkuaOrbitMemory* memory, SkuaVec3* points, int32_t point_count) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), memory != nullptr,
      c::is_array(points, point_count)))
    return c::refusal<SkuaOrbitPlan>();
  return c::to_c<SkuaOrbitPlan>(skua::preview_orbit(c::to_cpp(*craft), c::in_place(planets), planet_count,
      *c::in_place(memory), c::in_place(points), point_count));
}

SkuaOrbitPlan skua_preview_orbit_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitMemory* memory, SkuaVec2* points, int32_t point_count) {
  if (!c::all(craft != nullptr, c::is_array(planets, planet_count), memory != nullptr,
      c::is_array(points, point_count)))
    return c::refusal<SkuaOrbitPlan>();
  return c::to_c<SkuaOrbitPlan>(skua::preview_orbit_2d(c::to_cpp(*craft), c::in_place(planets),
      planet_count, *c::in_place(memory), c::in_place(points), point_count));
}

double skua_longest_step(const SkuaCraft* craft, const SkuaManoeuvre* order, const SkuaPlanet* planets,
    int32_t planet_count) {
  if (!c::all(craft != nullptr, order != nullptr, c::is_array(planets, planet_count)))
    return 0;
  return c::to_c<double>(skua::longest_step(c::to_cpp(*craft), c::to_cpp(*order), c::in_place(planets),
      planet_count));
}

double skua_longest_step_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaPlanet2D* planets, int32_t planet_count) {
  if (!c::all(craft != nullptr, order != nullptr, c::is_array(planets, planet_count)))
    return 0;
  return c::to_c<double>(skua::longest_step_2d(c::to_cpp(*craft), c::to_cpp(*order), c::in_place(planets),
      planet_count));
}

SkuaManoeuvre skua_keep_aloft(const SkuaCraft* craft, const SkuaManoeuvre* order, const SkuaGoal* goal,
    const SkuaPlanet* planets, int32_t planet_count, SkuaAloftMemory* memory, double dt,
    const SkuaAloftSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, goal != nullptr, c::is_array(planets, planet_count),
      memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::keep_aloft(c::to_cpp(*craft), c::to_cpp(*order), c::to_cpp(*goal),
      c::in_place(planets), planet_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_keep_aloft_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaGoal2D* goal, const SkuaPlanet2D* planets, int32_t planet_count, SkuaAloftMemory* memory,
    double dt, const SkuaAloftSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, goal != nullptr, c::is_array(planets, planet_count),
      memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::keep_aloft_2d(c::to_cpp(*craft), c::to_cpp(*order),
      c::to_cpp(*goal), c::in_place(planets), planet_count, *c::in_place(memory), dt, c::grown(settings)));
}
// NOLINTEND
