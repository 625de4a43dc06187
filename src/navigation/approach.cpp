#include "navigation/approach.h"

#include "math/memory.h"
#include "navigation/navigator.h"

namespace skua::navigation_detail {
namespace {

/// Marks the state of a ship that is crossing open space.
constexpr double crossing_mark = -1e9;

Vec3 acceleration_of(const Planet& planet) { return cross(planet.angular_velocity, planet.velocity); }

/// The planet whose pull alone explains another's motion, as for a moon; or -1.
int32_t parent_of(std::span<const Planet> planets, const Planet& moon) {
  for (const Planet& other : planets) {
    if (&other == &moon) continue;
    const Vec3 pull = GravityField(&other, 1, 0).acceleration({moon.position, moon.velocity}, 0);
    if (length(acceleration_of(moon) - acceleration_of(other) - pull) < 0.05 * length(pull)) {
      return static_cast<int32_t>(&other - planets.data());
    }
  }
  return -1;
}

}  // namespace

Vec3 disturbance_at(std::span<const Planet> planets, const Planet& own, const OrbitState& state) {
  Vec3 sum = -acceleration_of(own);
  for (const Planet& other : planets) {
    if (&other != &own) sum += GravityField(&other, 1, 0).acceleration(state, 0);
  }
  return sum;
}

std::optional<Manoeuvre> approach(const Craft& craft, const Planet* planets, int32_t planet_count,
                                  const OrbitGoal& goal, OrbitMemory& memory, double dt,
                                  const OrbitSettings& settings) {
  if (planet_count < 2 || !is_valid_planet_list(planets, planet_count) || goal.planet < 0 ||
      goal.planet >= planet_count)
    return {};
  const std::span all(planets, static_cast<std::size_t>(planet_count));
  const Planet& own = planets[goal.planet];
  const Vec3 offset = craft.position - own.position;
  const double size = std::max({goal.radius, goal.apoapsis, own.radius});
  auto state = load_state<NavigatorState>(memory);
  // It takes more to start an approach than to keep on with one.
  const bool under_way = state.order_mark == crossing_mark || state.planet != goal.planet;
  const double disturbance = length(disturbance_at(all, own, {craft.position, craft.velocity}));
  const bool far = length(offset) > (under_way ? 2.5 : 4) * size &&
                   disturbance * dot(offset, offset) > (under_way ? 0.3 : 1) * own.mu;
  if (!far || !all_positive(own.mu, goal.radius)) return {};

  Manoeuvre result;
  if (const int32_t parent = parent_of(all, own); parent >= 0) {
    // A moon is met like a station, at a point that trails it by about the orbit's size.
    const OrbitState centre{planets[parent].position, planets[parent].velocity};
    const OrbitState moon = OrbitState{own.position, own.velocity} - centre;
    const OrbitState beside =
        propagate(moon, planets[parent].mu, -1.5 * size / length(moon.velocity)) + centre;
    // Waiting out the phase on laps beside it would let the moon fling the ship away, so time is given a
    // price.
    OrbitSettings brisk = settings;
    brisk.hurry = std::max(settings.hurry, 0.35);
    result = meet_in_orbit(craft, planets, planet_count,
                           {parent, beside.position, beside.velocity, 0, size / 2, size}, memory, dt, brisk);
  } else {
    if (state.order_mark != crossing_mark) state = {.order_mark = crossing_mark, .planet = goal.planet};
    const Goal beside{own.position + unit(offset) * (2 * size), own.velocity, acceleration_of(own)};
    const Manoeuvre order = rendezvous(craft, beside, state.pilot, dt, {size / 10, size / 10});
    result =
        keep_aloft(craft, order, beside, planets, planet_count, state.aloft, dt, {settings.headroom, false});
    store_state(state, memory);
  }
  result.arrived = false;
  return result;
}

}  // namespace skua::navigation_detail
