#include "sim/ships/actuators.h"

#include "skua/vector.h"

namespace skua::sim {
namespace {

Vec3 next_spin(const Craft& craft, const ActuatorCommand& command, double power, double dt) {
  const Vec3 heading = unit(craft.heading);
  const Vec3 spin =
      craft.turn_acceleration > 0
          ? across(craft.angular_velocity + command.angular_acceleration * (power * dt), heading)
          : turn_between(heading, unit(command.facing, heading), craft.plane_normal) / dt;
  const double max_rate = craft.turn_rate * power;
  return max_rate > 0 && length(spin) > max_rate ? unit(spin) * max_rate : spin;
}

}  // namespace

ActuatorCommand command_for(const Craft& craft, const Manoeuvre& manoeuvre, double dt) {
  return {.facing = manoeuvre.facing,
          .angular_acceleration = (manoeuvre.angular_velocity - craft.angular_velocity) / dt,
          .up = manoeuvre.up,
          .throttle = manoeuvre.throttle,
          .side_thrust = across(manoeuvre.thrust, manoeuvre.heading)};
}

Manoeuvre actuate(const Craft& craft, const ActuatorCommand& command, double power, double dt) {
  const Vec3 spin = next_spin(craft, command, power, dt);
  const Vec3 mean_spin = craft.turn_acceleration > 0 ? (craft.angular_velocity + spin) / 2 : spin;
  const Vec3 heading = unit(rotate(rotation(mean_spin * dt), craft.heading));
  const double axial =
      command.throttle * (command.throttle < 0 ? craft.reverse_acceleration : craft.acceleration);
  return {.up = command.up,
          .heading = heading,
          .angular_velocity = spin,
          .throttle = command.throttle,
          .thrust = (heading * axial + across(command.side_thrust, heading)) * power};
}

}  // namespace skua::sim
