// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "evade_fields.h"

namespace c = skua::c_detail;

SkuaEvader skua_evader_defaults() { return c::defaults<SkuaEvader>(); }
SkuaThreat skua_threat_defaults() { return c::defaults<SkuaThreat>(); }
SkuaWarning skua_warning_defaults() { return c::defaults<SkuaWarning>(); }
void skua_dodge_settings_init(SkuaDodgeSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaDodge skua_dodge_defaults() { return c::defaults<SkuaDodge>(); }
SkuaEvader2D skua_evader_2d_defaults() { return c::defaults<SkuaEvader2D>(); }
SkuaDodge2D skua_dodge_2d_defaults() { return c::defaults<SkuaDodge2D>(); }

SkuaWarning skua_first_threat(const SkuaEvader* evader, const SkuaThreat* threats, int32_t threat_count) {
  if (!c::all(evader != nullptr, c::is_array(threats, threat_count)))
    return c::refusal<SkuaWarning>();
  return c::to_c<SkuaWarning>(skua::first_threat(c::to_cpp(*evader), c::in_place(threats), threat_count));
}

SkuaDodge skua_dodge(const SkuaEvader* evader, const SkuaThreat* threats, int32_t threat_count,
    SkuaDodgeMemory* memory, double dt, const SkuaDodgeSettings* settings) {
  if (!c::all(evader != nullptr, c::is_array(threats, threat_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaDodge>();
  return c::to_c<SkuaDodge>(skua::dodge(c::to_cpp(*evader), c::in_place(threats), threat_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

bool skua_should_drop_decoy(const SkuaDodgeMemory* memory) {
  if (!c::all(memory != nullptr))
    return 0;
  return c::to_c<bool>(skua::should_drop_decoy(*c::in_place(memory)));
}

SkuaWarning skua_first_threat_2d(const SkuaEvader2D* evader, const SkuaThreat* threats,
    int32_t threat_count) {
  if (!c::all(evader != nullptr, c::is_array(threats, threat_count)))
    return c::refusal<SkuaWarning>();
  return c::to_c<SkuaWarning>(skua::first_threat_2d(c::to_cpp(*evader), c::in_place(threats), threat_count));
}

SkuaDodge2D skua_dodge_2d(const SkuaEvader2D* evader, const SkuaThreat* threats, int32_t threat_count,
    SkuaDodgeMemory* memory, double dt, const SkuaDodgeSettings* settings) {
  if (!c::all(evader != nullptr, c::is_array(threats, threat_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaDodge2D>();
  return c::to_c<SkuaDodge2D>(skua::dodge_2d(c::to_cpp(*evader), c::in_place(threats), threat_count,
      *c::in_place(memory), dt, c::grown(settings)));
}
// NOLINTEND
