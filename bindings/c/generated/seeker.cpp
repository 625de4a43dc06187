// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "seeker_fields.h"

namespace c = skua::c_detail;

SkuaContact skua_contact_defaults() { return c::defaults<SkuaContact>(); }
SkuaLaunch skua_launch_defaults() { return c::defaults<SkuaLaunch>(); }
void skua_seeker_settings_init(SkuaSeekerSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaSeeking skua_seeking_defaults() { return c::defaults<SkuaSeeking>(); }
SkuaSeeking2D skua_seeking_2d_defaults() { return c::defaults<SkuaSeeking2D>(); }

SkuaSeeking skua_seek(const SkuaChaser* chaser, const SkuaLaunch* launch, const SkuaContact* contacts,
    int32_t contact_count, SkuaSeekerMemory* memory, double dt, const SkuaSeekerSettings* settings) {
  if (!c::all(chaser != nullptr, launch != nullptr, c::is_array(contacts, contact_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaSeeking>();
  return c::to_c<SkuaSeeking>(skua::seek(c::to_cpp(*chaser), c::to_cpp(*launch), c::in_place(contacts),
      contact_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaSeeking2D skua_seek_2d(const SkuaChaser2D* chaser, const SkuaLaunch* launch,
    const SkuaContact* contacts, int32_t contact_count, SkuaSeekerMemory* memory, double dt,
    const SkuaSeekerSettings* settings) {
  if (!c::all(chaser != nullptr, launch != nullptr, c::is_array(contacts, contact_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaSeeking2D>();
  return c::to_c<SkuaSeeking2D>(skua::seek_2d(c::to_cpp(*chaser), c::to_cpp(*launch), c::in_place(contacts),
      contact_count, *c::in_place(memory), dt, c::grown(settings)));
}
// NOLINTEND
