// observe_response(): system identification from the ship's own flight.
//
// The delay is found by a matched filter. Whenever the ship's acceleration changes, each earlier command that
// changed in the same way adds evidence for its age. Changes are compared, and not values, so a steady force
// that the Craft leaves out does no harm. Nor does a command that the game replaced, as keep_clear() may:
// what the ship did then matches nothing.
//
// A gain is the running mean of effect over command, sampled only while both are large and steady.
#include <cmath>

#include "pilot/response.h"
#include "pilot/ship_model.h"

namespace skua::pilot_detail {
namespace {

/// A command or an effect changes if it moves by more than this fraction of full effort in a tick.
constexpr double min_change = 0.1;

bool is_valid_response(const Response& response) {
  const auto is_valid_gain = [](const Gain& gain) {
    return gain.mean >= min_gain && gain.mean <= max_gain && all_non_negative(double{gain.weight});
  };
  return is_valid_gain(response.thrust) && is_valid_gain(response.turn) &&
         response.delay_ticks <= max_delay_ticks && response.clock.is_valid();
}

/// The thrust that explains the last tick's change of velocity, as a fraction of thrust_scale().
Vec3 observed_thrust(const Response& response, const Craft& craft, double elapsed) {
  const Vec3 before = response.clock.velocity * lorentz_factor(craft, response.clock.velocity);
  const Vec3 after = craft.velocity * lorentz_factor(craft, craft.velocity);
  return ((after - before) / elapsed - craft.gravity + (before + after) * (craft.drag / 2)) /
         thrust_scale(craft);
}

/// Either the thrust or the turn.
using Channel = PackedVec3 Actuation::*;

constexpr double unit_evidence = 4096;  // For a perfect match of a change from no effort to full.

/// Takes the delay with the most evidence, if it is well ahead of the present one. Drops one that has none
/// left.
void choose_delay(Response& response) {
  constexpr double hysteresis = 1.1;
  constexpr double min_lead = 0.2;  // In perfect matches. A small change can match by chance.
  const auto& evidence = response.evidence;
  const double present = evidence[response.delay_ticks];
  const auto best = std::max_element(evidence.begin(), evidence.end());
  if (*best > present * hysteresis + min_lead * unit_evidence) {
    response.delay_ticks = static_cast<uint16_t>(best - evidence.begin());
  } else if (present < min_lead * unit_evidence / 2) {
    response.delay_ticks = 0;
  }
}

/// Credits each delay at which the command changed as the effect has just done.
void add_delay_evidence(Response& response, Channel channel, Vec3 effect, double gain) {
  constexpr double forgetting = 0.2;          // The fraction of the old evidence that such a match replaces.
  constexpr double max_mismatch = 0.5;        // As a fraction of the larger change.
  constexpr double doubt_per_mismatch = 0.5;  // The fraction of a rival delay's evidence that one removes.
  const Vec3 change = effect - (response.effect.*channel).value();
  const double size_squared = dot(change, change);
  if (!(size_squared > min_change * min_change && size_squared < 4 * max_gain * max_gain)) return;

  std::array<double, max_delay_ticks + 1> matches{};
  for (std::size_t age = 0; age < matches.size(); ++age) {
    const Vec3 expected =
        ((response.commands[age].*channel).value() - (response.commands[age + 1].*channel).value()) * gain;
    const double mismatch_squared =
        dot(change - expected, change - expected) / std::max(size_squared, dot(expected, expected));
    matches[age] =
        std::max(1 - mismatch_squared / (max_mismatch * max_mismatch), 0.0) * std::min(size_squared, 1.0);
  }
  // Evidence stays below unit_evidence / forgetting, so it fits its 16 bits.
  const double best_match = *std::max_element(matches.begin(), matches.end());
  // A change that matches nothing shows that commands are being replaced, so recent matches may be chance.
  const double doubted = best_match == 0 ? doubt_per_mismatch * std::min(size_squared, 1.0) : 0;
  // The present delay is doubted too, but slowly. A false one makes a nimble ship shake, and then nothing
  // matches.
  constexpr double own_doubt_share = 0.03;
  auto& evidence = response.evidence;
  for (std::size_t age = 0; age < matches.size(); ++age) {
    const double kept =
        1 - forgetting * best_match - doubted * (age == response.delay_ticks ? own_doubt_share : 1);
    evidence[age] = static_cast<uint16_t>(std::round(evidence[age] * kept + matches[age] * unit_evidence));
  }
  choose_delay(response);
}

void add_sample(Gain& gain, double ratio, double weight) {
  constexpr double max_weight = 20;  // More would be steadier, but slower to notice damage.
  constexpr double max_error = 0.2;  // Limits what one stray sample can do to a settled gain.
  constexpr double settled_weight = 8;
  if (!(ratio >= min_gain && ratio <= max_gain)) return;
  const double error =
      gain.weight > settled_weight ? std::clamp(ratio - gain.mean, -max_error, max_error) : ratio - gain.mean;
  const double total = gain.weight + weight;
  gain.mean = to_float(std::clamp(gain.mean + error * weight / total, min_gain, max_gain));
  gain.weight = to_float(std::min(total, max_weight));
}

void add_sample(Gain& gain, Vec3 effect, Vec3 command, double min_command) {
  constexpr double min_cosine = 0.95;  // An effect in another direction is not this command's.
  const double size_squared = dot(command, command);
  const double along = dot(effect, command);
  if (size_squared > min_command * min_command &&
      along * along > min_cosine * min_cosine * size_squared * dot(effect, effect))
    add_sample(gain, along / size_squared, size_squared);
}

/// The index of the command that acted in the last tick.
std::size_t acting_age(const Response& response, const Craft& craft) {
  if (craft.command_delay == 0) return response.delay_ticks;
  return static_cast<std::size_t>(
      std::min(std::round(craft.command_delay / std::max(double{response.clock.mean_tick}, 1 / max_input)),
               double{max_delay_ticks}));
}

/// Seconds for which the command on a channel has been steady, from what that was a tick ago.
float steady_time(const Response& response, Channel channel, std::size_t age, double before, double elapsed) {
  const Vec3 change =
      (response.commands[age].*channel).value() - (response.commands[age + 1].*channel).value();
  return dot(change, change) > min_change * min_change || !(before >= 0) ? 0 : to_float(before + elapsed);
}

/// An effect so large that the change from it matches no command.
Actuation unknown_effect() {
  const PackedVec3 impossible(Vec3{1, 1, 1} * (2 * max_gain));
  return {impossible, impossible};
}

void observe_thrust(Response& response, const Craft& craft, double elapsed) {
  constexpr double min_command = 0.05;
  constexpr double capped_share = 0.99;  // At its max_speed, the game discards some of a ship's thrust.
  const Vec3 effect = observed_thrust(response, craft, elapsed);
  constexpr double min_slowing = 1e-4;  // In a tick, as a fraction of the speed. Less is rounding.
  const double speed = length(craft.velocity);
  const bool is_capped = craft.max_speed > 0 && speed > craft.max_speed * capped_share &&
                         speed > length(response.clock.velocity) * (1 - min_slowing);
  // The pilot allows for a lag that it is told of, which must not be learned as a delay too.
  if (craft.engine_lag == 0 && !is_capped)
    add_delay_evidence(response, &Actuation::thrust, effect, response.thrust.mean);
  // An effect that is still changing may be that of an earlier command, whose delay is not known yet, or of
  // one that keep_clear() put in the order's place. It would be taken for a weak engine.
  const bool is_steady = length(effect - response.effect.thrust.value()) < min_change;
  response.effect.thrust = PackedVec3(effect);

  const std::size_t age = acting_age(response, craft);
  response.thrust_steady_time =
      steady_time(response, &Actuation::thrust, age, response.thrust_steady_time, elapsed);
  const Vec3 command = response.commands[age].thrust.value();
  // A pilot that underrates its engine overshoots, and so fires only in pulses. Those must be able to correct
  // it.
  constexpr double min_pulse = 0.5;
  constexpr double underrated_ratio = 1.3;
  const bool is_underrated = length(command) > min_pulse && response.thrust.mean < 1 &&
                             length(effect) > length(command) * response.thrust.mean * underrated_ratio;
  if (((response.thrust_steady_time > craft.engine_lag && is_steady) || is_underrated) && !is_capped)
    add_sample(response.thrust, effect, command, min_command);
}

void observe_torque(Response& response, const Craft& craft, double elapsed) {
  // A game may turn to the facing by a controller of its own, which agrees with the pilot's only at full
  // effort. And near its top rate, a ship may be held back by that.
  constexpr double min_command = 0.8;
  constexpr double max_rate_share = 0.5;
  const Vec3 effect =
      (craft.angular_velocity - response.clock.turn_state.value()) / (elapsed * craft.turn_acceleration);
  if (craft.turn_lag == 0) add_delay_evidence(response, &Actuation::turn, effect, response.turn.mean);
  response.effect.turn = PackedVec3(effect);

  const std::size_t age = acting_age(response, craft);
  response.turn_steady_time =
      steady_time(response, &Actuation::turn, age, response.turn_steady_time, elapsed);
  const bool is_capped =
      craft.turn_rate > 0 && length(craft.angular_velocity) > craft.turn_rate * max_rate_share;
  if (response.turn_steady_time > craft.turn_lag && !is_capped)
    add_sample(response.turn, effect, response.commands[age].turn.value(), min_command);
}

/// A ship with no turn_acceleration shows its rate only in a tick that cannot finish the turn.
void observe_turn_rate(Response& response, const Craft& craft, Vec3 heading, double elapsed) {
  const std::size_t age = acting_age(response, craft);
  const double min_ticks = max_gain + 2 * static_cast<double>(age);
  const double step = craft.turn_rate * elapsed;
  const Vec3 facing = response.commands[age].turn.value();
  const Vec3 before = response.clock.turn_state.value();
  const Vec3 to_go = facing - before;
  if (!(step > 0 && facing != Vec3{} && dot(to_go, to_go) > min_ticks * step * min_ticks * step)) return;
  // The arc from its chord, by the series for 2 asin(chord / 2).
  const double chord = length(heading - before);
  add_sample(response.turn, chord * (1 + chord * chord / 24) / step, 1);
}

}  // namespace

void observe_response(Response& response, const Craft& craft, double dt) {
  if (!is_valid_response(response)) response = {};
  const Interval interval = response.clock.measure(craft, dt);
  if (interval.has_reset)
    response = {.clock = response.clock, .effect = unknown_effect(), .commands = response.commands};
  if (!interval.is_sure) {
    // On the first call, the ship is taken to have been idle.
    if (interval.seconds > 0) response.effect = unknown_effect();
  } else if (interval.seconds > 0) {
    observe_thrust(response, craft, interval.seconds);
    if (craft.turn_acceleration > 0) {
      observe_torque(response, craft, interval.seconds);
    } else {
      observe_turn_rate(response, craft, unit(craft.heading), interval.seconds);
    }
  }
  response.clock.record(craft, dt, interval);
}

}  // namespace skua::pilot_detail
