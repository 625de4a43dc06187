// The arcade orbit that the author of "Space Navigation" (2008) describes.
//
// The strip is a set of cylindrical coordinates round the planet: x = angle * R for the ground's radius R, y
// is the altitude, and z is along the axis. A ship keeps its true speed v round the planet, so at a radius r
// its x changes at v R / r.
#include <algorithm>

#include "orbit/conic.h"

namespace skua {
namespace orbit_detail {
namespace {

bool is_valid_strip(const ArcadeOrbit& orbit) {
  return all_valid(orbit.position, orbit.normal) && all_positive(orbit.radius, length(orbit.normal));
}

/// The direction in which x is 0: the world's +x wherever that lies in the orbit's plane.
Vec3 strip_origin(Vec3 normal) { return unit(across({1, 0, 0}, normal), {0, 1, 0}); }

double radius_at(const ArcadeOrbit& orbit, double altitude) {
  constexpr double min_radius_ratio = 1e-6;  // Keeps R / r finite for a ship at or past the centre.
  return std::max(orbit.radius + altitude, orbit.radius * min_radius_ratio);
}

double wrapped_x(const ArcadeOrbit& orbit, double x) { return std::remainder(x, 2 * pi * orbit.radius); }

}  // namespace
}  // namespace orbit_detail

OrbitState to_arcade(const ArcadeOrbit& orbit, const OrbitState& world) {
  using namespace orbit_detail;
  if (!is_valid_strip(orbit) || !is_valid_state(world)) return {};
  const Vec3 normal = unit(orbit.normal);
  const Vec3 origin = strip_origin(normal);
  const Vec3 offset = world.position - orbit.position;
  const Vec3 up = unit(across(offset, normal), origin);
  const double angle = signed_angle(origin, up, normal);
  return {{angle * orbit.radius, dot(offset, up) - orbit.radius, dot(offset, normal)},
          {dot(world.velocity, cross(normal, up)), dot(world.velocity, up), dot(world.velocity, normal)}};
}

OrbitState from_arcade(const ArcadeOrbit& orbit, const OrbitState& strip) {
  using namespace orbit_detail;
  if (!is_valid_strip(orbit) || !is_valid_state(strip)) return {};
  const Vec3 normal = unit(orbit.normal);
  const Vec3 origin = strip_origin(normal);
  const Vec2 direction = direction_at(strip.position.x / orbit.radius);
  const Vec3 up = origin * direction.x + cross(normal, origin) * direction.y;
  return {orbit.position + up * radius_at(orbit, strip.position.y) + normal * strip.position.z,
          cross(normal, up) * strip.velocity.x + up * strip.velocity.y + normal * strip.velocity.z};
}

OrbitState arcade_drift(const ArcadeOrbit& orbit, const OrbitState& strip, double dt) {
  using namespace orbit_detail;
  if (!is_valid_strip(orbit) || !is_valid_state(strip) || !is_valid(dt)) return {};
  Vec3 position = strip.position + strip.velocity * dt;
  // As r goes linearly from r0 to r1, the mean of 1 / r is log(r1 / r0) / (r1 - r0).
  const double start_radius = radius_at(orbit, strip.position.y);
  const double radius_ratio = radius_at(orbit, position.y) / start_radius;
  const double mean_inverse_radius =
      (radius_ratio == 1 ? 1 : log(radius_ratio) / (radius_ratio - 1)) / start_radius;
  position.x =
      wrapped_x(orbit, strip.position.x + strip.velocity.x * dt * (orbit.radius * mean_inverse_radius));
  return {position, strip.velocity};
}

OrbitState arcade_target(const ArcadeOrbit& orbit, const OrbitState& ship, const OrbitState& target) {
  using namespace orbit_detail;
  if (!is_valid_strip(orbit) || !is_valid_state(ship) || !is_valid_state(target)) return {};
  const double ship_radius = radius_at(orbit, ship.position.y);
  OrbitState apparent = target;
  apparent.position.x =
      ship.position.x + wrapped_x(orbit, target.position.x - ship.position.x) / orbit.radius * ship_radius;
  apparent.velocity.x *= ship_radius / radius_at(orbit, target.position.y);
  return is_finite(apparent) ? apparent : OrbitState{};
}

}  // namespace skua
