#include "pilot/airframe.h"

#include "attitude/turning.h"
#include "skua/spatial.h"

namespace skua {
namespace pilot_detail {

double lorentz_factor(const Craft& craft, Vec3 velocity) {
  if (craft.light_speed == 0) return 1;
  const Vec3 share = velocity / craft.light_speed;
  return 1 / std::sqrt(std::max(1 - dot(share, share), 1e-12));
}

Airframe::Airframe(const Craft& ship, double step)
    : craft(ship),
      dt(step),
      heading(unit(ship.heading)),
      normal(unit(ship.plane_normal)),
      turn_rate(ship.turn_rate > 0 ? std::min(ship.turn_rate, pi / step) : pi / step),
      flip_time(turn_time(pi)),
      strafe(std::min({ship.acceleration, ship.reverse_acceleration, ship.side_acceleration})) {}

double Airframe::turn_time(double angle) const {
  const double spin_up = craft.turn_acceleration;
  if (spin_up == 0) return angle / turn_rate;
  // The last of such a turn is a decay over a few ticks and the thrusters' lag.
  const double settling =
      (3 * dt + 4 * lag_in_turn(craft.turn_lag, angle / spin_up)) * std::min(angle * 10, 1.0);
  const bool reaches_rate = angle * spin_up > turn_rate * turn_rate;
  return settling + (reaches_rate ? angle / turn_rate + turn_rate / spin_up : 2 * std::sqrt(angle / spin_up));
}

double Airframe::time_to_face(Vec3 direction) const {
  const double angle = rough_angle(heading, direction);
  if (craft.turn_acceleration == 0) return angle / turn_rate;
  // A turn under way is the rest of a longer one that began at rest.
  const double rate =
      dot(craft.angular_velocity, unit(cross(heading, direction), unit(craft.angular_velocity)));
  const double spun_up = rate / craft.turn_acceleration;
  return std::max(turn_time(angle + rate * spun_up / 2) - spun_up, std::fabs(spun_up));
}

Manoeuvre Airframe::steer(Vec3 facing, Vec3 thrust, double slack) const {
  Manoeuvre result{.facing = facing, .heading = facing};
  const Vec3 turn = turn_between(heading, facing, normal);
  const double angle = length(turn);
  double left = 0;
  if (craft.turn_acceleration > 0) {
    const Vec3 spin = across(craft.angular_velocity, heading);
    const Vec3 error = turn - spin * (dt / 2);
    const double braking = 0.95 * craft.turn_acceleration;
    const double fastest = std::sqrt(braking * (braking * dt * dt + 2 * length(error))) - braking * dt;
    result.angular_velocity =
        spin + at_most(unit(error) * std::min(fastest, turn_rate) - spin, craft.turn_acceleration * dt);
    result.heading = unit(rotate(rotation((spin + result.angular_velocity) * (dt / 2)), heading));
    left = rough_angle(result.heading, facing);
  } else if (angle > turn_rate * dt) {
    result.angular_velocity = turn * (turn_rate / angle);
    result.heading = unit(rotate(rotation(result.angular_velocity * dt), heading));
    left = angle - turn_rate * dt;
  } else {
    result.angular_velocity = turn / dt;
  }

  double along = dot(thrust, result.heading);
  Vec3 aside = thrust - result.heading * along;
  const double most = along < 0 ? craft.reverse_acceleration : craft.acceleration;
  if (left > slack) {
    // Only as much as the side thrusters can keep straight. Weak ones that are slow to answer would still be
    // pushing when the turn needs them, so they wait, unless the ship is not turning for this thrust.
    const bool waits =
        craft.turn_lag > 0 && slack >= 0 && !sidles_well() && craft.turn_acceleration != cannot_turn;
    const double size = length(aside);
    const double side = waits ? 0 : craft.side_acceleration;
    const double straight = size > side ? side / size : 1;
    const double share = std::fabs(along) * straight > most ? most / std::fabs(along) : straight;
    along *= share;
    aside = aside * share;
  }
  result.throttle = most > 0 ? std::clamp(along / most, -1.0, 1.0) : 0;
  result.thrust = result.heading * (result.throttle * most) + at_most(aside, craft.side_acceleration);
  return result;
}

// Firing through the last angle of a turn errs sideways by acceleration * angle^2 / (2 * turn rate).
Manoeuvre Airframe::push(Vec3 thrust, double change) const {
  const double size = length(thrust);
  const double slack = size > 0 ? std::sqrt(0.1 * change * pi / (flip_time * size)) : 0;
  return steer(unit(thrust, heading), thrust, std::clamp(slack, 0.02, 1.2));
}

Manoeuvre Airframe::coast() const {
  if (craft.turn_acceleration == 0) return {.facing = heading, .heading = heading};
  const Vec3 spin = across(craft.angular_velocity, heading);
  return steer(
      rotate(rotation(at_most(spin * (length(spin) / (2 * craft.turn_acceleration) + dt / 2), 1)), heading),
      {}, 0);
}

Vec3 Airframe::own_up() const {
  return is_flat() ? normal : unit(across(craft.up, heading), cross(heading, any_across(heading)));
}

Vec3 Airframe::from_nose(Vec3 side) const {
  if (craft.nose == Vec3{1, 0, 0}) return unit(side);
  return rotate(rotation(turn_between({1, 0, 0}, unit(craft.nose), {0, 0, 1})), unit(side));
}

Vec3 Airframe::in_world(Vec3 side) const {
  const Vec3 own = from_nose(side);
  const Vec3 up = own_up();
  return heading * own.x + cross(up, heading) * own.y + up * own.z;
}

Airframe::Pose Airframe::pose_for(Vec3 side, Vec3 direction) const {
  const Vec3 own = from_nose(side);
  if (is_flat()) {
    const Vec2 way = unit(vec2(own), {1, 0});
    const Vec3 level = unit(across(direction, normal), heading);
    // Of a direction along the normal only rounding is left.
    const Vec3 in_plane = std::fabs(dot(level, normal)) < 1e-6 ? level : any_across(normal);
    return {in_plane * way.x - cross(normal, in_plane) * way.y, {}};
  }
  const Vec2 roll = unit(Vec2{own.y, own.z});
  if (roll == Vec2{}) return {direction * own.x, {}};
  // Straight at the direction or away from it, swing the way that needs no roll.
  const Vec3 swing = unit(across(heading, direction), -unit(across(in_world(side), heading)));
  const Vec3 facing = unit(direction * own.x + swing * length(Vec2{own.y, own.z}), heading);
  const Vec3 outward = unit(across(direction, facing));
  return {facing, outward * roll.y + cross(facing, outward) * roll.x};
}

Manoeuvre Airframe::steer(const Pose& pose, Vec3 thrust, double slack) const {
  Manoeuvre result = steer(pose.facing, thrust, slack);
  result.up = pose.up;
  return result;
}

Vec3 Airframe::offset_to(Vec3 point, Vec3 ahead) const {
  if (craft.world_size == Vec3{}) return point - craft.position;
  return wrap_near(point, craft.position + ahead, craft.world_size) - craft.position;
}

}  // namespace pilot_detail

Manoeuvre make_burn(const Craft& craft, Vec3 change, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid(change)) return invalid_manoeuvre(craft);
  const Airframe frame(craft, dt);
  const double size = length(change);
  Manoeuvre result =
      size > 0
          ? frame.push(at_most(change / (dt + frame.spooling(size, craft.acceleration)), craft.acceleration),
                       size)
          : frame.coast();
  result.arrived = size == 0;
  if (size > 0 && craft.acceleration == 0) result.status = Status::unreachable;
  if (size > 0 && craft.acceleration > 0) {
    result.phase = result.throttle > 0 ? PilotPhase::boosting : PilotPhase::coasting;
    result.first_burn = {frame.time_to_face(unit(change)), size / craft.acceleration, change};
    result.time_to_go = result.first_burn.start + result.first_burn.duration;
  }
  return sanitise_manoeuvre(craft, result);
}

