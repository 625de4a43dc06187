// The orders that are a single leg: intercept(), rendezvous() and arrive().
#include "pilot/long_step.h"
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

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
  if (leg.standoff > 0 && settings.method == PilotMethod::planned &&
      !has_long_steps(tick.ship, leg.tolerance))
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

}  // namespace skua
