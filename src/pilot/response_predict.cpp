// predict_craft() and issue_command(). The commands that have been sent and have not acted yet are replayed
// on a copy of the ship. The order then flies that copy, for which a command acts at once.
#include <cmath>

#include "pilot/response.h"
#include "pilot/ship_model.h"

namespace skua::pilot_detail {
namespace {

/// How many commands are still to act, as far as the history goes back.
std::size_t pending_count(const Response& response, double delay) {
  if (!(delay > 0 && response.clock.mean_tick > 0)) return 0;
  return static_cast<std::size_t>(
      std::min(std::round(delay / response.clock.mean_tick), double{max_delay_ticks}));
}

void replay_turn(Craft& ship, Vec3 command, double gain, double dt) {
  const double max_rate = ship.turn_rate > 0 ? ship.turn_rate * gain : max_input;
  Vec3 turn;
  if (ship.turn_acceleration > 0) {
    const Vec3 before = ship.angular_velocity;
    ship.angular_velocity = clamp_length(before + command * (ship.turn_acceleration * gain * dt),
                                         std::max(max_rate, length(before)));
    turn = (before + ship.angular_velocity) * (dt / 2);
  } else {
    turn = clamp_length(turn_between(ship.heading, unit(command, ship.heading), ship.plane_normal),
                        max_rate * dt);
  }
  const Quat step = rotation(turn);
  ship.heading = rotate(step, ship.heading);
  ship.up = rotate(step, ship.up);
}

void replay_thrust(Craft& ship, Vec3 thrust, double dt) {
  const Vec3 before = ship.velocity;
  ship.velocity = velocity_after(ship, thrust, dt);
  ship.position += (before + ship.velocity) * (dt / 2);
}

/// For a ship with a turn_acceleration: the angular acceleration that a manoeuvre asks of it.
Vec3 angular_acceleration(const Craft& ship, const Manoeuvre& manoeuvre, double dt) {
  return across(manoeuvre.angular_velocity - ship.angular_velocity, unit(ship.heading)) / dt;
}

/// Sets the heading and the angular velocity for the game's ship. The facing is the same for both.
void convert_turn(Manoeuvre& manoeuvre, const Craft& craft, const Craft& predicted, double gain, double dt) {
  // A late proportional controller does not overshoot if its response time is e times the delay or more.
  constexpr double response_per_delay = 2.7;
  const double response_time =
      std::max(dt, manoeuvre.hold_time) + response_per_delay * manoeuvre.command_delay;
  const Vec3 heading = unit(craft.heading);
  if (craft.turn_acceleration > 0) {
    // The game takes its torque from the difference between this and the ship's present angular velocity.
    // Any roll is removed gradually, since late commands that each removed all of it would oscillate.
    const Vec3 roll = heading * dot(craft.angular_velocity, heading);
    const Vec3 change = angular_acceleration(predicted, manoeuvre, dt) / gain - roll / response_time;
    manoeuvre.angular_velocity = craft.angular_velocity + change * dt;
    return;
  }
  const double max_rate = craft.turn_rate > 0 ? craft.turn_rate : max_input;
  const Vec3 from = unit(predicted.heading);
  const Vec3 step = clamp_length(turn_between(from, manoeuvre.facing, craft.plane_normal), max_rate * dt);
  manoeuvre.heading = unit(rotate(rotation(step), from));
  // The prediction does not hold for a game that applies this rate, so it is a proportional controller on the
  // present heading, slow enough for the delay.
  const Vec3 turn = turn_between(heading, manoeuvre.facing, craft.plane_normal);
  manoeuvre.angular_velocity = clamp_length(turn / response_time, max_rate);
}

/// Times the planned burns from the present. The thrust that is still to act joins the first burn.
void convert_burns(Manoeuvre& manoeuvre, Vec3 pending_change, double dt) {
  const double delay = manoeuvre.command_delay;
  Burn& first = manoeuvre.first_burn;
  (first.start < dt ? first.duration : first.start) += delay;
  first.change += pending_change;
  manoeuvre.second_burn.start += delay;
  if (manoeuvre.time_to_go > 0) manoeuvre.time_to_go += delay;
}

}  // namespace

Craft with_gains(Craft craft, double thrust_gain, double turn_gain) {
  craft.acceleration *= thrust_gain;
  craft.reverse_acceleration *= thrust_gain;
  craft.side_acceleration *= thrust_gain;
  craft.turn_rate *= std::min(turn_gain, 1.0);
  if (craft.turn_acceleration != cannot_turn) craft.turn_acceleration *= std::min(turn_gain, 1.0);
  return craft;
}

void convert_controls(Manoeuvre& manoeuvre, const Craft& craft, const Craft& modelled, double thrust_gain,
                      double dt) {
  manoeuvre.thrust = manoeuvre.thrust / thrust_gain;
  if (manoeuvre.command_delay > 0 || modelled.turn_rate != craft.turn_rate ||
      modelled.turn_acceleration != craft.turn_acceleration) {
    const double turn_gain =
        craft.turn_acceleration > 0 ? modelled.turn_acceleration / craft.turn_acceleration : 1;
    convert_turn(manoeuvre, craft, modelled, turn_gain, dt);
  }
}

Craft predict_craft(const Response& response, const Craft& craft) {
  // Errors of a part of a tick add up over the prediction, so the ship is flown a little more gently.
  constexpr double untrusted_share = 0.15;
  const double delay = command_delay(response, craft);
  const double thrust_gain = response.thrust.value();
  const std::size_t count = pending_count(response, delay);
  Craft ship = craft;
  if (delay > 0) {
    ship.heading = unit(craft.heading);
    const double dt = delay / static_cast<double>(std::max(count, std::size_t{1}));
    for (std::size_t age = std::max(count, std::size_t{1}); age-- > 0;) {
      replay_turn(ship, response.commands[age].turn.value(), response.turn.value(), dt);
      replay_thrust(ship, response.commands[age].thrust.value() * (thrust_scale(craft) * thrust_gain), dt);
    }
    const double beyond_history = std::max(delay - max_delay_ticks * double{response.clock.mean_tick}, 0.0);
    ship.command_delay = delay * untrusted_share + beyond_history;
    if (!is_valid_craft(ship, 1)) ship = craft;
  }
  return with_gains(ship, thrust_gain, response.turn.value());
}

Manoeuvre issue_command(Response& response, const Craft& craft, const Craft& predicted,
                        const Manoeuvre& manoeuvre, double dt) {
  Manoeuvre result = manoeuvre;
  result.command_delay = command_delay(response, craft);
  result.hold_time = response.clock.long_step();
  result.thrust_gain = response.thrust.is_known() ? response.thrust.value() : 0;
  result.turn_gain = response.turn.is_known() ? response.turn.value() : 0;
  convert_controls(result, craft, predicted, response.thrust.value(), dt);
  if (result.command_delay > 0) convert_burns(result, predicted.velocity - craft.velocity, dt);

  const Vec3 turn = craft.turn_acceleration > 0
                        ? angular_acceleration(craft, result, dt) / craft.turn_acceleration
                        : result.facing;
  // A command that no step has used is replaced.
  if (response.clock.is_stalled == 0)
    std::copy_backward(response.commands.begin(), response.commands.end() - 1, response.commands.end());
  response.commands[0] = {PackedVec3(result.thrust / thrust_scale(craft)), PackedVec3(turn)};
  return result;
}

}  // namespace skua::pilot_detail
