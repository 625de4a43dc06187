// Solves for a leg's first burn, by fixed-point iteration on the durations of the turn, the burn and the
// second turn.
//
// Given those three durations, the burn follows in closed form. Leave out drag and gravity, and let v0 be the
// ship's velocity now and v1 its velocity after the burn. The ship covers
//
//   v0 (first_turn + burn / 2)    and then    v1 (burn / 2 + second_turn) + |v1| v1 / (2 deceleration),
//
// which must add up to the offset to the end. The first term is known. So v1 points along what is left, and
// its size is the root of a quadratic: stopping_speed(). The burn is v1 - v0, and its size and direction give
// new durations.
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// The ship's motion up to the second turn, as far as the durations alone fix it.
struct BurnGeometry {
  Vec3 start_velocity;  ///< At the start of the burn.
  // The burn covers start_velocity * start_weight + cruise_velocity * cruise_weight. With no drag, each
  // weight is half of the burn's duration.
  double start_weight;
  double cruise_weight;
  Vec3 remaining;  ///< The offset to the end, less the first turn and start_velocity's part of the burn.
};

BurnGeometry burn_geometry(const LegModel& model, const Timing& timing) {
  const RelativeMotion& now = model.relative;
  const double drag = model.craft.drag;
  const double coast = model.coast_factor(timing.first_turn);
  const Vec3 start_velocity = now.velocity * (1 - drag * coast) + now.gravity * coast;
  const double start_weight = timing.burn / (2 + drag * timing.burn);
  const Vec3 after_turn = now.offset - now.velocity * coast - now.gravity * (timing.first_turn * coast / 2);
  return {start_velocity, start_weight, timing.burn - start_weight,
          after_turn - start_velocity * start_weight};
}

/// Seconds that the ship coasts after the burn, before it brakes or arrives.
double time_after_burn(const LegModel& model, const Timing& timing, ThrustMode mode) {
  if (model.leg.end_speed != any_speed) return timing.second_turn;
  const bool turns_at_end = model.leg.has_heading() && mode != ThrustMode::strafe;
  return turns_at_end ? final_turn_flips * model.ship.flip_time : 0;
}

/// The fastest that the ship may go with `distance` left, if it cannot start to brake for `delay` seconds.
double approach_speed(const LegModel& model, double distance, double delay, double deceleration,
                      double start_speed) {
  const double end_speed = model.leg.end_speed;
  if (end_speed == any_speed) return std::max(distance / delay, start_speed);
  // Slowing to the end speed is the first part of a stop that ends further on.
  const double overrun = model.braking_distance(end_speed, deceleration);
  return std::max(stopping_speed(distance + overrun, delay, deceleration, model.craft.drag), end_speed);
}

/// Fills in the plan for given durations. Returns the way that the ship faces after the second turn.
Vec3 plan_from_timing(const LegModel& model, const Timing& timing, ThrustMode mode, Plan& plan) {
  const ShipModel& ship = model.ship;
  const Vec3 gravity = model.relative.gravity;
  const double drag = model.craft.drag;
  const BurnGeometry burn = burn_geometry(model, timing);

  // The burn ends at course * speed - gravity * coast, so that the ship is on course when the coast ends.
  const double coast = model.coast_factor(time_after_burn(model, timing, mode));
  const Vec3 to_go = burn.remaining + gravity * (coast * (burn.cruise_weight + coast / 2));
  const double distance = length(to_go);
  Vec3 course = distance > 0 ? to_go / distance : ship.heading;
  const double deceleration = model.deceleration(course, mode);
  const double delay = burn.cruise_weight + coast + ship.dt +
                       ship.spool_time(std::sqrt(distance * deceleration), model.brake_thrust(mode));
  double speed = approach_speed(model, distance, delay, deceleration, dot(burn.start_velocity, course));

  const double limit = speed_limit(ship, model.leg, course);
  plan.at_speed_limit = speed >= limit;
  if (plan.at_speed_limit) {
    // The second turn is still far off, so the ship heads straight for the end. The limit that way may be
    // much lower, or none at all, so half of the first is kept as a floor.
    course = unit(burn.remaining, course);
    speed = std::max(speed_limit(ship, model.leg, course), limit / 2);
  }
  plan.cruise_velocity = course * speed - (plan.at_speed_limit ? Vec3{} : gravity * coast);
  const Vec3 burn_travel =
      burn.start_velocity * burn.start_weight + plan.cruise_velocity * burn.cruise_weight;
  plan.impulse = plan.cruise_velocity - burn.start_velocity - gravity * timing.burn + burn_travel * drag;

  const double end_speed = std::min(model.leg.end_speed, speed);
  plan.brake_time = (speed - end_speed) / (deceleration + drag * speed / 2);
  const double brake_travel = (speed + end_speed) / 2 * plan.brake_time;
  const double cruise_time = speed > 0 ? (distance - brake_travel) / speed - burn.cruise_weight : max_input;
  plan.brake_start = timing.first_turn + timing.burn + std::max(cruise_time, 0.0);

  if (model.leg.end_speed == any_speed) return unit(plan.impulse);
  return model.brake_facing(course * -deceleration - gravity, mode);
}

