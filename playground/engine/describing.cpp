// For the code export: a scenario as the library's own structs, exactly as the simulator fills them in.
// playground/src/export/description.ts has the shape of the replies.
#include <algorithm>

#include "api_values.h"
#include "playground/engine/engine.h"
#include "playground/engine/recording.h"
#include "sim/ships/traffic.h"
#include "sim/ships/vessel.h"

namespace skua::playground {
namespace {

/// With more projectiles than this, the others are left out of the recorded run, which would take too long.
constexpr std::size_t max_recorded_projectiles = 120;

io::Value describe_body(const sim::Body& body) {
  return io::Value::table({{"name", body.name},
                           {"kind", sim::kind_name(body.kind)},
                           {"position", value_of(body.position)},
                           {"velocity", value_of(body.velocity)},
                           {"heading", value_of(body.heading)},
                           {"spin", value_of(body.spin)},
                           {"radius", body.radius},
                           {"length", body.length},
                           {"team", body.team},
                           {"signature", body.signature},
                           {"hitPoints", body.hit_points}});
}

io::Value describe_projectile(const sim::World& world, const sim::Projectile& spec) {
  io::Value value = io::Value::table({{"body", describe_body(world.scenario().bodies[spec.body])},
                                      {"target", index_value(spec.target)},
                                      {"shooter", index_value(spec.shooter)},
                                      {"speed", spec.speed},
                                      {"turnRate", spec.turn_rate},
                                      {"launch", spec.launch},
                                      {"lifetime", spec.lifetime},
                                      {"slips", spec.slips},
                                      {"keepsClear", spec.keeps_clear},
                                      {"sharesTargets", spec.shares_targets},
                                      {"clearance", spec.clearance},
                                      {"homing", value_of(spec.homing)}});
  const auto set_seeded = [&](const char* key, auto settings) {
    settings.seed = sim::own_seed(world, spec, settings.seed);
    value.set(key, value_of(settings));
  };
  if (spec.seeker) set_seeded("seeker", *spec.seeker);
  if (spec.feel) set_seeded("feel", *spec.feel);
  if (spec.volley)
    value.set("volley",
              io::Value::table({{"slot", value_of(spec.volley->slot)}, {"arrival", spec.volley->arrival}}));
  if (spec.engine) {
    value.set("engine", io::Value::table({{"acceleration", spec.engine->acceleration},
                                          {"burnTime", spec.engine->burn_time},
                                          {"guidance", value_of(spec.engine->guidance)}}));
  }
  return value;
}

io::Value describe_hull(const sim::Hull& hull) {
  io::Value failures = io::Value::list();
  for (const sim::Failure& each : hull.failures)
    failures.push(
        io::Value::table({{"time", each.time}, {"thruster", each.thruster}, {"health", each.health}}));
  return io::Value::table({{"layout", value_of(hull.layout())},
                           {"body", value_of(hull.body)},
                           {"allocation", value_of(hull.allocation)},
                           {"failures", failures}});
}

/// A ship as it is about to take its first step.
io::Value describe_ship(const sim::Scenario& scenario, sim::Ship ship, bool world_is_flat) {
  sim::World world(scenario);
  const sim::Gunfire gunfire;
  const io::Value hull_as_built = ship.hull ? describe_hull(*ship.hull) : io::Value();
  ship.orders.clear();
  sim::Traffic traffic;
  sim::Vessel vessel(ship, world, gunfire, traffic);
  vessel.decide(world, world_is_flat);
  Craft craft = vessel.craft;
  craft.gravity = ship.craft.gravity;
  io::Value value = io::Value::table({{"body", ship.body},
                                      {"craft", value_of(craft)},
                                      {"nose", value_of(ship.nose)},
                                      {"avoids", ship.avoids},
                                      {"avoidance", value_of(ship.avoidance)}});
  if (vessel.thruster_body)
    value.set("hull", hull_as_built).set("body", value_of(vessel.thruster_body->hull.body));
  if (ship.gun) {
    ship.pilot.seed = sim::pilot_seed(world, ship.body);
    ship.pilot.gun_direction = ship.gun->direction;
    value.set("gun", io::Value::table({{"shot", value_of(ship.gun->shot)},
                                       {"reload", ship.gun->reload},
                                       {"ammunition", ship.gun->ammunition},
                                       {"pilot", value_of(ship.pilot)}}));
  }
  return value;
}

io::Value describe_planet(const sim::Scenario& scenario, const sim::Planet& planet) {
  const Planet fixed{.mu = planet.mu,
                     .radius = scenario.bodies[planet.body].radius,
                     .air_height = planet.air_height,
                     .air_scale = planet.air_scale,
                     .air_drag = planet.air_drag};
  return io::Value::table(
      {{"body", planet.body}, {"planet", value_of(fixed)}, {"arcadeNormal", value_of(planet.arcade_normal)}});
}

/// Describes every body but the projectiles, with a recording of each up to the end of the `subject`'s
/// flight.
io::Value describe_bodies(sim::World& world, sim::BodyIndex subject) {
  const auto& bodies = world.scenario().bodies;
  const auto is_projectile = [](const sim::Body& body) { return body.kind == sim::BodyKind::projectile; };
  std::vector<Recording> recordings(std::find_if(bodies.begin(), bodies.end(), is_projectile) -
                                    bodies.begin());
  const bool records_ships = is_projectile(bodies[subject]);
  const auto is_recorded = [&](const sim::Body& body) {
    return records_ships || body.kind != sim::BodyKind::ship;
  };
  bool is_over = std::none_of(bodies.begin(), bodies.end(), is_recorded);
  while (!world.finished() && !is_over) {
    const double start_time = world.time();
    world.advance();
    world.forget_events();
    for (sim::BodyIndex index = 0; index < recordings.size(); ++index) {
      if (is_recorded(bodies[index])) recordings[index].add_step(world, index, start_time);
    }
    is_over = records_ships && world.body(subject).shown && !world.body(subject).alive;
  }
  io::Value described = io::Value::list();
  for (sim::BodyIndex index = 0; index < recordings.size(); ++index) {
    described.push(describe_body(bodies[index]));
    described.items.back().set("recording", recordings[index].value());
  }
  return described;
}

io::Value describe(io::Table& request) {
  sim::Scenario scenario = scenario_in(request);
  const auto subject = static_cast<sim::BodyIndex>(
      request.whole("subject", {0, static_cast<double>(scenario.bodies.size()) - 1}));
  if (scenario.projectiles.size() > max_recorded_projectiles)
    std::erase_if(scenario.projectiles, [&](const sim::Projectile& spec) { return spec.body != subject; });
  sim::World world(scenario);
  const sim::Conditions& conditions = scenario.conditions;
  io::Value reply = ok_reply({{"step", scenario.step},
                              {"steps", world.step_count()},
                              {"wrap", value_of(scenario.wrap)},
                              {"up", value_of(scenario.up)},
                              {"seesExactly", conditions.sees_exactly()},
                              {"deadReckoning", conditions.dead_reckoning},
                              {"hasLatency", conditions.latency > 0},
                              {"tracks", conditions.track},
                              {"delay", conditions.delay},
                              {"power", conditions.power},
                              {"ships", io::Value::list()},
                              {"planets", io::Value::list()}});
  if (scenario.floor) reply.set("floor", *scenario.floor);
  if (scenario.ceiling) reply.set("ceiling", *scenario.ceiling);
  for (const sim::Projectile& spec : scenario.projectiles) {
    if (spec.body == subject) reply.set("projectile", describe_projectile(world, spec));
  }
  if (reply.find("projectile") == nullptr) {
    for (const sim::Ship& ship : scenario.fleet.ships)
      reply.find("ships")->push(describe_ship(scenario, ship, scenario.plane_normal != Vec3{}));
    for (const sim::Planet& planet : scenario.fleet.planets)
      reply.find("planets")->push(describe_planet(scenario, planet));
  }
  reply.set("bodies", describe_bodies(world, subject));
  return reply;
}

io::Value describe_salvo(io::Table& request) {
  const io::Engagement engagement = engagement_in(request);
  io::Value reply =
      ok_reply({{"battle", value_of(engagement.battle())}, {"settings", value_of(engagement.settings)}});
  if (engagement.shots) reply.set("shots", list_of(*engagement.shots));
  return reply;
}

const bool describing_operations_added =
    tools::add_operation("describe", describe) && tools::add_operation("describe_salvo", describe_salvo);

}  // namespace
}  // namespace skua::playground
