// A leg is flown by bang-bang control with turns: turn, burn at full thrust, turn round, brake at full
// thrust. It is planned again on every tick, so errors do not build up. The first phase that applies gives
// the controls:
//
//   leg_hover.cpp    a ship with side thrusters under gravity, when it is too near for flips to pay
//   leg_settle.cpp   a leg that stops, when simply stopping would end near enough
//   leg_pass.cpp     a leg that does not stop, when one last burn or turn finishes it
//   leg_brake.cpp    when the ship is on course and has no time for another burn
//   leg_boost.cpp    otherwise: the first burn, which leg_plan.cpp solves for
#include "pilot/leg.h"

#include "math/closest_approach.h"
#include "pilot/leg_model.h"

namespace skua::pilot_detail {
namespace {

/// Whether the ship must hover, which is to keep its engine on against gravity and steer by tilting it. It
/// must if the speed that it would gain from gravity during one flip would spoil the leg's tolerances.
bool must_hover(const ShipModel& ship, const Leg& leg, double gravity) {
  constexpr double flips_to_drift_out = 4;  // That speed must not cross the tolerance in fewer flip times.
  constexpr double speed_tolerance_share = 0.5;  // Nor use more than this of the speed tolerance.
  const double max_for_position = leg.tolerance / (flips_to_drift_out * ship.flip_time);
  const double max_for_speed = leg.stops() ? leg.speed_tolerance * speed_tolerance_share : max_input;
  return gravity * ship.flip_time > std::min(max_for_position, max_for_speed);
}

/// Seconds that a hovering ship needs to redirect its thrust. A longer time is steadier, but slower.
double hover_delay(const ShipModel& ship) {
  constexpr double delay_ticks = 2;
  constexpr double hover_tilt = 0.6;  // Radians.
  return delay_ticks * ship.dt + ship.turn_time(hover_tilt);
}

/// About where the ship would stop, from where it is now.
Vec3 stopping_offset(const ShipModel& ship, Vec3 velocity) {
  return velocity * (length(velocity) / (2 * ship.craft.acceleration) + ship.time_to_face(-unit(velocity)));
}

}  // namespace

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

RelativeMotion relative_motion(const ShipModel& ship, const Leg& leg) {
  const Craft& craft = ship.craft;
  const Vec3 velocity = craft.velocity - leg.goal.velocity;
  // In a wrapped world, a ship that must stop takes the copy of the goal nearest to where it could stop.
  const bool looks_ahead = craft.world_size != Vec3{} && leg.stops() && craft.acceleration > 0;
  const Vec3 to_goal =
      ship.offset_to(leg.goal.position, looks_ahead ? stopping_offset(ship, velocity) : Vec3{});
  return {.offset = leg.standoff > 0 ? to_goal - unit(to_goal, ship.heading) * leg.standoff : to_goal,
          .velocity = velocity,
          .gravity = craft.gravity - leg.goal.acceleration - leg.goal.velocity * craft.drag};
}

bool passes_end(const ShipModel& ship, const Leg& leg) {
  const RelativeMotion relative = relative_motion(ship, leg);
  return length(closest_approach(relative.offset, -relative.velocity, ship.step).offset) <= leg.tolerance;
}

double speed_limit(const ShipModel& ship, const Leg& leg, Vec3 direction) {
  const Craft& craft = ship.craft;
  double limit = craft.max_speed > 0 ? craft.max_speed : max_input;
  if (craft.light_speed > 0) limit = std::min(limit, craft.light_speed);
  if (craft.drag > 0) limit = std::min(limit, (craft.acceleration + length(craft.gravity)) / craft.drag);
  if (limit < max_input) {
    // Those limits are in the world's frame. Solve |goal velocity + direction * speed| = limit.
    const Vec3 lateral = across(leg.goal.velocity, direction);
    const double axial_squared = limit * limit - dot(lateral, lateral);
    limit = axial_squared < 0 ? 0 : std::sqrt(axial_squared) - dot(leg.goal.velocity, direction);
  }
  return leg.max_speed > 0 ? std::min(limit, leg.max_speed) : limit;
}

// distance = v delay + v^2 / (2 deceleration + drag v) is a quadratic in the speed v:
//
//   (1 + delay drag) v^2 + (2 deceleration delay - distance drag) v - 2 deceleration distance = 0.
//
// Of the two ways to write its positive root, this takes the one that does not cancel.
double stopping_speed(double distance, double delay, double deceleration, double drag) {
  const double quadratic = 1 + delay * drag;
  const double linear = 2 * deceleration * delay - distance * drag;
  const double sqrt_discriminant = std::sqrt(linear * linear + 8 * quadratic * deceleration * distance);
  if (linear > 0) return 4 * deceleration * distance / (linear + sqrt_discriminant);
  return (sqrt_discriminant - linear) / (2 * quadratic);
}

LegModel::LegModel(const ShipModel& ship_model, const Leg& flown_leg)
    : ship(ship_model),
      craft(ship.craft),
      leg(flown_leg),
      relative(relative_motion(ship, leg)),
      speed(length(relative.velocity)),
      gravity_strength(length(relative.gravity)),
      hovers(must_hover(ship, leg, gravity_strength)),
      response_time(ship.dt +
                    ship.spool_time(speed + gravity_strength * craft.engine_lag, craft.acceleration) +
                    (hovers ? hover_delay(ship) : 0)),
      momentum(relative.velocity) {
  assert(craft.acceleration > 0);
  if (craft.light_speed > 0) allow_for_light_speed();
}

// Thrust changes the momentum u = gamma v at a steady rate. So thrust times the length of a stop, in the
// goal's frame, is the integral of (v - goal_v) . du:
//
//   work = c^2 (gamma - goal_gamma) - goal_v . (u - goal_u).
//
// A Newtonian ship needs speed^2 / 2. The ratio of the two tends to goal_gamma^3 as the speed falls to 0.
void LegModel::allow_for_light_speed() {
  constexpr double min_beta = 1e-4;         // Below this fraction of c, `work` is lost in rounding.
  constexpr double margin_per_gamma = 0.5;  // Brakes earlier for a goal that is itself near light speed.
  const double c = craft.light_speed;
  const double goal_gamma = lorentz_factor(craft, leg.goal.velocity);
  lorentz = lorentz_factor(craft, craft.velocity);
  momentum = craft.velocity * lorentz - leg.goal.velocity * goal_gamma;
  const double work = c * c * (lorentz - goal_gamma) - dot(leg.goal.velocity, momentum);
  braking_inertia =
      speed > c * min_beta ? std::max(2 * work / (speed * speed), 1.0) : goal_gamma * goal_gamma * goal_gamma;
  braking_inertia *= 1 + (goal_gamma - 1) * margin_per_gamma;
}

Manoeuvre fly_planned(const ShipModel& ship, const Leg& leg, LegState& state) {
  if (ship.craft.acceleration == 0) return ship.coast();
  const LegModel model(ship, leg);
  if (!model.can_use(state.mode)) state.mode = ThrustMode::flip;

  if (const auto hovering = try_hover(model, state)) return *hovering;
  if (const auto ending = leg.stops() ? try_settle(model, state) : try_pass(model, state)) return *ending;
  // A ship that is already braking needs no plan. Any other needs one first, to choose the mode to brake in.
  if (state.stage == LegStage::braking) {
    if (const auto braking = try_brake(model, state)) return *braking;
  }
  const Plan plan = choose_plan(model, state);
  if (const auto braking = try_brake(model, state)) return *braking;
  return boost(model, plan, state);
}

}  // namespace skua::pilot_detail
