// Two-body motion, for arguments that have been checked.
#pragma once

#include "math/validate.h"
#include "skua/orbit.h"
#include "skua/vector.h"

namespace skua::orbit_detail {

inline bool is_finite(const OrbitState& state) {
  return length(state.position) + length(state.velocity) < max_double;
}
inline bool is_usable(const OrbitState& state) { return all_valid(state.position, state.velocity); }

inline OrbitState operator-(const OrbitState& a, const OrbitState& b) {
  return {a.position - b.position, a.velocity - b.velocity};
}
inline OrbitState operator+(const OrbitState& a, const OrbitState& b) {
  return {a.position + b.position, a.velocity + b.velocity};
}

inline double cube_root(double x) { return exp(log(x) / 3); }

/// The time in which a circular orbit at a radius turns through one radian.
inline double radian_time(double mu, double radius) { return radius * std::sqrt(radius / mu); }

/// A coasting path, in the terms that stay sound at circles, parabolas and straight falls.
struct Conic {
  double mu = 0;
  Vec3 normal;
  Vec3 eccentricity;        ///< Points at the periapsis.
  double semi_latus = 0;    ///< The distance a quarter turn from the periapsis.
  double inverse_axis = 0;  ///< One over the semi-major axis: above 0 when closed.

  [[nodiscard]] bool closed() const { return inverse_axis > 0; }
  [[nodiscard]] double periapsis() const { return semi_latus / (1 + length(eccentricity)); }
  [[nodiscard]] double apoapsis() const { return closed() ? 2 / inverse_axis - periapsis() : max_double; }
  [[nodiscard]] double period() const {
    return closed() ? 2 * pi * radian_time(mu, 1 / inverse_axis) : max_double;
  }

  /// Where it passes a unit direction in its plane. An open path must reach that direction.
  [[nodiscard]] OrbitState towards(Vec3 direction) const {
    return {direction * (semi_latus / (1 + dot(eccentricity, direction))),
            cross(normal, eccentricity + direction) * std::sqrt(mu / semi_latus)};
  }

  /// For a state on it; from minus to plus half a period. 0 on a perfect circle.
  [[nodiscard]] double time_past_periapsis(const OrbitState& state) const;

  /// From one state on it to another, within one period; below 0 if an open path has passed the second.
  [[nodiscard]] double time_between(const OrbitState& from, const OrbitState& to) const;

  /// The least distance from the centre between two states on it, less than a period apart.
  [[nodiscard]] double lowest_between(const OrbitState& from, const OrbitState& to, double time) const;
};

/// `plane` settles the normal of a straight fall.
Conic conic_of(const OrbitState& state, double mu, Vec3 plane = {});

/// The state a time later. It may overflow, so check it before it leaves the library.
OrbitState propagate(const OrbitState& state, double mu, double time);

}  // namespace skua::orbit_detail
