// The 2D twins: the same problems in the plane z = 0.
#include "orbit/sky.h"

namespace skua {
namespace orbit_detail {
namespace {

ArcadeOrbit strip_in_space(const ArcadeOrbit2D& orbit) { return {vec3(orbit.position), orbit.radius}; }
Coast2D flat_coast(const Coast& end) { return {end.status, in_plane(end.state), end.time, end.planet}; }
Vec3 flat_normal(bool clockwise) { return {0, 0, clockwise ? -1.0 : 1.0}; }

}  // namespace
}  // namespace orbit_detail

OrbitElements2D orbit_elements_2d(const OrbitState2D& state, double mu) {
  const OrbitElements all = orbit_elements(orbit_detail::in_space(state), mu);
  return {all.status,
          all.periapsis,
          all.eccentricity,
          all.anomaly,
          angle_of(vec2(all.periapsis_direction)),
          all.normal.z < 0,
          all.closed,
          all.apoapsis,
          all.period,
          all.energy,
          all.time_past_periapsis};
}

Coast2D orbit_state_2d(const OrbitElements2D& elements, double mu) {
  using namespace orbit_detail;
  if (!is_valid(elements.periapsis_angle)) return {};
  return flat_coast(
      orbit_state({Status::ok, elements.periapsis, elements.eccentricity, elements.anomaly,
                   flat_normal(elements.clockwise), vec3(direction_at(elements.periapsis_angle))},
                  mu));
}

Coast2D coast_2d(const OrbitState2D& state, double mu, double time) {
  using namespace orbit_detail;
  return flat_coast(coast(in_space(state), mu, time));
}

Transfer2D transfer_2d(const TransferRequest2D& request) {
  const Transfer paths = transfer({request.mu, vec3(request.from), vec3(request.to), request.time,
                                   orbit_detail::flat_normal(request.clockwise), request.revolutions});
  return {paths.status,
          paths.path_count,
          paths.time,
          {vec2(paths.departures[0]), vec2(paths.departures[1])},
          {vec2(paths.arrivals[0]), vec2(paths.arrivals[1])}};
}

Vec2 planet_pull_2d(const OrbitState2D& state, const Planet2D* planets, int32_t planet_count) {
  const orbit_detail::FlatPlanets flat(planets, planet_count);
  return vec2(planet_pull(orbit_detail::in_space(state), flat.planets.data(), flat.count));
}

OrbitState2D to_arcade_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& world) {
  using namespace orbit_detail;
  return in_plane(to_arcade(strip_in_space(orbit), in_space(world)));
}

OrbitState2D from_arcade_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& strip) {
  using namespace orbit_detail;
  return in_plane(from_arcade(strip_in_space(orbit), in_space(strip)));
}

OrbitState2D arcade_drift_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& strip, double dt) {
  using namespace orbit_detail;
  return in_plane(arcade_drift(strip_in_space(orbit), in_space(strip), dt));
}

OrbitState2D arcade_target_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& ship,
                              const OrbitState2D& target) {
  using namespace orbit_detail;
  return in_plane(arcade_target(strip_in_space(orbit), in_space(ship), in_space(target)));
}

}  // namespace skua
