// move_craft(): the integrator for a game that has no physics of its own.
#include "pilot/ship_model.h"
#include "skua/spatial.h"

namespace skua {
namespace pilot_detail {
namespace {

/// Carries the ship's up along with its turn, then rolls it towards the wanted up at the rate of a flip.
Vec3 next_up(const ShipModel& ship, Vec3 next_heading, Vec3 wanted_up) {
  const Quat turn = rotation(turn_between(ship.heading, next_heading));
  const Vec3 carried = unit(across(rotate(turn, ship.to_world({0, 0, 1})), next_heading));
  const Vec3 wanted = unit(across(wanted_up, next_heading), carried);
  const Vec3 roll = clamp_length(turn_between(carried, wanted, next_heading), pi * ship.dt / ship.flip_time);
  return rotate(rotation(roll), carried);
}

// The momentum per unit mass is u = velocity * Lorentz factor, and du/dt = thrust + gravity - drag * u. So
//
//   u(dt) = u(0) e^(-drag dt) + (thrust + gravity) (1 - e^(-drag dt)) / drag,
//
// and velocity = u / sqrt(1 + (u / light_speed)^2), which no thrust takes past light speed.
Vec3 next_velocity(const Craft& craft, Vec3 thrust, double dt) {
  constexpr double negligible_decay = 1e-8;  // Below this drag * dt, 1 - decay is mostly rounding error.
  const double decay = craft.drag > 0 ? exp(-craft.drag * dt) : 1;
  const double effective_dt = craft.drag * dt > negligible_decay ? (1 - decay) / craft.drag : dt;
  Vec3 velocity = craft.velocity * (lorentz_factor(craft, craft.velocity) * decay) +
                  (thrust + craft.gravity) * effective_dt;
  if (craft.light_speed > 0) velocity = velocity / length(Vec2{1, length(velocity) / craft.light_speed});
  return velocity;
}

Vec3 within_max_speed(const Craft& craft, Vec3 velocity) {
  return craft.max_speed > 0 ? clamp_length(velocity, craft.max_speed) : velocity;
}

}  // namespace

Vec3 velocity_after(const Craft& craft, Vec3 thrust, double dt) {
  return within_max_speed(craft, next_velocity(craft, thrust, dt));
}

}  // namespace pilot_detail

Craft move_craft(const Craft& craft, const Manoeuvre& manoeuvre, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) ||
      !all_valid(manoeuvre.heading, manoeuvre.up, manoeuvre.angular_velocity, manoeuvre.thrust)) {
    return invalid_craft(craft);
  }
  Craft next = craft;
  next.heading = unit(manoeuvre.heading, craft.heading);
  next.angular_velocity = manoeuvre.angular_velocity;
  const bool rolls = unit(craft.plane_normal) == Vec3{} && (craft.up != Vec3{} || manoeuvre.up != Vec3{});
  if (rolls) next.up = next_up(ShipModel(craft, dt), next.heading, manoeuvre.up);
  Vec3 thrust = manoeuvre.thrust;
  if (has_tank(craft)) {
    thrust = clamp_length(thrust, fuel_left(craft) / dt);
    const double left = fuel_left(craft) - length(manoeuvre.thrust) * dt;
    next.delta_v = left > 0 ? left : empty_tank;
  }
  next.velocity = velocity_after(craft, thrust, dt);
  next.position = craft.position + (within_max_speed(craft, craft.velocity) + next.velocity) * (dt / 2);
  if (craft.world_size != Vec3{})
    next.position = wrap_near(next.position, craft.world_size / 2, craft.world_size);
  return all_valid(next.position, next.velocity, next.up) ? next : craft;
}

}  // namespace skua
