// This is B-plane targeting, written with the angular momentum h about the planet. A pass with the periapsis
// r and the speed v there has |h| = r v, and h lies along the normal of its plane. Far from the planet, h is
// the miss distance times the approach speed.
#include "navigation/encounter.h"

namespace skua::navigation_detail {
namespace {

/// The direction of travel far out on the way in. For an ellipse, it is the line of the apsides.
Vec3 incoming_direction(const Conic& path) {
  const double squared = dot(path.eccentricity, path.eccentricity);
  return unit(path.eccentricity +
              cross(path.normal, path.eccentricity) * std::sqrt(std::max(squared - 1, 0.0)));
}

}  // namespace

double Aim::capture_delta_v(double energy) const {
  if (apoapsis == 0) return 0;
  const double escape_squared = 2 * planet->mu / periapsis;
  return std::fabs(std::sqrt(std::max(escape_squared + 2 * energy, 0.0)) -
                   std::sqrt(escape_squared * apoapsis / (apoapsis + periapsis)));
}

Encounter find_encounter(std::span<const Planet> planets, const OrbitState& ship, double start_time,
                         double end_time, const Aim& aim) {
  constexpr double step_angle = 0.12;  // Radians. Later corrections take up the error.

  const GravityField field(planets, step_angle);
  Propagation path{ship, start_time};
  OrbitState nearest = ship - planet_at(*aim.planet, start_time);
  double time = start_time;
  while (path.time < end_time && path.steps < max_route_steps &&
         length(nearest.position) > aim.conic_radius && field.step(path, end_time)) {
    const OrbitState relative = path.state - planet_at(*aim.planet, path.time);
    if (length(relative.position) < length(nearest.position)) {
      nearest = relative;
      time = path.time;
    }
  }

  const double mu = aim.planet->mu;
  const Conic pass = conic_of(nearest, mu);
  const double energy = -mu * pass.inverse_axis / 2;
  const double speed = std::sqrt(std::max(2 * (energy + mu / aim.periapsis), mu / aim.periapsis));
  // No burn can turn h along the direction of approach, so the plane that is aimed for must contain that.
  const Vec3 normal = unit(across(aim.normal, incoming_direction(pass)), pass.normal);
  const double distance = length(nearest.position);
  return {
      .time = distance > aim.conic_radius ? time : time + std::max(-pass.time_past_periapsis(nearest), 0.0),
      .distance = distance,
      .miss = cross(nearest.position, nearest.velocity) / speed - normal * aim.periapsis,
      .normal = pass.normal,
      .capture_delta_v = aim.capture_delta_v(energy),
      .min_radius_ratio = path.min_radius_ratio};
}

}  // namespace skua::navigation_detail
