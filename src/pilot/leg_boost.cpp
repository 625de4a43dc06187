// The first phase of a leg: make the plan's first burn, or coast at the speed limit.
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// How far off course a ship may be and still coast.
struct CruiseLimits {
  double velocity_error;  ///< For a leg that stops: as a fraction of the cruising speed.
  double miss;            ///< For one that does not: as a fraction of the leg's tolerance,
  double speed_error;  ///< and along its course, which causes no miss, as a fraction of the cruising speed.
};

// The gap between these is hysteresis, so that a cruising ship does not turn for every small error.
constexpr CruiseLimits to_start_cruising{.velocity_error = 0.002, .miss = 0.1, .speed_error = 0.01};
constexpr CruiseLimits to_keep_cruising{.velocity_error = 0.03, .miss = 0.5, .speed_error = 0.1};

bool can_cruise(const LegModel& model, const Plan& plan, LegStage stage) {
  const bool coasts_freely = !model.hovers && model.craft.drag == 0 && model.craft.light_speed == 0;
  if (!plan.at_speed_limit || !coasts_freely) return false;
  const CruiseLimits& limits = stage == LegStage::cruising ? to_keep_cruising : to_start_cruising;
  const double cruise_speed = length(plan.cruise_velocity);
  const double error = cruise_speed > 0 ? length(plan.impulse) / cruise_speed : 1;
  if (model.leg.stops()) return error < limits.velocity_error;
  if (!(cruise_speed > 0)) return false;

  // Noise in the goal's velocity is not chased. If the error is real, it grows as the end comes nearer.
  constexpr double max_noise_share = 0.08;  // Of the cruising speed. Half of it counts along the course.
  const double noise = std::min(model.ship.goal_noise / cruise_speed, max_noise_share);
  const Vec3 course = plan.cruise_velocity / cruise_speed;
  const double slope = length(across(plan.impulse, course)) / cruise_speed - noise;
  return std::fabs(dot(plan.impulse, course)) < cruise_speed * (limits.speed_error + noise / 2) &&
         slope * length(model.relative.offset) < model.leg.tolerance * limits.miss;
}

/// The plan's impulse, plus a forward bias for a chaser at its max_speed. The game discards thrust past that
/// speed, so the bias is harmless, and it makes the ship steer by tilting instead of by turning side on.
Vec3 biased_impulse(const LegModel& model, const Plan& plan, ThrustMode mode) {
  constexpr double at_max_speed_share = 0.999;  // Allows for rounding.
  const Craft& craft = model.craft;
  if (model.leg.stops() || mode == ThrustMode::strafe || craft.max_speed == 0) return plan.impulse;
  const Vec3 world_velocity = plan.cruise_velocity + model.leg.goal.velocity;
  if (!(length(world_velocity) > craft.max_speed * at_max_speed_share)) return plan.impulse;
  const double tilt_time = model.ship.turn_time(typical_tilt) + model.ship.dt;
  return plan.impulse + unit(world_velocity) * (craft.acceleration * tilt_time);
}

Manoeuvre make_first_burn(const LegModel& model, const Plan& plan, ThrustMode mode) {
  // Along its velocity, a ship's inertia is the cube of its Lorentz factor.
  const double inertia = model.lorentz * model.lorentz * model.lorentz;
  const Vec3 wanted = biased_impulse(model, plan, mode) * (inertia / min_burn_time(model, plan, mode));
  const Vec3 thrust = clamp_length(wanted, model.boost_thrust(mode));
  if (mode == ThrustMode::strafe) return model.strafe(thrust);
  if (plan.reverses(mode)) {
    constexpr double firing_cone = 0.1;  // Radians.
    return model.ship.steer(unit(-thrust, model.ship.heading), clamp_length(thrust, model.brake_thrust(mode)),
                            firing_cone);
  }
  // A hovering ship falls while its engine is off, so it counts the burn as larger, which fires it sooner.
  const double burn_size = length(plan.impulse);
  return model.ship.burn(
      thrust, model.hovers ? burn_size + model.gravity_strength * model.ship.flip_time : burn_size);
}

Manoeuvre cruise(const LegModel& model, ThrustMode mode) {
  return mode == ThrustMode::strafe ? model.strafe({}) : model.ship.coast();
}

}  // namespace

Manoeuvre boost(const LegModel& model, const Plan& plan, LegState& state) {
  const bool cruises = can_cruise(model, plan, state.stage);
  state.stage = cruises ? LegStage::cruising : LegStage::boosting;
  Manoeuvre result = cruises ? cruise(model, state.mode) : make_first_burn(model, plan, state.mode);
  result.phase = result.thrust == Vec3{} ? PilotPhase::coasting : PilotPhase::boosting;
  result.time_to_go = plan.total_time();

  const Timing& timing = state.timing_for(state.mode);
  result.first_burn = {timing.first_turn, timing.burn, plan.cruise_velocity - model.relative.velocity};
  const double cruise_speed = length(plan.cruise_velocity);
  if (model.leg.end_speed < cruise_speed) {
    result.second_burn = {plan.brake_start, plan.brake_time,
                          plan.cruise_velocity * (model.leg.end_speed / cruise_speed - 1)};
  }
  return result;
}

}  // namespace skua::pilot_detail
