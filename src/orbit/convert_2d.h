// Conversions between a flat game's orbit types and their 3D forms in the plane z = 0.
#pragma once

#include <array>

#include "orbit/gravity_field.h"

namespace skua {
namespace orbit_detail {

/// A flat game's planets in 3D, held without allocating.
struct PlanetList {
  std::array<Planet, max_planets> planets;
  int32_t count = -1;  ///< -1 if the caller's list was invalid, so that the 3D function rejects it too.
};

}  // namespace orbit_detail

inline OrbitState to_3d(const OrbitState2D& state) { return {vec3(state.position), vec3(state.velocity)}; }
inline OrbitState2D to_2d(const OrbitState& state) { return {vec2(state.position), vec2(state.velocity)}; }
inline Coast2D to_2d(const Coast& end) { return {end.status, to_2d(end.state), end.time, end.planet}; }

inline Planet to_3d(const Planet2D& planet) {
  return {.position = vec3(planet.position),
          .mu = planet.mu,
          .radius = planet.radius,
          .velocity = vec3(planet.velocity),
          .angular_velocity = {0, 0, planet.angular_velocity},
          .air_height = planet.air_height,
          .air_scale = planet.air_scale,
          .air_drag = planet.air_drag};
}

inline orbit_detail::PlanetList to_3d(const Planet2D* planets, int32_t planet_count) {
  orbit_detail::PlanetList list;
  if (!is_valid_array(planets, planet_count) || planet_count > orbit_detail::max_planets) return list;
  list.count = planet_count;
  for (int32_t i = 0; i < planet_count; ++i) list.planets[static_cast<std::size_t>(i)] = to_3d(planets[i]);
  return list;
}

}  // namespace skua
