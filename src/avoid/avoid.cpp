// Sampling-based collision avoidance, for a ship that must turn before it can push.
//
// The ship's planned burns are scored against the predicted paths of the obstacles (forecast.cpp). If they
// intrude on any margin, a fixed pattern of other burns is scored, each with the turn that it needs, and the
// best is taken (search.cpp). This file decides when to search, and remembers the dodge between ticks.
#include "skua/avoid.h"

#include <algorithm>

#include "avoid/search.h"
#include "math/memory.h"
#include "math/packed.h"
#include "skua/vector.h"

namespace skua {
namespace avoid_detail {
namespace {

bool is_valid_burn(const Burn& burn) {
  return all_non_negative(burn.start, burn.duration) && is_valid(burn.change);
}

bool is_valid_avoider(const Avoider& ship) {
  return all_valid(ship.position, ship.velocity, ship.plane_normal) && is_valid_direction(ship.heading) &&
         all_non_negative(ship.radius, ship.acceleration, ship.flip_time, ship.max_speed) &&
         is_valid_burn(ship.first_burn) && is_valid_burn(ship.second_burn);
}

bool is_search_due(const AvoidState& state, double interval) {
  // A longer wait was set for a far slower ship or a far larger obstacle.
  constexpr double max_intervals = 8;
  return state.time_to_search <= 0 || state.time_to_search > max_intervals * interval;
}

/// Whether a dodge that is under way needs a full search before one is due.
bool has_gone_wrong(const AvoidState& state, double present_cost) {
  constexpr double cost_ratio = 1.5;  // Its risk has grown by half,
  constexpr double cost_step = 0.01;  // and by this much more, so that a safe one is not upset by noise.
  return present_cost > state.cost * cost_ratio + cost_step;
}

}  // namespace

bool is_valid_avoid_settings(const AvoidSettings& settings) {
  return all_non_negative(settings.clearance, settings.right_of_way, settings.stuck_time) &&
         settings.right_of_way <= 1 && all_positive(settings.foresight);
}

Avoidance avoid_with_margins(const Avoider& ship, const Obstacles& obstacles, AvoidState& state, double dt,
                             const Margins& margins) {
  // Hysteresis: the plan must be clearer to return to than to keep to.
  constexpr double margin_to_keep_plan = 0.87;
  constexpr double margin_to_resume_plan = 1.05;
  constexpr double searches_per_dodge = 16;  // In the time of one flip and one sidestep.
  if (!is_valid_avoider(ship) || !is_valid_avoid_settings(margins.settings) || !all_positive(dt))
    return {.status = Status::invalid};
  const bool dodging = state.dodging != 0 &&
                       all_valid(state.target_velocity, double{state.time_to_search}, double{state.cost});
  Forecast forecast(ship, obstacles, dt, margins);
  const Risk planned = forecast.risk_of(ship.first_burn, ship.second_burn,
                                        dodging ? margin_to_resume_plan : margin_to_keep_plan);
  if (planned.obstacle < 0) {
    state = {};
    return {};
  }
  Vec3 change = state.target_velocity - ship.velocity;
  state.time_to_search = dodging ? to_float(state.time_to_search - dt) : 0;
  const double interval = forecast.dodge_time() / searches_per_dodge;
  const bool is_due = is_search_due(state, interval);
  Risk risk = is_due ? Risk{} : forecast.risk_of(burn_for(ship, change, margins.lag), {}, dodge_margin_scale);
  if (is_due || has_gone_wrong(state, risk.cost)) {
    forecast.shortlist();
    BurnSearch search(ship, forecast, obstacles.sphere_at(planned.obstacle), margins);
    if (dodging) search.try_change(change, true);
    search.try_all(state.search_count++);
    change = is_valid(search.best_change()) ? search.best_change() : Vec3{};
    risk = search.best_risk();
    state.time_to_search = to_float(interval);
    state.cost = to_float(risk.cost);
  }
  state.dodging = 1;
  state.target_velocity = ship.velocity + change;

  if (all_non_negative(risk.contact_time))
    return {Status::unreachable, change, risk.obstacle, risk.contact_time};
  return {Status::limited, change, planned.obstacle};
}

}  // namespace avoid_detail

Avoidance avoid(const Avoider& ship, const Obstacle* obstacles, int32_t obstacle_count, AvoidMemory& memory,
                double dt, const AvoidSettings& settings) {
  if (!is_valid_array(obstacles, obstacle_count)) return {.status = Status::invalid};
  auto state = load_state<avoid_detail::AvoidState>(memory);
  const Avoidance result = avoid_detail::avoid_with_margins(
      ship, {{obstacles, static_cast<std::size_t>(obstacle_count)}}, state, dt, {settings});
  if (result.status != Status::invalid) store_state(state, memory);
  return result;
}

double avoid_range(const Avoider& ship, double obstacle_speed, double obstacle_radius,
                   const AvoidSettings& settings) {
  using namespace avoid_detail;
  constexpr double horizon_margin = 1.05;  // For the few ticks that a forecast adds to its horizon.
  if (!is_valid_avoider(ship) || !is_valid_avoid_settings(settings) ||
      !all_non_negative(obstacle_speed, obstacle_radius))
    return 0;
  const double relative_speed = length(ship.velocity) + obstacle_speed;
  const double horizon = horizon_for(ship, obstacle_radius, relative_speed, settings);
  const double time = horizon * horizon_margin + ship.flip_time * max_drift_share;
  const Vec3 after_first = ship.velocity + ship.first_burn.change;
  const double burned =
      length(displacement_by(ship.first_burn, time)) + length(displacement_by(ship.second_burn, time));
  // It is fastest at one end of a burn, unless the burns overlap.
  const bool overlaps = ship.second_burn.duration > 0 &&
                        ship.second_burn.start < ship.first_burn.start + ship.first_burn.duration;
  const double top_speed =
      std::max({length(ship.velocity), length(after_first), length(after_first + ship.second_burn.change)});
  const double flown =
      std::min(length(ship.velocity) * time + burned, overlaps ? max_double : top_speed * time);
  const double range = flown + obstacle_speed * time + ship.radius + obstacle_radius +
                       2 * clearance_for(ship, obstacle_radius, settings);
  return range < max_input ? range : max_input;
}

}  // namespace skua
