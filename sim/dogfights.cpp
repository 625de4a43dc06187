#include "sim/dogfights.h"

#include <algorithm>

#include "skua/vector.h"

namespace skua::sim {
namespace {

/// A body's hit points are 0 both when it cannot be destroyed, and once it has been.
bool has_mortal_enemy(const std::vector<Body>& bodies, BodyIndex ship) {
  for (BodyIndex other = 0; other < bodies.size(); ++other) {
    if (bodies[other].hit_points > 0 && is_enemy(bodies, ship, other)) return true;
  }
  return false;
}

}  // namespace

std::optional<std::size_t> dogfighter(const Scenario& scenario) {
  const std::vector<Ship>& ships = scenario.fleet.ships;
  const auto armed =
      std::find_if(ships.begin(), ships.end(), [](const Ship& ship) { return ship.gun.has_value(); });
  if (duel_target(scenario) != no_body || armed == ships.end() ||
      !has_mortal_enemy(scenario.bodies, armed->body))
    return std::nullopt;
  return static_cast<std::size_t>(armed - ships.begin());
}

Scenario draw_dogfight(const Scenario& scenario, uint64_t seed, int32_t index) {
  constexpr double distance_scatter = 0.3;
  Random random{seed * 0xd1342543de82ef95U + (static_cast<uint64_t>(index) << 20U)};
  const auto any_direction = [&] {
    const Vec3 v{random_normal(random), random_normal(random), random_normal(random)};
    return unit(across(v, scenario.plane_normal), any_across(scenario.plane_normal));
  };
  Scenario fight = scenario;
  fight.seed = static_cast<uint64_t>(random_share(random) * 0x1p53);
  const double scale = 1 + distance_scatter * (2 * random_share(random) - 1);
  const Vec3 centre = scenario.bodies[scenario.fleet.ships[0].body].position;
  for (const Ship& ship : fight.fleet.ships) {
    Body& body = fight.bodies[ship.body];
    body.position = centre + (body.position - centre) * scale;
    body.velocity = any_direction() * length(body.velocity);
    body.heading = any_direction();
  }
  return fight;
}

std::optional<double> time_of_win(const Scenario& scenario) {
  const std::optional<std::size_t> place = dogfighter(scenario);
  if (!place) return std::nullopt;
  const BodyIndex ship = scenario.fleet.ships[*place].body;
  World world(scenario);
  while (!world.finished()) {
    world.advance();
    if (!world.body(ship).alive) break;
    if (!has_mortal_enemy(world.bodies(), ship)) return world.time();
  }
  return std::nullopt;
}

}  // namespace skua::sim
