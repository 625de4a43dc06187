// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "pilot_fields.h"

namespace c = skua::c_detail;

SkuaCraft skua_craft_defaults() { return c::defaults<SkuaCraft>(); }
SkuaCraft2D skua_craft_2d_defaults() { return c::defaults<SkuaCraft2D>(); }
SkuaGoal skua_goal_defaults() { return c::defaults<SkuaGoal>(); }
SkuaGoal2D skua_goal_2d_defaults() { return c::defaults<SkuaGoal2D>(); }
SkuaManoeuvre skua_manoeuvre_defaults() { return c::defaults<SkuaManoeuvre>(); }
SkuaManoeuvre2D skua_manoeuvre_2d_defaults() { return c::defaults<SkuaManoeuvre2D>(); }
void skua_approach_settings_init(SkuaApproachSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_route_settings_init(SkuaRouteSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_flee_settings_init(SkuaFleeSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_dock_settings_init(SkuaDockSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaWeaponArc skua_weapon_arc_defaults() { return c::defaults<SkuaWeaponArc>(); }
void skua_broadside_settings_init(SkuaBroadsideSettings* value, uint32_t size) { c::write_defaults(value, size); }
SkuaFace skua_face_defaults() { return c::defaults<SkuaFace>(); }
SkuaDanger skua_danger_defaults() { return c::defaults<SkuaDanger>(); }
SkuaPathPoint skua_path_point_defaults() { return c::defaults<SkuaPathPoint>(); }

SkuaManoeuvre skua_intercept(const SkuaCraft* craft, const SkuaGoal* goal, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, goal != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::intercept(c::to_cpp(*craft), c::to_cpp(*goal), *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_intercept_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, goal != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::intercept_2d(c::to_cpp(*craft), c::to_cpp(*goal),
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_rendezvous(const SkuaCraft* craft, const SkuaGoal* goal, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, goal != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::rendezvous(c::to_cpp(*craft), c::to_cpp(*goal), *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_rendezvous_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, goal != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::rendezvous_2d(c::to_cpp(*craft), c::to_cpp(*goal),
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_arrive(const SkuaCraft* craft, SkuaVec3 point, SkuaPilotMemory* memory, double dt,
    const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::arrive(c::to_cpp(*craft), c::to_cpp(point), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaManoeuvre2D skua_arrive_2d(const SkuaCraft2D* craft, SkuaVec2 point, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::arrive_2d(c::to_cpp(*craft), c::to_cpp(point), *c::in_place(memory),
      dt, c::grown(settings)));
}

SkuaManoeuvre skua_follow(const SkuaCraft* craft, const SkuaGoal* leader, SkuaVec3 offset, SkuaQuat frame,
    SkuaVec3 frame_angular_velocity, SkuaPilotMemory* memory, double dt,
    const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, leader != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::follow(c::to_cpp(*craft), c::to_cpp(*leader), c::to_cpp(offset),
      c::to_cpp(frame), c::to_cpp(frame_angular_velocity), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_follow_2d(const SkuaCraft2D* craft, const SkuaGoal2D* leader, SkuaVec2 offset,
    double frame_angle, double frame_angular_velocity, SkuaPilotMemory* memory, double dt,
    const SkuaApproachSettings* settings) {
  if (!c::all(craft != nullptr, leader != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::follow_2d(c::to_cpp(*craft), c::to_cpp(*leader), c::to_cpp(offset),
      frame_angle, frame_angular_velocity, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_fly_route(const SkuaCraft* craft, const SkuaVec3* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaRouteSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(points, point_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::fly_route(c::to_cpp(*craft), c::in_place(points), point_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_fly_route_2d(const SkuaCraft2D* craft, const SkuaVec2* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaRouteSettings* settings) {
  if (!c::all(craft != nullptr, c::is_array(points, point_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::fly_route_2d(c::to_cpp(*craft), c::in_place(points), point_count,
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_flee(const SkuaCraft* craft, const SkuaGoal* pursuer, SkuaPilotMemory* memory,
    double dt, const SkuaFleeSettings* settings) {
  if (!c::all(craft != nullptr, pursuer != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::flee(c::to_cpp(*craft), c::to_cpp(*pursuer), *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaManoeuvre2D skua_flee_2d(const SkuaCraft2D* craft, const SkuaGoal2D* pursuer, SkuaPilotMemory* memory,
    double dt, const SkuaFleeSettings* settings) {
  if (!c::all(craft != nullptr, pursuer != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::flee_2d(c::to_cpp(*craft), c::to_cpp(*pursuer),
      *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_dock(const SkuaCraft* craft, const SkuaGoal* station, SkuaVec3 berth, SkuaVec3 axis,
    SkuaPilotMemory* memory, double dt, const SkuaDockSettings* settings) {
  if (!c::all(craft != nullptr, station != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::dock(c::to_cpp(*craft), c::to_cpp(*station), c::to_cpp(berth),
      c::to_cpp(axis), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_dock_2d(const SkuaCraft2D* craft, const SkuaGoal2D* station, SkuaVec2 berth,
    SkuaVec2 axis, SkuaPilotMemory* memory, double dt, const SkuaDockSettings* settings) {
  if (!c::all(craft != nullptr, station != nullptr, memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::dock_2d(c::to_cpp(*craft), c::to_cpp(*station), c::to_cpp(berth),
      c::to_cpp(axis), *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_broadside(const SkuaCraft* craft, const SkuaGoal* enemy, const SkuaWeaponArc* arcs,
    int32_t arc_count, SkuaPilotMemory* memory, double dt, const SkuaBroadsideSettings* settings) {
  if (!c::all(craft != nullptr, enemy != nullptr, c::is_array(arcs, arc_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::broadside(c::to_cpp(*craft), c::to_cpp(*enemy), c::in_place(arcs),
      arc_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_broadside_2d(const SkuaCraft2D* craft, const SkuaGoal2D* enemy,
    const SkuaWeaponArc* arcs, int32_t arc_count, SkuaPilotMemory* memory, double dt,
    const SkuaBroadsideSettings* settings) {
  if (!c::all(craft != nullptr, enemy != nullptr, c::is_array(arcs, arc_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::broadside_2d(c::to_cpp(*craft), c::to_cpp(*enemy),
      c::in_place(arcs), arc_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_face_dangers(const SkuaCraft* craft, const SkuaFace* faces, int32_t face_count,
    const SkuaDanger* dangers, int32_t danger_count, SkuaPilotMemory* memory, double dt) {
  if (!c::all(craft != nullptr, c::is_array(faces, face_count), c::is_array(dangers, danger_count),
      memory != nullptr))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::face_dangers(c::to_cpp(*craft), c::in_place(faces), face_count,
      c::in_place(dangers), danger_count, *c::in_place(memory), dt));
}

SkuaManoeuvre2D skua_face_dangers_2d(const SkuaCraft2D* craft, const SkuaFace* faces, int32_t face_count,
    const SkuaDanger* dangers, int32_t danger_count, SkuaPilotMemory* memory, double dt) {
  if (!c::all(craft != nullptr, c::is_array(faces, face_count), c::is_array(dangers, danger_count),
      memory != nullptr))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::face_dangers_2d(c::to_cpp(*craft), c::in_place(faces), face_count,
      c::in_place(dangers), danger_count, *c::in_place(memory), dt));
}

SkuaManoeuvre skua_make_burn(const SkuaCraft* craft, SkuaVec3 change, double dt) {
  if (!c::all(craft != nullptr))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::make_burn(c::to_cpp(*craft), c::to_cpp(change), dt));
}

SkuaManoeuvre2D skua_make_burn_2d(const SkuaCraft2D* craft, SkuaVec2 change, double dt) {
  if (!c::all(craft != nullptr))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::make_burn_2d(c::to_cpp(*craft), c::to_cpp(change), dt));
}

SkuaManoeuvre skua_keep_clear(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, c::is_array(obstacles, obstacle_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::keep_clear(c::to_cpp(*craft), c::to_cpp(*order),
      c::in_place(obstacles), obstacle_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre2D skua_keep_clear_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, c::is_array(obstacles, obstacle_count), memory != nullptr,
      c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::keep_clear_2d(c::to_cpp(*craft), c::to_cpp(*order),
      c::in_place(obstacles), obstacle_count, *c::in_place(memory), dt, c::grown(settings)));
}

SkuaManoeuvre skua_keep_clear_of_shapes(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, const SkuaShape* shapes, int32_t shape_count,
    SkuaAvoidMemory* memory, double dt, const SkuaAvoidSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, c::is_array(obstacles, obstacle_count),
      c::is_array(shapes, shape_count), memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre>();
  return c::to_c<SkuaManoeuvre>(skua::keep_clear_of_shapes(c::to_cpp(*craft), c::to_cpp(*order),
      c::in_place(obstacles), obstacle_count, c::in_place(shapes), shape_count, *c::in_place(memory), dt,
      c::grown(settings)));
}

SkuaManoeuvre2D skua_keep_clear_of_shapes_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, const SkuaShape* shapes, int32_t shape_count,
    SkuaAvoidMemory* memory, double dt, const SkuaAvoidSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, c::is_array(obstacles, obstacle_count),
      c::is_array(shapes, shape_count), memory != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaManoeuvre2D>();
  return c::to_c<SkuaManoeuvre2D>(skua::keep_clear_of_shapes_2d(c::to_cpp(*craft), c::to_cpp(*order),
      c::in_place(obstacles), obstacle_count, c::in_place(shapes), shape_count, *c::in_place(memory), dt,
      c::grown(settings)));
}

double skua_keep_clear_range(const SkuaCraft* craft, const SkuaManoeuvre* order, double obstacle_speed,
    double obstacle_radius, const SkuaAvoidSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, c::has_known_size(settings)))
    return 0;
  return c::to_c<double>(skua::keep_clear_range(c::to_cpp(*craft), c::to_cpp(*order), obstacle_speed,
      obstacle_radius, c::grown(settings)));
}

double skua_keep_clear_range_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    double obstacle_speed, double obstacle_radius, const SkuaAvoidSettings* settings) {
  if (!c::all(craft != nullptr, order != nullptr, c::has_known_size(settings)))
    return 0;
  return c::to_c<double>(skua::keep_clear_range_2d(c::to_cpp(*craft), c::to_cpp(*order), obstacle_speed,
      obstacle_radius, c::grown(settings)));
}

SkuaPreview skua_preview_flight(const SkuaCraft* craft, const SkuaPilotMemory* memory,
    SkuaPathPoint* points, int32_t point_count) {
  if (!c::all(craft != nullptr, memory != nullptr, c::is_array(points, point_count)))
    return c::refusal<SkuaPreview>();
  return c::to_c<SkuaPreview>(skua::preview_flight(c::to_cpp(*craft), *c::in_place(memory),
      c::in_place(points), point_count));
}

SkuaPreview skua_preview_flight_2d(const SkuaCraft2D* craft, const SkuaPilotMemory* memory,
    SkuaPathPoint* points, int32_t point_count) {
  if (!c::all(craft != nullptr, memory != nullptr, c::is_array(points, point_count)))
    return c::refusal<SkuaPreview>();
  return c::to_c<SkuaPreview>(skua::preview_flight_2d(c::to_cpp(*craft), *c::in_place(memory),
      c::in_place(points), point_count));
}

SkuaCraft skua_move_craft(const SkuaCraft* craft, const SkuaManoeuvre* manoeuvre, double dt) {
  if (!c::all(craft != nullptr, manoeuvre != nullptr))
    return c::refusal<SkuaCraft>();
  return c::to_c<SkuaCraft>(skua::move_craft(c::to_cpp(*craft), c::to_cpp(*manoeuvre), dt));
}

SkuaCraft2D skua_move_craft_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* manoeuvre, double dt) {
  if (!c::all(craft != nullptr, manoeuvre != nullptr))
    return c::refusal<SkuaCraft2D>();
  return c::to_c<SkuaCraft2D>(skua::move_craft_2d(c::to_cpp(*craft), c::to_cpp(*manoeuvre), dt));
}

SkuaCraft skua_craft_of(const SkuaRigidBody* body, const SkuaShipLimits* limits, SkuaVec3 position,
    SkuaVec3 nose) {
  if (!c::all(body != nullptr, limits != nullptr))
    return c::refusal<SkuaCraft>();
  return c::to_c<SkuaCraft>(skua::craft_of(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(position),
      c::to_cpp(nose)));
}

SkuaCraft2D skua_craft_of_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits, SkuaVec2 position,
    SkuaVec2 nose) {
  if (!c::all(body != nullptr, limits != nullptr))
    return c::refusal<SkuaCraft2D>();
  return c::to_c<SkuaCraft2D>(skua::craft_of_2d(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(position),
      c::to_cpp(nose)));
}

SkuaEffort skua_effort_for(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    const SkuaCraft* craft, const SkuaManoeuvre* manoeuvre, double dt) {
  if (!c::all(body != nullptr, limits != nullptr, craft != nullptr, manoeuvre != nullptr))
    return c::refusal<SkuaEffort>();
  return c::to_c<SkuaEffort>(skua::effort_for(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(*craft),
      c::to_cpp(*manoeuvre), dt));
}

SkuaEffort2D skua_effort_for_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    const SkuaCraft2D* craft, const SkuaManoeuvre2D* manoeuvre, double dt) {
  if (!c::all(body != nullptr, limits != nullptr, craft != nullptr, manoeuvre != nullptr))
    return c::refusal<SkuaEffort2D>();
  return c::to_c<SkuaEffort2D>(skua::effort_for_2d(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(*craft),
      c::to_cpp(*manoeuvre), dt));
}
// NOLINTEND
