// The last phase of a leg that stops, and station keeping after it.
//
// If simply stopping would end within the tolerance, the ship cancels its velocity and ignores the rest of
// the offset. This dead zone is what keeps it from oscillating about the goal. A hovering ship has its engine
// on anyway, so it also closes the offset, with a critically damped PD controller of response time T:
//
//   thrust = offset / (4 T^2) - velocity / T - gravity.
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// Radians from the direction of a stop within which the engine fires.
constexpr double stop_firing_cone = 0.1;

/// The conditions for settling.
struct SettleLimits {
  double tolerance_share;  ///< Of the leg's tolerance: how far from the end a plain stop may finish.
  double max_tilt;         ///< For a hovering ship: the most position correction, as a fraction of gravity.
};

// The gap between these is hysteresis.
constexpr SettleLimits to_start_settling{.tolerance_share = 0.5, .max_tilt = 0.25};
constexpr SettleLimits to_keep_settling{.tolerance_share = 0.9, .max_tilt = 0.5};

/// A cheap test that rules out most of a leg. The bound is generous: twice the braking distance, a whole
/// flip, and as far as a hovering ship's position correction reaches.
bool is_far_from_end(const LegModel& model, ThrustMode mode) {
  const double response = model.response_time;
  const double stop_time = model.ship.flip_time + response + model.speed / model.brake_thrust(mode);
  const double hover_reach = model.gravity_strength * response * response * 2;
  return length(model.relative.offset) > model.leg.tolerance + model.speed * stop_time + hover_reach;
}

ThrustMode quickest_stop_mode(const LegModel& model, Vec3 course) {
  // A turn is charged this many response times extra, so that the last of the speed is left to side
  // thrusters.
  constexpr double turn_penalty = 2;
  const RelativeMotion& now = model.relative;
  const Vec3 thrust = model.hovers ? -now.velocity / model.response_time - now.gravity : -course;
  ThrustMode best = ThrustMode::flip;
  double best_time = max_double;
  for (const ThrustMode mode : {ThrustMode::strafe, ThrustMode::reverse, ThrustMode::flip}) {
    if (!model.can_use(mode)) continue;
    const double turn_time =
        mode == ThrustMode::strafe
            ? 0
            : model.ship.time_to_face(model.brake_facing(thrust, mode)) + model.response_time * turn_penalty;
    const double time = turn_time + model.speed / model.brake_thrust(mode);
    if (time < best_time) {
      best = mode;
      best_time = time;
    }
  }
  return best;
}

double stop_response_time(const LegModel& model, ThrustMode mode) {
  constexpr double strafe_ticks = 2;  // Strafing removes half of the speed on each tick.
  const ShipModel& ship = model.ship;
  const double spool_time = ship.spool_time(model.speed, model.brake_thrust(mode));
  if (mode == ThrustMode::strafe) return strafe_ticks * ship.dt + spool_time;
  return std::max(model.response_time, ship.dt + spool_time);
}

/// The quickest way to stop, wherever that leaves the ship.
struct Stop {
  ThrustMode mode;
  double deceleration;
  double response_time;  ///< Seconds: T in the formula above.
  double turn_time;      ///< Seconds before the thrust starts.
  double error;          ///< The distance from where the ship stops to the leg's end.
};

Stop plan_stop(const LegModel& model) {
  const Vec3 course = unit(model.relative.velocity, model.ship.heading);
  const ThrustMode mode = quickest_stop_mode(model, course);
  // cancel_velocity() uses the whole thrust. If this planned on less, the predicted stop would creep out of
  // the tolerance during the burn, and the engine would go off and on again.
  const double deceleration = model.deceleration(course, mode, model.hovers ? braking_share : 1);
  const double response = stop_response_time(model, mode);
  const Vec3 facing = model.brake_facing(-course, mode);
  const bool can_fire = model.hovers || fast_angle_between(model.ship.heading, facing) < stop_firing_cone;
  const double turn = can_fire ? 0 : model.time_to_face(facing, mode);
  const double distance = model.braking_distance(model.speed, deceleration) +
                          model.speed * (model.coast_factor(turn) + response - model.ship.dt);
  return {mode, deceleration, response, turn, length(model.relative.offset - course * distance)};
}

/// The position term of the PD controller. It is capped so that the ship is slow enough to count as stopped
/// by the time that it is within the tolerance.
Vec3 position_correction(const LegModel& model, double response) {
  constexpr double entry_speed_share = 0.6;  // Of the speed tolerance.
  constexpr double closing_responses = 3;    // Response times in which to close the distance outside it.
  const double distance = length(model.relative.offset);
  const double outside = std::max(distance - model.leg.tolerance, 0.0);
  const double max_speed =
      model.leg.speed_tolerance * entry_speed_share + outside / (closing_responses * response);
  const double wanted_speed = std::min(distance / (4 * response), max_speed);
  return unit(model.relative.offset) * (wanted_speed / response);
}

