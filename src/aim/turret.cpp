#include <algorithm>
#include <cmath>

#include "math/validate.h"
#include "skua/aim.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

/// One axis of a turret after a step.
struct Slewed {
  double angle = 0;
  double time_to_go = 0;
};

Slewed slew(double from, double to, double rate, double dt) {
  const double left = std::fabs(to - from) - rate * dt;
  if (rate == 0 || left <= 0) return {to};
  return {from + std::copysign(rate * dt, to - from), std::min(left / rate, max_double)};
}

bool is_usable(const Turret& turret) {
  return all_valid(turret.forward, turret.up, turret.yaw, turret.pitch, turret.min_yaw, turret.max_yaw) &&
         all_non_negative(turret.yaw_rate, turret.pitch_rate, turret.angle_tolerance) &&
         length(cross(unit(turret.forward), unit(turret.up))) > 1e-9 && turret.min_yaw <= turret.max_yaw &&
         -pi / 2 <= turret.min_pitch && turret.min_pitch <= turret.max_pitch && turret.max_pitch <= pi / 2;
}

}  // namespace
}  // namespace aim_detail

// Yaw is measured from the middle of the arc, so that the gap lies at plus and minus pi and the straight
// way between two angles never crosses it.
TurretStep slew_turret(const Turret& turret, Vec3 direction, double dt) {
  using namespace aim_detail;
  if (!is_usable(turret) || !all_positive(length(direction)) || !all_non_negative(dt)) return {};
  const Vec3 up = unit(turret.up);
  const Vec3 forward = unit(across(unit(turret.forward), up));
  const Vec3 side = cross(up, forward);
  const double middle = (turret.min_yaw + turret.max_yaw) / 2;
  const double half_arc = (turret.max_yaw - turret.min_yaw) / 2;
  const auto barrel = [&](double yaw, double pitch) {
    return (forward * cos(middle + yaw) + side * sin(middle + yaw)) * cos(pitch) + up * sin(pitch);
  };

  const Vec3 asked = unit(direction);
  const Vec2 level{dot(asked, forward), dot(asked, side)};
  const double yaw_now = wrap_angle(turret.yaw - middle);
  const bool overhead = length(level) < 1e-12;
  const double asked_yaw = overhead ? yaw_now : wrap_angle(angle_of(level) - middle);
  const double asked_pitch = atan2(dot(asked, up), length(level));
  const bool has_stops = half_arc < pi * (1 - 1e-12);
  const double goal_yaw =
      has_stops ? std::clamp(asked_yaw, -half_arc, half_arc) : yaw_now + wrap_angle(asked_yaw - yaw_now);
  const double goal_pitch = std::clamp(asked_pitch, turret.min_pitch, turret.max_pitch);

  const Slewed yaw = slew(yaw_now, goal_yaw, turret.yaw_rate, dt);
  const Slewed pitch = slew(wrap_angle(turret.pitch), goal_pitch, turret.pitch_rate, dt);
  const double tolerance =
      turret.angle_tolerance + 1e-12;  // So that a tolerance of 0 can be met despite rounding.
  TurretStep step{Status::ok, middle + wrap_angle(yaw.angle), pitch.angle, barrel(yaw.angle, pitch.angle)};
  step.on_target = angle_between(step.direction, asked) <= tolerance;
  step.time_to_go = std::max(yaw.time_to_go, pitch.time_to_go);
  if (!step.on_target) {
    const bool bears = angle_between(barrel(goal_yaw, goal_pitch), asked) <= tolerance;
    step.status = bears ? Status::limited : Status::unreachable;
  }
  return step;
}

}  // namespace skua
