// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "homing_fields.h"

namespace c = skua::c_detail;

SkuaChaser skua_chaser_defaults() { return c::defaults<SkuaChaser>(); }
SkuaHomingTarget skua_homing_target_defaults() { return c::defaults<SkuaHomingTarget>(); }
void skua_homing_settings_init(SkuaHomingSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaSteer skua_steer_defaults() { return c::defaults<SkuaSteer>(); }
SkuaChaser2D skua_chaser_2d_defaults() { return c::defaults<SkuaChaser2D>(); }
SkuaHomingTarget2D skua_homing_target_2d_defaults() { return c::defaults<SkuaHomingTarget2D>(); }
SkuaSteer2D skua_steer_2d_defaults() { return c::defaults<SkuaSteer2D>(); }
void skua_homing_inputs_init(SkuaHomingInputs* value, uint32_t size) { c::write_defaults(value, size); }
void skua_homing_outputs_init(SkuaHomingOutputs* value, uint32_t size) { c::write_defaults(value, size); }

SkuaSteer skua_home(const SkuaChaser* chaser, const SkuaHomingTarget* target, SkuaHomingMemory* memory,
    double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer>();
  return c::to_c<SkuaSteer>(skua::home(c::to_cpp(*chaser), c::to_cpp(*target), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaSteer skua_steer_by(const SkuaChaser* chaser, SkuaVec3 angular_velocity, double dt,
    const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer>();
  return c::to_c<SkuaSteer>(skua::steer_by(c::to_cpp(*chaser), c::to_cpp(angular_velocity), dt,
      c::grown(settings)));
}

SkuaSteer2D skua_home_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    SkuaHomingMemory* memory, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer2D>();
  return c::to_c<SkuaSteer2D>(skua::home_2d(c::to_cpp(*chaser), c::to_cpp(*target), *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaSteer2D skua_steer_by_2d(const SkuaChaser2D* chaser, double angular_velocity, double dt,
    const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer2D>();
  return c::to_c<SkuaSteer2D>(skua::steer_by_2d(c::to_cpp(*chaser), angular_velocity, dt,
      c::grown(settings)));
}

SkuaStatus skua_home_batch(const SkuaHomingInputs* inputs, const SkuaHomingOutputs* outputs,
    SkuaHomingMemory* memories, int32_t memory_count, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(c::has_known_size(inputs), c::has_known_size(outputs), c::is_array(memories, memory_count),
      c::has_known_size(settings)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::home_batch(c::grown(inputs), c::grown(outputs), c::in_place(memories),
      memory_count, dt, c::grown(settings)));
}
// NOLINTEND
