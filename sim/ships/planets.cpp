#include "sim/ships/planets.h"

#include <algorithm>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

constexpr std::size_t max_library_planets = 16;

skua::Planet to_library_planet(const World& world, const Planet& planet, Vec3 near_to) {
  const Body& body = world.body(planet.body);
  return {.position = world.near(body.position, near_to),
          .mu = planet.mu,
          .radius = body.radius,
          .velocity = body.velocity,
          .air_height = planet.air_height,
          .air_scale = planet.air_scale,
          .air_drag = planet.air_drag};
}

double pull_at(const skua::Planet& planet, Vec3 point) {
  const Vec3 offset = planet.position - point;
  return planet.mu > 0 ? planet.mu / dot(offset, offset) : 0;
}

/// Turns a ship's velocity at the rate that it circles the planet, so that on the strip it stays constant.
Vec3 arcade_pull(const ArcadeOrbit& orbit, Vec3 point, Vec3 velocity) {
  const Vec3 outward = across(point - orbit.position, orbit.normal);
  const double distance = std::max(length(outward), orbit.radius);
  return cross(orbit.normal, velocity) * (dot(cross(orbit.normal, unit(outward)), velocity) / distance);
}

/// The drag coefficient at the ground with which the air at a point would stop a ship in exactly one step.
/// Any more would reverse the ship.
double max_stable_drag(const skua::Planet& planet, Vec3 point, Vec3 velocity, double step) {
  // As in skua/orbit.h.
  const double scale_height = planet.air_scale > 0 ? planet.air_scale : planet.air_height / 6;
  const double altitude = std::max(length(point - planet.position) - planet.radius, 0.0);
  return exp(altitude / scale_height) / (length(velocity - planet.velocity) * step);
}

}  // namespace

Vec3 path_angular_velocity(const Body& body) {
  constexpr double min_speed = 1e-50;  // Keeps the result within the range that the library accepts.
  const double speed = length(body.velocity);
  return speed > min_speed ? cross(body.velocity / speed, body.acceleration / speed) : Vec3{};
}

ArcadeOrbit arcade_orbit_of(const World& world, const Planet& planet, Vec3 near_to) {
  const Body& body = world.body(planet.body);
  return {world.near(body.position, near_to), body.radius, planet.arcade_normal};
}

Vec3 gravity_at(const World& world, Vec3 point, Vec3 velocity) {
  constexpr double max_acceleration = 1e90;  // Within the range that the library accepts.

  Vec3 sum;
  for (const Planet& planet : world.scenario().fleet.planets) {
    if (!world.body(planet.body).alive) continue;
    if (planet.arcade_normal != Vec3{}) {
      sum += arcade_pull(arcade_orbit_of(world, planet, point), point, velocity);
      continue;
    }
    skua::Planet source = to_library_planet(world, planet, point);
    if (source.air_height > 0) {
      source.air_drag = std::min(source.air_drag, max_stable_drag(source, point, velocity, world.step()));
    }
    sum += planet_pull({point, velocity}, &source, 1);
  }
  return length(sum) < max_acceleration ? sum : unit(sum) * max_acceleration;
}

// Simpson's rule, in place of the trapezium rule. With the pulls g0, gm and g1 at the start, the middle and
// the end, the position gains (gm - g0) dt² / 3, and the velocity (2 gm - g0 - g1) dt / 3.
OrbitState verlet_error(const World& world, const OrbitState& start, Vec3 end) {
  // As fractions of the pull: below this change there is no error to speak of, and above it no series holds.
  constexpr double min_change = 1e-4;
  constexpr double max_change = 1;

  const double dt = world.step();
  const auto pull = [&](Vec3 point, double share) {
    Vec3 sum;
    for (const Planet& planet : world.scenario().fleet.planets) {
      const Body& body = world.body(planet.body);
      if (!body.alive) continue;
      // The parabola through both ends of the planet's step, with its velocity at the last.
      const Vec3 way = body.position - body.step_start;
      const Vec3 centre = body.step_start + way * share + (way - body.velocity * dt) * (share * (1 - share));
      const skua::Planet source{world.near(centre, point), planet.mu, body.radius};
      sum += planet_pull({point}, &source, 1);
    }
    return sum;
  };
  const Vec3 first = pull(start.position, 0);
  const Vec3 change = pull(end, 1) - first;
  if (!(length(change) > min_change * length(first) && length(change) < max_change * length(first)))
    return {};
  constexpr double jerk_divisor = 48;  // A steady jerk moves a ship by jerk (dt / 2)³ / 6 in half a step.
  const Vec3 halfway =
      start.position + (end - start.position + start.velocity * dt) / 4 + change * (dt * dt / jerk_divisor);
  const Vec3 middle = pull(halfway, 1.0 / 2);
  const Vec3 shift = (middle - first) * (dt * dt / 3);
  return {shift, (middle * 2 - first - pull(end + shift, 1)) * (dt / 3)};
}

NearbyPlanets::NearbyPlanets(const World& world, Vec3 place, BodyIndex required) {
  constexpr double first_rank = -1e300;  // Below any height.

  std::vector<std::pair<double, const Planet*>> ranked;
  for (const Planet& planet : world.scenario().fleet.planets) {
    const Body& body = world.body(planet.body);
    const double height = length(world.near(body.position, place) - place) - body.radius;
    if (body.alive) ranked.emplace_back(planet.body == required ? first_rank : height, &planet);
  }
  if (ranked.size() > max_library_planets) {
    // Keep the nearest, but in the scenario's order: an order starts afresh when its planet's index changes.
    std::sort(ranked.begin(), ranked.end());
    ranked.resize(max_library_planets);
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  }
  for (const auto& [height, planet] : ranked) {
    planets_.push_back(to_library_planet(world, *planet, place));
    planets_.back().angular_velocity = path_angular_velocity(world.body(planet->body));
    bodies_.push_back(planet->body);
  }
}

int32_t NearbyPlanets::index_of(BodyIndex body) const {
  const auto found = std::find(bodies_.begin(), bodies_.end(), body);
  return found == bodies_.end() ? -1 : static_cast<int32_t>(found - bodies_.begin());
}

BodyIndex NearbyPlanets::body_at(int32_t index) const {
  return index >= 0 && index < count() ? bodies_[static_cast<std::size_t>(index)] : no_body;
}

int32_t NearbyPlanets::strongest_at(Vec3 point) const {
  const auto found = std::max_element(planets_.begin(), planets_.end(), [&](const auto& a, const auto& b) {
    return pull_at(a, point) < pull_at(b, point);
  });
  return found == planets_.end() || found->mu == 0 ? -1 : static_cast<int32_t>(found - planets_.begin());
}

}  // namespace skua::sim
