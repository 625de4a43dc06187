// The orders that are a single leg: intercept(), rendezvous(), arrive() and follow().
#include "avoid/margins.h"
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

/// A leg that stops near a goal. The ship must end in the shell between `min_distance` from the goal's centre
/// and the settings' distance, so the leg ends in the middle of that shell.
Leg leg_to_stop(const Goal& goal, double min_distance, const ApproachSettings& settings) {
  constexpr double fallback_shell_ratio = 1.25;  // Outer over inner radius, if the settings leave no shell.
  const double max_distance =
      settings.distance > min_distance ? settings.distance : min_distance * fallback_shell_ratio;
  const bool has_shell = min_distance > 0;
  return {.goal = goal,
          .standoff = has_shell ? (min_distance + max_distance) / 2 : 0,
          .tolerance = has_shell ? (max_distance - min_distance) / 2 : max_distance,
          .speed_tolerance = settings.speed,
          .max_speed = settings.closing_speed,
          .heading = unit(settings.heading)};
}

/// From the goal to the point where the ship's line of sight touches a sphere of this radius about it, on the
/// side that the ship is already passing.
Vec3 tangent_offset(const ShipModel& ship, const Goal& goal, double radius) {
  constexpr double min_sine = 1e-6;  // Nearer to head-on than this, the side is only rounding error.
  const Vec3 offset = ship.offset_to(goal.position);
  const Vec3 course = unit(ship.craft.velocity - goal.velocity, unit(offset, ship.heading));
  const Vec3 line_of_sight = unit(offset, course);
  const Vec3 lateral = across(course, line_of_sight);
  const Vec3 side = length(lateral) > min_sine ? unit(lateral) : any_across(line_of_sight, ship.plane_normal);
  const double sine = std::min(radius / length(offset), 1.0);
  return (side * std::sqrt(1 - sine * sine) - line_of_sight * sine) * radius;
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre intercept(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                    const ApproachSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(goal) || !is_valid_approach(settings))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const double contact_distance = craft.radius + goal.radius;
  Leg leg{.goal = goal,
          .tolerance = std::max(settings.distance, contact_distance),
          .max_speed = settings.closing_speed,
          .end_speed = any_speed,
          .heading = unit(settings.heading)};
  if (settings.clearance > 0) {
    // A fly-by ends beside the goal, far enough out that any point within the tolerance keeps the clearance.
    constexpr double min_tolerance_share = 0.25;  // Of the clearance: a wide pass need not be precise.
    leg.tolerance = std::max(settings.distance, settings.clearance * min_tolerance_share);
    leg.goal.position +=
        tangent_offset(tick.ship, tick.ahead(goal), contact_distance + settings.clearance + leg.tolerance);
  }
  return tick.finish(tick.fly(leg, settings.method));
}

Manoeuvre rendezvous(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                     const ApproachSettings& settings) {
  using namespace pilot_detail;
  // Avoidance guards only the inner fifth of the tolerance, so that it does not fight a normal approach.
  constexpr double guard_divisor = 5;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(goal) || !is_valid_approach(settings))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt, goal.radius > 0);
  const Leg leg = leg_to_stop(goal, craft.radius + goal.radius + settings.clearance, settings);
  Manoeuvre result = tick.fly(leg, settings.method);
  if (leg.standoff > 0 && settings.method == PilotMethod::planned)
    result = tick.keep_clear_of(goal, settings.clearance + leg.tolerance / guard_divisor, result);
  return tick.finish(result);
}

Manoeuvre arrive(const Craft& craft, Vec3 point, PilotMemory& memory, double dt,
                 const ApproachSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid(point) || !is_valid_approach(settings))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  return tick.finish(
      tick.fly(leg_to_stop({.position = point}, settings.clearance, settings), settings.method));
}

Manoeuvre follow(const Craft& craft, const Goal& leader, Vec3 offset, Quat frame, Vec3 frame_angular_velocity,
                 PilotMemory& memory, double dt, const ApproachSettings& settings) {
  using namespace pilot_detail;
  const double norm = length(Vec2{length(vec3(frame)), frame.w});
  if (!is_valid_craft(craft, dt) || !is_valid_goal(leader) || !is_valid_approach(settings) ||
      !all_valid(offset, frame, frame_angular_velocity) || !all_positive(norm)) {
    return invalid_manoeuvre(craft);
  }
  Tick tick(craft, memory, dt);
  const Quat unit_frame{frame.x / norm, frame.y / norm, frame.z / norm, frame.w / norm};
  const Goal slot = attached_point(leader, rotate(unit_frame, offset), frame_angular_velocity);
  Manoeuvre result = tick.fly(leg_to_stop(slot, 0, settings));

  // The clearance from the leader is at most half of the gap at the slot, so that the slot itself is clear.
  const double gap_at_slot = length(offset) - craft.radius - leader.radius;
  if (gap_at_slot > 0) {
    const double clearance =
        std::max(settings.clearance, avoid_detail::default_clearance(craft.radius, leader.radius));
    result = tick.keep_clear_of(leader, std::min(gap_at_slot / 2, clearance), result);
  }
  return tick.finish(result);
}

}  // namespace skua
