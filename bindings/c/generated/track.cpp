// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "track_fields.h"

namespace c = skua::c_detail;

SkuaSighting skua_sighting_defaults() { return c::defaults<SkuaSighting>(); }
void skua_track_settings_init(SkuaTrackSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaTrack skua_track_defaults() { return c::defaults<SkuaTrack>(); }
SkuaSighting2D skua_sighting_2d_defaults() { return c::defaults<SkuaSighting2D>(); }
SkuaTrack2D skua_track_2d_defaults() { return c::defaults<SkuaTrack2D>(); }
void skua_track_inputs_init(SkuaTrackInputs* value, uint32_t size) { c::write_defaults(value, size); }
void skua_track_outputs_init(SkuaTrackOutputs* value, uint32_t size) { c::write_defaults(value, size); }

SkuaTrack skua_track(const SkuaSighting* sighting, SkuaTrackMemory* memory, double dt,
    const SkuaTrackSettings* settings) {
  if (!c::all(sighting != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaTrack>();
  return c::to_c<SkuaTrack>(skua::track(c::to_cpp(*sighting), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaTrack2D skua_track_2d(const SkuaSighting2D* sighting, SkuaTrackMemory* memory, double dt,
    const SkuaTrackSettings* settings) {
  if (!c::all(sighting != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaTrack2D>();
  return c::to_c<SkuaTrack2D>(skua::track_2d(c::to_cpp(*sighting), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaStatus skua_track_batch(const SkuaTrackInputs* inputs, const SkuaTrackOutputs* outputs,
    SkuaTrackMemory* memories, int32_t memory_count, double dt, const SkuaTrackSettings* settings) {
  if (!c::all(c::has_known_size(inputs), c::has_known_size(outputs), c::is_array(memories, memory_count),
      c::has_known_size(settings)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::track_batch(c::grown(inputs), c::grown(outputs), c::in_place(memories),
      memory_count, dt, c::grown(settings)));
}
// NOLINTEND
