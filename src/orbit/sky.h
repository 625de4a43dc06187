// Motion among several planets, for arguments that have been checked.
#pragma once

#include <array>
#include <span>

#include "orbit/conic.h"

namespace skua::orbit_detail {

inline constexpr int32_t most_planets = 16;

bool are_usable(const Planet* planets, int32_t planet_count);

/// Where something is after a time, if its velocity turns steadily.
OrbitState carried(const OrbitState& state, Vec3 angular_velocity, double time);

inline OrbitState planet_at(const Planet& planet, double time) {
  return carried({planet.position, planet.velocity}, planet.angular_velocity, time);
}

inline double air_scale_of(const Planet& planet) {
  return planet.air_scale > 0 ? planet.air_scale : planet.air_height / 6;
}

/// A ship being followed through time, and the worst that it has met.
struct Track {
  OrbitState state;
  double time = 0;
  double least_height = max_double;  ///< Its least distance from a centre, in that planet's radii.
  double peak_braking = 0;           ///< By air.
  int32_t planet = -1;               ///< The one that it hit.
  int32_t steps = 0;
};

class Sky {
 public:
  /// `fineness` is the angle about a planet that one step may cover.
  Sky(const Planet* planets, int32_t planet_count, double fineness)
      : planets_(planets, static_cast<std::size_t>(planet_count)), fineness_(fineness) {}

  [[nodiscard]] std::span<const Planet> planets() const { return planets_; }

  [[nodiscard]] Vec3 pull(const OrbitState& state, double time) const;

  /// Over a tick from now, taken at its middle. Air is averaged so that it can stop a ship but not turn it
  /// back.
  [[nodiscard]] Vec3 mean_pull(const OrbitState& state, double dt) const;

  /// One Runge-Kutta step, not past a time. False, with no step, once the track is on the ground.
  bool step(Track& track, double until, Vec3 thrust = {}) const;

  /// Whether it got to that time, above ground and within a count of steps in all.
  bool advance(Track& track, double until, int32_t most_steps, Vec3 thrust = {}) const;

 private:
  std::span<const Planet> planets_;
  double fineness_;
};

/// A flat game's planets, in the plane z = 0.
struct FlatPlanets {
  FlatPlanets(const Planet2D* flat, int32_t flat_count);
  std::array<Planet, most_planets> planets;
  int32_t count;  ///< -1 if they cannot be held, which every function refuses.
};

inline OrbitState in_space(const OrbitState2D& state) { return {vec3(state.position), vec3(state.velocity)}; }
inline OrbitState2D in_plane(const OrbitState& state) { return {vec2(state.position), vec2(state.velocity)}; }

}  // namespace skua::orbit_detail
