// flee(): a full burn away from a pursuer. If that is closing, the ship tries a fan of directions, from
// straight away to a little past sideways, and takes the one with the widest closest approach.
#include "math/closest_approach.h"
#include "pilot/tick.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The ship's top speed along a unit direction, in the world's frame.
double top_speed_along(const ShipModel& ship, Vec3 direction) { return speed_limit(ship, Leg{}, direction); }

/// The least gap between a ship that burns along a unit direction and anywhere that the pursuer could reach.
/// `offset` is from the ship to the pursuer. The relative path is followed in straight segments.
double least_gap_when_fleeing(const ShipModel& ship, Vec3 offset, const Goal& pursuer, Vec3 direction) {
  constexpr int segments = 24;
  // The pursuer is credited with at most this fraction of the ship's thrust. Otherwise it would win in the
  // end whichever way the ship went, and there would be nothing to choose by.
  constexpr double max_pursuer_share = 0.8;
  // The forecast lasts this many times the pursuer's time to arrive, or the ship's time to match its speed.
  constexpr double horizon_ratio = 3;
  const Craft& craft = ship.craft;
  const Vec3 velocity = pursuer.velocity - craft.velocity;
  const double pursuer_thrust =
      std::min(length(pursuer.acceleration - craft.gravity), craft.acceleration * max_pursuer_share);
  const double horizon = std::min(horizon_ratio * length(offset) / length(velocity),
                                  ship.flip_time + horizon_ratio * length(velocity) / craft.acceleration);
  const double turn_time = ship.time_to_face(direction);
  const double max_burn_time =
      std::max(top_speed_along(ship, direction) - dot(craft.velocity, direction), 0.0) / craft.acceleration;

  double least_gap = length(offset);
  Vec3 from = offset;
  for (int segment = 1; segment <= segments; ++segment) {
    const double time = horizon * segment / segments;
    const double burn_time = std::clamp(time - turn_time, 0.0, max_burn_time);
    const double fled = craft.acceleration * burn_time * (time - turn_time - burn_time / 2);
    const Vec3 to = offset + velocity * time - direction * fled;
    const auto nearest = closest_approach(from, to - from, 1);
    const double nearest_time = time - (1 - nearest.time) * horizon / segments;
    least_gap =
        std::min(least_gap, length(nearest.offset) - pursuer_thrust * nearest_time * nearest_time / 2);
    from = to;
  }
  return least_gap;
}

Vec3 best_escape_direction(const ShipModel& ship, Vec3 offset, const Goal& pursuer) {
  constexpr int last_step = 8;
  constexpr double step_angle = degrees(14);
  // Each step aside must gain 0.5% of the range, so ties run straight.
  constexpr double penalty_divisor = 200;
  // It breaks to the side that it is already drifting to, or else the side that it faces.
  const Vec3 away = -unit(offset);
  const Vec3 drift = across(ship.craft.velocity - pursuer.velocity, away);
  const Vec3 side = unit(drift, unit(across(ship.heading, away), any_across(away, ship.plane_normal)));
  Vec3 best = away;
  double best_score = -max_double;
  for (int step = 0; step <= last_step; ++step) {
    const Vec2 turn = direction_at(step_angle * step);
    const Vec3 direction = away * turn.x + side * turn.y;
    const double score =
        least_gap_when_fleeing(ship, offset, pursuer, direction) - length(offset) * step / penalty_divisor;
    if (score > best_score) {
      best = direction;
      best_score = score;
    }
  }
  return best;
}

/// Full thrust along a unit direction, tilted against the gravity across it.
Manoeuvre escape_burn(const ShipModel& ship, Vec3 direction, double range, double top_speed) {
  // The real burn has no end, so it counts as this many times the reported one, which widens the firing cone.
  constexpr double burn_size_ratio = 10;
  const Craft& craft = ship.craft;
  const double acceleration = craft.acceleration;
  const double duration = ship.flip_time + (acceleration > 0 ? std::sqrt(range / acceleration) : 0);
  const Vec3 facing = unit(direction * acceleration - across(craft.gravity, direction), direction);
  Manoeuvre result = ship.burn(facing * acceleration, acceleration * duration * burn_size_ratio);
  const Vec3 end_velocity = clamp_length(craft.velocity + direction * (acceleration * duration), top_speed);
  result.phase = PilotPhase::boosting;
  result.first_burn = {ship.time_to_face(direction), duration, end_velocity - craft.velocity};
  return result;
}

/// Seconds to widen the gap by a distance: the root of distance = acceleration t^2 / 2 - closing_speed t, or
/// the time at top speed if that is longer.
double time_to_gain(double distance, double closing_speed, double acceleration, double top_speed) {
  const double accelerating =
      (closing_speed + std::sqrt(closing_speed * closing_speed + 2 * acceleration * distance)) / acceleration;
  return std::max(accelerating, distance / top_speed);
}

}  // namespace
}  // namespace pilot_detail

Manoeuvre flee(const Craft& craft, const Goal& pursuer, PilotMemory& memory, double dt,
               const FleeSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_goal(pursuer) || !all_non_negative(settings.distance))
    return invalid_manoeuvre(craft);
  Tick tick(craft, memory, dt);
  const ShipModel& ship = tick.ship;
  const Goal threat = tick.ahead(pursuer);
  const Vec3 offset = ship.offset_to(threat.position);
  const double range = length(offset);
  const Vec3 line_of_sight = unit(offset, -ship.heading);
  const double closing_speed = -dot(threat.velocity - ship.craft.velocity, line_of_sight);
  const bool far_enough = settings.distance > 0 && range >= settings.distance;
  if (far_enough && closing_speed <= 0) {
    Manoeuvre result = ship.coast();
    result.arrived = true;
    return tick.finish(result);
  }

  const bool has_engine = craft.acceleration > 0;
  const double top_speed = top_speed_along(ship, -line_of_sight);
  const Vec3 direction =
      closing_speed > 0 && has_engine ? best_escape_direction(ship, offset, threat) : -line_of_sight;
  Manoeuvre result = escape_burn(ship, direction, range, top_speed);
  result.arrived = far_enough;
  if (closing_speed > 0 && (!has_engine || length(pursuer.velocity) > top_speed)) {
    result.status = Status::unreachable;
  } else if (range < settings.distance && has_engine) {
    result.time_to_go = result.first_burn.start + time_to_gain(settings.distance - range, closing_speed,
                                                               ship.craft.acceleration, top_speed);
  }
  return tick.finish(result);
}

}  // namespace skua
