// turn_to() and point_along(): cascaded control about the axis of the shortest turn. The outer loop turns the
// angle that is left into a wanted spin, and the inner loop turns that into a torque.
//
// Controller::least_time is bang-bang control with a linear zone. It asks for the fastest spin w from which
// the body can wait for a delay t and then stop on the target at the deceleration a:
//
//   angle = w t + w^2 / (2 a),    so    w = 2 angle / (t + sqrt(t^2 + 2 angle / a)).
//
// For a large angle that is the time-optimal w = sqrt(2 a angle). For a small one it is w = angle / t, a
// plain exponential decay, so a discrete integrator does not chatter. Both loops are slowed to suit
// a torque that takes effect late.
#include <algorithm>

#include "attitude/dynamics.h"
#include "attitude/turning.h"
#include "attitude/validate.h"
#include "math/validate.h"

namespace skua {
namespace attitude_detail {
namespace {

/// Radians. A smaller error about an axis that the ship cannot control is taken to be rounding.
constexpr double negligible_angle = 1e-6;

/// The parts of a turn that the ship can both start and stop.
Vec3 controllable(const Envelope& torque, Vec3 turn) {
  return {torque.positive.x > 0 && torque.negative.x > 0 ? turn.x : 0,
          torque.positive.y > 0 && torque.negative.y > 0 ? turn.y : 0,
          torque.positive.z > 0 && torque.negative.z > 0 ? turn.z : 0};
}

/// A turn to make, in the body's axes.
struct TurnError {
  Vec3 angle;        ///< Axis times radians; only its controllable part.
  Vec3 spin;         ///< The body's.
  Vec3 target_spin;  ///< That of the attitude it is turning to.
};

/// The formula at the top of the file.
Vec3 stoppable_spin(const RigidBody& body, const Envelope& torque, Vec3 turn, double delay) {
  const double angle = length(turn);
  const Vec3 axis = unit(turn);
  const Vec3 momentum = times_inertia(body, axis);
  // The load per unit of deceleration is 1 / a. It includes the gyroscopic torque at w^2 = 2 a angle.
  const double load =
      envelope_load(torque, -momentum) + 2 * angle * envelope_load(torque, cross(axis, momentum));
  if (!(load > 0)) return {};
  return axis * (2 * angle / (delay + std::sqrt(delay * delay + 2 * angle * load / turn_braking_share)));
}

/// Seconds of lag to allow for. The turn's size includes what the relative spin adds during one lag.
double lag_for_turn(const RigidBody& body, const ShipLimits& limits, const TurnError& error) {
  if (limits.turn_lag == 0) return 0;
  const auto over_acceleration = [&](Vec3 turn) {
    return envelope_load(limits.torque, controllable(limits.torque, times_inertia(body, turn)));
  };
  return effective_turn_lag(
      limits.turn_lag,
      over_acceleration(-error.angle) + over_acceleration(error.target_spin - error.spin) * limits.turn_lag);
}

Vec3 within_turn_rate(Vec3 spin, const TurnSettings& settings) {
  return settings.turn_rate > 0 && length(spin) > settings.turn_rate ? unit(spin) * settings.turn_rate : spin;
}

/// Seconds. A game with long ticks is unlikely to be several of them late, and would turn very slowly.
double delay_to_allow_for(const TurnSettings& settings, double dt) {
  constexpr double default_ticks = 3;
  constexpr double max_default_delay = 0.1;
  return settings.command_delay > 0 ? settings.command_delay
                                    : std::min(default_ticks * dt, max_default_delay);
}

Saturated least_time_torque(const RigidBody& body, const ShipLimits& limits, const TurnError& error,
                            double dt, const TurnSettings& settings) {
  constexpr double delay_ratio = 2;  // Ticks and lags in t. The outer loop must be slower than the inner one.
  const double lag = lag_for_turn(body, limits, error);
  const Vec3 mid_tick_angle =
      error.angle - controllable(limits.torque, error.spin - error.target_spin) * (dt / 2);
  // Thrusters that lag have slowed the loops already, so the slower of the two allowances is enough.
  const double delay = delay_to_allow_for(settings, dt);
  const double angle_response =
      delay_ratio * dt + std::max(delay_ratio * lag, angle_response_per_delay * delay);
  const double spin_response = dt + std::max(lag / 2, spin_response_per_delay * delay);
  const Vec3 closing_spin = stoppable_spin(body, limits.torque, mid_tick_angle, angle_response);
  const Vec3 wanted = within_turn_rate(closing_spin + error.target_spin, settings);
  return torque_for_spin(body, limits.torque, error.spin, wanted, spin_response);
}

Saturated proportional_torque(const RigidBody& body, const ShipLimits& limits, const TurnError& error,
                              const TurnSettings& settings) {
  const Vec3 wanted = within_turn_rate(error.angle * settings.angle_gain + error.target_spin, settings);
  return saturate(limits.torque, times_inertia(body, wanted - error.spin) * settings.turn_rate_gain);
}

/// `turn` is axis times radians in the body's axes, and `target_spin` is in the world's.
Effort effort_for_turn(const RigidBody& body, const ShipLimits& limits, Vec3 turn, Vec3 target_spin,
                       double dt, const TurnSettings& settings) {
  const Quat to_body = world_to_body(body);
  const TurnError error{controllable(limits.torque, turn), rotate(to_body, body.angular_velocity),
                        rotate(to_body, target_spin)};
  const Saturated torque = settings.controller == Controller::proportional
                               ? proportional_torque(body, limits, error, settings)
                               : least_time_torque(body, limits, error, dt, settings);
  const bool mostly_uncontrollable =
      length(turn - error.angle) > std::max(length(error.angle), negligible_angle);
  return {.status = mostly_uncontrollable ? Status::unreachable : torque.status, .torque = torque.value};
}

bool is_valid_turn(const RigidBody& body, const ShipLimits& limits, Vec3 target_spin, double dt,
                   const TurnSettings& settings) {
  return is_valid_body(body) && is_valid_limits(limits) && is_valid(target_spin) && all_positive(dt) &&
         is_valid_enum(settings.controller, Controller::proportional) &&
         all_non_negative(settings.turn_rate, settings.angle_gain, settings.turn_rate_gain,
                          settings.command_delay);
}

}  // namespace
}  // namespace attitude_detail

Effort turn_to(const RigidBody& body, const ShipLimits& limits, Quat attitude, Vec3 angular_velocity,
               double dt, const TurnSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid_turn(body, limits, angular_velocity, dt, settings) || !is_valid_attitude(attitude))
    return {Status::invalid};
  // q and -q are the same attitude. The one with w >= 0 is the shorter way round.
  const Quat change = world_to_body(body) * normalised(attitude);
  const double angle = 2 * atan2(length(vec3(change)), std::fabs(change.w));
  const Vec3 turn = unit(vec3(change)) * (change.w < 0 ? -angle : angle);
  return effort_for_turn(body, limits, turn, angular_velocity, dt, settings);
}

