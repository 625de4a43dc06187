// Volleys: launch headings, and impact-time control, which lengthens a path so that it ends at a given time.
//
// A circular arc that leaves its chord at the angle a is longer than the chord by a / sin a. If the straight
// flight leaves a fraction s of the time spare, the arc that uses it all up has sin a / a = 1 - s, so a is
// about sqrt(6 s). The chaser holds the target at least that far off its nose, and works the angle out again
// each tick. A larger angle uses the spare time sooner, on a wider path.
#include "skua/torpedo.h"
#include "torpedo/steering.h"

namespace skua {
namespace torpedo_detail {

/// The next term of that series, fitted to hold up to large s: a = sqrt(6 s) (1 + arc_correction s).
constexpr double arc_correction = 0.28;

/// Factors on that angle. Above 1, so that the path straightens before the hit. The outer slots of a fan
/// swing wider than the inner ones, so that their paths do not cross.
constexpr double widening_in_cone = 1.3;
constexpr double widening_in_fan = 1.1;
constexpr double extra_widening_at_fan_edge = 0.9;

/// Radians. Further off than this the chaser would be flying away from its target.
constexpr double max_detour_angle = 2.0;

/// Turning radii. Nearer than this, a detour could put the target inside the turning circle, whose diameter
/// is 2.
constexpr double min_detour_range = 2.6;

/// A small bias towards the slot's own side, which decides the way to swing when the chaser points at its
/// target.
constexpr double side_bias = 0.05;

/// The fraction of the seeker's cone that a detour may use, so that the target does not flicker at its edge.
constexpr double usable_cone_fraction = 0.85;

inline bool is_valid_slot(const VolleySlot& slot) {
  return slot.index >= 0 && slot.index < slot.count && all_non_negative(slot.spread);
}

/// From -1 to 1 across a fan.
inline double place_in_fan(const VolleySlot& slot) {
  return slot.count > 1 ? 2.0 * slot.index / (slot.count - 1) - 1 : 0;
}

/// The unit direction in which a slot lies from the volley's middle.
inline Vec3 slot_side(Vec3 middle, const VolleySlot& slot, const HomingSettings& settings) {
  const Vec3 level = any_across(middle, level_normal(settings));
  if (is_planar(settings)) return place_in_fan(slot) < 0 ? -level : level;
  const Vec2 around = direction_at(2 * pi * slot.index / slot.count);
  return level * around.x + cross(middle, level) * around.y;
}

/// The nearest heading from which the target is still well inside the seeker's cone.
inline Vec3 clamp_to_cone(Vec3 heading, Vec3 offset, const HomingSettings& settings) {
  const double max_angle = usable_cone_fraction * settings.cone;
  if (!(max_angle > 0) || angle_between(heading, offset) <= max_angle) return heading;
  const Vec3 sight = unit(offset);
  return rotate(rotation(unit(turn_between(sight, heading, level_normal(settings))) * max_angle), sight);
}

/// How far off its nose to hold the target, given the seconds that the straight flight would take.
inline double detour_angle(double direct_time, double time_to_go, double turn_rate, const VolleySlot& slot,
                           const HomingSettings& settings) {
  const double spare = 1 - direct_time / time_to_go;
  const double arc_angle = std::sqrt(6 * spare) * (1 + arc_correction * spare);
  const double widening = is_planar(settings)
                              ? widening_in_fan + extra_widening_at_fan_edge * std::fabs(place_in_fan(slot))
                              : widening_in_cone;
  // Close in, the angle shrinks with the range, so that the chaser can still turn back.
  const double range_ratio = direct_time * turn_rate / min_detour_range;
  return std::min({arc_angle * widening, range_ratio < 1 ? range_ratio : pi, max_detour_angle});
}

}  // namespace torpedo_detail

Vec3 volley_heading(Vec3 middle, const VolleySlot& slot, const HomingSettings& settings) {
  using namespace torpedo_detail;
  const Vec3 axis = unit(is_valid(middle) ? middle : Vec3{}, {1, 0, 0});
  if (!is_valid_slot(slot) || !all_valid(settings.world_up, settings.plane_normal) || slot.count == 1)
    return axis;
  const double angle = slot.spread * (is_planar(settings) ? std::fabs(place_in_fan(slot)) : 1);
  return axis * cos(angle) + slot_side(axis, slot, settings) * sin(angle);
}

Steer arrive_together(const Chaser& chaser, const HomingTarget& target, const Steer& steer,
                      const VolleySlot& slot, double time_to_go, double dt, const HomingSettings& settings) {
  using namespace torpedo_detail;
  if (!is_valid_chaser(chaser) || !is_valid_target(target) || !is_valid_steer(steer) ||
      !is_valid_slot(slot) || !all_valid(time_to_go, settings.world_up, settings.plane_normal) ||
      !all_non_negative(dt, settings.max_speed)) {
    return invalid_steer(chaser, dt, settings);
  }
  const double slack = time_to_go - steer.time_to_go;
  if (slack <= dt || !all_positive(dt, chaser.speed, chaser.turn_rate)) return steer;
  const Vec3 to_impact = target.position + target.velocity * time_to_go - chaser.position;
  const double direct_time = length(to_impact) / std::max(chaser.speed, settings.max_speed);
  if (direct_time >= time_to_go) return steer;
  // With the target held at the cone's edge the chaser spirals in, and must stop while it can still turn onto
  // it.
  const Vec3 to_target = target.position - chaser.position;
  if (settings.cone > 0 && length(to_target) * chaser.turn_rate < min_detour_range * chaser.speed)
    return steer;

  const double angle = detour_angle(direct_time, time_to_go, chaser.turn_rate, slot, settings);
  const Vec3 heading = unit(chaser.heading);
  const Vec3 sight = unit(to_impact, heading);
  const Vec3 side = unit(across(heading, sight) + slot_side(sight, slot, settings) * side_bias);
  const Vec3 wanted = clamp_to_cone(sight * cos(angle) + side * sin(angle), to_target, settings);
  const Vec3 turn = turn_between(heading, wanted, level_normal(settings));
  const double rate = std::min(length(turn) / (dt + spin_up_time(chaser, settings)), chaser.turn_rate);
  Steer changed = with_turn(chaser, steer, unit(turn) * rate, dt, settings);
  changed.time_to_go = time_to_go;
  return changed;
}

}  // namespace skua
