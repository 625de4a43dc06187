#include "pilot/convert_2d.h"

#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The unit vector at an angle. An invalid angle gives an invalid vector, which the 3D functions reject.
Vec3 heading_from_angle(double angle) {
  return is_valid(angle) ? vec3(direction_at(angle)) : Vec3{angle, 0, 0};
}

}  // namespace
}  // namespace pilot_detail

Craft to_3d(const Craft2D& craft) {
  return {.position = vec3(craft.position),
          .velocity = vec3(craft.velocity),
          .heading = pilot_detail::heading_from_angle(craft.angle),
          .acceleration = craft.acceleration,
          .turn_rate = craft.turn_rate,
          .turn_acceleration = craft.turn_acceleration,
          .angular_velocity = {0, 0, craft.angular_velocity},
          .reverse_acceleration = craft.reverse_acceleration,
          .side_acceleration = craft.side_acceleration,
          .max_speed = craft.max_speed,
          .drag = craft.drag,
          .light_speed = craft.light_speed,
          .radius = craft.radius,
          .gravity = vec3(craft.gravity),
          .up = {0, 0, 1},
          .plane_normal = {0, 0, 1},
          .nose = craft.nose_angle == 0 ? Vec3{1, 0, 0} : pilot_detail::heading_from_angle(craft.nose_angle),
          .turn_lag = craft.turn_lag,
          .world_size = vec3(craft.world_size),
          .engine_lag = craft.engine_lag,
          .command_delay = craft.command_delay,
          .turn_coupling = craft.turn_coupling,
          .delta_v = craft.delta_v};
}

Goal to_3d(const Goal2D& goal) {
  return {vec3(goal.position), vec3(goal.velocity), vec3(goal.acceleration), goal.radius};
}

Manoeuvre to_3d(const Manoeuvre2D& manoeuvre) {
  return {.status = manoeuvre.status,
          .phase = manoeuvre.phase,
          .arrived = manoeuvre.arrived,
          .facing = pilot_detail::heading_from_angle(manoeuvre.facing_angle),
          .heading = pilot_detail::heading_from_angle(manoeuvre.angle),
          .angular_velocity = {0, 0, manoeuvre.angular_velocity},
          .throttle = manoeuvre.throttle,
          .thrust = vec3(manoeuvre.thrust),
          .time_to_go = manoeuvre.time_to_go,
          .first_burn = manoeuvre.first_burn,
          .second_burn = manoeuvre.second_burn,
          .index = manoeuvre.index,
          .obstacle = manoeuvre.obstacle,
          .collision_warning = manoeuvre.collision_warning,
          .stuck = manoeuvre.stuck,
          .command_delay = manoeuvre.command_delay,
          .thrust_gain = manoeuvre.thrust_gain,
          .turn_gain = manoeuvre.turn_gain,
          .hold_time = manoeuvre.hold_time,
          .turn_rate = manoeuvre.turn_rate,
          .delta_v = manoeuvre.delta_v};
}

Manoeuvre2D to_2d(const Manoeuvre& manoeuvre) {
  return {.status = manoeuvre.status,
          .phase = manoeuvre.phase,
          .arrived = manoeuvre.arrived,
          .facing_angle = angle_of(vec2(manoeuvre.facing)),
          .angle = angle_of(vec2(manoeuvre.heading)),
          .angular_velocity = manoeuvre.angular_velocity.z,
          .throttle = manoeuvre.throttle,
          .thrust = vec2(manoeuvre.thrust),
          .time_to_go = manoeuvre.time_to_go,
          .first_burn = manoeuvre.first_burn,
          .second_burn = manoeuvre.second_burn,
          .index = manoeuvre.index,
          .obstacle = manoeuvre.obstacle,
          .collision_warning = manoeuvre.collision_warning,
          .stuck = manoeuvre.stuck,
          .command_delay = manoeuvre.command_delay,
          .thrust_gain = manoeuvre.thrust_gain,
          .turn_gain = manoeuvre.turn_gain,
          .hold_time = manoeuvre.hold_time,
          .turn_rate = manoeuvre.turn_rate,
          .delta_v = manoeuvre.delta_v};
}

}  // namespace skua
