// A ship with the velocity v that cruises at a speed s along a unit course c, and then stops, burns
//
//   fuel = |s c - v| + s,    so    s = (fuel² - v²) / (2 (fuel - c . v)).
//
// Gravity g and drag add an upkeep of g distance / s + drag distance. So under gravity there is a cheapest
// speed, sqrt(g distance / 2), below which going slower only costs more.
#include "pilot/tank.h"

namespace skua::pilot_detail {
namespace {

double cruise_speed_for(double fuel, Vec3 velocity, Vec3 course) {
  const double speed = length(velocity);
  return fuel > speed ? (fuel - speed) * (fuel + speed) / (2 * (fuel - dot(course, velocity))) : 0;
}

/// No way of flying the leg takes less than this.
double least_fuel(const ShipModel& ship, const RelativeMotion& now, const Leg& leg) {
  const Vec3 course = unit(now.offset);
  const double speed = length(now.velocity);
  const double distance = std::max(length(now.offset) - leg.tolerance, 0.0);
  const double against_drag = ship.craft.drag * distance - speed;
  if (!leg.stops()) {
    const Vec3 wasted = dot(now.velocity, course) > 0 ? across(now.velocity, course) : now.velocity;
    const double allowed = speed * leg.tolerance / std::max(length(now.offset), leg.tolerance);
    return std::max(length(wasted) - allowed, against_drag);
  }
  // The cheapest way across a level distance is a ballistic hop, at sqrt(g distance) up and the same down.
  const double level_distance = std::max(length(across(now.offset, unit(now.gravity))) - leg.tolerance, 0.0);
  const double hop = 2 * std::sqrt(length(now.gravity) * level_distance) - speed;
  const double to_stop = ship.craft.drag > 0 ? 0 : speed - leg.speed_tolerance;
  return std::max({to_stop, hop, against_drag});
}

}  // namespace

bool fit_to_tank(const ShipModel& ship, const RelativeMotion& now, Leg& leg) {
  constexpr double spent_share = 0.85;       // The rest is kept for corrections, and for holding at the end.
  constexpr double min_closing_share = 0.1;  // Of the fuel: a closing speed that is worth keeping as it is.
  constexpr int upkeep_iterations = 4;
  if (!has_tank(ship.craft)) return true;
  const double fuel = fuel_left(ship.craft) - ship.later_fuel;
  const double least = least_fuel(ship, now, leg);
  if (fuel < least || (fuel <= 0 && dot(now.velocity, now.offset) <= 0)) return false;

  const Vec3 course = unit(now.offset);
  const double distance = length(now.offset);
  const double gravity = length(now.gravity);
  const double cheapest_speed = std::sqrt(gravity * distance / 2);
  double speed = max_input;
  for (int i = 0; i < upkeep_iterations && speed > cheapest_speed; ++i) {
    const double upkeep = gravity * (distance / speed + ship.flip_time) + ship.craft.drag * distance;
    speed = cruise_speed_for(fuel * spent_share - upkeep, now.velocity, course);
  }
  if (speed == 0) {
    // It is into its reserve. It keeps a useful closing speed, and spends half of what is spare to get one.
    const double closing = dot(now.velocity, course);
    speed = closing > min_closing_share * fuel
                ? closing
                : cruise_speed_for((fuel + length(now.velocity)) / 2, now.velocity, course);
  }
  speed = std::max({speed, cheapest_speed, 1 / max_input});
  leg.max_speed = leg.max_speed > 0 ? std::min(leg.max_speed, speed) : speed;
  return true;
}

double planned_fuel(const ShipModel& ship, const RelativeMotion& now, const Manoeuvre& manoeuvre) {
  const double burns = length(manoeuvre.first_burn.change) + length(manoeuvre.second_burn.change);
  return length(Vec2{burns, length(now.gravity) * manoeuvre.time_to_go}) +
         ship.craft.drag * length(now.offset) + ship.later_fuel;
}

}  // namespace skua::pilot_detail
