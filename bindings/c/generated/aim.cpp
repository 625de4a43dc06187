// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "aim_fields.h"

namespace c = skua::c_detail;

SkuaShooter skua_shooter_defaults() { return c::defaults<SkuaShooter>(); }
SkuaShot skua_shot_defaults() { return c::defaults<SkuaShot>(); }
SkuaAimTarget skua_aim_target_defaults() { return c::defaults<SkuaAimTarget>(); }
void skua_aim_settings_init(SkuaAimSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaAimResult skua_aim_result_defaults() { return c::defaults<SkuaAimResult>(); }
void skua_aim_inputs_init(SkuaAimInputs* value, uint32_t size) { c::write_defaults(value, size); }
void skua_aim_outputs_init(SkuaAimOutputs* value, uint32_t size) { c::write_defaults(value, size); }
SkuaTurret skua_turret_defaults() { return c::defaults<SkuaTurret>(); }
SkuaTurretStep skua_turret_step_defaults() { return c::defaults<SkuaTurretStep>(); }
void skua_gunner_settings_init(SkuaGunnerSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaShooter2D skua_shooter_2d_defaults() { return c::defaults<SkuaShooter2D>(); }
SkuaAimTarget2D skua_aim_target_2d_defaults() { return c::defaults<SkuaAimTarget2D>(); }
void skua_aim_settings_2d_init(SkuaAimSettings2D* value, uint32_t size) { c::write_defaults(value, size); }
SkuaAimResult2D skua_aim_result_2d_defaults() { return c::defaults<SkuaAimResult2D>(); }
SkuaTurret2D skua_turret_2d_defaults() { return c::defaults<SkuaTurret2D>(); }
SkuaTurretStep2D skua_turret_step_2d_defaults() { return c::defaults<SkuaTurretStep2D>(); }

SkuaAimResult skua_aim(const SkuaShooter* shooter, const SkuaShot* shot, const SkuaAimTarget* target,
    const SkuaAimSettings* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, target != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAimResult>();
  return c::to_c<SkuaAimResult>(skua::aim(c::to_cpp(*shooter), c::to_cpp(*shot), c::to_cpp(*target),
      c::grown(settings)));
}

SkuaStatus skua_aim_batch(const SkuaAimInputs* inputs, const SkuaAimOutputs* outputs, int32_t row_count,
    const SkuaShot* shot, const SkuaAimSettings* settings) {
  if (!c::all(c::has_known_size(inputs), c::has_known_size(outputs), shot != nullptr,
      c::has_known_size(settings)))
    return SKUA_STATUS_INVALID;
  return c::to_c<SkuaStatus>(skua::aim_batch(c::grown(inputs), c::grown(outputs), row_count,
      c::to_cpp(*shot), c::grown(settings)));
}

SkuaAimResult skua_aim_charge(const SkuaShooter* shooter, const SkuaShot* shot,
    const SkuaAimTarget* target, double elevation, const SkuaAimSettings* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, target != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAimResult>();
  return c::to_c<SkuaAimResult>(skua::aim_charge(c::to_cpp(*shooter), c::to_cpp(*shot), c::to_cpp(*target),
      elevation, c::grown(settings)));
}

SkuaPreview skua_preview_shot(const SkuaShooter* shooter, const SkuaShot* shot, SkuaVec3 direction,
    double duration, SkuaVec3* points, int32_t point_count, const SkuaAimSettings* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, c::is_array(points, point_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaPreview>();
  return c::to_c<SkuaPreview>(skua::preview_shot(c::to_cpp(*shooter), c::to_cpp(*shot),
      c::to_cpp(direction), duration, c::in_place(points), point_count, c::grown(settings)));
}

const char* skua_miss_reason_name(SkuaMissReason reason) {
  return c::to_c<const char*>(skua::miss_reason_name(static_cast<skua::MissReason>(reason)));
}

SkuaTurretStep skua_slew_turret(const SkuaTurret* turret, SkuaVec3 direction, double dt) {
  if (!c::all(turret != nullptr))
    return c::refusal<SkuaTurretStep>();
  return c::to_c<SkuaTurretStep>(skua::slew_turret(c::to_cpp(*turret), c::to_cpp(direction), dt));
}

SkuaAimResult skua_aim_gunner(const SkuaShooter* shooter, const SkuaShot* shot,
    const SkuaAimTarget* target, SkuaGunnerMemory* memory, double dt, const SkuaGunnerSettings* gunner,
    const SkuaAimSettings* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, target != nullptr, memory != nullptr,
      c::has_known_size(gunner), c::has_known_size(settings)))
    return c::refusal<SkuaAimResult>();
  return c::to_c<SkuaAimResult>(skua::aim_gunner(c::to_cpp(*shooter), c::to_cpp(*shot), c::to_cpp(*target),
      *c::in_place(memory), dt, c::grown(gunner), c::grown(settings)));
}

SkuaAimResult2D skua_aim_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    const SkuaAimTarget2D* target, const SkuaAimSettings2D* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, target != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAimResult2D>();
  return c::to_c<SkuaAimResult2D>(skua::aim_2d(c::to_cpp(*shooter), c::to_cpp(*shot), c::to_cpp(*target),
      c::grown(settings)));
}

SkuaAimResult2D skua_aim_charge_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    const SkuaAimTarget2D* target, double elevation, const SkuaAimSettings2D* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, target != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaAimResult2D>();
  return c::to_c<SkuaAimResult2D>(skua::aim_charge_2d(c::to_cpp(*shooter), c::to_cpp(*shot),
      c::to_cpp(*target), elevation, c::grown(settings)));
}

SkuaPreview skua_preview_shot_2d(const SkuaShooter2D* shooter, const SkuaShot* shot, SkuaVec2 direction,
    double duration, SkuaVec2* points, int32_t point_count, const SkuaAimSettings2D* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, c::is_array(points, point_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaPreview>();
  return c::to_c<SkuaPreview>(skua::preview_shot_2d(c::to_cpp(*shooter), c::to_cpp(*shot),
      c::to_cpp(direction), duration, c::in_place(points), point_count, c::grown(settings)));
}

SkuaTurretStep2D skua_slew_turret_2d(const SkuaTurret2D* turret, SkuaVec2 direction, double dt) {
  if (!c::all(turret != nullptr))
    return c::refusal<SkuaTurretStep2D>();
  return c::to_c<SkuaTurretStep2D>(skua::slew_turret_2d(c::to_cpp(*turret), c::to_cpp(direction), dt));
}

SkuaAimResult2D skua_aim_gunner_2d(const SkuaShooter2D* shooter, const SkuaShot* shot,
    const SkuaAimTarget2D* target, SkuaGunnerMemory* memory, double dt, const SkuaGunnerSettings* gunner,
    const SkuaAimSettings2D* settings) {
  if (!c::all(shooter != nullptr, shot != nullptr, target != nullptr, memory != nullptr,
      c::has_known_size(gunner), c::has_known_size(settings)))
    return c::refusal<SkuaAimResult2D>();
  return c::to_c<SkuaAimResult2D>(skua::aim_gunner_2d(c::to_cpp(*shooter), c::to_cpp(*shot),
      c::to_cpp(*target), *c::in_place(memory), dt, c::grown(gunner), c::grown(settings)));
}
// NOLINTEND
