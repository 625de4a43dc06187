// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "steering_fields.h"

namespace c = skua::c_detail;

void skua_wander_settings_init(SkuaWanderSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_patrol_settings_init(SkuaPatrolSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_flock_settings_init(SkuaFlockSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_circle_settings_init(SkuaCircleSettings* value, uint32_t size) { c::write_defaults(value, size); }

SkuaManoeuvre skua_wander(const SkuaCraft* craft, SkuaVec3 centre, SkuaPilotMemory* memory, double dt,
    const SkuaWanderSettings* settings) {
  if (!c::all(craft != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::wander(c::to_cpp(*craft), c::to_cpp(centre), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaManoeuvre2D skua_wander_2d(const SkuaCraft2D* craft, SkuaVec2 centre, SkuaPilotMemory* memory,
    double dt, const SkuaWanderSettings* settings) {
  if (!c::all(craft != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::wander_2d(c::to_cpp(*craft), c::to_cpp(centre),
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_patrol(const SkuaCraft* craft, const SkuaVec3* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaPatrolSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(points, point_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::patrol(c::to_cpp(*craft), c::in_place(points), point_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_patrol_2d(const SkuaCraft2D* craft, const SkuaVec2* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaPatrolSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(points, point_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::patrol_2d(c::to_cpp(*craft), c::in_place(points), point_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_flock(const SkuaCraft* craft, const SkuaObstacle* neighbours, int32_t neighbour_count,
    SkuaPilotMemory* memory, double dt, const SkuaFlockSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(neighbours, neighbour_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::flock(c::to_cpp(*craft), c::in_place(neighbours), neighbour_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_flock_2d(const SkuaCraft2D* craft, const SkuaObstacle* neighbours,
    int32_t neighbour_count, SkuaPilotMemory* memory, double dt, const SkuaFlockSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(neighbours, neighbour_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::flock_2d(c::to_cpp(*craft), c::in_place(neighbours),
      neighbour_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_circle(const SkuaCraft* craft, const SkuaGoal* goal, SkuaPilotMemory* memory,
    double dt, const SkuaCircleSettings* settings) {
  if (!c::all(craft != nullptr, goal != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::circle(c::to_cpp(*craft), c::to_cpp(*goal), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaManoeuvre2D skua_circle_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal, SkuaPilotMemory* memory,
    double dt, const SkuaCircleSettings* settings) {
  if (!c::all(craft != nullptr, goal != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::circle_2d(c::to_cpp(*craft), c::to_cpp(*goal), *c::in_place(memory),
      dt, c::grown(settings)));
}
// NOLINTEND
