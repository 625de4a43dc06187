// The 2D functions of skua/orbit.h: each solves the 3D problem in the plane z = 0.
#include "orbit/convert_2d.h"

namespace skua {
namespace orbit_detail {
namespace {

Vec3 orbit_normal(bool clockwise) { return {0, 0, clockwise ? -1.0 : 1.0}; }

}  // namespace
}  // namespace orbit_detail

static ArcadeOrbit to_3d(const ArcadeOrbit2D& orbit) { return {vec3(orbit.position), orbit.radius}; }

OrbitElements2D orbit_elements_2d(const OrbitState2D& state, double mu) {
  const OrbitElements elements = orbit_elements(to_3d(state), mu);
  return {.status = elements.status,
          .periapsis = elements.periapsis,
          .eccentricity = elements.eccentricity,
          .anomaly = elements.anomaly,
          .periapsis_angle = angle_of(vec2(elements.periapsis_direction)),
          .clockwise = elements.normal.z < 0,
          .closed = elements.closed,
          .apoapsis = elements.apoapsis,
          .period = elements.period,
          .energy = elements.energy,
          .time_past_periapsis = elements.time_past_periapsis};
}

Coast2D orbit_state_2d(const OrbitElements2D& elements, double mu) {
  if (!is_valid(elements.periapsis_angle)) return {};
  return to_2d(orbit_state({.periapsis = elements.periapsis,
                            .eccentricity = elements.eccentricity,
                            .anomaly = elements.anomaly,
                            .normal = orbit_detail::orbit_normal(elements.clockwise),
                            .periapsis_direction = vec3(direction_at(elements.periapsis_angle))},
                           mu));
}

Coast2D coast_2d(const OrbitState2D& state, double mu, double time) {
  return to_2d(coast(to_3d(state), mu, time));
}

Transfer2D transfer_2d(const TransferRequest2D& request) {
  const Transfer paths = transfer({.mu = request.mu,
                                   .from = vec3(request.from),
                                   .to = vec3(request.to),
                                   .time = request.time,
                                   .normal = orbit_detail::orbit_normal(request.clockwise),
                                   .revolutions = request.revolutions});
  return {.status = paths.status,
          .path_count = paths.path_count,
          .time = paths.time,
          .departures = {vec2(paths.departures[0]), vec2(paths.departures[1])},
          .arrivals = {vec2(paths.arrivals[0]), vec2(paths.arrivals[1])}};
}

Vec2 planet_pull_2d(const OrbitState2D& state, const Planet2D* planets, int32_t planet_count) {
  const orbit_detail::PlanetList list = to_3d(planets, planet_count);
  return vec2(planet_pull(to_3d(state), list.planets.data(), list.count));
}

OrbitState2D to_arcade_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& world) {
  return to_2d(to_arcade(to_3d(orbit), to_3d(world)));
}

OrbitState2D from_arcade_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& strip) {
  return to_2d(from_arcade(to_3d(orbit), to_3d(strip)));
}

OrbitState2D arcade_drift_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& strip, double dt) {
  return to_2d(arcade_drift(to_3d(orbit), to_3d(strip), dt));
}

OrbitState2D arcade_target_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& ship,
                              const OrbitState2D& target) {
  return to_2d(arcade_target(to_3d(orbit), to_3d(ship), to_3d(target)));
}

}  // namespace skua
