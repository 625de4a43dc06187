// The conic through a state, and times along it by Kepler's equation.
//
// With position r, velocity v and angular momentum h = r x v:
//   eccentricity vector e = v x h / mu - r / |r|,  semi-latus rectum p = h² / mu,  1 / a = 2 / |r| - v² / mu.
// Kepler's equation from the periapsis q, in the universal anomaly x, holds for every kind of conic:
//   sqrt(mu) t = q x + e x³ c3(x² / a).
// x is sqrt(a) E on an ellipse with eccentric anomaly E, and sqrt(-a) H on a hyperbola with anomaly H.
#include "orbit/conic.h"

#include <algorithm>

#include "orbit/stumpff.h"

namespace skua::orbit_detail {
namespace {

/// asinh(x) / x, for x >= 0.
double asinh_over_x(double x) {
  // Below this, the next term of the series is lost in rounding.
  constexpr double max_series_argument = 1e-4;
  if (x < max_series_argument) return 1 - x * x / 6;
  // asinh x = log(1 + excess). Scaling by excess / (sum - 1) undoes the rounding of the sum, as in log1p.
  const double excess = x + x * (x / (1 + length(Vec2{1, x})));
  const double sum = 1 + excess;
  return log(sum) * (excess / (sum - 1)) / x;
}

/// The universal anomaly of a state on a conic, from the periapsis.
double universal_anomaly(const Conic& conic, const OrbitState& state) {
  // The radius hardly changes on a near-circle, and the direction hardly changes far out on a long conic, so
  // each takes its anomaly from the other.
  constexpr double max_round_eccentricity = 0.5;

  const double e = length(conic.eccentricity);
  const double radius = length(state.position);
  const double sqrt_inverse_axis = std::sqrt(std::fabs(conic.inverse_axis));
  if (e < max_round_eccentricity) {
    // tan E = sqrt(1 - e²) sin f / (e + cos f), for the true anomaly f.
    const Vec3 apse_line = unit(conic.eccentricity);
    const double sine = dot(cross(apse_line, state.position), conic.normal) * std::sqrt(1 - e * e);
    return atan2(sine, e * radius + dot(apse_line, state.position)) / sqrt_inverse_axis;
  }
  // With sigma = r . v / sqrt(mu): e sin E = sigma / sqrt(a), e cos E = 1 - r / a, e sinh H = sigma /
  // sqrt(-a).
  const double sigma = dot(state.position, state.velocity) / std::sqrt(conic.mu);
  if (conic.closed())
    return atan2(sigma * sqrt_inverse_axis, 1 - radius * conic.inverse_axis) / sqrt_inverse_axis;
  return sigma / e * asinh_over_x(std::fabs(sigma) * sqrt_inverse_axis / e);
}

}  // namespace

Conic conic_of(const OrbitState& state, double mu, Vec3 plane_normal) {
  // A velocity within 1e-14 radians of vertical is a radial fall: the rest is rounding.
  constexpr double radial_sine_squared = 1e-28;

  // Work in units of the present radius and the circular speed there, so that nothing overflows.
  const double radius = length(state.position);
  const Vec3 outward = state.position / radius;
  const Vec3 velocity = state.velocity * std::sqrt(radius / mu);
  Vec3 momentum = cross(outward, velocity);
  if (dot(momentum, momentum) <= radial_sine_squared * dot(velocity, velocity)) momentum = {};
  const bool radial = momentum == Vec3{};
  return {
      .mu = mu,
      .normal = radial ? cross(outward, any_across(outward, plane_normal)) : unit(across(momentum, outward)),
      .eccentricity = cross(velocity, momentum) - outward,
      .semi_latus_rectum = radius * dot(momentum, momentum),
      .inverse_axis = (2 - dot(velocity, velocity)) / radius};
}

double Conic::time_past_periapsis(const OrbitState& state) const {
  const double e = length(eccentricity);
  const double x = universal_anomaly(*this, state);
  const double x_squared = x * x;
  return x * (periapsis() + e * x_squared * stumpff(inverse_axis * x_squared).c3) / std::sqrt(mu);
}

double Conic::time_between(const OrbitState& from, const OrbitState& to) const {
  // Below an eccentricity of 1e-12 the periapsis is only rounding, so times cannot be counted from it.
  constexpr double circular_eccentricity_squared = 1e-24;

  const bool circular = dot(eccentricity, eccentricity) < circular_eccentricity_squared;
  const double time =
      circular ? signed_angle(from.position, to.position, normal) * dynamical_time(mu, semi_latus_rectum)
               : time_past_periapsis(to) - time_past_periapsis(from);
  return time < 0 && closed() ? time + period() : time;
}

double Conic::min_radius_between(const OrbitState& from, const OrbitState& to, double time) const {
  const bool starts_falling = dot(from.position, from.velocity) < 0;
  const bool ends_rising = dot(to.position, to.velocity) > 0;
  if ((starts_falling && ends_rising) || time >= period()) return periapsis();
  // An arc that falls at both ends, or rises at both, passes the periapsis only by going most of the way
  // round.
  const bool same_half_of_orbit = starts_falling != ends_rising;
  if (same_half_of_orbit && time > period() / 2) return periapsis();
  return std::min(length(from.position), length(to.position));
}

}  // namespace skua::orbit_detail
