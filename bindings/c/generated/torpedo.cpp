// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "torpedo_fields.h"

namespace c = skua::c_detail;

void skua_feel_settings_init(SkuaFeelSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaFelt skua_felt_defaults() { return c::defaults<SkuaFelt>(); }
SkuaSphere skua_sphere_defaults() { return c::defaults<SkuaSphere>(); }
SkuaTerrain skua_terrain_defaults() { return c::defaults<SkuaTerrain>(); }
SkuaLevel skua_level_defaults() { return c::defaults<SkuaLevel>(); }
SkuaUpright skua_upright_defaults() { return c::defaults<SkuaUpright>(); }
SkuaVolleySlot skua_volley_slot_defaults() { return c::defaults<SkuaVolleySlot>(); }
SkuaFelt2D skua_felt_2d_defaults() { return c::defaults<SkuaFelt2D>(); }

SkuaFelt skua_apply_feel(const SkuaChaser* chaser, const SkuaHomingTarget* target, SkuaFeelMemory* memory,
    double dt, const SkuaFeelSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaFelt>();
  return c::to_c<SkuaFelt>(skua::apply_feel(c::to_cpp(*chaser), c::to_cpp(*target), *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaSteer skua_keep_clear_of_terrain(const SkuaChaser* chaser, const SkuaSteer* steer,
    const SkuaTerrain* terrain, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, steer != nullptr, terrain != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer>();
  return c::to_c<SkuaSteer>(skua::keep_clear_of_terrain(c::to_cpp(*chaser), c::to_cpp(*steer),
      c::to_cpp(*terrain), dt, c::grown(settings)));
}

SkuaSteer skua_keep_clear_of_level(const SkuaChaser* chaser, const SkuaSteer* steer,
    const SkuaLevel* level, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, steer != nullptr, level != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer>();
  return c::to_c<SkuaSteer>(skua::keep_clear_of_level(c::to_cpp(*chaser), c::to_cpp(*steer),
      c::to_cpp(*level), dt, c::grown(settings)));
}

SkuaSteer skua_circle_target(const SkuaChaser* chaser, const SkuaHomingTarget* target, double range,
    double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer>();
  return c::to_c<SkuaSteer>(skua::circle_target(c::to_cpp(*chaser), c::to_cpp(*target), range, dt,
      c::grown(settings)));
}

SkuaUpright skua_hold_upright(SkuaVec3 heading, SkuaVec3 up, SkuaVec3 world_up, double roll_rate,
    double dt) {
  return c::to_c<SkuaUpright>(skua::hold_upright(c::to_cpp(heading), c::to_cpp(up), c::to_cpp(world_up),
      roll_rate, dt));
}

SkuaPreview skua_preview_homing(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    const SkuaHomingMemory* memory, double duration, SkuaVec3* points, int32_t point_count,
    const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, memory != nullptr, c::is_array(points, point_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaPreview>();
  return c::to_c<SkuaPreview>(skua::preview_homing(c::to_cpp(*chaser), c::to_cpp(*target),
      *c::in_place(memory), duration, c::in_place(points), point_count, c::grown(settings)));
}

SkuaVec3 skua_volley_heading(SkuaVec3 middle, const SkuaVolleySlot* slot,
    const SkuaHomingSettings* settings) {
  if (!c::all(slot != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaVec3>();
  return c::to_c<SkuaVec3>(skua::volley_heading(c::to_cpp(middle), c::to_cpp(*slot), c::grown(settings)));
}

SkuaSteer skua_arrive_together(const SkuaChaser* chaser, const SkuaHomingTarget* target,
    const SkuaSteer* steer, const SkuaVolleySlot* slot, double time_to_go, double dt,
    const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, steer != nullptr, slot != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaSteer>();
  return c::to_c<SkuaSteer>(skua::arrive_together(c::to_cpp(*chaser), c::to_cpp(*target), c::to_cpp(*steer),
      c::to_cpp(*slot), time_to_go, dt, c::grown(settings)));
}

SkuaFelt2D skua_apply_feel_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    SkuaFeelMemory* memory, double dt, const SkuaFeelSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaFelt2D>();
  return c::to_c<SkuaFelt2D>(skua::apply_feel_2d(c::to_cpp(*chaser), c::to_cpp(*target),
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaSteer2D skua_keep_clear_of_terrain_2d(const SkuaChaser2D* chaser, const SkuaSteer2D* steer,
    const SkuaTerrain* terrain, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, steer != nullptr, terrain != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer2D>();
  return c::to_c<SkuaSteer2D>(skua::keep_clear_of_terrain_2d(c::to_cpp(*chaser), c::to_cpp(*steer),
      c::to_cpp(*terrain), dt, c::grown(settings)));
}

SkuaSteer2D skua_keep_clear_of_level_2d(const SkuaChaser2D* chaser, const SkuaSteer2D* steer,
    const SkuaLevel* level, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, steer != nullptr, level != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer2D>();
  return c::to_c<SkuaSteer2D>(skua::keep_clear_of_level_2d(c::to_cpp(*chaser), c::to_cpp(*steer),
      c::to_cpp(*level), dt, c::grown(settings)));
}

SkuaSteer2D skua_circle_target_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    double range, double dt, const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaSteer2D>();
  return c::to_c<SkuaSteer2D>(skua::circle_target_2d(c::to_cpp(*chaser), c::to_cpp(*target), range, dt,
      c::grown(settings)));
}

SkuaPreview skua_preview_homing_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    const SkuaHomingMemory* memory, double duration, SkuaVec2* points, int32_t point_count,
    const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, memory != nullptr, c::is_array(points, point_count),
      c::has_known_size(settings)))
    return c::refusal<SkuaPreview>();
  return c::to_c<SkuaPreview>(skua::preview_homing_2d(c::to_cpp(*chaser), c::to_cpp(*target),
      *c::in_place(memory), duration, c::in_place(points), point_count, c::grown(settings)));
}

SkuaSteer2D skua_arrive_together_2d(const SkuaChaser2D* chaser, const SkuaHomingTarget2D* target,
    const SkuaSteer2D* steer, const SkuaVolleySlot* slot, double time_to_go, double dt,
    const SkuaHomingSettings* settings) {
  if (!c::all(chaser != nullptr, target != nullptr, steer != nullptr, slot != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaSteer2D>();
  return c::to_c<SkuaSteer2D>(skua::arrive_together_2d(c::to_cpp(*chaser), c::to_cpp(*target),
      c::to_cpp(*steer), c::to_cpp(*slot), time_to_go, dt, c::grown(settings)));
}

double skua_volley_angle_2d(double middle, const SkuaVolleySlot* slot) {
  if (!c::all(slot != nullptr))
    return 0;
  return c::to_c<double>(skua::volley_angle_2d(middle, c::to_cpp(*slot)));
}
// NOLINTEND
