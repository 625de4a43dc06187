// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "formation_fields.h"

namespace c = skua::c_detail;

SkuaWingman skua_wingman_defaults() { return c::defaults<SkuaWingman>(); }
void skua_formation_settings_init(SkuaFormationSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaFormation skua_formation_defaults() { return c::defaults<SkuaFormation>(); }
SkuaFormation2D skua_formation_2d_defaults() { return c::defaults<SkuaFormation2D>(); }

int32_t skua_formation_scratch_count(int32_t wingman_count) {
  return c::to_c<int32_t>(skua::formation_scratch_count(wingman_count));
}

SkuaFormation skua_arrange_formation(SkuaVec3 position, SkuaVec3 velocity, SkuaVec3 heading,
    SkuaWingman* wingmen, int32_t wingman_count, double* scratch, int32_t scratch_count,
    SkuaFormationMemory* memory, double dt, const SkuaFormationSettings* settings) {
  if (!c::all(c::is_array(wingmen, wingman_count), c::is_array(scratch, scratch_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaFormation>();
  return c::to_c<SkuaFormation>(skua::arrange_formation(c::to_cpp(position), c::to_cpp(velocity),
      c::to_cpp(heading), c::in_place(wingmen), wingman_count, scratch, scratch_count, *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaFormation2D skua_arrange_formation_2d(SkuaVec2 position, SkuaVec2 velocity, double angle,
    SkuaWingman* wingmen, int32_t wingman_count, double* scratch, int32_t scratch_count,
    SkuaFormationMemory* memory, double dt, const SkuaFormationSettings* settings) {
  if (!c::all(c::is_array(wingmen, wingman_count), c::is_array(scratch, scratch_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaFormation2D>();
  return c::to_c<SkuaFormation2D>(skua::arrange_formation_2d(c::to_cpp(position), c::to_cpp(velocity),
      angle, c::in_place(wingmen), wingman_count, scratch, scratch_count, *c::in_place(memory), dt,
      c::grown(settings)));
}
// NOLINTEND
