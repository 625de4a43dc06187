// The arcade orbit that the author of "Space Navigation" (2008) describes.
#include <algorithm>

#include "orbit/conic.h"

namespace skua {
namespace orbit_detail {
namespace {

bool is_usable_strip(const ArcadeOrbit& orbit) {
  return all_valid(orbit.position, orbit.normal) && all_positive(orbit.radius, length(orbit.normal));
}

/// The direction in which x is 0: the world's +x wherever that lies in the orbit's plane.
Vec3 strip_origin(Vec3 normal) { return unit(across({1, 0, 0}, normal), {0, 1, 0}); }

/// The distance from the centre, kept off it so that the strip's scale stays finite.
double distance_at(const ArcadeOrbit& orbit, double altitude) {
  return std::max(orbit.radius + altitude, orbit.radius * 1e-6);
}

double wrapped_x(const ArcadeOrbit& orbit, double x) { return std::remainder(x, 2 * pi * orbit.radius); }

}  // namespace
}  // namespace orbit_detail

OrbitState to_arcade(const ArcadeOrbit& orbit, const OrbitState& world) {
  using namespace orbit_detail;
  if (!is_usable_strip(orbit) || !is_usable(world)) return {};
  const Vec3 normal = unit(orbit.normal);
  const Vec3 origin = strip_origin(normal);
  const Vec3 offset = world.position - orbit.position;
  const Vec3 up = unit(across(offset, normal), origin);
  const double angle = atan2(dot(cross(origin, up), normal), dot(origin, up));
  return {{angle * orbit.radius, dot(offset, up) - orbit.radius, dot(offset, normal)},
          {dot(world.velocity, cross(normal, up)), dot(world.velocity, up), dot(world.velocity, normal)}};
}

OrbitState from_arcade(const ArcadeOrbit& orbit, const OrbitState& strip) {
  using namespace orbit_detail;
  if (!is_usable_strip(orbit) || !is_usable(strip)) return {};
  const Vec3 normal = unit(orbit.normal);
  const Vec3 origin = strip_origin(normal);
  const Vec2 turn = direction_at(strip.position.x / orbit.radius);
  const Vec3 up = origin * turn.x + cross(normal, origin) * turn.y;
  return {orbit.position + up * distance_at(orbit, strip.position.y) + normal * strip.position.z,
          cross(normal, up) * strip.velocity.x + up * strip.velocity.y + normal * strip.velocity.z};
}

OrbitState arcade_drift(const ArcadeOrbit& orbit, const OrbitState& strip, double dt) {
  using namespace orbit_detail;
  if (!is_usable_strip(orbit) || !is_usable(strip) || !is_valid(dt)) return {};
  Vec3 position = strip.position + strip.velocity * dt;
  // The mean of one over the distance, as that changes evenly.
  const double before = distance_at(orbit, strip.position.y);
  const double growth = distance_at(orbit, position.y) / before;
  const double mean = (growth == 1 ? 1 : log(growth) / (growth - 1)) / before;
  position.x = wrapped_x(orbit, strip.position.x + strip.velocity.x * dt * (orbit.radius * mean));
  return {position, strip.velocity};
}

OrbitState arcade_target(const ArcadeOrbit& orbit, const OrbitState& ship, const OrbitState& target) {
  using namespace orbit_detail;
  if (!is_usable_strip(orbit) || !is_usable(ship) || !is_usable(target)) return {};
  const double own = distance_at(orbit, ship.position.y);
  OrbitState seen = target;
  seen.position.x =
      ship.position.x + wrapped_x(orbit, target.position.x - ship.position.x) / orbit.radius * own;
  seen.velocity.x *= own / distance_at(orbit, target.position.y);
  return is_finite(seen) ? seen : OrbitState{};
}

}  // namespace skua