bool should_settle(const LegModel& model, const Stop& stop, Vec3 correction, LegStage stage) {
  const bool is_settling = stage == LegStage::settling || stage == LegStage::resting;
  const SettleLimits& limits = is_settling ? to_keep_settling : to_start_settling;
  const bool stops_near = stop.error <= model.leg.tolerance * limits.tolerance_share;
  if (!model.hovers) return stops_near;

  // The PD controller would overshoot from a high speed. So the braking phase keeps the ship until the
  // controller's velocity term, speed / T, has fallen to this multiple of gravity.
  constexpr double max_handover_gravities = 2;
  const bool is_fast = model.speed > max_handover_gravities * model.gravity_strength * stop.response_time &&
                       model.speed > model.leg.speed_tolerance;
  if (stage == LegStage::braking && is_fast) return false;
  const bool tilting_is_enough = stop.mode != ThrustMode::strafe &&
                                 length(correction) < model.gravity_strength * limits.max_tilt &&
                                 model.speed / stop.response_time < model.gravity_strength;
  return stops_near || tilting_is_enough;
}

/// The speed that is only noise, mostly in the goal's velocity, and is not worth chasing.
double noise_speed(const LegModel& model) {
  constexpr double noise_multiple = 3;
  // Whatever the noise, the ship must count as stopped, and have time to turn before it drifts out.
  constexpr double max_tolerance_share = 0.6;
  constexpr double min_drift_flips = 2;
  // Late or uneven ticks leave an error of their own: this fraction of the speed gained in the extra time.
  constexpr double timing_error_share = 0.1;
  const double timing_error =
      model.craft.acceleration * (model.ship.dt - model.ship.step) * timing_error_share;
  return std::min({model.ship.goal_noise * noise_multiple + timing_error,
                   model.leg.speed_tolerance * max_tolerance_share,
                   model.leg.tolerance / (min_drift_flips * model.ship.flip_time)});
}

/// The speed above which a resting ship starts its engine again.
double wake_speed(const LegModel& model, ThrustMode mode) {
  constexpr double negligible_share = 1e-4;  // Of the speed tolerance.
  const Leg& leg = model.leg;
  if (!leg.has_heading() || mode == ThrustMode::strafe) return leg.speed_tolerance * negligible_share;
  // Each correction turns the ship off its heading, so it puts up with a slow drift: a twentieth of the speed
  // tolerance, if that takes at least 50 flip times to cross the distance tolerance.
  constexpr double drift_divisor = 20;
  constexpr double min_drift_flips = 50;
  return std::min(leg.speed_tolerance / drift_divisor,
                  leg.tolerance / (min_drift_flips * model.ship.flip_time));
}

/// The speed that is not worth a turn away from the leg's heading. A built ship's turn has a little stray
/// force, so one that chased a smaller speed could turn for ever.
double speed_not_worth_a_turn(const LegModel& model) {
  constexpr double tolerance_share = 0.2;  // Of the speed tolerance.
  constexpr double min_drift_flips = 10;   // To cross the distance tolerance.
  if (!model.leg.has_heading()) return 0;
  return std::min(model.leg.speed_tolerance * tolerance_share,
                  model.leg.tolerance / (min_drift_flips * model.ship.flip_time));
}

bool can_rest(const LegModel& model, const Stop& stop, LegStage stage) {
  constexpr double hysteresis = 0.1;        // It starts to rest at this fraction of the speed that wakes it.
  constexpr double noise_hysteresis = 0.4;  // More, since noise keeps the speed from ever being that low.
  if (model.hovers) return false;
  const bool is_resting = stage == LegStage::resting;
  if (stop.turn_time > 0 && model.speed < speed_not_worth_a_turn(model) * (is_resting ? 1 : noise_hysteresis))
    return true;
  return model.speed < std::max(wake_speed(model, stop.mode) * (is_resting ? 1 : hysteresis),
                                noise_speed(model) * (is_resting ? 1 : noise_hysteresis));
}

Manoeuvre cancel_velocity(const LegModel& model, const Stop& stop, Vec3 correction) {
  // Radians. A hovering ship gets a wide cone, because it falls while its engine is off.
  constexpr double hover_firing_cone = 0.8;
  Vec3 thrust = model.momentum / -stop.response_time;
  if (model.hovers)
    thrust +=
        clamp_length(correction, model.gravity_strength * to_keep_settling.max_tilt) - model.relative.gravity;
  const Vec3 available = clamp_length(thrust, model.brake_thrust(stop.mode));
  if (stop.mode == ThrustMode::strafe) return model.strafe(available);
  return model.ship.steer(model.brake_facing(thrust, stop.mode), available,
                          model.hovers ? hover_firing_cone : stop_firing_cone);
}

}  // namespace

std::optional<Manoeuvre> try_settle(const LegModel& model, LegState& state) {
  if (is_far_from_end(model, state.mode)) return std::nullopt;
  const Stop stop = plan_stop(model);
  const Vec3 correction = model.hovers ? position_correction(model, stop.response_time) : Vec3{};
  if (!should_settle(model, stop, correction, state.stage)) return std::nullopt;

  const bool rests = can_rest(model, stop, state.stage);
  state.stage = rests ? LegStage::resting : LegStage::settling;
  state.timings = {};
  Manoeuvre result = rests ? model.strafe({}) : cancel_velocity(model, stop, correction);
  const double burn_time = model.speed / stop.deceleration;
  const bool is_moving = model.speed > model.leg.speed_tolerance;
  result.phase = is_moving ? PilotPhase::braking : PilotPhase::holding;
  result.time_to_go = is_moving ? stop.turn_time + burn_time : 0;
  result.first_burn = {stop.turn_time, std::max(burn_time, model.ship.dt), -model.relative.velocity};
  return result;
}

}  // namespace skua::pilot_detail
