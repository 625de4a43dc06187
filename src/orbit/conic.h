// Two-body motion: a coasting path round one point mass is a conic. Arguments here have been checked.
#pragma once

#include "math/validate.h"
#include "skua/orbit.h"
#include "skua/vector.h"

namespace skua::orbit_detail {

inline bool is_finite(const OrbitState& state) {
  return length(state.position) + length(state.velocity) < max_double;
}
inline bool is_valid_state(const OrbitState& state) { return all_valid(state.position, state.velocity); }

inline OrbitState operator-(const OrbitState& a, const OrbitState& b) {
  return {a.position - b.position, a.velocity - b.velocity};
}
inline OrbitState operator+(const OrbitState& a, const OrbitState& b) {
  return {a.position + b.position, a.velocity + b.velocity};
}

/// std::cbrt does not give the same bits on every platform.
inline double cube_root(double x) { return exp(log(x) / 3); }

/// The angle from one vector to another, anticlockwise about a unit axis, from -pi to pi.
inline double signed_angle(Vec3 from, Vec3 to, Vec3 axis) {
  return atan2(dot(cross(from, to), axis), dot(from, to));
}

/// The dynamical time sqrt(r³ / mu), in which a circular orbit of radius r turns through one radian. It is
/// the natural unit of time at that distance from a planet.
inline double dynamical_time(double mu, double radius) { return radius * std::sqrt(radius / mu); }

/// A conic, held in quantities that stay well defined for circles, parabolas and radial falls.
struct Conic {
  double mu = 0;
  Vec3 normal;                   ///< Unit, along the angular momentum.
  Vec3 eccentricity;             ///< The eccentricity vector, which points at the periapsis.
  double semi_latus_rectum = 0;  ///< p = h² / mu: the radius a quarter turn from the periapsis.
  double inverse_axis = 0;       ///< 1 / semi-major axis: above 0 for an ellipse, 0 for a parabola.

  [[nodiscard]] bool closed() const { return inverse_axis > 0; }
  [[nodiscard]] double periapsis() const { return semi_latus_rectum / (1 + length(eccentricity)); }
  [[nodiscard]] double apoapsis() const { return closed() ? 2 / inverse_axis - periapsis() : max_double; }
  [[nodiscard]] double period() const {
    return closed() ? 2 * pi * dynamical_time(mu, 1 / inverse_axis) : max_double;
  }

  /// The state where the conic crosses a unit direction u in its plane: the radius is p / (1 + e . u), and
  /// the velocity is sqrt(mu / p) normal x (e + u). An open conic must reach that direction.
  [[nodiscard]] OrbitState state_towards(Vec3 direction) const {
    return {direction * (semi_latus_rectum / (1 + dot(eccentricity, direction))),
            cross(normal, eccentricity + direction) * std::sqrt(mu / semi_latus_rectum)};
  }

  /// For a state on the conic; from minus to plus half a period. 0 on a perfect circle.
  [[nodiscard]] double time_past_periapsis(const OrbitState& state) const;

  /// From one state on the conic to another, within one period. Negative if an open conic has already
  /// passed the second.
  [[nodiscard]] double time_between(const OrbitState& from, const OrbitState& to) const;

  /// The least radius on the arc between two states on the conic that are `time` apart.
  [[nodiscard]] double min_radius_between(const OrbitState& from, const OrbitState& to, double time) const;
};

/// The conic through a state. A radial fall has no plane of its own, so it takes `plane_normal` if given.
Conic conic_of(const OrbitState& state, double mu, Vec3 plane_normal = {});

/// The state after coasting for a time, which may be negative. It may overflow, so check it with is_finite()
/// before it leaves the library.
OrbitState propagate(const OrbitState& state, double mu, double time);

}  // namespace skua::orbit_detail
