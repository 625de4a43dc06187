// Turns use bang-bang control: full angular acceleration a, a stretch at the top rate w if that is reached,
// and full deceleration. From rest to rest, a turn by an angle takes
//
//   2 sqrt(angle / a)    if angle * a <= w^2, and otherwise    angle / w + w / a.
#include "pilot/ship_model.h"

#include <cassert>

#include "attitude/turning.h"
#include "skua/spatial.h"

namespace skua::pilot_detail {
namespace {

/// A firing cone that nothing is inside. It marks a ship that is not turning for the sake of its thrust.
constexpr double no_firing_cone = -1;

/// One tick of a turn.
struct TurnStep {
  Vec3 heading;
  Vec3 angular_velocity;
  double remaining_angle;
};

/// For a ship whose rate of turn changes at once.
TurnStep rate_limited_turn(const ShipModel& ship, Vec3 facing, Vec3 turn) {
  const double angle = length(turn);
  if (!(angle > ship.turn_rate * ship.step)) return {facing, turn / ship.step, 0};
  const Vec3 angular_velocity = turn * (ship.turn_rate / angle);
  return {unit(rotate(rotation(angular_velocity * ship.step), ship.heading)), angular_velocity,
          angle - ship.turn_rate * ship.step};
}

/// Aims for the fastest rate w from which the ship can wait for a time and still stop on the facing:
/// error = w wait + w^2 / (2 braking). With no delay, the wait is one tick and the rate is reached in one.
TurnStep acceleration_limited_turn(const ShipModel& ship, Vec3 facing, Vec3 turn) {
  const double dt = ship.step;
  const double wait =
      ship.dt + (angle_response_per_delay - spin_response_per_delay) * ship.craft.command_delay;
  const Vec3 spin = across(ship.craft.angular_velocity, ship.heading);
  const Vec3 error = turn - spin * (dt / 2);
  const double braking = turn_braking_share * ship.craft.turn_acceleration;
  const double stoppable_rate =
      std::sqrt(braking * (braking * wait * wait + 2 * length(error))) - braking * wait;
  const Vec3 wanted_spin = unit(error) * std::min(stoppable_rate, ship.turn_rate);
  const Vec3 next_spin =
      spin + clamp_length((wanted_spin - spin) * (dt / ship.dt), ship.craft.turn_acceleration * dt);
  const Vec3 heading = unit(rotate(rotation((spin + next_spin) * (dt / 2)), ship.heading));
  return {heading, next_spin, fast_angle_between(heading, facing)};
}

/// The side thrust that a ship may use while it is outside its firing cone. Weak side thrusters that lag
/// would still be pushing when the turn needs them, so they wait for the turn to end.
double side_thrust_in_turn(const ShipModel& ship, double firing_cone) {
  const Craft& craft = ship.craft;
  const bool turns_for_thrust = firing_cone >= 0 && craft.turn_acceleration != cannot_turn;
  return craft.turn_lag > 0 && turns_for_thrust && !ship.strafes_well() ? 0 : craft.side_acceleration;
}

/// The main engine's share of its thrust outside the firing cone. A burn often moves its own aim, so a sharp
/// edge would switch the engine on and off as the turn caught up and fell behind.
double fade_outside_cone(double angle, double firing_cone) {
  constexpr double fade_width = 0.15;  // Radians.
  return firing_cone > 0 ? std::max(1 - (angle - firing_cone) / fade_width, 0.0) : 0;
}

/// The largest fraction of a thrust whose axial and lateral parts are both within their limits.
double feasible_share(double axial, double max_axial, double lateral, double max_lateral) {
  const double lateral_share = lateral > max_lateral ? max_lateral / lateral : 1;
  return axial * lateral_share > max_axial ? max_axial / axial : lateral_share;
}

}  // namespace

double lorentz_factor(const Craft& craft, Vec3 velocity) {
  constexpr double min_inverse_square = 1e-12;  // Caps the factor at a million, at or beyond light speed.
  if (craft.light_speed == 0) return 1;
  const Vec3 beta = velocity / craft.light_speed;
  return 1 / std::sqrt(std::max(1 - dot(beta, beta), min_inverse_square));
}

ShipModel::ShipModel(const Craft& ship, double this_step, double likely_long_step)
    : craft(ship),
      step(this_step),
      long_step(likely_long_step),
      dt(std::max(step, long_step) + spin_response_per_delay * ship.command_delay),
      heading(unit(ship.heading)),
      plane_normal(unit(ship.plane_normal)),
      turn_rate(ship.turn_rate > 0 ? std::min(ship.turn_rate, pi / step) : pi / step),
      flip_time(turn_time(pi)),
      strafe_acceleration(std::min({ship.acceleration, ship.reverse_acceleration, ship.side_acceleration})) {
  assert(dt > 0 && turn_rate > 0);
}

double ShipModel::turn_time(double angle) const {
  // The controller ends a turn with an exponential decay, which adds a few ticks and a few thruster lags.
  constexpr double settling_ticks = 3;
  constexpr double settling_lags = 4;
  constexpr double settling_per_radian = 10;  // Under 0.1 radians, only a part of that time is added.
  const double acceleration = craft.turn_acceleration;
  if (acceleration == 0) return angle / turn_rate;
  const double lag = effective_turn_lag(craft.turn_lag, angle / acceleration);
  const double settling =
      (settling_ticks * dt + settling_lags * lag) * std::min(angle * settling_per_radian, 1.0);
  const bool reaches_top_rate = angle * acceleration > turn_rate * turn_rate;
  return settling + (reaches_top_rate ? angle / turn_rate + turn_rate / acceleration
                                      : 2 * std::sqrt(angle / acceleration));
}

double ShipModel::time_to_face(Vec3 direction) const {
  const double angle = fast_angle_between(heading, direction);
  if (craft.turn_acceleration == 0) return angle / turn_rate;
  // A turn under way is the rest of a longer one that began at rest, `elapsed` seconds ago.
  const Vec3 axis = unit(cross(heading, direction), unit(craft.angular_velocity));
  const double rate = dot(craft.angular_velocity, axis);
  const double elapsed = rate / craft.turn_acceleration;
  return std::max(turn_time(angle + rate * elapsed / 2) - elapsed, std::fabs(elapsed));
}

Vec3 ShipModel::thrust_for(Vec3 change) const {
  return clamp_length(change / (dt + spool_time(length(change), craft.acceleration)), craft.acceleration);
}

Manoeuvre ShipModel::steer(Vec3 facing, Vec3 thrust, double firing_cone) const {
  const Vec3 turn = turn_between(heading, facing, plane_normal);
  const TurnStep next = craft.turn_acceleration > 0 ? acceleration_limited_turn(*this, facing, turn)
                                                    : rate_limited_turn(*this, facing, turn);
  double axial = dot(thrust, next.heading);
  Vec3 lateral = thrust - next.heading * axial;
  const double max_axial = axial < 0 ? craft.reverse_acceleration : craft.acceleration;
  if (next.remaining_angle > firing_cone) {
    const double share =
        feasible_share(std::fabs(axial), max_axial, length(lateral), side_thrust_in_turn(*this, firing_cone));
    axial *= std::max(share, fade_outside_cone(next.remaining_angle, firing_cone) *
                                 feasible_share(std::fabs(axial), max_axial, 0, 0));
    lateral = lateral * share;
  }
  const double throttle = max_axial > 0 ? std::clamp(axial / max_axial, -1.0, 1.0) : 0;
  return {.facing = facing,
          .heading = next.heading,
          .angular_velocity = next.angular_velocity,
          .throttle = throttle,
          .thrust = next.heading * (throttle * max_axial) + clamp_length(lateral, craft.side_acceleration)};
}

Manoeuvre ShipModel::steer_to_pose(const Pose& pose, Vec3 thrust, double firing_cone) const {
  Manoeuvre result = steer(pose.facing, thrust, firing_cone);
  result.up = pose.up;
  return result;
}

Manoeuvre ShipModel::strafe(const Pose& pose, Vec3 thrust) const {
  return steer_to_pose(pose, thrust, no_firing_cone);
}

// Firing through the last `cone` radians of a turn at the rate w = pi / flip_time adds a sideways velocity of
// acceleration * cone^2 / (2 w). The cone is chosen to make that a fixed fraction of the burn.
Manoeuvre ShipModel::burn(Vec3 thrust, double burn_size) const {
  constexpr double min_cone = 0.02;  // Radians; lets a tiny burn fire without perfect aim.
  constexpr double max_cone = 1.2;   // Radians; further out, most of the thrust would go sideways.
  const double acceleration = length(thrust);
  const double cone = acceleration > 0
                          ? std::sqrt(2 * max_side_error_share * burn_size * pi / (flip_time * acceleration))
                          : 0;
  return steer(unit(thrust, heading), thrust, std::clamp(cone, min_cone, max_cone));
}

// A spinning ship steers to the heading at which full braking would stop it.
Manoeuvre ShipModel::coast() const {
  constexpr double max_lead = 1;  // Radians; well short of pi, so that the shortest turn follows the spin.
  if (craft.turn_acceleration == 0) return {.facing = heading, .heading = heading};
  const Vec3 spin = across(craft.angular_velocity, heading);
  const Vec3 stopping_turn = spin * (length(spin) / (2 * craft.turn_acceleration) + step / 2);
  return steer(rotate(rotation(clamp_length(stopping_turn, max_lead)), heading), {}, 0);
}

Vec3 ShipModel::up() const {
  return is_flat() ? plane_normal : unit(across(craft.up, heading), cross(heading, any_across(heading)));
}

/// From (nose, left, up) to (heading, left, up). They differ if the engine does not push along the nose.
Vec3 ShipModel::to_engine_axes(Vec3 side) const {
  if (craft.nose == nose_side) return unit(side);
  return rotate(rotation(turn_between(nose_side, unit(craft.nose), {0, 0, 1})), unit(side));
}

Vec3 ShipModel::to_world(Vec3 side) const {
  const Vec3 local = to_engine_axes(side);
  const Vec3 ship_up = up();
  return heading * local.x + cross(ship_up, heading) * local.y + ship_up * local.z;
}

Pose ShipModel::pose_for(Vec3 side, Vec3 direction) const {
  const Vec3 local = to_engine_axes(side);
  if (is_flat()) {
    // Projecting a direction that lies along the normal leaves only rounding error, which may point anywhere.
    constexpr double plane_tolerance = 1e-6;
    const Vec3 projected = unit(across(direction, plane_normal), heading);
    const bool is_in_plane = std::fabs(dot(projected, plane_normal)) < plane_tolerance;
    const Vec3 target = is_in_plane ? projected : any_across(plane_normal);
    const Vec2 bearing = unit(vec2(local), {1, 0});
    return {target * bearing.x - cross(plane_normal, target) * bearing.y};
  }
  const Vec2 roll = unit(Vec2{local.y, local.z});
  if (roll == Vec2{}) return {direction * local.x};
  // The facing must lie on a cone about the direction: take the point nearest to the heading. If the heading
  // is on the cone's axis, take the point that needs no roll.
  const Vec3 radial = unit(across(heading, direction), -unit(across(to_world(side), heading)));
  const Vec3 facing = unit(direction * local.x + radial * length(Vec2{local.y, local.z}), heading);
  const Vec3 outward = unit(across(direction, facing));
  return {facing, outward * roll.y + cross(facing, outward) * roll.x};
}

Vec3 ShipModel::offset_to(Vec3 point, Vec3 lookahead) const {
  if (craft.world_size == Vec3{}) return point - craft.position;
  return wrap_near(point, craft.position + lookahead, craft.world_size) - craft.position;
}

}  // namespace skua::pilot_detail