/// Iterates from last tick's durations, and leaves this tick's in their place.
Plan solve_plan(const LegModel& model, ThrustMode mode, Timing& timing) {
  constexpr int warm_iterations = 8;  // The next tick carries on from wherever these end.
  constexpr int cold_iterations = 40;
  // The updates are under-relaxed. A short burn's direction is very sensitive to the turn times, so those are
  // relaxed more as the burn gets shorter.
  constexpr double burn_relaxation = 0.7;
  constexpr double min_turn_relaxation = 0.1;
  constexpr double tolerance_divisor = 50;  // It has converged within 2% of the burn, plus half a tick.

  const ShipModel& ship = model.ship;
  const int max_iterations = timing.burn > 0 ? warm_iterations : cold_iterations;
  timing.burn = std::max(timing.burn - ship.step, ship.dt);
  Plan plan;
  for (int iteration = 0; iteration < max_iterations; ++iteration) {
    const Vec3 end_facing = plan_from_timing(model, timing, mode, plan);
    const double impulse = length(plan.impulse);
    const bool reverses = plan.reverses(mode);
    const double acceleration =
        (reverses ? model.brake_thrust(mode) : model.boost_thrust(mode)) / model.lorentz;
    const Vec3 facing = impulse > 0 ? plan.impulse / (reverses ? -impulse : impulse) : ship.heading;
    const double burn_error =
        std::max(impulse / acceleration, min_burn_time(model, plan, mode)) - timing.burn;
    const double first_error = model.time_to_face(facing, mode) - timing.first_turn;
    const double second_error = model.time_to_turn(facing, end_facing, mode) - timing.second_turn;

    const double turn_relaxation =
        std::max(timing.burn / (timing.burn + ship.flip_time), min_turn_relaxation);
    timing.burn += burn_error * burn_relaxation;
    timing.first_turn += first_error * turn_relaxation;
    timing.second_turn += second_error * turn_relaxation;
    const double error = std::fabs(burn_error) + std::fabs(first_error) + std::fabs(second_error);
    if (error < timing.burn / tolerance_divisor + ship.dt / 2) break;
  }
  return plan;
}

/// Seconds to turn to the leg's heading once the ship has stopped.
double final_turn_time(const LegModel& model, const Plan& plan, ThrustMode mode) {
  if (!model.leg.has_heading() || !model.leg.stops()) return 0;
  return model.time_to_turn(model.brake_facing(-plan.cruise_velocity, mode), model.leg.heading, mode);
}

/// Whether a mode's brakes, if they began now, would stop the ship before the end. To change to a mode whose
/// brakes would not is never worth it, even if the plan to fly past and come back looks quicker.
bool stops_in_time(const LegModel& model, ThrustMode mode) {
  const Vec3 course = unit(model.relative.velocity);
  return !model.leg.stops() || model.braking_distance(model.speed, model.deceleration(course, mode, 1)) <=
                                   dot(model.relative.offset, course) + model.leg.tolerance;
}

}  // namespace

// A cruise against gravity or drag is one long correction, so it is made gently, over the response time. The
// same holds in part for any ship that spends a part of its thrust on gravity.
double min_burn_time(const LegModel& model, const Plan& plan, ThrustMode mode) {
  // A hovering engine that lags cannot follow sharp corrections, and the ship would oscillate for ever.
  constexpr double lagging_hover_share = 0.3;
  const double extra_share = model.hovers && model.craft.engine_lag > 0 ? lagging_hover_share : 0;
  const double response_share =
      plan.at_speed_limit ? 1
                          : std::min(model.gravity_strength / model.craft.acceleration + extra_share, 1.0);
  // A burn to a speed limit must not overshoot it, even in a tick that is several times as long as usual.
  constexpr double hitch_ratio = 5;
  const double hitch_time = plan.at_speed_limit ? hitch_ratio * model.ship.long_step : 0;
  return std::max({model.ship.dt + model.ship.spool_time(length(plan.impulse), model.boost_thrust(mode)),
                   model.response_time * response_share, hitch_time});
}

Plan choose_plan(const LegModel& model, LegState& state) {
  constexpr double hysteresis = 0.9;  // Another mode must be 10% quicker to replace the one in use.
  const ThrustMode current = state.mode;
  const double discount = state.timing_for(current).burn > 0 ? hysteresis : 1;
  Plan best = solve_plan(model, current, state.timing_for(current));
  double best_time = best.total_time() * discount + final_turn_time(model, best, current);
  for (const ThrustMode mode : {ThrustMode::flip, ThrustMode::reverse, ThrustMode::strafe}) {
    if (mode == current || !model.can_use(mode)) continue;
    const Plan plan = solve_plan(model, mode, state.timing_for(mode));
    const double time = plan.total_time() + final_turn_time(model, plan, mode);
    if (time < best_time && (stops_in_time(model, mode) || !stops_in_time(model, current))) {
      best = plan;
      best_time = time;
      state.mode = mode;
    }
  }
  return best;
}

}  // namespace skua::pilot_detail