Craft move_craft(const Craft& craft, const Manoeuvre& manoeuvre, double dt) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) ||
      !all_valid(manoeuvre.heading, manoeuvre.up, manoeuvre.angular_velocity, manoeuvre.thrust))
    return finite_part_of(craft);
  Craft next = craft;
  next.heading = unit(manoeuvre.heading, craft.heading);
  next.angular_velocity = manoeuvre.angular_velocity;
  if (unit(craft.plane_normal) == Vec3{} && (craft.up != Vec3{} || manoeuvre.up != Vec3{})) {
    const Airframe frame(craft, dt);
    next.up =
        unit(across(rotate(rotation(turn_between(frame.heading, next.heading)), frame.in_world({0, 0, 1})),
                    next.heading));
    const Vec3 wanted = unit(across(manoeuvre.up, next.heading), next.up);
    next.up = rotate(
        rotation(at_most(turn_between(next.up, wanted, next.heading), pi * dt / frame.flip_time)), next.up);
  }

  // Thrust adds to the velocity times its Lorentz factor, which no push takes past the speed of light.
  const double fade = craft.drag > 0 ? exp(-craft.drag * dt) : 1;
  const double lasting = craft.drag * dt > 1e-8 ? (1 - fade) / craft.drag : dt;
  next.velocity = craft.velocity * (lorentz_factor(craft, craft.velocity) * fade) +
                  (manoeuvre.thrust + craft.gravity) * lasting;
  if (craft.light_speed > 0)
    next.velocity = next.velocity / length(Vec2{1, length(next.velocity) / craft.light_speed});
  if (craft.max_speed > 0) next.velocity = at_most(next.velocity, craft.max_speed);
  const Vec3 before = craft.max_speed > 0 ? at_most(craft.velocity, craft.max_speed) : craft.velocity;
  next.position = craft.position + (before + next.velocity) * (dt / 2);
  if (craft.world_size != Vec3{})
    next.position = wrap_near(next.position, craft.world_size / 2, craft.world_size);
  return all_valid(next.position, next.velocity, next.up) ? next : craft;
}

}  // namespace skua
