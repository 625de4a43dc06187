#include "navigation/ship_model.h"

#include "attitude/turning.h"
#include "pilot/ship_model.h"

namespace skua::navigation_detail {
namespace {

/// A trapezoidal profile: speed the turn up, hold the top rate if it is reached, and slow down.
double half_turn_time(const Craft& craft) {
  if (craft.turn_acceleration == 0) return craft.turn_rate > 0 ? pi / craft.turn_rate : 0;
  const double unlimited_peak = std::sqrt(pi * craft.turn_acceleration);
  const double peak_rate = craft.turn_rate > 0 ? std::min(craft.turn_rate, unlimited_peak) : unlimited_peak;
  return pi / peak_rate + peak_rate / craft.turn_acceleration;
}

}  // namespace

ShipModel model_of(const Craft& craft, double dt) {
  return {.state = {craft.position, craft.velocity},
          .heading = unit(craft.heading),
          .acceleration = craft.acceleration,
          .turn_time = half_turn_time(craft) + 2 * craft.turn_lag + dt,
          .radius = craft.radius,
          .plane_normal = unit(craft.plane_normal),
          .engine_lag = craft.engine_lag,
          .command_delay = craft.command_delay,
          .fuel = pilot_detail::fuel_left(craft)};
}

Manoeuvre drift(const Craft& craft, double dt) {
  Manoeuvre manoeuvre = make_burn(craft, {}, dt);
  manoeuvre.arrived = false;
  return manoeuvre;
}

Manoeuvre turn_and_burn(const Craft& craft, Vec3 facing, double throttle, double dt, double hold_time) {
  // The cosine of about 41 degrees. Firing further off course starts sooner, but wastes more thrust sideways.
  constexpr double min_firing_alignment = 0.75;

  // The pilot does only the turning: it is asked for one tick's burn from a ship with just a main engine.
  Craft single_engine = craft;
  single_engine.acceleration = 1;
  single_engine.engine_lag = 0;
  single_engine.reverse_acceleration = 0;
  single_engine.side_acceleration = 0;
  // A command that is held for longer than dt needs the same gentleness as a late one.
  single_engine.command_delay += std::max(hold_time - dt, 0.0) / spin_response_per_delay;
  const Manoeuvre turn = make_burn(single_engine, unit(facing) * dt, dt);

  const double alignment = dot(turn.heading, turn.facing);
  const double applied_throttle =
      alignment > min_firing_alignment && facing != Vec3{} ? throttle * std::min(alignment, 1.0) : 0;
  return {.facing = turn.facing,
          .up = turn.up,
          .heading = turn.heading,
          .angular_velocity = turn.angular_velocity,
          .throttle = applied_throttle,
          .thrust = turn.heading * (applied_throttle * craft.acceleration)};
}

}  // namespace skua::navigation_detail
