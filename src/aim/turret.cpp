// slew_turret: moves yaw and pitch independently towards a direction, each at its own rate and within its
// stops.
//
// Yaw is measured here from the middle of the turret's arc. The forbidden sector then lies around ±pi, and
// moving linearly from one angle to another never crosses it.
#include <algorithm>
#include <cmath>

#include "math/validate.h"
#include "skua/aim.h"
#include "skua/vector.h"

namespace skua {
namespace aim_detail {
namespace {

/// Radians. Covers the rounding of an angle, so that a tolerance of 0 can be met and a whole turn has no
/// stops.
constexpr double angle_epsilon = 1e-12;

/// One axis of a turret after a step.
struct AxisStep {
  double angle = 0;
  double time_to_go = 0;
};

AxisStep slew(double from, double to, double rate, double dt) {
  const double remaining = std::fabs(to - from) - rate * dt;
  if (rate == 0 || remaining <= 0) return {to};
  return {from + std::copysign(rate * dt, to - from), std::min(remaining / rate, max_double)};
}

bool is_valid_turret(const Turret& turret) {
  constexpr double min_axes_sine = 1e-9;  // below this, `forward` is along `up`
  return all_valid(turret.forward, turret.up, turret.yaw, turret.pitch, turret.min_yaw, turret.max_yaw) &&
         all_non_negative(turret.yaw_rate, turret.pitch_rate, turret.angle_tolerance) &&
         length(cross(unit(turret.forward), unit(turret.up))) > min_axes_sine &&
         turret.min_yaw <= turret.max_yaw && -pi / 2 <= turret.min_pitch &&
         turret.min_pitch <= turret.max_pitch && turret.max_pitch <= pi / 2;
}

}  // namespace
}  // namespace aim_detail

TurretStep slew_turret(const Turret& turret, Vec3 direction, double dt) {
  using namespace aim_detail;
  if (!is_valid_turret(turret) || !all_positive(length(direction)) || !all_non_negative(dt)) return {};
  const Vec3 up = unit(turret.up);
  const Vec3 forward = unit(across(unit(turret.forward), up));
  const Vec3 side = cross(up, forward);
  const double middle = (turret.min_yaw + turret.max_yaw) / 2;
  const double half_arc = (turret.max_yaw - turret.min_yaw) / 2;
  const auto barrel = [&](double yaw, double pitch) {
    return (forward * cos(middle + yaw) + side * sin(middle + yaw)) * cos(pitch) + up * sin(pitch);
  };

  const Vec3 wanted = unit(direction);
  const Vec2 level{dot(wanted, forward), dot(wanted, side)};
  const double yaw_now = wrap_angle(turret.yaw - middle);
  const bool overhead = length(level) < angle_epsilon;
  const double wanted_yaw = overhead ? yaw_now : wrap_angle(angle_of(level) - middle);
  const double wanted_pitch = atan2(dot(wanted, up), length(level));
  const bool has_stops = half_arc < pi * (1 - angle_epsilon);
  const double goal_yaw =
      has_stops ? std::clamp(wanted_yaw, -half_arc, half_arc) : yaw_now + wrap_angle(wanted_yaw - yaw_now);
  const double goal_pitch = std::clamp(wanted_pitch, turret.min_pitch, turret.max_pitch);

  const AxisStep yaw = slew(yaw_now, goal_yaw, turret.yaw_rate, dt);
  const AxisStep pitch = slew(wrap_angle(turret.pitch), goal_pitch, turret.pitch_rate, dt);
  const double tolerance = turret.angle_tolerance + angle_epsilon;
  TurretStep step{Status::ok, middle + wrap_angle(yaw.angle), pitch.angle, barrel(yaw.angle, pitch.angle)};
  step.on_target = angle_between(step.direction, wanted) <= tolerance;
  step.time_to_go = std::max(yaw.time_to_go, pitch.time_to_go);
  if (!step.on_target) {
    const bool within_arcs = angle_between(barrel(goal_yaw, goal_pitch), wanted) <= tolerance;
    step.status = within_arcs ? Status::limited : Status::unreachable;
  }
  return step;
}

}  // namespace skua
