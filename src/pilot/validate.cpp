#include "pilot/validate.h"

#include <initializer_list>

#include "skua/vector.h"

namespace skua {
namespace pilot_detail {
namespace {

bool has_valid_controls(const Manoeuvre& manoeuvre) {
  return all_valid(manoeuvre.facing, manoeuvre.up, manoeuvre.heading, manoeuvre.angular_velocity,
                   manoeuvre.throttle, manoeuvre.thrust);
}

void zero_if_not_finite(double& number) { number = std::isfinite(number) ? number : 0; }
void zero_if_not_finite(Vec2& v) {
  for (double* part : {&v.x, &v.y}) zero_if_not_finite(*part);
}
void zero_if_not_finite(Vec3& v) {
  for (double* part : {&v.x, &v.y, &v.z}) zero_if_not_finite(*part);
}

template <typename... Fields>
void make_finite(Fields&... fields) {
  (zero_if_not_finite(fields), ...);
}

/// Covers the fields that Craft and Craft2D share.
template <typename AnyCraft>
void make_shared_fields_finite(AnyCraft& craft) {
  make_finite(craft.position, craft.velocity, craft.acceleration, craft.turn_rate, craft.turn_acceleration,
              craft.angular_velocity, craft.reverse_acceleration, craft.side_acceleration, craft.max_speed,
              craft.drag, craft.light_speed, craft.radius, craft.gravity, craft.turn_lag, craft.world_size,
              craft.engine_lag, craft.command_delay, craft.turn_coupling, craft.delta_v);
}

}  // namespace
}  // namespace pilot_detail

bool is_valid_craft(const Craft& craft, double dt) {
  return all_valid(craft.position, craft.velocity, craft.heading, craft.angular_velocity, craft.gravity,
                   craft.up, craft.plane_normal, craft.nose, craft.delta_v) &&
         all_positive(dt, length(craft.heading), length(craft.nose)) &&
         all_non_negative(craft.acceleration, craft.turn_rate, craft.turn_acceleration,
                          craft.reverse_acceleration, craft.side_acceleration, craft.max_speed, craft.drag,
                          craft.light_speed, craft.radius, craft.turn_lag, craft.engine_lag,
                          craft.command_delay, craft.turn_coupling, craft.world_size.x, craft.world_size.y,
                          craft.world_size.z);
}

bool is_valid_manoeuvre(const Manoeuvre& manoeuvre) {
  const Burn& first = manoeuvre.first_burn;
  const Burn& second = manoeuvre.second_burn;
  return pilot_detail::has_valid_controls(manoeuvre) &&
         is_valid_enum(manoeuvre.phase, PilotPhase::avoiding) &&
         all_non_negative(manoeuvre.command_delay, manoeuvre.thrust_gain, manoeuvre.turn_gain,
                          manoeuvre.hold_time, manoeuvre.turn_rate, manoeuvre.delta_v) &&
         all_valid(manoeuvre.status, manoeuvre.time_to_go, first.start, first.duration, first.change,
                   second.start, second.duration, second.change);
}

bool is_valid_goal(const Goal& goal) {
  return all_valid(goal.position, goal.velocity, goal.acceleration) && all_non_negative(goal.radius);
}

bool is_valid_approach(const ApproachSettings& settings) {
  return all_positive(settings.distance, settings.speed) &&
         all_non_negative(settings.closing_speed, settings.clearance) && is_valid(settings.heading) &&
         is_valid_enum(settings.method, PilotMethod::classic);
}

Manoeuvre invalid_manoeuvre(const Craft& craft) {
  const Vec3 heading = is_valid(craft.heading) ? unit(craft.heading, {1, 0, 0}) : Vec3{1, 0, 0};
  return {.status = Status::invalid, .facing = heading, .heading = heading};
}

Craft invalid_craft(Craft craft) {
  pilot_detail::make_shared_fields_finite(craft);
  pilot_detail::make_finite(craft.heading, craft.up, craft.plane_normal, craft.nose);
  return craft;
}

Craft2D invalid_craft(Craft2D craft) {
  pilot_detail::make_shared_fields_finite(craft);
  pilot_detail::make_finite(craft.angle, craft.nose_angle);
  return craft;
}

Manoeuvre sanitise_manoeuvre(const Craft& craft, Manoeuvre manoeuvre) {
  if (!pilot_detail::has_valid_controls(manoeuvre)) return invalid_manoeuvre(craft);
  if (!all_non_negative(manoeuvre.time_to_go)) manoeuvre.time_to_go = max_input;
  for (double* number : {&manoeuvre.command_delay, &manoeuvre.thrust_gain, &manoeuvre.turn_gain,
                         &manoeuvre.hold_time, &manoeuvre.turn_rate, &manoeuvre.delta_v}) {
    if (!all_non_negative(*number)) *number = 0;
  }
  for (Burn* burn : {&manoeuvre.first_burn, &manoeuvre.second_burn}) {
    if (!all_non_negative(burn->start, burn->duration) || !is_valid(burn->change)) *burn = {};
  }
  return manoeuvre;
}

}  // namespace skua
