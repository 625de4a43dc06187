#include "navigation/bridge.h"

namespace skua::navigation_detail {
namespace {

/// From rest to rest: speeding up and slowing down, with a stretch at the top rate if that is reached.
double half_turn_time(const Craft& craft) {
  if (craft.turn_acceleration == 0) return craft.turn_rate > 0 ? pi / craft.turn_rate : 0;
  const double peak = std::sqrt(pi * craft.turn_acceleration);
  const double rate = craft.turn_rate > 0 ? std::min(craft.turn_rate, peak) : peak;
  return pi / rate + rate / craft.turn_acceleration;
}

}  // namespace

Manoeuvre checked(const Craft& craft, const Manoeuvre& manoeuvre) {
  const Burn& first = manoeuvre.first_burn;
  const Burn& second = manoeuvre.second_burn;
  const bool sound =
      manoeuvre.phase >= PilotPhase::coasting && manoeuvre.phase <= PilotPhase::avoiding &&
      all_valid(manoeuvre.status, manoeuvre.facing, manoeuvre.up, manoeuvre.throttle, manoeuvre.heading,
                manoeuvre.angular_velocity, manoeuvre.thrust, manoeuvre.time_to_go, first.start,
                first.duration, first.change, second.start, second.duration, second.change);
  return sound ? manoeuvre : refusal(craft);
}

Vessel vessel_of(const Craft& craft, double dt) {
  return {{craft.position, craft.velocity},
          unit(craft.heading),
          craft.acceleration,
          half_turn_time(craft) + 2 * craft.turn_lag + dt,
          craft.radius,
          unit(craft.plane_normal),
          craft.engine_lag};
}

// The pilot does the turning, as for a ship with one engine; when to fire is decided here.
Manoeuvre drive(const Craft& craft, Vec3 facing, double throttle, double dt) {
  Craft plain = craft;
  plain.acceleration = 1;
  plain.engine_lag = 0;
  plain.reverse_acceleration = plain.side_acceleration = 0;
  const Manoeuvre turn = make_burn(plain, unit(facing, unit(craft.heading)) * dt, dt);
  const double alignment = dot(turn.heading, turn.facing);
  const double fired = alignment > 0.75 ? throttle * std::min(alignment, 1.0) : 0;
  return {.facing = turn.facing,
          .up = turn.up,
          .heading = turn.heading,
          .angular_velocity = turn.angular_velocity,
          .throttle = fired,
          .thrust = turn.heading * (fired * craft.acceleration)};
}

}  // namespace skua::navigation_detail
