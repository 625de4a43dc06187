#include "skua/attitude.h"

#include <algorithm>
#include <iterator>

#include "attitude/convert_2d.h"
#include "attitude/turning.h"
#include "envelope/fit.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {
namespace attitude_detail {
namespace {

/// Braking is planned on this share of the torque; the rest absorbs the errors of the game's integrator.
constexpr double braking_share = 0.95;

Vec3 times_inertia(const RigidBody& body, Vec3 v) {
  const Vec3 products = body.inertia_products;
  return {body.inertia.x * v.x + products.x * v.y + products.y * v.z,
          products.x * v.x + body.inertia.y * v.y + products.z * v.z,
          products.y * v.x + products.z * v.y + body.inertia.z * v.z};
}

double size_of(Quat q) { return std::sqrt(dot(vec3(q), vec3(q)) + q.w * q.w); }
bool is_attitude(Quat q) { return is_valid(q) && all_positive(size_of(q)); }

Quat normalised(Quat q) {
  const double size = size_of(q);
  return {q.x / size, q.y / size, q.z / size, q.w / size};
}

bool is_valid_body(const RigidBody& body, const ShipLimits& limits) {
  const Vec3 d = body.inertia;
  const Vec3 p = body.inertia_products;
  const auto sound_limits = [](const Envelope& envelope) {
    return all_non_negative(envelope.positive.x, envelope.positive.y, envelope.positive.z,
                            envelope.negative.x, envelope.negative.y, envelope.negative.z) &&
           std::all_of(std::begin(envelope.together), std::end(envelope.together),
                       [](double share) { return is_valid(share); });
  };
  const double determinant =
      d.x * d.y * d.z + 2 * p.x * p.y * p.z - d.x * p.z * p.z - d.y * p.y * p.y - d.z * p.x * p.x;
  return all_positive(body.mass, d.x, d.y, d.z) && all_valid(p, body.velocity, body.angular_velocity) &&
         d.x * d.y > p.x * p.x && determinant > 0 && is_attitude(body.attitude) &&
         all_non_negative(limits.turn_lag, limits.engine_lag) && sound_limits(limits.force) &&
         sound_limits(limits.torque);
}

/// The parts of a turn that the ship can both start and stop.
Vec3 steerable(const Envelope& torque, Vec3 turn) {
  return {torque.positive.x > 0 && torque.negative.x > 0 ? turn.x : 0,
          torque.positive.y > 0 && torque.negative.y > 0 ? turn.y : 0,
          torque.positive.z > 0 && torque.negative.z > 0 ? turn.z : 0};
}

Status worse(Status a, Status b) { return std::max(a, b); }

/// The effort within the envelope, and whether that is all that was wanted.
Vec3 fit(const Envelope& envelope, Vec3 wanted, Status& status) {
  const Vec3 given = fit_to_envelope(envelope, wanted);
  if (length(given - wanted) > length(wanted) * 1e-9) status = worse(status, Status::limited);
  return given;
}

/// The torque that reaches a spin in `response` seconds. A body that spins off its principal axes needs
/// torque just to keep that spin, which is paid first, up to half of what there is.
Vec3 torque_for_spin(const RigidBody& body, const Envelope& envelope, Vec3 spin, Vec3 wanted, double response,
                     Status& status) {
  const Vec3 upkeep = fit_to_envelope(envelope, cross(spin, times_inertia(body, spin)) * 2) / 2;
  const double left = 1 - envelope_load(envelope, upkeep);
  const Vec3 change = times_inertia(body, wanted - spin) / response;
  return upkeep + fit(envelope, change / left, status) * left;
}

// The spin asked for is the fastest from which the body can still stop on the mark: angle = w^2 / 2a + w t.
// The delay t makes the last of it a plain decay, so that no integrator overshoots or chatters.
Vec3 fastest_spin(const RigidBody& body, const Envelope& torque, Vec3 error, double delay) {
  const double angle = length(error);
  const Vec3 axis = unit(error);
  const Vec3 momentum = times_inertia(body, axis);
  const double load =
      envelope_load(torque, -momentum) + 2 * angle * envelope_load(torque, cross(axis, momentum));
  if (!(load > 0)) return {};
  return axis * (2 * angle / (delay + std::sqrt(delay * delay + 2 * angle * load / braking_share)));
}

/// `error` is in the body's axes, and `goal_spin` in the world's.
Effort close_turn(const RigidBody& body, const ShipLimits& limits, Vec3 error, Vec3 goal_spin, double dt,
                  const TurnSettings& settings) {
  const Quat to_body = inverse(normalised(body.attitude));
  const Vec3 spin = rotate(to_body, body.angular_velocity);
  const Vec3 carried = rotate(to_body, goal_spin);
  const Vec3 possible = steerable(limits.torque, error);
  Effort effort;
  if (length(error - possible) > std::max(length(possible), 1e-6)) effort.status = Status::unreachable;

  const bool classic = settings.controller == Controller::proportional;
  const auto load = [&](Vec3 turn) {
    return envelope_load(limits.torque, steerable(limits.torque, times_inertia(body, turn)));
  };
  const double lag =
      limits.turn_lag > 0
          ? lag_in_turn(limits.turn_lag, load(-possible) + load(carried - spin) * limits.turn_lag)
          : 0;
  const double response = dt + lag / 2;
  Vec3 wanted = classic ? possible * settings.angle_gain
                        : fastest_spin(body, limits.torque,
                                       possible - steerable(limits.torque, spin - carried) * (dt / 2),
                                       2 * dt + 2 * lag);
  wanted += carried;
  if (settings.turn_rate > 0 && length(wanted) > settings.turn_rate)
    wanted = unit(wanted) * settings.turn_rate;
  effort.torque = classic ? fit(limits.torque, times_inertia(body, wanted - spin) * settings.turn_rate_gain,
                                effort.status)
                          : torque_for_spin(body, limits.torque, spin, wanted, response, effort.status);
  return effort;
}

bool is_controller(Controller controller) {
  return controller == Controller::least_time || controller == Controller::proportional;
}

bool is_valid_turn(const RigidBody& body, const ShipLimits& limits, Vec3 spin, double dt,
                   const TurnSettings& settings) {
  return is_valid_body(body, limits) && is_valid(spin) && all_positive(dt) &&
         is_controller(settings.controller) &&
         all_non_negative(settings.turn_rate, settings.angle_gain, settings.turn_rate_gain);
}

Vec3 within_stick(Vec3 v) {
  return {std::clamp(v.x, -1.0, 1.0), std::clamp(v.y, -1.0, 1.0), std::clamp(v.z, -1.0, 1.0)};
}

Vec3 share_of_limits(const Envelope& envelope, Vec3 stick, Status& status) {
  const Vec3 wanted{stick.x * (stick.x > 0 ? envelope.positive.x : envelope.negative.x),
                    stick.y * (stick.y > 0 ? envelope.positive.y : envelope.negative.y),
                    stick.z * (stick.z > 0 ? envelope.positive.z : envelope.negative.z)};
  if ((stick.x != 0 && wanted.x == 0) || (stick.y != 0 && wanted.y == 0) || (stick.z != 0 && wanted.z == 0)) {
    status = Status::unreachable;
  }
  return fit(envelope, wanted, status);
}

}  // namespace
}  // namespace attitude_detail

