// longest_step(): how far a game may warp time before a ship must act.
#include "navigation/ship_model.h"
#include "skua/navigation.h"

namespace skua {
namespace navigation_detail {
namespace {

/// Seconds until the order's next burn or check; 0 if it has none planned yet.
double time_to_act(const Manoeuvre& order) {
  // As a fraction of the braking burn. A cruising ship reports its small error as a first burn, but does not
  // make it.
  constexpr double ignored_share = 0.03;
  if (order.thrust != Vec3{} || order.phase == PilotPhase::avoiding) return 0;
  if (order.arrived || order.status == Status::unreachable) return max_clock_step;
  if (order.phase == PilotPhase::docking) return 0;
  const bool is_cruising = length(order.first_burn.change) < ignored_share * length(order.second_burn.change);
  return is_cruising && order.first_burn.duration >= order.first_burn.start ? order.second_burn.start
                                                                            : order.first_burn.start;
}

}  // namespace
}  // namespace navigation_detail

double longest_step(const Craft& craft, const Manoeuvre& order, const Planet* planets, int32_t planet_count) {
  using namespace navigation_detail;
  // Radians of an orbit. At this, Verlet's method keeps an orbit within the default tolerance.
  constexpr double max_angle = 0.04;
  // Of the time that is free. The next tick starts one tick later than the manoeuvre did, and may be as long.
  constexpr double free_share = 0.3;

  if (!is_valid_craft(craft, 1) || !is_valid_manoeuvre(order) || order.status == Status::invalid ||
      !is_valid_planet_list(planets, planet_count)) {
    return 0;
  }
  const double turn_time = model_of(craft, 0).turn_time + craft.engine_lag + order.command_delay;
  double step = free_share * (time_to_act(order) - turn_time);
  const bool is_attached = order.arrived && order.phase == PilotPhase::docking;
  for (int32_t i = 0; i < planet_count && !is_attached; ++i) {
    const Planet& planet = planets[i];
    const OrbitState relative = OrbitState{craft.position, craft.velocity} - state_of(planet);
    const double distance = length(relative.position);
    const double speed = length(relative.velocity);
    if (planet.mu > 0)
      step = std::min({step, max_angle * dynamical_time(planet.mu, distance), max_angle * distance / speed});
    // It must not step into the air or the ground.
    const double height = distance - planet.radius - planet.air_height - craft.radius;
    const double sink = -dot(relative.velocity, unit(relative.position));
    if (height < 0 || sink > 0) step = std::min(step, height < 0 ? 0 : free_share * height / sink);
  }
  return all_non_negative(step) ? step : 0;
}

}  // namespace skua
