#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

inline bool is_usable(const VolleySlot& slot) {
  return slot.index >= 0 && slot.index < slot.count && all_non_negative(slot.spread);
}

/// From -1 to 1 across a fan.
inline double place_in_fan(const VolleySlot& slot) {
  return slot.count > 1 ? 2.0 * slot.index / (slot.count - 1) - 1 : 0;
}

/// The unit direction in which a slot lies from the volley's middle.
inline Vec3 slot_side(Vec3 middle, const VolleySlot& slot, const HomingSettings& settings) {
  const Vec3 level = any_across(middle, level_normal(settings));
  if (is_flat(settings)) return place_in_fan(slot) < 0 ? -level : level;
  const Vec2 round = direction_at(2 * pi * slot.index / slot.count);
  return level * round.x + cross(middle, level) * round.y;
}

/// The nearest heading from which the target is still well inside the seeker's cone.
inline Vec3 within_sight(Vec3 heading, Vec3 offset, const HomingSettings& settings) {
  const double widest = 0.85 * settings.cone;
  if (!(widest > 0) || angle_between(heading, offset) <= widest) return heading;
  const Vec3 sight = unit(offset);
  return rotate(rotation(unit(turn_between(sight, heading, level_normal(settings))) * widest), sight);
}

}  // namespace torpedo_detail

Vec3 volley_heading(Vec3 middle, const VolleySlot& slot, const HomingSettings& settings) {
  using namespace torpedo_detail;
  const Vec3 axis = unit(is_valid(middle) ? middle : Vec3{}, {1, 0, 0});
  if (!is_usable(slot) || !all_valid(settings.world_up, settings.plane_normal) || slot.count == 1)
    return axis;
  const double angle = slot.spread * (is_flat(settings) ? std::fabs(place_in_fan(slot)) : 1);
  return axis * cos(angle) + slot_side(axis, slot, settings) * sin(angle);
}

// An arc that meets its chord at an angle a is longer than it by a / sin(a). Holding the target that far off
// the nose uses up the spare distance exactly; holding it further off uses it sooner, on a wider path.
Steer arrive_together(const Chaser& chaser, const HomingTarget& target, const Steer& steer,
                      const VolleySlot& slot, double time_to_go, double dt, const HomingSettings& settings) {
  using namespace torpedo_detail;
  if (!is_usable(chaser) || !is_usable(target) || !is_usable(steer) || !is_usable(slot) ||
      !all_valid(time_to_go, settings.world_up, settings.plane_normal) ||
      !all_non_negative(dt, settings.max_speed)) {
    return failed_steer(chaser, dt, settings);
  }
  const double slack = time_to_go - steer.time_to_go;
  if (slack <= dt || !all_positive(dt, chaser.speed, chaser.turn_rate)) return steer;
  const Vec3 offset = target.position + target.velocity * time_to_go - chaser.position;
  const double flight = length(offset) / std::max(chaser.speed, settings.max_speed);
  if (flight >= time_to_go) return steer;
  // Held at the cone's edge it spirals in, and must leave off while it can still turn onto the target.
  const Vec3 line = target.position - chaser.position;
  if (settings.cone > 0 && length(line) * chaser.turn_rate < 2.6 * chaser.speed) return steer;
  const double spare = 1 - flight / time_to_go;
  const double arc_angle = std::sqrt(6 * spare) * (1 + 0.28 * spare);
  const double eagerness = is_flat(settings) ? 1.1 + 0.9 * std::fabs(place_in_fan(slot)) : 1.3;
  // No further off than it could turn back from, with the target outside its turning circle.
  const double room = flight * chaser.turn_rate / 2.6;
  const double angle = std::min({arc_angle * eagerness, room < 1 ? room : pi, 2.0});
  const Vec3 sight = unit(offset, unit(chaser.heading));
  const Vec3 side = unit(across(unit(chaser.heading), sight) + slot_side(sight, slot, settings) * 0.05);
  const Vec3 wide = within_sight(sight * cos(angle) + side * sin(angle), line, settings);
  const Vec3 turn = turn_between(unit(chaser.heading), wide, level_normal(settings));
  const double spin_up = settings.turn_acceleration > 0 ? chaser.turn_rate / settings.turn_acceleration : 0;
  Steer changed = overruled(
      chaser, steer, unit(turn) * std::min(length(turn) / (dt + spin_up), chaser.turn_rate), dt, settings);
  changed.time_to_go = time_to_go;
  return changed;
}

}  // namespace skua
