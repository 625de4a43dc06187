// How long an attacker needs to hit a target: its wait or its turn, and then the shot's flight.
#pragma once

#include <algorithm>

#include "math/validate.h"
#include "skua/assign.h"

namespace skua::assign_detail {

/// An attacker, with what is the same for all its targets worked out once.
class Reach {
 public:
  Reach() = default;
  explicit Reach(const Attacker& attacker)
      : position_(attacker.position),
        speed_(attacker.speed),
        ready_time_(attacker.ready_time),
        heading_(unit(attacker.heading)),
        arc_axis_(unit(attacker.arc_axis)),
        min_arc_cosine_(arc_axis_ == Vec3{} || attacker.cone >= pi ? -2 : cos(attacker.cone)),
        seconds_per_radian_(all_positive(attacker.turn_rate) ? 1 / attacker.turn_rate : 0),
        range_(attacker.range > 0 ? attacker.range : max_double) {}

  /// Seconds until the hit, or -1 if there can be none. The lead is taken from where the target is now.
  [[nodiscard]] double time_to_hit(const AssignTarget& target) const {
    const Vec3 offset = target.position - position_;
    const double range_squared = dot(offset, offset);
    const double speed = speed_;
    double flight = 0;
    double distance = 0;
    if (speed > 0) {
      // The least positive root of |offset + velocity t| = speed t, in the form that does not cancel.
      const double opening = dot(offset, target.velocity);
      const double discriminant =
          opening * opening + (speed * speed - dot(target.velocity, target.velocity)) * range_squared;
      if (!(discriminant >= 0)) return -1;
      const double divisor = std::sqrt(discriminant) - opening;
      if (!(divisor > 0)) return range_squared > 0 ? -1 : ready_time_;
      flight = range_squared / divisor;
      distance = speed * flight;
    } else {
      distance = std::sqrt(range_squared);
    }
    const Vec3 point = offset + target.velocity * flight;
    if (!(distance <= range_) || dot(point, arc_axis_) < min_arc_cosine_ * distance) return -1;
    const double cosine = distance > 0 ? dot(point, heading_) / distance : 1;
    const double time = std::max(angle_of_cosine(cosine) * seconds_per_radian_, ready_time_) + flight;
    return time <= (target.time_left > 0 ? target.time_left : max_input) ? time : -1;
  }

 private:
  /// The arccosine, within 1e-4 (Abramowitz and Stegun, 4.4.45).
  static double angle_of_cosine(double cosine) {
    const double x = std::min(std::fabs(cosine), 1.0);
    const double angle = std::sqrt(1 - x) * (1.5707288 + x * (-0.2121144 + x * (0.0742610 - x * 0.0187293)));
    return pi / 2 - std::copysign(pi / 2 - angle, cosine);
  }

  Vec3 position_;
  double speed_ = 0;
  double ready_time_ = 0;
  Vec3 heading_;
  Vec3 arc_axis_;
  double min_arc_cosine_ = 0;
  double seconds_per_radian_ = 0;
  double range_ = 0;
};

}  // namespace skua::assign_detail
