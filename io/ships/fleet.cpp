#include "io/ships/fleet.h"

#include "io/scenario/level.h"
#include "io/ships/guns.h"
#include "io/ships/layout.h"
#include "io/ships/orbit_keys.h"
#include "io/ships/order.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

/// Reads the thrusters, from a layout file or from the ship's own table, if it has any.
void read_optional_hull(Table& keys, sim::Ship& ship) {
  if (keys.has("layout") && keys.has("thrusters"))
    keys.fail("layout", "give a layout or thrusters, not both");
  if (keys.has("layout")) {
    ship.hull = parse_hull(keys.named_text("layout", keys.path("layout")), keys.path("layout"));
    keys.count_named_entries("layout", ship.hull->thrusters.size());
  }
  if (keys.has("thrusters")) ship.hull = read_hull(keys);
}

/// The keys of a ship without thrusters.
void read_accelerations(Table& keys, sim::Ship& ship) {
  Craft& craft = ship.craft;
  keys.read("acceleration", craft.acceleration, not_negative);
  keys.read("reverse_acceleration", craft.reverse_acceleration, not_negative);
  keys.read("side_acceleration", craft.side_acceleration, not_negative);
  keys.read_angle("turn_acceleration", craft.turn_acceleration, not_negative);
  if (keys.has("flat")) ship.flat = keys.flag("flat");
}

/// The keys of a ship with thrusters.
void read_thruster_settings(Table& keys, sim::Ship& ship) {
  for (const char* key : {"acceleration", "reverse_acceleration", "side_acceleration", "turn_acceleration"}) {
    if (keys.has(key)) keys.fail(key, "cannot be given for a ship with thrusters, which determine it");
  }
  keys.read_direction("nose", ship.nose);
  ship.hull->allocation = read_allocation_settings(keys);
  Names names("thruster");
  for (const std::string& name : ship.hull->names) names.add(name, keys);
  for (Table& each : keys.tables("failures", limits::thrusters)) {
    sim::Failure failure{each.number("at", not_negative)};
    failure.thruster = names.index_of(each.text("thruster"), each, "thruster");
    each.read("health", failure.health, share);
    ship.hull->failures.push_back(failure);
  }
}

sim::Ship read_ship(Roster::Entry& entry, const Roster& roster, const sim::Scenario& scenario) {
  Table& keys = entry.keys;
  sim::Ship ship{entry.body};
  read_optional_hull(keys, ship);
  if (ship.hull) {
    read_thruster_settings(keys, ship);
  } else {
    read_accelerations(keys, ship);
  }
  Craft& craft = ship.craft;
  keys.read_angle("turn_rate", craft.turn_rate, not_negative);
  keys.read("max_speed", craft.max_speed, not_negative);
  keys.read("drag", craft.drag, not_negative);
  keys.read("light_speed", craft.light_speed, not_negative);
  keys.read("command_delay", craft.command_delay, not_negative);
  keys.read("gravity", craft.gravity);
  // In the library, 0 means no tank.
  if (keys.read("delta_v", craft.delta_v, not_negative) && craft.delta_v == 0) craft.delta_v = -1;
  keys.read_direction("up", craft.up);
  keys.read_angular_velocity("angular_velocity", craft.angular_velocity);
  if (craft.light_speed > 0 && length(scenario.bodies[entry.body].velocity) >= craft.light_speed) {
    keys.fail("velocity", "must be below the light speed");
  }
  keys.read("keep_clear", ship.avoids);
  keys.read("clearance", ship.avoidance.clearance, not_negative);
  keys.read("foresight", ship.avoidance.foresight, positive);
  keys.read("right_of_way", ship.avoidance.right_of_way, share);
  keys.read("stuck_time", ship.avoidance.stuck_time, positive);
  ship.ray_count = read_ray_count(keys);
  read_gun_and_pilot(keys, ship);
  double latest = 0;
  for (Table& each : keys.tables("order")) {
    sim::TimedOrder order{read_order({each, roster, scenario, ship})};
    if (each.has("at")) order.at = each.number("at", not_negative);
    if (order.at.value_or(latest) < latest)
      each.fail("at", "time runs backwards: an earlier order starts at " + number_text(latest));
    latest = order.at.value_or(latest);
    ship.orders.push_back(std::move(order));
  }
  return ship;
}

}  // namespace

void read_fleet(Roster& roster, sim::Scenario& scenario) {
  for (auto& [body, keys] : roster.of_kind(sim::BodyKind::planet)) {
    scenario.fleet.planets.push_back(read_planet(keys, body, scenario.bodies[body]));
  }
  for (auto& entry : roster.of_kind(sim::BodyKind::ship)) {
    entry.keys.read("hit_points", scenario.bodies[entry.body].hit_points, {1});
    scenario.fleet.ships.push_back(read_ship(entry, roster, scenario));
  }
}

}  // namespace skua::io
