// keep_clear(): describes the ship to avoid(), and turns the change of velocity that comes back into
// controls. If walls close the way, a detour along them takes the order's place first.
#include "pilot/keep_clear.h"

#include "avoid/wayfinder.h"
#include "math/memory.h"
#include "pilot/leg.h"
#include "pilot/response.h"
#include "pilot/track_velocity.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The thrust that cancels gravity and drag. avoid() takes the ship to be applying it all the time.
Vec3 holding_thrust(const Craft& craft) { return craft.velocity * craft.drag - craft.gravity; }

Avoider to_avoider(const ShipModel& ship, const Manoeuvre& order) {
  constexpr double min_spare_share = 0.5;  // In an emergency, it can stop cancelling gravity and drag.
  const Craft& craft = ship.craft;
  const bool strafes = ship.strafes_well();
  const double thrust = (strafes ? ship.strafe_acceleration : craft.acceleration) * ship.trusted_thrust /
                        lorentz_factor(craft, craft.velocity);
  return {.position = craft.position,
          .velocity = craft.velocity,
          .heading = ship.heading,
          .radius = craft.radius,
          .acceleration = std::max(thrust - length(holding_thrust(craft)), thrust * min_spare_share),
          .flip_time = (strafes ? 0 : ship.flip_time) + ship.dt + craft.engine_lag,
          .max_speed = craft.max_speed,
          .plane_normal = ship.plane_normal,
          .first_burn = order.first_burn,
          .second_burn = order.second_burn};
}

/// The controls and the planned burn that make an evasive change of velocity.
Manoeuvre evasive_burn(const ShipModel& ship, const Manoeuvre& order, Vec3 change,
                       double spare_acceleration) {
  constexpr double negligible_flips = 1e-3;  // A burn shorter than this many flip times is not worth a turn.
  // In full thrusts. It keeps the holding thrust from being swamped.
  constexpr double max_evasion_weight = 2;
  const Craft& craft = ship.craft;
  const Vec3 holding = holding_thrust(craft);
  const double burn_size = length(change + holding * ship.flip_time);
  // With nothing left to burn, the ship turns ready for the order's own next burn.
  if (burn_size <= craft.acceleration * ship.flip_time * negligible_flips)
    return ship.turn_to({order.facing});

  const double response_time = ship.dt + ship.spool_time(length(change), craft.acceleration) +
                               (holding == Vec3{} ? 0 : ship.turn_time(typical_tilt));
  const Vec3 evasion = clamp_length(change / response_time, craft.acceleration * max_evasion_weight);
  Manoeuvre result = ship.burn(clamp_length(evasion + holding, craft.acceleration), burn_size);
  result.first_burn = {ship.time_to_face(result.facing), length(change) / spare_acceleration, change};
  return result;
}

/// One of a manoeuvre's gains, or 1 if it is not known.
double gain_or_one(double gain) { return gain > 0 ? std::clamp(gain, min_gain, max_gain) : 1; }

/// The ship as the order has found it to be. An AvoidMemory has no room to learn that for itself.
Craft as_shown_by(const Manoeuvre& order, const Craft& craft) {
  Craft shown = with_gains(craft, gain_or_one(order.thrust_gain), gain_or_one(order.turn_gain));
  if (all_non_negative(order.command_delay))
    shown.command_delay = std::max(craft.command_delay, order.command_delay);
  return shown;
}

ShipModel model_for(const Craft& shown, const Manoeuvre& order, double dt) {
  ShipModel ship(shown, dt, all_non_negative(order.hold_time) ? order.hold_time : 0);
  if (!(order.thrust_gain > 0)) ship.trusted_thrust = untested_share;
  return ship;
}

double response_lag(const Craft& craft) {
  return std::max(craft.turn_lag, craft.engine_lag) + craft.command_delay;
}

/// A manoeuvre that replaces an order's, but still reports on the order.
Manoeuvre in_place_of(const Manoeuvre& order, Manoeuvre result) {
  result.status = std::max(order.status, Status::limited);
  result.phase = PilotPhase::avoiding;
  result.arrived = order.arrived;
  result.time_to_go = order.time_to_go;
  result.index = order.index;
  result.collision_warning = order.collision_warning;
  result.command_delay = order.command_delay;
  result.thrust_gain = order.thrust_gain;
  result.turn_gain = order.turn_gain;
  result.hold_time = order.hold_time;
  return result;
}

