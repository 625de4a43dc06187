// The autopilot for a rigid body with thrusters: from its limits to a Craft, and from a Manoeuvre to a force
// and a torque.
#include <array>
#include <span>

#include "attitude/turning.h"
#include "attitude/validate.h"
#include "envelope/fit.h"
#include "pilot/coupling.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The most force exactly along a unit direction; 0 if the ship lacks an axis that this needs.
double max_force_along(const Envelope& force, Vec3 direction) {
  // Radians; forgives a main engine that is very slightly askew.
  constexpr double max_direction_error = 1e-3;
  const double load = envelope_load(force, direction);
  if (!all_positive(load)) return 0;
  const Vec3 possible_direction = fit_to_envelope(force, direction / load) * load;
  return length(possible_direction - direction) < max_direction_error ? 1 / load : 0;
}

/// Whether the ship turns only about z and burns only in the xy plane.
bool is_flat_ship(const ShipLimits& limits) {
  const Vec3 torque = limits.torque.positive + limits.torque.negative;
  return torque.x == 0 && torque.y == 0 && limits.strongest.z == 0;
}

/// The force that acts as the main engine. Limits that were filled in by hand may leave `strongest` out.
Vec3 main_force(const ShipLimits& limits) {
  if (limits.strongest != Vec3{}) return limits.strongest;
  const Vec3 positive = limits.force.positive;
  const Vec3 negative = limits.force.negative;
  Vec3 best;
  for (const Vec3 force : {Vec3{positive.x, 0, 0}, Vec3{0, positive.y, 0}, Vec3{0, 0, positive.z},
                           Vec3{-negative.x, 0, 0}, Vec3{0, -negative.y, 0}, Vec3{0, 0, -negative.z}}) {
    if (length(force) > length(best)) best = force;
  }
  return best;
}

/// The Craft's up in the body's axes, for a main engine that pushes along `forward`.
Vec3 body_up(Vec3 forward) { return unit(across({0, 0, 1}, forward), {0, 1, 0}); }

/// A Craft is the same all round its heading, so it gets the body's worst over a few sideways directions.
struct LateralLimits {
  double force = max_input;
  double turn_acceleration = max_input;
};

LateralLimits lateral_limits(const RigidBody& body, const ShipLimits& limits, Vec3 forward) {
  const Vec3 up = body_up(forward);
  const Vec3 left = cross(up, forward);
  const std::array sides{left, up, unit(left + up), unit(left - up)};
  LateralLimits worst;
  for (const Vec3 side : std::span(sides).first(is_flat_ship(limits) ? 1 : sides.size())) {
    worst.force =
        std::min({worst.force, max_force_along(limits.force, side), max_force_along(limits.force, -side)});
    worst.turn_acceleration =
        std::min(worst.turn_acceleration, turn_acceleration(body, limits, cross(forward, side)));
  }
  return worst;
}

/// The body's attitude once it has turned to the manoeuvre's facing and rolled to its up.
Quat wanted_attitude(const RigidBody& body, const Craft& craft, const Manoeuvre& manoeuvre, Vec3 forward) {
  const Vec3 facing = unit(manoeuvre.facing);
  const Quat turned = rotation(turn_between(unit(craft.heading), facing)) * body.attitude;
  const Vec3 up = unit(rotate(turned, body_up(forward)));
  return rotation(turn_between(up, unit(across(manoeuvre.up, facing), up), facing)) * turned;
}

/// The manoeuvre's thrust as a force in the body's axes. The main burn is put exactly along `forward`. If it
/// were slightly off, allocate() would cut it back to keep the direction.
Vec3 wanted_force(const RigidBody& body, const Craft& craft, const Manoeuvre& manoeuvre, Vec3 forward) {
  const double axial = dot(manoeuvre.thrust, manoeuvre.heading);
  const Vec3 lateral =
      across(rotate(inverse(body.attitude), manoeuvre.thrust - manoeuvre.heading * axial), forward);
  const Vec3 force = (forward * axial + (craft.side_acceleration > 0 ? lateral : Vec3{})) * body.mass;
  return is_valid(force) ? force : Vec3{};
}

}  // namespace
}  // namespace pilot_detail