Effort turn_to(const RigidBody& body, const ShipLimits& limits, Quat attitude, Vec3 angular_velocity,
               double dt, const TurnSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid_turn(body, limits, angular_velocity, dt, settings) || !is_attitude(attitude))
    return {Status::invalid};
  const Quat change = inverse(normalised(body.attitude)) * normalised(attitude);
  const double angle = 2 * atan2(length(vec3(change)), std::fabs(change.w));
  return close_turn(body, limits, unit(vec3(change)) * (change.w < 0 ? -angle : angle), angular_velocity, dt,
                    settings);
}

Effort2D turn_to_2d(const RigidBody2D& body, const ShipLimits& limits, double angle, double angular_velocity,
                    double dt, const TurnSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid(angle)) return {Status::invalid};
  return to_2d(turn_to(to_3d(body), limits, rotation({0, 0, angle}), {0, 0, angular_velocity}, dt, settings));
}

Effort point_along(const RigidBody& body, const ShipLimits& limits, Vec3 axis, Vec3 direction,
                   Vec3 angular_velocity, double dt, const TurnSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid_turn(body, limits, angular_velocity, dt, settings) || !all_valid(axis, direction) ||
      !all_positive(length(axis), length(direction))) {
    return {Status::invalid};
  }
  const Quat to_body = inverse(normalised(body.attitude));
  const Vec3 nose = unit(axis);
  // Dead astern any axis will do, so take one that the ship can turn about.
  const Vec3 able = steerable(limits.torque, {1e-4, 1e-2, 1});
  const Vec3 error = turn_between(nose, rotate(to_body, unit(direction)), unit(across(able, nose)));
  return close_turn(body, limits, error, angular_velocity, dt, settings);
}

