// Player-built ships: from their limits to a Craft, and from a Manoeuvre to force and torque.
#include <array>

#include "attitude/turning.h"
#include "envelope/fit.h"
#include "pilot/airframe.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The most along a unit direction with nothing else.
double most_along(const Envelope& envelope, Vec3 way) {
  const double load = envelope_load(envelope, way);
  if (!all_positive(load)) return 0;
  return length(fit_to_envelope(envelope, way / load) * load - way) < 1e-3 ? 1 / load : 0;
}

bool stays_flat(const ShipLimits& limits) {
  const Vec3 turns = limits.torque.positive + limits.torque.negative;
  return turns.x == 0 && turns.y == 0 && limits.strongest.z == 0;
}

/// A limit filled in by hand may leave `strongest` out.
Vec3 main_force(const ShipLimits& limits) {
  if (limits.strongest != Vec3{}) return limits.strongest;
  const Vec3 ahead = limits.force.positive;
  const Vec3 back = limits.force.negative;
  Vec3 best;
  for (const Vec3 force : {Vec3{ahead.x, 0, 0}, Vec3{0, ahead.y, 0}, Vec3{0, 0, ahead.z}, Vec3{-back.x, 0, 0},
                           Vec3{0, -back.y, 0}, Vec3{0, 0, -back.z}}) {
    if (length(force) > length(best)) best = force;
  }
  return best;
}

Vec3 up_for(Vec3 axis) { return unit(across({0, 0, 1}, axis), {0, 1, 0}); }

}  // namespace
}  // namespace pilot_detail

Craft craft_of(const RigidBody& body, const ShipLimits& limits, Vec3 position, Vec3 nose) {
  using namespace pilot_detail;
  // With no heading, every order answers that the craft is invalid.
  if (follow_stick(body, limits, {}, {}, 1).status == Status::invalid ||
      !all_valid(position, nose, limits.strongest)) {
    return {.heading = {}};
  }
  const Vec3 force = main_force(limits);
  const Vec3 axis = unit(force, unit(nose, {1, 0, 0}));
  const Vec3 up = up_for(axis);
  const Vec3 left = cross(up, axis);
  const bool flat = stays_flat(limits);
  const std::array sides{left, up, unit(left + up), unit(left - up)};
  double side = max_input;
  double turn = max_input;
  for (std::size_t i = 0; i < (flat ? 1 : sides.size()); ++i) {
    side = std::min({side, most_along(limits.force, sides[i]), most_along(limits.force, -sides[i])});
    turn = std::min(turn, turn_acceleration(body, limits, cross(axis, sides[i])));
  }
  const Vec3 own_nose = unit(nose, axis);
  const auto per_mass = [&](double size) { return std::min(size / body.mass, max_input); };
  return {.position = position,
          .velocity = body.velocity,
          .heading = unit(rotate(body.attitude, axis)),
          .acceleration = per_mass(length(force)),

          .turn_acceleration = turn > 0 ? turn * 0.9 : cannot_turn,
          .angular_velocity = body.angular_velocity,
          .reverse_acceleration = per_mass(most_along(limits.force, -axis)),
          .side_acceleration = per_mass(side),
          .up = unit(rotate(body.attitude, up)),
          .plane_normal = flat ? unit(rotate(body.attitude, up)) : Vec3{},
          .nose = {dot(own_nose, axis), dot(own_nose, left), dot(own_nose, up)},
          .turn_lag = limits.turn_lag,
          .engine_lag = limits.engine_lag};
}

Effort effort_for(const RigidBody& body, const ShipLimits& limits, const Craft& craft,
                  const Manoeuvre& manoeuvre, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) ||
      !all_valid(manoeuvre.thrust, manoeuvre.heading, manoeuvre.up, limits.strongest)) {
    return {Status::invalid};
  }
  const Quat to_body = inverse(body.attitude);
  const Vec3 axis = unit(main_force(limits), unit(rotate(to_body, craft.heading)));
  const TurnSettings settings{.turn_rate = craft.turn_rate};
  Effort effort = point_along(body, limits, axis, manoeuvre.facing, {}, dt, settings);
  if (effort.status == Status::invalid) return effort;
  if (manoeuvre.up != Vec3{}) {
    const Vec3 facing = unit(manoeuvre.facing);
    const Quat pointed = rotation(turn_between(unit(craft.heading), facing)) * body.attitude;
    const Vec3 up = unit(rotate(pointed, up_for(axis)));
    const Quat rolled = rotation(turn_between(up, unit(across(manoeuvre.up, facing), up), facing)) * pointed;
    effort = turn_to(body, limits, rolled, {}, dt, settings);
  }
  // The main burn lies exactly along its axis, or the allocator would hold it back for the sake of the rest.
  const double along = dot(manoeuvre.thrust, manoeuvre.heading);
  const Vec3 aside = across(rotate(to_body, manoeuvre.thrust - manoeuvre.heading * along), axis);
  const Vec3 force = (axis * along + (craft.side_acceleration > 0 ? aside : Vec3{})) * body.mass;
  effort.force = is_valid(force) ? force : Vec3{};
  return effort;
}

}  // namespace skua
