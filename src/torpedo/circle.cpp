// circle_target(): vector field guidance. In the target's frame, the chaser heads along the circle, turned
// towards it by atan(distance from the circle / turning radius). It steers for where that field will point a
// moment from now, which supplies the steady turn that the circle needs.
#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {

Steer circle_target(const Chaser& chaser, const HomingTarget& target, double range, double dt,
                    const HomingSettings& settings) {
  using namespace torpedo_detail;
  constexpr double radius_margin_ratio = 1.2;  // Leaves some turn rate for corrections.
  constexpr double response_angle = 0.4;       // Radians of hard turn in the moment that it looks ahead.
  if (!is_valid_chaser(chaser) || !is_valid_target(target) ||
      !all_non_negative(range, dt, settings.command_delay) ||
      !all_valid(settings.world_up, settings.plane_normal))
    return invalid_steer(chaser, dt, settings);
  if (!all_positive(chaser.turn_rate, chaser.speed)) return steer_by(chaser, {}, dt, settings);
  const Vec3 heading = unit(chaser.heading);
  const double speed = chaser.speed;
  const double response =
      response_angle / chaser.turn_rate + dt + 2 * settings.command_delay + spin_up_time(chaser, settings);
  const Vec3 velocity = velocity_of(chaser) - target.velocity;
  const Vec3 offset = chaser.position - target.position + velocity * response;

  // It keeps going round the way that it is going, and level if the settings say what that is.
  const Vec3 present_axis = cross(unit(offset), unit(velocity, heading));
  Vec3 axis = unit(level_normal(settings), unit(present_axis, any_across(heading)));
  if (dot(axis, present_axis) < 0) axis = -axis;

  // Going against the target's motion, its relative speed is the sum of both speeds.
  const double fastest = speed + length(target.velocity);
  const double least_range = radius_margin_ratio * fastest * fastest / (speed * chaser.turn_rate);
  const Vec3 outward = unit(across(offset, axis), any_across(axis));
  const Vec3 way = unit(cross(axis, outward) * least_range + outward * std::max(range, least_range) - offset);
  // The relative speed s for which |target velocity + s way| is the chaser's speed.
  const double along = dot(target.velocity, way);
  const double discriminant = along * along + speed * speed - dot(target.velocity, target.velocity);
  const bool keeps_up = length(target.velocity) < speed;
  const Vec3 course =
      keeps_up ? target.velocity + way * (std::sqrt(std::max(discriminant, 0.0)) - along) : -offset;

  Steer steer = steer_by(chaser, turn_between(heading, unit(course, heading), axis) / response, dt, settings);
  if (steer.status == Status::invalid) return steer;
  steer.aim_point = target.position;
  steer.status = range < least_range ? Status::limited : Status::ok;
  if (!keeps_up) steer.status = Status::unreachable;
  return steer;
}

}  // namespace skua
