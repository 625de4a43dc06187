// A rendezvous with a planet: the descent of descent.h, to a height instead of the ground.
#include "math/memory.h"
#include "navigation/approach.h"
#include "navigation/braking.h"
#include "navigation/planet_tree.h"

namespace skua::navigation_detail {

bool can_hover(double acceleration, const Planet& planet, double radius) {
  constexpr double max_throttle = 0.9;  // Any more leaves too little to brake and steer with.
  return planet.mu / radius / radius < max_throttle * acceleration;
}

std::optional<Manoeuvre> fly_to_hover(const Craft& craft, std::span<const Planet> planets,
                                      int32_t planet_index, const Shell& shell,
                                      const ApproachSettings& settings, OrbitMemory& memory, double dt) {
  // As a fraction of the engine: gravity that the ordinary pilot copes with all the way down.
  constexpr double slight_gravity = 0.05;
  // In hover radii: where the descent takes over, and the point inside that which the ship flies to until
  // then.
  constexpr double far_radii = 6;
  constexpr double point_radii = 4;

  const Planet& planet = planets[static_cast<std::size_t>(planet_index)];
  const double radius = shell.middle();
  const OrderKey order = load_state<NavigatorState>(memory).order;
  if (order.kind == OrderKind::transfer || !can_hover(craft.acceleration, planet, radius)) return {};
  ApproachSettings approach = settings;
  approach.clearance = 0;
  if (planet.mu / radius / radius < slight_gravity * craft.acceleration) {
    approach.distance = (shell.outer - shell.inner) / 2;
    return cross_open_space(craft, planets, planet_index, {radius, approach}, memory, dt);
  }
  const PlanetTree tree(planets);
  const bool has_transfer =
      tree.first_hop(tree.home_of({craft.position, craft.velocity}, planet_index), planet_index).has_value();
  if (has_transfer || order.kind == OrderKind::hover ||
      length(craft.position - planet.position) < far_radii * radius)
    return {};
  approach.distance = radius;
  return cross_open_space(craft, planets, planet_index, {point_radii * radius, approach}, memory, dt);
}

Steering steer_to_hover(const OrderInput& input, const Shell& shell, double speed, NavigatorState& state) {
  constexpr double lowest_share = 0.1;   // Of the shell: how near the ground a ship that starts low may stay.
  constexpr double passing_radii = 1.3;  // In hover radii: the pass that a transfer aims for.
  constexpr double max_reach_share = 0.45;

  const Planet& planet = input.planet();
  const OrbitState relative = input.ship.state - state_of(planet);
  const OrderKey key{
      .kind = OrderKind::hover, .planet = input.planet_index, .sizes = {shell.inner, shell.outer}};
  if (!is_same_order(key, state.order, input.settings.tolerance) ||
      !all_positive(state.landing.hover_radius)) {
    const double radius = std::clamp(
        length(relative.position), shell.inner + lowest_share * (shell.outer - shell.inner), shell.middle());
    if (!can_hover(input.ship.acceleration, planet, radius)) return steer_refusal(input, state);
    OrderInput first_part = input;
    first_part.later.delta_v = std::sqrt(planet.mu / radius);
    const double pass = std::min(passing_radii * radius,
                                 max_reach_share * PlanetTree(input.planets).reach_of(input.planet_index));
    if (const auto transfer = steer_between_planets(first_part, {input.planet_index, pass}, state))
      return *transfer;
    state.start_order(key);
    state.landing.phase = LandingPhase::descending;
    state.landing.hover_radius = radius;
  }

  const Surface surface(planet, state.landing.hover_radius, relative.position, {});
  const pilot_detail::ShipModel ship(*input.craft, input.dt, input.ship.hold_time);
  const DescentGoal goal{
      .settings = {.distance = shell.outer - shell.inner, .speed = speed, .angle_tolerance = pi},
      .hovers = true,
      .is_tested = input.ship.is_tested};
  const GroundMotion motion = surface.motion(relative, pull_near(input), 0, input.ship.plane_normal);
  Manoeuvre controls = descend(ship, motion, goal, state.landing.descent);
  if (state.landing.descent.is_diverted != 0) return steer_refusal(input, state);
  if (length(relative.position) <= shell.outer && length(relative.velocity) <= speed)
    controls.phase = PilotPhase::holding;
  return steering_of(controls, motion.up * surface.radius, state);
}

}  // namespace skua::navigation_detail
