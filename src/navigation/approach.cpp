#include "navigation/approach.h"

#include "math/memory.h"
#include "navigation/navigator_state.h"
#include "navigation/planet_tree.h"

namespace skua::navigation_detail {
namespace {

/// A ship is too far to plan an orbit if it is beyond both limits.
struct FarLimits {
  double distance;      ///< In sizes of the goal orbit.
  double perturbation;  ///< As a fraction of the planet's own gravity.
};

bool is_far(const Craft& craft, std::span<const Planet> planets, const Planet& planet, double orbit_size,
            FarLimits limits) {
  const Vec3 offset = craft.position - planet.position;
  const double perturbation = length(perturbation_at(planets, planet, {craft.position, craft.velocity}));
  return length(offset) > limits.distance * orbit_size &&
         perturbation * dot(offset, offset) > limits.perturbation * planet.mu;
}

}  // namespace

Manoeuvre cross_open_space(const Craft& craft, std::span<const Planet> planets, int32_t planet_index,
                           const Crossing& crossing, OrbitMemory& memory, double dt) {
  auto state = load_state<NavigatorState>(memory);
  const OrderKey key{.kind = OrderKind::open_space, .planet = planet_index};
  if (!is_same_order(key, state.order, 0)) state.start_order(key);
  const Planet& planet = planets[static_cast<std::size_t>(planet_index)];
  const Goal point{planet.position + unit(craft.position - planet.position) * crossing.radius,
                   planet.velocity, acceleration_of(planet)};
  const Manoeuvre order = rendezvous(craft, point, state.pilot, dt, crossing.approach);
  Manoeuvre manoeuvre = keep_aloft(craft, order, point, planets.data(), static_cast<int32_t>(planets.size()),
                                   state.aloft, dt, {.headroom = crossing.headroom, .stop = false});
  store_state(state, memory);
  manoeuvre.arrived = false;
  return manoeuvre;
}

std::optional<Manoeuvre> approach_planet(const Craft& craft, std::span<const Planet> planets,
                                         const OrbitGoal& goal, OrbitMemory& memory, double dt,
                                         double headroom) {
  // Hysteresis: an approach starts only far out, and then goes on until the ship is well inside.
  constexpr FarLimits start_limits{.distance = 4, .perturbation = 1};
  constexpr FarLimits continue_limits{.distance = 2.5, .perturbation = 0.3};
  // In orbit sizes: a point within the distance that ends the approach, and a loose tolerance for it.
  constexpr double point_distance = 2;
  constexpr double tolerance = 0.1;

  if (planets.size() < 2) return {};
  const Planet& planet = planets[static_cast<std::size_t>(goal.planet)];
  const double size = std::max({goal.radius, goal.apoapsis, planet.radius});
  const OrderKey order = load_state<NavigatorState>(memory).order;
  const bool under_way = order.kind == OrderKind::open_space && order.planet == goal.planet;
  if (!is_far(craft, planets, planet, size, under_way ? continue_limits : start_limits)) return {};
  const PlanetTree tree(planets);
  const int64_t home = tree.home_of({craft.position, craft.velocity}, goal.planet);
  if (home != goal.planet && tree.root_of(home) == tree.root_of(goal.planet)) return {};
  if (tree.is_one_system() || order.kind == OrderKind::transfer) return {};
  const Crossing crossing{
      point_distance * size, {.distance = tolerance * size, .speed = tolerance * size}, headroom};
  return cross_open_space(craft, planets, goal.planet, crossing, memory, dt);
}

}  // namespace skua::navigation_detail
