// Keeps an evader between a floor and a ceiling, and within a pitch limit.
//
// To level out from a pitch p on a circle of radius R takes a height of R (1 - cos p). So with a height h to
// spare, the steepest pitch that is safe has cos p = 1 - h / R.
#pragma once

#include <algorithm>

#include "math/validate.h"
#include "skua/evade.h"

namespace skua::evade_detail {

struct Airspace {
  Vec3 up;  ///< Unit.
  double room_above;
  double room_below;
  double max_sine;   ///< Of its pitch.
  double curvature;  ///< Of the turn that levels it out.
  bool has_limits;

  /// Positions are measured from where the evader is now.
  Airspace(const Evader& evader, const DodgeSettings& settings) : up(unit(settings.world_up)) {
    constexpr double radius_margin = 1.25;  // Plans on a wider circle than it can fly, to allow for the step.
    const double height = dot(evader.position, up);
    room_above = settings.has_ceiling ? settings.ceiling - evader.radius - height : max_input;
    room_below = settings.has_floor ? height - evader.radius - settings.floor : max_input;
    max_sine = settings.max_pitch > 0 && settings.max_pitch < pi / 2 ? sin(settings.max_pitch) : 1;
    curvature = evader.turn_rate / std::max(length(evader.velocity) * radius_margin, 1 / max_input);
    has_limits = up != Vec3{} && (settings.has_floor || settings.has_ceiling || max_sine < 1);
  }

  /// The unit course nearest to `course` that is allowed at a position.
  [[nodiscard]] Vec3 allowed(Vec3 course, Vec3 position) const {
    const double risen = dot(position, up);
    const double sine = dot(course, up);
    const double most = steepest_sine(room_above - risen);
    const double limited = std::min(std::max(sine, -steepest_sine(room_below + risen)), most);
    if (limited == sine) return course;
    return unit(course - up * sine, any_across(up)) * std::sqrt(1 - limited * limited) + up * limited;
  }

  /// Negative if it is beyond the limit, and must come back.
  [[nodiscard]] double steepest_sine(double room) const {
    const double cosine = 1 - std::min(std::fabs(room) * curvature, 1.0);
    return std::copysign(std::min(std::sqrt(1 - cosine * cosine), max_sine), room);
  }
};

}  // namespace skua::evade_detail