Craft craft_of(const RigidBody& body, const ShipLimits& limits, Vec3 position, Vec3 nose) {
  using namespace pilot_detail;
  constexpr double turn_share = 0.9;  // Turns are planned on less than the body has, so that it keeps up.
  if (!is_valid_body(body) || !is_valid_limits(limits) || !all_valid(position, nose, limits.strongest))
    return {.heading = {}};  // Every order rejects a craft with no heading.

  const Vec3 force = main_force(limits);
  const Vec3 forward = unit(force, unit(nose, {1, 0, 0}));
  const Vec3 up = body_up(forward);
  const Vec3 left = cross(up, forward);
  const Vec3 unit_nose = unit(nose, forward);
  const Vec3 world_up = unit(rotate(body.attitude, up));
  const LateralLimits lateral = lateral_limits(body, limits, forward);
  const auto per_mass = [&](double size) { return std::min(size / body.mass, max_input); };
  return {.position = position,
          .velocity = body.velocity,
          .heading = unit(rotate(body.attitude, forward)),
          .acceleration = per_mass(length(force)),
          .turn_acceleration =
              lateral.turn_acceleration > 0 ? lateral.turn_acceleration * turn_share : cannot_turn,
          .angular_velocity = body.angular_velocity,
          .reverse_acceleration = per_mass(max_force_along(limits.force, -forward)),
          .side_acceleration = per_mass(lateral.force),
          .up = world_up,
          .plane_normal = is_flat_ship(limits) ? world_up : Vec3{},
          .nose = {dot(unit_nose, forward), dot(unit_nose, left), dot(unit_nose, up)},
          .turn_lag = limits.turn_lag,
          .engine_lag = limits.engine_lag,
          .turn_coupling =
              per_mass(std::max({body.inertia.x * limits.stray_force.x, body.inertia.y * limits.stray_force.y,
                                 body.inertia.z * limits.stray_force.z}))};
}

Effort effort_for(const RigidBody& body, const ShipLimits& limits, const Craft& craft,
                  const Manoeuvre& manoeuvre, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) ||
      !all_valid(manoeuvre.thrust, manoeuvre.heading, manoeuvre.up, manoeuvre.command_delay,
                 manoeuvre.hold_time, limits.strongest) ||
      !all_non_negative(manoeuvre.turn_rate)) {
    return {Status::invalid};
  }
  const Vec3 forward = unit(main_force(limits), unit(rotate(inverse(body.attitude), craft.heading)));
  // The order has measured the delay, so none means none, and not turn_to()'s allowance for an unknown one.
  // A slowed turn is made as gently as a late one, since each correction of it pushes the ship.
  const double gentleness =
      manoeuvre.turn_rate > 0
          ? std::min(gentle_turn_angle / angle_response_per_delay / manoeuvre.turn_rate, max_input)
          : 0;
  const double delay = std::max({craft.command_delay, manoeuvre.command_delay, gentleness, 1 / max_input});
  const bool is_slowed =
      manoeuvre.turn_rate > 0 && (craft.turn_rate == 0 || manoeuvre.turn_rate < craft.turn_rate);
  const TurnSettings settings{.turn_rate = is_slowed ? manoeuvre.turn_rate : craft.turn_rate,
                              .command_delay = delay};
  const double step = std::max(dt, manoeuvre.hold_time);
  // point_along() also checks the body, the limits and the facing.
  Effort effort = point_along(body, limits, forward, manoeuvre.facing, {}, step, settings);
  if (effort.status == Status::invalid) return effort;
  if (manoeuvre.up != Vec3{})
    effort = turn_to(body, limits, wanted_attitude(body, craft, manoeuvre, forward), {}, step, settings);
  effort.force = wanted_force(body, craft, manoeuvre, forward);
  return effort;
}

}  // namespace skua
