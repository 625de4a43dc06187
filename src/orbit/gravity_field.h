// Motion under the gravity and air of several moving planets. Arguments here have been checked.
#pragma once

#include <span>

#include "orbit/conic.h"

namespace skua::orbit_detail {

inline constexpr int32_t max_planets = 16;

bool is_valid_planet_list(const Planet* planets, int32_t planet_count);

/// The state after a time, if the velocity turns at a constant rate: a line, a circle or a helix.
OrbitState predict_turning(const OrbitState& state, Vec3 angular_velocity, double time);

inline OrbitState state_of(const Planet& planet) { return {planet.position, planet.velocity}; }

inline OrbitState planet_at(const Planet& planet, double time) {
  return predict_turning(state_of(planet), planet.angular_velocity, time);
}

/// A ship whose path is being integrated, and the worst that it has met so far.
struct Propagation {
  OrbitState state;
  double time = 0;
  /// The least distance from a planet's centre, in that planet's radii.
  double min_radius_ratio = max_double;
  double peak_drag = 0;  ///< The greatest deceleration by air.
  int32_t hit_planet = -1;
  int32_t steps = 0;
};

class GravityField {
 public:
  /// `step_angle` is about how many radians round a planet one integration step may cover. It can be left out
  /// if only accelerations are wanted.
  explicit GravityField(std::span<const Planet> planets, double step_angle = 0)
      : planets_(planets), step_angle_(step_angle) {}
  GravityField(const Planet* planets, int32_t planet_count, double step_angle = 0)
      : GravityField({planets, static_cast<std::size_t>(planet_count)}, step_angle) {}

  [[nodiscard]] std::span<const Planet> planets() const { return planets_; }

  /// Gravity plus drag, with the planets where they will be at `time`.
  [[nodiscard]] Vec3 acceleration(const OrbitState& state, double time) const;

  /// The same over a tick from now, taken at its midpoint. Drag can stop a ship but never reverse it.
  [[nodiscard]] Vec3 mean_acceleration(const OrbitState& state, double dt) const;

  /// Takes one step, which ends no later than `end_time`. Returns false, without moving, if the ship is
  /// underground or the step overflows.
  bool step(Propagation& trajectory, double end_time, Vec3 thrust = {}) const;

  /// Steps up to `end_time`. Returns false if a step fails, or the trajectory's steps reach `max_steps`
  /// first.
  bool advance(Propagation& trajectory, double end_time, int32_t max_steps, Vec3 thrust = {}) const;

 private:
  std::span<const Planet> planets_;
  double step_angle_;
};

}  // namespace skua::orbit_detail
