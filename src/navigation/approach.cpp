#include "navigation/approach.h"

#include "math/memory.h"
#include "navigation/navigator_state.h"

namespace skua::navigation_detail {
namespace {

Vec3 acceleration_of(const Planet& planet) { return cross(planet.angular_velocity, planet.velocity); }

/// The index of the planet that `moon` orbits: the one whose gravity alone explains its motion. -1 if none
/// does.
int32_t find_parent(std::span<const Planet> planets, const Planet& moon) {
  // As a fraction of that gravity. It allows for a moon whose motion is only roughly Keplerian.
  constexpr double max_mismatch = 0.05;

  for (const Planet& other : planets) {
    if (&other == &moon) continue;
    const Vec3 gravity = GravityField(&other, 1).acceleration(state_of(moon), 0);
    const Vec3 relative_acceleration = acceleration_of(moon) - acceleration_of(other);
    if (length(relative_acceleration - gravity) < max_mismatch * length(gravity)) {
      return static_cast<int32_t>(&other - planets.data());
    }
  }
  return -1;
}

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

/// A moon is met like a station, at a point behind it on its orbit round its parent.
StationGoal point_behind_moon(const Planet& moon, const Planet* planets, int32_t parent, double orbit_size) {
  // In orbit sizes: well within the distance that ends the approach.
  constexpr double trailing_distance = 1.5;

  const OrbitState centre = state_of(planets[parent]);
  const OrbitState relative = state_of(moon) - centre;
  const double time_behind = -trailing_distance * orbit_size / length(relative.velocity);
  const OrbitState point = propagate(relative, planets[parent].mu, time_behind) + centre;
  // The approach ends before the rendezvous is met, so its tolerances are loose.
  return {.planet = parent,
          .position = point.position,
          .velocity = point.velocity,
          .distance = orbit_size / 2,
          .speed = orbit_size};
}

/// Any other planet is flown to directly, at a point on the ship's side of it.
Goal point_beside_planet(const Craft& craft, const Planet& planet, double orbit_size) {
  constexpr double distance = 2;  // In orbit sizes: within the distance that ends the approach.
  return {planet.position + unit(craft.position - planet.position) * (distance * orbit_size), planet.velocity,
          acceleration_of(planet)};
}

}  // namespace

Vec3 perturbation_at(std::span<const Planet> planets, const Planet& planet, const OrbitState& state) {
  Vec3 sum = -acceleration_of(planet);
  for (const Planet& other : planets) {
    if (&other != &planet) sum += GravityField(&other, 1).acceleration(state, 0);
  }
  return sum;
}

std::optional<Manoeuvre> approach_planet(const Craft& craft, const Planet* planets, int32_t planet_count,
                                         const OrbitGoal& goal, OrbitMemory& memory, double dt,
                                         const OrbitSettings& settings) {
  // Hysteresis: an approach starts only far out, and then goes on until the ship is well inside.
  constexpr FarLimits start_limits{.distance = 4, .perturbation = 1};
  constexpr FarLimits continue_limits{.distance = 2.5, .perturbation = 0.3};
  // On slow phasing laps beside a moon, its gravity would throw the ship off, so time must have some cost.
  constexpr double min_hurry_to_moon = 0.35;

  if (planet_count < 2 || !is_valid_planet_list(planets, planet_count) || goal.planet < 0 ||
      goal.planet >= planet_count) {
    return {};
  }
  const std::span all_planets(planets, static_cast<std::size_t>(planet_count));
  const Planet& planet = planets[goal.planet];
  const double orbit_size = std::max({goal.radius, goal.apoapsis, planet.radius});
  auto state = load_state<NavigatorState>(memory);
  // On the way to a moon, the memory holds a rendezvous round the moon's parent.
  const bool under_way = state.order.kind == OrderKind::open_space
                             ? state.order.planet == goal.planet
                             : state.order.kind == OrderKind::meet && state.order.planet != goal.planet;
  if (!all_positive(planet.mu, goal.radius) ||
      !is_far(craft, all_planets, planet, orbit_size, under_way ? continue_limits : start_limits)) {
    return {};
  }

  Manoeuvre manoeuvre;
  if (const int32_t parent = find_parent(all_planets, planet); parent >= 0) {
    OrbitSettings hurried = settings;
    hurried.hurry = std::max(settings.hurry, min_hurry_to_moon);
    const StationGoal point = point_behind_moon(planet, planets, parent, orbit_size);
    manoeuvre = meet_in_orbit(craft, planets, planet_count, point, memory, dt, hurried);
  } else {
    const OrderKey crossing{.kind = OrderKind::open_space, .planet = goal.planet};
    if (!is_same_order(crossing, state.order, 0)) state.start_order(crossing);
    const Goal point = point_beside_planet(craft, planet, orbit_size);
    const ApproachSettings loose{.distance = orbit_size / 10, .speed = orbit_size / 10};
    const Manoeuvre order = rendezvous(craft, point, state.pilot, dt, loose);
    manoeuvre = keep_aloft(craft, order, point, planets, planet_count, state.aloft, dt,
                           {.headroom = settings.headroom, .stop = false});
    store_state(state, memory);
  }
  manoeuvre.arrived = false;
  return manoeuvre;
}

}  // namespace skua::navigation_detail