/// Flies at a point of a detour, no faster than it could stop there.
Manoeuvre fly_detour(const ShipModel& ship, Vec3 point) {
  constexpr double braking_share = 0.7;  // Of its thrust. The rest is for steering.
  const Vec3 offset = point - ship.craft.position;
  const double braking = net_thrust(ship.craft) * braking_share;
  const double speed = std::min(stopping_speed(length(offset), 2 * steering_response(ship), braking, 0),
                                speed_limit(ship, {}, unit(offset, ship.heading)));
  const Vec3 velocity = unit(offset) * speed;
  Manoeuvre result = track_velocity(ship, velocity, {});
  const Vec3 change = velocity - ship.craft.velocity;
  result.first_burn = {ship.time_to_face(unit(change, ship.heading)), length(change) / braking, change};
  const double cruise_time = speed > 0 ? length(offset) / speed - speed / (2 * braking) : 0;
  result.second_burn = {std::max(cruise_time, result.first_burn.start + result.first_burn.duration),
                        speed / braking, -velocity};
  return sanitise_manoeuvre(ship.craft, result);
}

/// An AvoidMemory, as keep_clear() uses it.
struct KeepClearState : avoid_detail::AvoidState {
  avoid_detail::WayState way;
};

}  // namespace

Manoeuvre avoid_obstacles(const ShipModel& ship, const Manoeuvre& order,
                          const avoid_detail::Obstacles& obstacles, avoid_detail::AvoidState& state,
                          const avoid_detail::Margins& margins) {
  const Avoider avoider = to_avoider(ship, order);
  const Avoidance avoidance = avoid_detail::avoid_with_margins(avoider, obstacles, state, ship.step, margins);
  if (avoidance.status == Status::ok) return order;
  if (avoidance.status == Status::invalid) return invalid_manoeuvre(ship.craft);

  Manoeuvre result = in_place_of(order, evasive_burn(ship, order, avoidance.change, avoider.acceleration));
  result.obstacle = avoidance.obstacle;
  result.collision_warning = avoidance.status == Status::unreachable || order.collision_warning;
  return result;
}

}  // namespace pilot_detail

Manoeuvre keep_clear_of_shapes(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                               int32_t obstacle_count, const Shape* shapes, int32_t shape_count,
                               AvoidMemory& memory, double dt, const AvoidSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_manoeuvre(order) ||
      !is_valid_array(obstacles, obstacle_count) || !is_valid_array(shapes, shape_count) ||
      !avoid_detail::is_valid_avoid_settings(settings))
    return invalid_manoeuvre(craft);
  const avoid_detail::Obstacles all{{obstacles, static_cast<std::size_t>(obstacle_count)},
                                    {shapes, static_cast<std::size_t>(shape_count)}};
  const Craft shown = as_shown_by(order, craft);
  const ShipModel ship = model_for(shown, order, dt);
  const Manoeuvre plan = sanitise_manoeuvre(craft, order);
  auto state = load_state<KeepClearState>(memory);

  const Avoider avoider = to_avoider(ship, plan);
  const avoid_detail::Wayfinder wayfinder(avoider, plan.arrived ? 0 : plan.time_to_go, settings);
  const std::optional<Vec3> detour = wayfinder.find_detour(all, state.way);
  const avoid_detail::Margins margins{settings, response_lag(shown), wayfinder.impatience(state.way)};
  Manoeuvre result = avoid_obstacles(ship, detour ? in_place_of(plan, fly_detour(ship, *detour)) : plan, all,
                                     state, margins);
  if (result.status == Status::invalid) return sanitise_manoeuvre(craft, result);

  const bool is_avoiding = detour || state.dodging != 0;
  wayfinder.note_progress(is_avoiding, dt, state.way);
  result.stuck = wayfinder.is_stuck(state.way);
  store_state(state, memory);
  if (is_avoiding) {
    result.command_delay = shown.command_delay;
    convert_controls(result, craft, shown, gain_or_one(order.thrust_gain), dt);
  }
  return sanitise_manoeuvre(craft, result);
}

Manoeuvre keep_clear(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                     int32_t obstacle_count, AvoidMemory& memory, double dt, const AvoidSettings& settings) {
  return keep_clear_of_shapes(craft, order, obstacles, obstacle_count, nullptr, 0, memory, dt, settings);
}

double keep_clear_range(const Craft& craft, const Manoeuvre& order, double obstacle_speed,
                        double obstacle_radius, const AvoidSettings& settings) {
  using namespace pilot_detail;
  constexpr double typical_dt = 0.05;  // Seconds. The caller gives no dt, and the range depends little on it.
  if (!is_valid_craft(craft, typical_dt)) return 0;
  const Craft shown = as_shown_by(order, craft);
  return avoid_range(to_avoider(model_for(shown, order, typical_dt), order), obstacle_speed, obstacle_radius,
                     settings);
}

}  // namespace skua
