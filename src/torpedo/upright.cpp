// hold_upright: rolls a body about its heading, until its up is as near as it can be to the world's.
#include <algorithm>

#include "math/validate.h"
#include "skua/torpedo.h"
#include "skua/vector.h"

namespace skua {

Upright hold_upright(Vec3 heading, Vec3 up, Vec3 world_up, double roll_rate, double dt) {
  constexpr double min_sine_squared = 1e-12;  // below this the nose is vertical, and no roll is level
  const Vec3 nose = is_valid(heading) ? unit(heading) : Vec3{};
  if (nose == Vec3{} || !all_valid(up, world_up) || !all_non_negative(roll_rate, dt)) {
    return {Status::invalid, any_across(unit(nose, {1, 0, 0}))};
  }
  const Vec3 level_up = across(unit(world_up), nose);
  const Vec3 now = unit(across(unit(up), nose), unit(level_up, any_across(nose)));
  const bool vertical = dot(level_up, level_up) < min_sine_squared;
  const double angle = vertical ? 0 : atan2(dot(cross(now, level_up), nose), dot(now, level_up));
  const double roll = roll_rate > 0 ? std::clamp(angle, -roll_rate * dt, roll_rate * dt) : angle;
  return {roll == angle ? Status::ok : Status::limited, rotate(rotation(nose * roll), now),
          all_positive(dt) ? nose * (roll / dt) : Vec3{}};
}

}  // namespace skua