Effort follow_stick(const RigidBody& body, const ShipLimits& limits, Vec3 move, Vec3 turn, double dt,
                    const StickSettings& settings) {
  using namespace attitude_detail;
  if (!is_valid_body(body, limits) || !all_valid(move, turn) || !all_positive(dt) ||
      !is_controller(settings.controller) ||
      (settings.mode != StickMode::force && settings.mode != StickMode::velocity) ||
      !all_non_negative(settings.max_speed, settings.turn_rate, settings.speed_gain,
                        settings.turn_rate_gain)) {
    return {Status::invalid};
  }
  Effort effort;
  if (settings.mode == StickMode::force) {
    effort.force = share_of_limits(limits.force, within_stick(move), effort.status);
    effort.torque = share_of_limits(limits.torque, within_stick(turn), effort.status);
    return effort;
  }
  const Quat to_body = inverse(normalised(body.attitude));
  const Vec3 spin = rotate(to_body, body.angular_velocity);
  const Vec3 wanted_spin = within_stick(turn) * settings.turn_rate;
  const Vec3 impulse = (within_stick(move) * settings.max_speed - rotate(to_body, body.velocity)) * body.mass;
  if (settings.controller == Controller::proportional) {
    effort.force = fit(limits.force, impulse * settings.speed_gain, effort.status);
    effort.torque =
        fit(limits.torque, times_inertia(body, wanted_spin - spin) * settings.turn_rate_gain, effort.status);
  } else {
    const double response = dt + limits.turn_lag / 2;
    effort.force = fit(limits.force, impulse / response, effort.status);
    effort.torque = torque_for_spin(body, limits.torque, spin, wanted_spin, response, effort.status);
  }
  return effort;
}

Effort2D follow_stick_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 move, double turn, double dt,
                         const StickSettings& settings) {
  using namespace attitude_detail;
  return to_2d(follow_stick(to_3d(body), limits, vec3(move), {0, 0, turn}, dt, settings));
}

double turn_acceleration(const RigidBody& body, const ShipLimits& limits, Vec3 axis) {
  using namespace attitude_detail;
  if (!is_valid_body(body, limits) || !is_valid(axis)) return 0;
  const Vec3 way = unit(axis);
  if (length(steerable(limits.torque, way) - way) > 1e-6) return 0;
  const Vec3 momentum = times_inertia(body, way);
  const double load =
      std::max(envelope_load(limits.torque, momentum), envelope_load(limits.torque, -momentum));
  return all_positive(load) ? 1 / load : 0;
}

}  // namespace skua
