// Voyages on a Flight: planets to scale, closed-form yardsticks of fuel, and a game that warps time.
#pragma once

#include <cmath>

#include "skua/landing.h"
#include "tests/navigation/flight.h"

namespace skua::test {

inline Planet planet_with(double radius, double gravity) {
  return {.mu = gravity * radius * radius, .radius = radius};
}

inline double circular_speed(const Planet& planet, double radius) { return std::sqrt(planet.mu / radius); }

inline double lap_time(const Planet& planet, double radius) {
  return 2 * pi * radius / circular_speed(planet, radius);
}

/// The burn at `here` of a Hohmann transfer to or from `there`.
inline double hohmann_burn(const Planet& planet, double here, double there) {
  return circular_speed(planet, here) * std::fabs(std::sqrt(2 * there / (here + there)) - 1);
}

/// The burn between a circular orbit and a hyperbola with a speed to spare.
inline double escape_burn(const Planet& planet, double radius, double excess) {
  return std::sqrt(excess * excess + 2 * planet.mu / radius) - circular_speed(planet, radius);
}

/// A ship on a circular orbit in the xy plane.
inline Craft craft_round(const Planet& planet, double radius, double phase, double acceleration) {
  return {.position = planet.position + vec3(direction_at(phase)) * radius,
          .velocity = planet.velocity + vec3(direction_at(phase + pi / 2)) * circular_speed(planet, radius),
          .acceleration = acceleration,
          .turn_rate = degrees(45)};
}

/// Puts a moon on such an orbit.
inline Planet moon_round(const Planet& parent, double radius, double phase, Planet moon) {
  const Craft place = craft_round(parent, radius, phase, 0);
  moon.position = place.position;
  moon.velocity = place.velocity;
  moon.angular_velocity = {0, 0, circular_speed(parent, radius) / radius};
  return moon;
}

/// Between a circular orbit and rest on the ground, either way: half an ellipse, and a level burn at full
/// thrust that also bears what the ship's speed does not of its weight.
inline double ground_to_orbit_fuel(const Planet& planet, double orbit_radius, double acceleration) {
  constexpr int slices = 100;
  const double fastest =
      circular_speed(planet, planet.radius) + hohmann_burn(planet, planet.radius, orbit_radius);
  double fuel = hohmann_burn(planet, orbit_radius, planet.radius);
  for (int i = 0; i < slices; ++i) {
    const double speed = fastest * (i + 0.5) / slices;
    const double weight = (planet.mu / planet.radius - speed * speed) / planet.radius;
    fuel += fastest / slices * acceleration / std::sqrt(acceleration * acceleration - weight * weight);
  }
  return fuel;
}

/// A Flight that ends when its order is met. It takes the longest step that the library says is safe.
struct Trip : Flight {
  double normal_step = 0.1;
  bool warps = true;
  int ticks = 0;
  Craft before;  ///< The ship as the last order saw it.

  template <typename Order>
  Trip& go(double time_limit, const Order& order) {
    last = {};
    for (const double end = time + time_limit; time < end && !last.arrived && min_radius_ratio > 1; ++ticks) {
      dt = std::max(warps ? longest_step(ship, last, planets.data(), count()) : 0, normal_step);
      before = ship;
      fly(time + dt / 2, order);
    }
    return *this;
  }

  Trip& orbit_at(double time_limit, const OrbitGoal& goal) {
    return go(time_limit,
              [&](Flight&) { return enter_orbit(ship, planets.data(), count(), goal, memory, dt); });
  }

  /// The site is as at time 0.
  Trip& land_at(double time_limit, const LandingSite& site, const LandingSettings& settings = {}) {
    return go(time_limit, [&](Flight&) {
      LandingSite now = site;
      now.direction = rotate(rotation(site.angular_velocity * time), site.direction);
      return land_on_planet(ship, planets.data(), count(), now, memory, dt, settings);
    });
  }

  Trip& launch_to(double time_limit, const OrbitGoal& goal) {
    return go(time_limit, [&](Flight&) { return launch(ship, planets.data(), count(), goal, memory, dt); });
  }

  [[nodiscard]] OrbitElements orbit_round(std::size_t index) const {
    const Planet& planet = planets[index];
    return orbit_elements({ship.position - planet.position, ship.velocity - planet.velocity}, planet.mu);
  }
};

// In metres and seconds.
inline constexpr Planet real_sun{.mu = 1.327e20, .radius = 6.96e8};
inline constexpr Planet real_earth{.mu = 3.986e14, .radius = 6.371e6};
inline constexpr Planet real_moon{.mu = 4.905e12, .radius = 1.737e6};
inline constexpr Planet real_mars{.mu = 4.283e13, .radius = 3.39e6};

}  // namespace skua::test
