#include <algorithm>

#include "io/ships/orbit_keys.h"
#include "io/ships/order.h"
#include "sim/ships/orbit_orders.h"
#include "sim/ships/orders.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

const sim::Planet& planet_named(const OrderKeys& given, std::string_view key) {
  const sim::BodyIndex body = given.other(key);
  const auto& planets = given.scenario.fleet.planets;
  const auto found = std::find_if(planets.begin(), planets.end(),
                                  [&](const sim::Planet& each) { return each.body == body; });
  if (found == planets.end()) given.keys.fail(key, "must name a planet");
  return *found;
}

const sim::Planet& gravitating_planet_named(const OrderKeys& given, std::string_view key) {
  const sim::Planet& planet = planet_named(given, key);
  if (planet.mu < positive.low) given.keys.fail(key, "must name a planet with a mu above 0");
  return planet;
}

OrbitGoal read_orbit_goal(Table& keys) {
  OrbitGoal goal{.radius = keys.number("radius", positive)};
  keys.read("apoapsis", goal.apoapsis, {goal.radius});
  keys.read_direction("normal", goal.normal);
  keys.read_direction("periapsis_direction", goal.periapsis_direction);
  return goal;
}

sim::Order read_orbit(const OrderKeys& given) {
  const sim::BodyIndex planet = gravitating_planet_named(given, "target").body;
  const OrbitGoal goal = read_orbit_goal(given.keys);
  return sim::orbit_order(planet, goal, read_orbit_settings(given.keys));
}

sim::Order read_launch(const OrderKeys& given) {
  const sim::BodyIndex planet = gravitating_planet_named(given, "target").body;
  const OrbitGoal goal = read_orbit_goal(given.keys);
  return sim::launch_order(planet, goal, read_orbit_settings(given.keys));
}

LandingSettings read_landing_settings(Table& keys) {
  LandingSettings settings;
  keys.read("distance", settings.distance, positive);
  keys.read("speed", settings.speed, positive);
  keys.read_angle("angle_tolerance", settings.angle_tolerance, {1e-3, 180});
  keys.read_angle("max_tilt", settings.max_tilt, {1, 90});
  keys.read_angle("glide_slope", settings.glide_slope, {0, 89});
  read_hurry_and_work(keys, settings.hurry, settings.work);
  return settings;
}

sim::Order read_land(const OrderKeys& given) {
  Table& keys = given.keys;
  if (keys.has("target") == keys.has("point")) keys.fail("target", "give either a target or a point");
  const sim::BodyIndex target = keys.has("target") ? given.other() : sim::no_body;
  const LandingSettings settings = read_landing_settings(keys);
  if (target != sim::no_body && given.scenario.bodies[target].kind == sim::BodyKind::planet) {
    gravitating_planet_named(given, "target");
    if (given.scenario.bodies[target].radius < positive.low)
      keys.fail("target", "this planet has no radius to land on");
    return sim::planet_landing_order(target, {.direction = keys.direction("site")}, settings);
  }
  if (given.ship.craft.gravity == Vec3{} && given.scenario.fleet.planets.empty())
    keys.fail("kind", "to land, the ship needs a gravity or a planet; without either, use a dock");
  if (target == sim::no_body) {
    if (keys.has("site")) keys.fail("site", "cannot be given with a point");
    return sim::landing_order(target, keys.vector("point"), settings);
  }
  return sim::landing_order(target, keys.has("site") ? std::optional(keys.vector("site")) : std::nullopt,
                            settings);
}

sim::Order read_aerobrake(const OrderKeys& given) {
  const sim::Planet& planet = gravitating_planet_named(given, "target");
  if (planet.air_height == 0) given.keys.fail("target", "this planet has no air");
  const OrbitGoal goal = read_orbit_goal(given.keys);
  double limit = 0;
  given.keys.read("max_deceleration", limit, not_negative);
  return sim::aerobrake_order(planet.body, goal, limit, read_orbit_settings(given.keys));
}

sim::Order read_leave(const OrderKeys& given) {
  const sim::BodyIndex planet = gravitating_planet_named(given, "target").body;
  DepartureGoal departure;
  given.keys.read("speed", departure.speed, not_negative);
  given.keys.read_direction("direction", departure.direction);
  return sim::leave_order(planet, departure, read_orbit_settings(given.keys));
}

sim::Order read_slingshot(const OrderKeys& given) {
  Table& keys = given.keys;
  const sim::BodyIndex planet = gravitating_planet_named(given, "planet").body;
  SlingshotGoal goal{.deadline = keys.number("deadline", positive)};
  if (keys.has("target") == keys.has("point")) keys.fail("target", "give either a target or a point");
  const sim::BodyIndex target = keys.has("target") ? given.other() : sim::no_body;
  if (target != sim::no_body && given.scenario.bodies[target].kind == sim::BodyKind::planet) {
    keys.fail("target", "the ship would hit this planet; name a target that moves beside it");
  }
  keys.read("point", goal.position);
  keys.read("distance", goal.distance, positive);
  return sim::slingshot_order(planet, target, goal, read_orbit_settings(keys));
}

sim::Order read_arcade(const OrderKeys& given) {
  const sim::Planet& planet = planet_named(given, "planet");
  if (planet.arcade_normal == Vec3{}) given.keys.fail("planet", "must name a planet with arcade = true");
  const sim::BodyIndex target = given.other();
  bool stops = true;
  given.keys.read("stop", stops);
  return sim::arcade_order(planet, target, stops, read_approach(given.keys));
}

const bool orbit_added = add_order("orbit", read_orbit);
const bool launch_added = add_order("launch", read_launch);
const bool land_added = add_order("land", read_land);
const bool aerobrake_added = add_order("aerobrake", read_aerobrake);
const bool leave_added = add_order("leave", read_leave);
const bool slingshot_added = add_order("slingshot", read_slingshot);
const bool arcade_added = add_order("arcade", read_arcade);

}  // namespace
}  // namespace skua::io
