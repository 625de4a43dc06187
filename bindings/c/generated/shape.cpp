// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "shape_fields.h"

namespace c = skua::c_detail;

SkuaShape skua_shape_defaults() { return c::defaults<SkuaShape>(); }
SkuaProbe skua_probe_defaults() { return c::defaults<SkuaProbe>(); }
void skua_probe_settings_init(SkuaProbeSettings* value, uint32_t size) { c::write_defaults(value, size); }

int32_t skua_polygon_walls(const SkuaVec2* corners, int32_t corner_count, SkuaVec2 velocity,
    SkuaShape* shapes, int32_t shape_count) {
  if (!c::all(c::is_array(corners, corner_count), c::is_array(shapes, shape_count)))
    return 0;
  return c::to_c<int32_t>(skua::polygon_walls(c::in_place(corners), corner_count, c::to_cpp(velocity),
      c::in_place(shapes), shape_count));
}

SkuaStatus skua_probe_level(SkuaVec3 position, SkuaVec3 velocity, SkuaVec3 wanted, SkuaProbe* probes,
    int32_t probe_count, SkuaShape* shapes, int32_t shape_count, SkuaProbeMemory* memory, double dt,
    const SkuaProbeSettings* settings) {
  if (!c::all(c::is_array(probes, probe_count), c::is_array(shapes, shape_count), memory != nullptr,
      c::has_known_size(settings)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::probe_level(c::to_cpp(position), c::to_cpp(velocity), c::to_cpp(wanted),
      c::in_place(probes), probe_count, c::in_place(shapes), shape_count, *c::in_place(memory), dt,
      c::grown(settings)));
}
// NOLINTEND
