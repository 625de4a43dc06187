// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "avoid_fields.h"

namespace c = skua::c_detail;

SkuaObstacle skua_obstacle_defaults() { return c::defaults<SkuaObstacle>(); }
SkuaBurn skua_burn_defaults() { return c::defaults<SkuaBurn>(); }
SkuaAvoider skua_avoider_defaults() { return c::defaults<SkuaAvoider>(); }
void skua_avoid_settings_init(SkuaAvoidSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaAvoidance skua_avoidance_defaults() { return c::defaults<SkuaAvoidance>(); }

SkuaAvoidance skua_avoid(const SkuaAvoider* ship, const SkuaObstacle* obstacles, int32_t obstacle_count,
    SkuaAvoidMemory* memory, double dt, const SkuaAvoidSettings* settings) {
  if (!c::all(ship != nullptr, c::is_array(obstacles, obstacle_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaAvoidance>();
  return c::to_c<SkuaAvoidance>(skua::avoid(c::to_cpp(*ship), c::in_place(obstacles), obstacle_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

double skua_avoid_range(const SkuaAvoider* ship, double obstacle_speed, double obstacle_radius,
    const SkuaAvoidSettings* settings) {
  if (!c::all(ship != nullptr, c::has_known_size(settings)))
    return 0;
  return c::to_c<double>(skua::avoid_range(c::to_cpp(*ship), obstacle_speed, obstacle_radius,
      c::grown(settings)));
}
// NOLINTEND
