// follow_stick(): a player's stick as a share of the ship's force and torque, or as a velocity to hold.
#include <algorithm>

#include "attitude/dynamics.h"
#include "attitude/validate.h"
#include "math/validate.h"

namespace skua {
namespace attitude_detail {
namespace {

Vec3 clamp_stick(Vec3 stick) {
  return {std::clamp(stick.x, -1.0, 1.0), std::clamp(stick.y, -1.0, 1.0), std::clamp(stick.z, -1.0, 1.0)};
}

/// The status is the worse of the two.
Effort combine(const Saturated& force, const Saturated& torque) {
  return {std::max(force.status, torque.status), force.value, torque.value};
}

/// StickMode::force, for one envelope.
Saturated share_of_limits(const Envelope& envelope, Vec3 stick) {
  const Vec3 wanted{stick.x * (stick.x > 0 ? envelope.positive.x : envelope.negative.x),
                    stick.y * (stick.y > 0 ? envelope.positive.y : envelope.negative.y),
                    stick.z * (stick.z > 0 ? envelope.positive.z : envelope.negative.z)};
  const bool lacks_an_axis =
      (stick.x != 0 && wanted.x == 0) || (stick.y != 0 && wanted.y == 0) || (stick.z != 0 && wanted.z == 0);
  Saturated result = saturate(envelope, wanted);
  if (lacks_an_axis) result.status = Status::unreachable;
  return result;
}

/// Whether a change needs, beyond a negligible amount, an axis on which the ship has nothing.
bool is_beyond(const Envelope& envelope, Vec3 change, double full_stick) {
  constexpr double negligible_share = 0.01;  // Of the change, or of what a full stick asks for.
  const Vec3 lacking{(change.x > 0 ? envelope.positive.x : envelope.negative.x) > 0 ? 0 : change.x,
                     (change.y > 0 ? envelope.positive.y : envelope.negative.y) > 0 ? 0 : change.y,
                     (change.z > 0 ? envelope.positive.z : envelope.negative.z) > 0 ? 0 : change.z};
  return length(lacking) > negligible_share * std::max(length(change), full_stick);
}

/// StickMode::velocity. The wanted velocity and spin are in the body's axes.
Effort hold_velocity(const RigidBody& body, const ShipLimits& limits, Vec3 wanted_velocity, Vec3 wanted_spin,
                     double dt, const StickSettings& settings) {
  const Quat to_body = world_to_body(body);
  const Vec3 spin = rotate(to_body, body.angular_velocity);
  const Vec3 change = wanted_velocity - rotate(to_body, body.velocity);
  const Vec3 impulse = change * body.mass;
  // Deadbeat control: remove the whole error in one tick, plus the mean delay of a thruster that ramps up.
  const double response_time = dt + limits.turn_lag / 2;
  Effort effort = settings.controller == Controller::proportional
                      ? combine(saturate(limits.force, impulse * settings.speed_gain),
                                saturate(limits.torque,
                                         times_inertia(body, wanted_spin - spin) * settings.turn_rate_gain))
                      : combine(saturate(limits.force, impulse / response_time),
                                torque_for_spin(body, limits.torque, spin, wanted_spin, response_time));
  // The ship does not turn round to brake, since its attitude is the player's to choose.
  if (is_beyond(limits.force, change, settings.max_speed) ||
      is_beyond(limits.torque, wanted_spin - spin, settings.turn_rate))
    effort.status = Status::unreachable;
  return effort;
}

bool is_valid_stick_settings(const StickSettings& settings) {
  return is_valid_enum(settings.mode, StickMode::velocity) &&
         is_valid_enum(settings.controller, Controller::proportional) &&
         all_non_negative(settings.max_speed, settings.turn_rate, settings.speed_gain,
                          settings.turn_rate_gain);
}

}  // namespace
}  // namespace attitude_detail

Effort follow_stick(const RigidBody& body, const ShipLimits& limits, Vec3 move, Vec3 turn, double dt,
                    const StickSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid_body(body) || !is_valid_limits(limits) || !all_valid(move, turn) || !all_positive(dt) ||
      !is_valid_stick_settings(settings)) {
    return {Status::invalid};
  }
  if (settings.mode == StickMode::force)
    return combine(share_of_limits(limits.force, clamp_stick(move)),
                   share_of_limits(limits.torque, clamp_stick(turn)));
  return hold_velocity(body, limits, clamp_stick(move) * settings.max_speed,
                       clamp_stick(turn) * settings.turn_rate, dt, settings);
}

}  // namespace skua
