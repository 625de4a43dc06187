// keep_clear(): describes the ship to avoid(), and turns the change of velocity that comes back into
// controls.
#include "pilot/keep_clear.h"

#include "math/memory.h"

namespace skua {
namespace pilot_detail {
namespace {

/// The thrust that cancels gravity and drag. avoid() takes the ship to be applying it all the time.
Vec3 holding_thrust(const Craft& craft) { return craft.velocity * craft.drag - craft.gravity; }

Avoider to_avoider(const ShipModel& ship, const Manoeuvre& order) {
  constexpr double min_spare_share = 0.5;  // In an emergency, it can stop cancelling gravity and drag.
  const Craft& craft = ship.craft;
  const bool strafes = ship.strafes_well();
  const double thrust =
      (strafes ? ship.strafe_acceleration : craft.acceleration) / lorentz_factor(craft, craft.velocity);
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

/// An AvoidMemory has no room to learn the delay, so it is taken from the order, which has learned it.
Craft with_delay_of(const Manoeuvre& order, Craft craft) {
  if (all_non_negative(order.command_delay))
    craft.command_delay = std::max(craft.command_delay, order.command_delay);
  return craft;
}

avoid_detail::Margins margins_for(const Craft& craft, const AvoidSettings& settings) {
  return {settings, std::max(craft.turn_lag, craft.engine_lag) + craft.command_delay};
}

}  // namespace

Manoeuvre avoid_obstacles(const ShipModel& ship, const Manoeuvre& order, const Obstacle* obstacles,
                          int32_t obstacle_count, avoid_detail::AvoidState& state,
                          const avoid_detail::Margins& margins) {
  const Avoider avoider = to_avoider(ship, order);
  const Avoidance avoidance =
      avoid_detail::avoid_with_margins(avoider, obstacles, obstacle_count, state, ship.step, margins);
  if (avoidance.status == Status::ok) return order;
  if (avoidance.status == Status::invalid) return invalid_manoeuvre(ship.craft);

  Manoeuvre result = evasive_burn(ship, order, avoidance.change, avoider.acceleration);
  result.status = std::max(order.status, Status::limited);
  result.phase = PilotPhase::avoiding;
  result.arrived = order.arrived;
  result.time_to_go = order.time_to_go;
  result.index = order.index;
  result.command_delay = order.command_delay;
  result.obstacle = avoidance.obstacle;
  result.collision_warning = avoidance.status == Status::unreachable || order.collision_warning;
  return result;
}

}  // namespace pilot_detail

Manoeuvre keep_clear(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                     int32_t obstacle_count, AvoidMemory& memory, double dt, const AvoidSettings& settings) {
  using namespace pilot_detail;
  if (!is_valid_craft(craft, dt) || !is_valid_manoeuvre(order)) return invalid_manoeuvre(craft);
  const Craft late_craft = with_delay_of(order, craft);
  auto state = load_state<avoid_detail::AvoidState>(memory);
  const Manoeuvre result =
      avoid_obstacles(ShipModel(late_craft, dt), sanitise_manoeuvre(craft, order), obstacles, obstacle_count,
                      state, margins_for(late_craft, settings));
  if (result.status != Status::invalid) store_state(state, memory);
  return sanitise_manoeuvre(craft, result);
}

double keep_clear_range(const Craft& craft, const Manoeuvre& order, double obstacle_speed,
                        double obstacle_radius, const AvoidSettings& settings) {
  using namespace pilot_detail;
  constexpr double typical_dt = 0.05;  // Seconds. The caller gives no dt, and the range depends little on it.
  if (!is_valid_craft(craft, typical_dt)) return 0;
  return avoid_range(to_avoider(ShipModel(craft, typical_dt), order), obstacle_speed, obstacle_radius,
                     settings);
}

}  // namespace skua