Effort point_along(const RigidBody& body, const ShipLimits& limits, Vec3 axis, Vec3 direction,
                   Vec3 angular_velocity, double dt, const TurnSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid_turn(body, limits, angular_velocity, dt, settings) || !is_valid_direction(axis) ||
      !is_valid_direction(direction)) {
    return {Status::invalid};
  }
  // A half turn can be about any axis across the nose. These weights pick one that the ship can control,
  // preferring z to y, and y to x.
  constexpr Vec3 axis_preference{1e-4, 1e-2, 1};
  const Vec3 nose = unit(axis);
  const Vec3 half_turn_axis = unit(across(controllable(limits.torque, axis_preference), nose));
  const Vec3 turn = turn_between(nose, rotate(world_to_body(body), unit(direction)), half_turn_axis);
  return effort_for_turn(body, limits, turn, angular_velocity, dt, settings);
}

double turn_acceleration(const RigidBody& body, const ShipLimits& limits, Vec3 axis) {
  using namespace attitude_detail;
  if (!is_valid_body(body) || !is_valid_limits(limits) || !is_valid(axis)) return 0;
  const Vec3 unit_axis = unit(axis);
  if (length(controllable(limits.torque, unit_axis) - unit_axis) > negligible_angle) return 0;
  const Vec3 momentum = times_inertia(body, unit_axis);
  const double load =
      std::max(envelope_load(limits.torque, momentum), envelope_load(limits.torque, -momentum));
  return all_positive(load) ? 1 / load : 0;
}

}  // namespace skua
