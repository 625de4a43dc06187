#include "sim/ships/planets.h"

#include <algorithm>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

constexpr std::size_t most_wells = 16;

skua::Planet described(const World& world, const Planet& planet, Vec3 near_to) {
  const Body& body = world.body(planet.body);
  return {world.near(body.position, near_to),
          planet.mu,
          body.radius,
          body.velocity,
          {},
          planet.air_height,
          planet.air_scale,
          planet.air_drag};
}

double pull_at(const skua::Planet& planet, Vec3 point) {
  const Vec3 offset = planet.position - point;
  return planet.mu > 0 ? planet.mu / dot(offset, offset) : 0;
}

/// What keeps a ship's speeds along the strip and away from it as they are.
Vec3 arcade_pull(const ArcadeOrbit& orbit, Vec3 point, Vec3 velocity) {
  const Vec3 out = across(point - orbit.position, orbit.normal);
  const double distance = std::max(length(out), orbit.radius);
  return cross(orbit.normal, velocity) * (dot(cross(orbit.normal, unit(out)), velocity) / distance);
}

}  // namespace

Vec3 turn_of(const Body& body) {
  const double speed = length(body.velocity);
  return speed > 1e-50 ? cross(body.velocity / speed, body.acceleration / speed) : Vec3{};
}

ArcadeOrbit arcade_orbit_of(const World& world, const Planet& planet, Vec3 near_to) {
  const Body& body = world.body(planet.body);
  return {world.near(body.position, near_to), body.radius, planet.arcade_normal};
}

Vec3 gravity_at(const World& world, Vec3 point, Vec3 velocity) {
  Vec3 sum;
  for (const Planet& planet : world.scenario().fleet.planets) {
    if (!world.body(planet.body).alive) continue;
    if (planet.arcade_normal != Vec3{}) {
      sum += arcade_pull(arcade_orbit_of(world, planet, point), point, velocity);
      continue;
    }
    skua::Planet well = described(world, planet, point);
    // No air may take away more than a ship's whole speed in one step.
    if (well.air_height > 0) {
      const double thinning = exp(std::max(length(point - well.position) - well.radius, 0.0) /
                                  (well.air_scale > 0 ? well.air_scale : well.air_height / 6));
      well.air_drag = std::min(well.air_drag, thinning / (length(velocity - well.velocity) * world.step()));
    }
    sum += planet_pull({point, velocity}, &well, 1);
  }
  return length(sum) < 1e90 ? sum : unit(sum) * 1e90;
}

Wells::Wells(const World& world, Vec3 place, BodyIndex needed) {
  std::vector<std::pair<double, const Planet*>> ranked;
  for (const Planet& planet : world.scenario().fleet.planets) {
    const Body& body = world.body(planet.body);
    const double height = length(world.near(body.position, place) - place) - body.radius;
    if (body.alive) ranked.emplace_back(planet.body == needed ? -1e300 : height, &planet);
  }
  if (ranked.size() > most_wells) {
    // The nearest, in the scenario's order, so that their indices change as seldom as can be.
    std::sort(ranked.begin(), ranked.end());
    ranked.resize(most_wells);
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  }
  for (const auto& [height, planet] : ranked) {
    planets_.push_back(described(world, *planet, place));
    planets_.back().angular_velocity = turn_of(world.body(planet->body));
    bodies_.push_back(planet->body);
  }
}

int32_t Wells::index_of(BodyIndex body) const {
  const auto found = std::find(bodies_.begin(), bodies_.end(), body);
  return found == bodies_.end() ? -1 : static_cast<int32_t>(found - bodies_.begin());
}

BodyIndex Wells::body_at(int32_t index) const {
  return index >= 0 && index < count() ? bodies_[static_cast<std::size_t>(index)] : no_body;
}

int32_t Wells::strongest_at(Vec3 point) const {
  const auto found = std::max_element(planets_.begin(), planets_.end(), [&](const auto& a, const auto& b) {
    return pull_at(a, point) < pull_at(b, point);
  });
  return found == planets_.end() || found->mu == 0 ? -1 : static_cast<int32_t>(found - planets_.begin());
}

}  // namespace skua::sim
