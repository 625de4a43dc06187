// Generated from the C++ headers by ./dev bindings. Do not edit.
// clang-format off
// NOLINTBEGIN
#include "attitude_fields.h"

namespace c = skua::c_detail;

SkuaRigidBody skua_rigid_body_defaults() { return c::defaults<SkuaRigidBody>(); }
SkuaRigidBody2D skua_rigid_body_2d_defaults() { return c::defaults<SkuaRigidBody2D>(); }
SkuaEffort skua_effort_defaults() { return c::defaults<SkuaEffort>(); }
SkuaEffort2D skua_effort_2d_defaults() { return c::defaults<SkuaEffort2D>(); }
void skua_turn_settings_init(SkuaTurnSettings* value, uint32_t size) { c::write_defaults(value, size); }
void skua_stick_settings_init(SkuaStickSettings* value, uint32_t size) { c::write_defaults(value, size); }

SkuaEffort skua_turn_to(const SkuaRigidBody* body, const SkuaShipLimits* limits, SkuaQuat attitude,
    SkuaVec3 angular_velocity, double dt, const SkuaTurnSettings* settings) {
  if (!c::all(body != nullptr, limits != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaEffort>();
  return c::to_c<SkuaEffort>(skua::turn_to(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(attitude),
      c::to_cpp(angular_velocity), dt, c::grown(settings)));
}

SkuaEffort2D skua_turn_to_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits, double angle,
    double angular_velocity, double dt, const SkuaTurnSettings* settings) {
  if (!c::all(body != nullptr, limits != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaEffort2D>();
  return c::to_c<SkuaEffort2D>(skua::turn_to_2d(c::to_cpp(*body), c::to_cpp(*limits), angle,
      angular_velocity, dt, c::grown(settings)));
}

SkuaEffort skua_point_along(const SkuaRigidBody* body, const SkuaShipLimits* limits, SkuaVec3 axis,
    SkuaVec3 direction, SkuaVec3 angular_velocity, double dt, const SkuaTurnSettings* settings) {
  if (!c::all(body != nullptr, limits != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaEffort>();
  return c::to_c<SkuaEffort>(skua::point_along(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(axis),
      c::to_cpp(direction), c::to_cpp(angular_velocity), dt, c::grown(settings)));
}

SkuaEffort skua_follow_stick(const SkuaRigidBody* body, const SkuaShipLimits* limits, SkuaVec3 move,
    SkuaVec3 turn, double dt, const SkuaStickSettings* settings) {
  if (!c::all(body != nullptr, limits != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaEffort>();
  return c::to_c<SkuaEffort>(skua::follow_stick(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(move),
      c::to_cpp(turn), dt, c::grown(settings)));
}

SkuaEffort2D skua_follow_stick_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    SkuaVec2 move, double turn, double dt, const SkuaStickSettings* settings) {
  if (!c::all(body != nullptr, limits != nullptr, c::has_known_size(settings)))
    return c::refusal<SkuaEffort2D>();
  return c::to_c<SkuaEffort2D>(skua::follow_stick_2d(c::to_cpp(*body), c::to_cpp(*limits), c::to_cpp(move),
      turn, dt, c::grown(settings)));
}
// NOLINTEND
