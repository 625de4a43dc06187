// The last phase of a leg that does not stop: a minimum-time intercept, or a turn to the leg's heading.
//
// The quickest intercept is one burn in a fixed direction. A ship that starts it after `delay` seconds can be
// anywhere in a ball about its coasting path, so it can reach the goal at the first root of
//
//   gap(t) = |zero_effort_miss(t)| - acceleration (t - delay)^2 / 2 - hit_radius.
//
// That root is found by conservative advancement. The second derivative of gap(t) is never below
// -(acceleration + |gravity|), so stepping to the root of the parabola with that curvature cannot skip it.
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

struct Intercept {
  double time = 0;        ///< Seconds from now.
  Vec3 zero_effort_miss;  ///< The offset to the goal at that time if the ship only coasts.
  bool found = false;     ///< If not, this is the nearest miss that the search saw.
};

Intercept earliest_intercept(const RelativeMotion& now, double acceleration, double delay,
                             double hit_radius) {
  constexpr int max_steps = 40;
  constexpr double relative_tolerance = 1e-4;
  const double curvature = acceleration + length(now.gravity);
  Intercept nearest;
  double least_gap = max_double;
  double time = 0;
  for (int step = 0; step < max_steps; ++step) {
    const Vec3 miss = now.offset - now.velocity * time - now.gravity * (time * time / 2);
    const double burn_time = std::max(time - delay, 0.0);
    const double distance = length(miss);
    const double gap = distance - acceleration * burn_time * burn_time / 2 - hit_radius;
    if (gap <= (distance + hit_radius) * relative_tolerance) return {time, miss, true};
    if (gap < least_gap) {
      nearest = {time, miss, false};
      least_gap = gap;
    }
    // Solve gap = closing * step + curvature * step^2 / 2, in the form that does not cancel.
    const double closing = dot(miss, now.velocity + now.gravity * time) / distance + acceleration * burn_time;
    const double sqrt_discriminant = std::sqrt(closing * closing + 2 * curvature * gap);
    time += closing > 0 ? 2 * gap / (closing + sqrt_discriminant) : (sqrt_discriminant - closing) / curvature;
  }
  return nearest;
}

/// Whether to plan on the intercept that allows for the turn. If the turn is slight and allowing for it would
/// put the intercept off to a later pass, the ship tries for the first pass anyway.
bool prefers_delayed(const ShipModel& ship, const Intercept& immediate, const Intercept& delayed,
                     double delay) {
  constexpr double same_pass_ratio = 1.3;  // Of the two times, apart from the delay itself.
  constexpr double slight_turn = 0.5;      // Radians.
  if (!delayed.found) return false;
  return delayed.time < immediate.time * same_pass_ratio + delay ||
         angle_between(ship.heading, immediate.zero_effort_miss) > slight_turn;
}

/// A full burn at the earliest intercept. Nothing if that would end faster than the leg allows.
std::optional<Manoeuvre> try_intercept(const LegModel& model) {
  constexpr double lost_turn_share = 0.7;  // Of the turn's time. The engine fires through the rest.
  constexpr double min_burn_flips = 0.25;  // Keeps the firing cone from closing in the last moments.
  const ShipModel& ship = model.ship;
  const Craft& craft = model.craft;
  RelativeMotion now = model.relative;
  now.gravity -= now.velocity * craft.drag;  // The present drag is taken to last.
  const double acceleration = craft.acceleration / model.lorentz;
  const double hit_radius = model.leg.tolerance / 2;

  Intercept best = earliest_intercept(now, acceleration, 0, hit_radius);
  double delay = ship.time_to_face(unit(best.zero_effort_miss, ship.heading)) * lost_turn_share;
  if (delay > ship.dt) {
    const Intercept delayed = earliest_intercept(now, acceleration, delay, hit_radius);
    if (prefers_delayed(ship, best, delayed, delay)) best = delayed;
  }
  delay = std::min(delay, best.time);

  const Vec3 facing = unit(best.zero_effort_miss, ship.heading);
  const Vec3 change = facing * (acceleration * (best.time - delay)) + now.gravity * best.time;
  const Vec3 end_velocity = now.velocity + change;
  const double limit =
      std::min(speed_limit(ship, model.leg, unit(end_velocity, facing)), model.leg.end_speed);
  if (length(end_velocity) > limit || (!best.found && limit < any_speed)) return std::nullopt;

  Manoeuvre result = ship.burn(facing * craft.acceleration,
                               craft.acceleration * std::max(best.time, ship.flip_time * min_burn_flips));
  result.status = best.found ? Status::ok : Status::unreachable;
  result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
  result.time_to_go = best.time;
  result.first_burn = {delay, best.time - delay, change};
  return result;
}

/// Coasts and turns to the leg's heading, once the ship is on course and has finished speeding up.
std::optional<Manoeuvre> try_final_turn(const LegModel& model, const LegState& state) {
  constexpr double spare_ticks = 3;       // So that it starts no later than the plan expects.
  constexpr double max_miss_share = 0.7;  // Of the tolerance. The course cannot be corrected during the turn.
  // A strafing ship holds the heading all the way.
  if (model.speed == 0 || state.mode == ThrustMode::strafe) return std::nullopt;
  const ShipModel& ship = model.ship;
  const RelativeMotion& now = model.relative;
  const Vec3 course = now.velocity / model.speed;
  const double time = dot(now.offset, course) / model.speed;
  const Vec3 miss = across(now.offset - now.gravity * (time * time / 2), course);
  const bool is_due =
      time < final_turn_flips * ship.flip_time + spare_ticks * ship.dt || state.stage == LegStage::cruising;
  // A correction takes two quarter turns. With no time for those, any pass within the tolerance will do.
  const double miss_share = time > ship.flip_time ? max_miss_share : 1;
  if (time < 0 || !is_due || length(miss) > model.leg.tolerance * miss_share) return std::nullopt;
  Manoeuvre result = ship.turn_to(ship.pose_for(nose_side, model.leg.heading));
  result.time_to_go = time;
  return result;
}

}  // namespace

std::optional<Manoeuvre> try_pass(const LegModel& model, const LegState& state) {
  return model.leg.has_heading() ? try_final_turn(model, state) : try_intercept(model);
}

}  // namespace skua::pilot_detail
