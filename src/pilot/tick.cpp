#include "pilot/tick.h"

#include "math/memory.h"
#include "pilot/coupling.h"
#include "pilot/keep_clear.h"
#include "pilot/long_step.h"
#include "pilot/tank.h"

namespace skua::pilot_detail {
namespace {

bool is_valid_leg_state(const LegState& state) {
  return is_valid_enum(state.mode, ThrustMode::strafe) &&
         std::all_of(state.timings.begin(), state.timings.end(), [](const Timing& timing) {
           return all_valid(timing.first_turn, timing.burn, timing.second_turn);
         });
}

bool has_arrived(const ShipModel& ship, const Leg& leg, const RelativeMotion& now) {
  if (leg.end_speed > 0) return passes_end(ship, leg);
  return length(now.offset) <= leg.tolerance && length(now.velocity) <= leg.speed_tolerance &&
         !is_too_coupled(ship, leg);
}

/// Whether the ship has the thrust and the top speed ever to finish the leg.
bool is_reachable(const ShipModel& ship, const Leg& leg, const RelativeMotion& now) {
  const Craft& craft = ship.craft;
  if (craft.acceleration == 0) return false;
  if (leg.end_speed > 0) return speed_limit(ship, leg, unit(now.offset, ship.heading)) > 0;
  const double goal_speed = length(leg.goal.velocity);
  if (craft.max_speed > 0 && goal_speed > craft.max_speed + leg.speed_tolerance) return false;
  if (craft.light_speed > 0 && goal_speed >= craft.light_speed) return false;
  return length(now.gravity) < craft.acceleration;
}

/// The best try at an unreachable leg: chase a fixed point that leads the goal by its present distance.
Leg best_effort_leg(const Leg& leg, const RelativeMotion& now) {
  const double goal_speed = std::max(length(leg.goal.velocity), 1 / max_input);
  const double lead_time = std::min(length(now.offset) / goal_speed, max_input);
  return {.goal = {leg.goal.position + leg.goal.velocity * lead_time},
          .tolerance = leg.tolerance,
          .end_speed = any_speed};
}

Manoeuvre fly_by_method(const ShipModel& ship, const Leg& leg, PilotState& state) {
  if (state.uses_classic != 0) return fly_classic(ship, leg, state.leg_state);
  if (is_coupled(ship, leg)) return fly_coupled(ship, leg, state.leg_state);
  if (leg.stops() && has_long_steps(ship, leg.tolerance))
    return fly_long_steps(ship, leg, shell_interior(leg));
  return fly_planned(ship, leg, state.leg_state);
}

Craft observe_and_predict(Response& response, const Craft& craft, double dt, bool goal_is_solid) {
  observe_response(response, craft, dt);
  Craft predicted = predict_craft(response, craft);
  // The first measurements of thrust are too rough to give an order up on, as too weak to hover.
  constexpr double hover_margin = 1.1;
  if (!response.thrust.is_known()) {
    predicted.acceleration =
        std::max(predicted.acceleration, std::min(craft.acceleration, length(craft.gravity) * hover_margin));
  }
  if (goal_is_solid && !response.turn.is_known() && craft.turn_acceleration == 0)
    predicted.turn_rate *= untested_share;
  return predicted;
}

}  // namespace

PilotState load_pilot_state(const PilotMemory& memory) {
  auto state = load_state<PilotState>(memory);
  if (!is_valid_leg_state(state.leg_state)) state.leg_state = {};
  return state;
}

Manoeuvre fly_leg(const ShipModel& ship, const Leg& leg, PilotState& state) {
  // A ship that has arrived corrects at this fraction of the speed tolerance, so that it stays arrived.
  constexpr double holding_speed_share = 0.7;
  const RelativeMotion now = relative_motion(ship, leg);
  const bool arrived = has_arrived(ship, leg, now);
  const bool can_steer = ship.craft.turn_acceleration != cannot_turn || ship.strafe_acceleration > 0;
  const bool reachable = can_steer && is_reachable(ship, leg, now);

  Leg flown = reachable ? leg : best_effort_leg(leg, now);
  if (arrived && leg.stops()) flown.max_speed = leg.speed_tolerance * holding_speed_share;
  const bool can_pay = arrived || fit_to_tank(ship, now, flown);
  Manoeuvre result = can_steer && can_pay ? fly_by_method(ship, flown, state) : ship.coast();
  result.arrived = arrived;
  if (!reachable || !can_pay || is_too_coupled(ship, leg)) result.status = Status::unreachable;
  if (arrived) result.status = Status::ok;
  const bool has_estimate = !arrived && result.status != Status::unreachable;
  if (!has_estimate) result.time_to_go = 0;
  result.delta_v = has_estimate ? planned_fuel(ship, now, result) : 0;
  return result;
}

Tick::Tick(const Craft& craft, PilotMemory& memory, double dt, bool goal_is_solid)
    : state(load_pilot_state(memory)),
      craft_(craft),
      memory_(memory),
      had_leg_(state.leg.tolerance > 0),
      predicted_(observe_and_predict(state.response, craft, dt, goal_is_solid)),
      delay_(command_delay(state.response, craft)),
      ship(predicted_, dt, state.response.clock.long_step()) {
  if (!state.response.thrust.is_known()) ship.trusted_thrust = untested_share;
  state.leg.tolerance = 0;  // There is nothing to preview unless this tick flies a leg.
}

// Changes that are independent from tick to tick add up as the square root of their number.
void Tick::observe_goal(const Goal& goal) {
  constexpr double smoothing = 1.0 / 32;
  const Goal& last = state.leg.goal;
  const double elapsed = ship.step;
  const double change = had_leg_ ? length(goal.velocity - last.velocity - last.acceleration * elapsed) : 0;
  state.goal_jitter = to_float(state.goal_jitter + (change - state.goal_jitter) * smoothing);
  if (!all_non_negative(double{state.goal_jitter})) state.goal_jitter = 0;
  ship.goal_noise = state.goal_jitter * std::sqrt(ship.flip_time / ship.step);
}

Manoeuvre Tick::fly(const Leg& leg, PilotMethod method) {
  observe_goal(leg.goal);
  state.leg = leg;
  state.uses_classic = method == PilotMethod::classic ? 1 : 0;
  if (!is_late()) return fly_leg(ship, leg, state);

  Leg later = leg;
  later.goal = ahead(leg.goal);
  return judge(leg, fly_leg(ship, later, state));
}

Manoeuvre Tick::judge(const Leg& leg, Manoeuvre manoeuvre) const {
  const ShipModel now = present();
  manoeuvre.arrived = has_arrived(now, leg, relative_motion(now, leg));
  if (manoeuvre.arrived) manoeuvre.status = Status::ok;
  return manoeuvre;
}

Manoeuvre Tick::keep_clear_of(const Goal& present_body, double clearance, const Manoeuvre& order) {
  const Goal body = ahead(present_body);
  const Obstacle obstacle{ship.craft.position + ship.offset_to(body.position), body.velocity,
                          body.acceleration, body.radius};
  // No margin is added for lag: the order is meant to end close to the body, and would never be let in.
  Manoeuvre result = avoid_obstacles(ship, sanitise_manoeuvre(ship.craft, order), {{&obstacle, 1}},
                                     state.avoidance, {.settings = {.clearance = clearance}, .lag = 0});
  result.obstacle = -1;  // The body is not in any list of the caller's.
  return result;
}

void Tick::start_step(uint64_t step) {
  state.step = static_cast<uint32_t>(step);
  state.leg_state = {};
  state.step_time = 0;
}

Manoeuvre Tick::finish(const Manoeuvre& manoeuvre) {
  const Manoeuvre result =
      sanitise_manoeuvre(craft_, issue_command(state.response, craft_, predicted_, manoeuvre, ship.step));
  state.time_to_go = to_float(result.time_to_go);
  state.step_time = step_time() + std::min(ship.step, max_clock_step);
  store_state(state, memory_);
  return result;
}

}  // namespace skua::pilot_detail
