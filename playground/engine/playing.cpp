// The operations that play a scenario. The bodies' state goes to the page as an array, and the rest as JSON.
#include <emscripten.h>

#include <algorithm>

#include "playground/engine/engine.h"
#include "playground/engine/session.h"
#include "skua/vector.h"
#include "tools/ship.h"

namespace skua::playground {
namespace {

std::unique_ptr<Session> session;
std::vector<double> body_rows;

Session& open_session(const io::Table& request) {
  if (!session) request.fail("op", "no scenario is open");
  return *session;
}

/// Ten numbers a body: position, heading, throttle, whether it is alive, speed, and hit points.
void add_body_rows(const sim::World& world) {
  for (const sim::Body& body : world.bodies()) {
    body_rows.insert(body_rows.end(), {body.position.x, body.position.y, body.position.z, body.heading.x,
                                       body.heading.y, body.heading.z, body.throttle, body.alive ? 1.0 : 0.0,
                                       length(body.velocity), static_cast<double>(body.hit_points)});
  }
}

io::Value event_value(const sim::Event& event) {
  return io::Value::table({{"time", event.time},
                           {"kind", event.kind},
                           {"body", event.body},
                           {"other", index_value(event.other)}});
}

io::Value marks_of(const sim::World& world) {
  io::Value marks = io::Value::list();
  for (const sim::Mark& mark : world.marks()) {
    marks.push(io::Value::table({{"body", mark.body},
                                 {"kind", mark.kind},
                                 {"points", mark.points},
                                 {"numbers", mark.numbers},
                                 {"label", mark.label}}));
  }
  for (sim::BodyIndex body = 0; body < world.bodies().size(); ++body) {
    const sim::Observer* observer = world.observer(body);
    if (observer == nullptr || !world.body(body).alive) continue;
    marks.push(io::Value::table(
        {{"body", body}, {"kind", "seen"}, {"points", std::vector{observer->latest().position}}}));
  }
  return marks;
}

io::Value bodies_of(const sim::Scenario& scenario) {
  io::Value bodies = io::Value::list();
  for (const sim::Body& body : scenario.bodies) {
    bodies.push(io::Value::table({{"name", body.name},
                                  {"kind", sim::kind_name(body.kind)},
                                  {"radius", body.radius},
                                  {"length", body.length},
                                  {"team", body.team},
                                  {"spin", body.spin},
                                  {"hitPoints", body.hit_points}}));
  }
  for (const sim::Planet& planet : scenario.fleet.planets) bodies.items[planet.body].set("mu", planet.mu);
  for (const sim::Projectile& spec : scenario.projectiles) {
    if (spec.homing.law == HomingLaw::curve && !spec.engine)
      bodies.items[spec.body].set("ignoresTurnRate", true);
  }
  return bodies;
}

/// The walls and the ground as polylines. An endless plane is drawn as far out as the bodies start.
io::Value outlines_of(const sim::World& world) {
  double extent = 100;
  for (const sim::Body& body : world.scenario().bodies) extent = std::max(extent, length(body.position));
  io::Value outlines = io::Value::list();
  for (const std::vector<Vec3>& line : world.scenario().scenery.outlines(world.time(), extent))
    outlines.push(line);
  return outlines;
}

bool has_moving_wall(const sim::Scenario& scenario) {
  const std::vector<Shape>& walls = scenario.scenery.walls;
  return std::any_of(walls.begin(), walls.end(), [](const Shape& wall) {
    return wall.velocity != Vec3{} || wall.angular_velocity != Vec3{};
  });
}

/// With `amends`, the text differs from the open one only in its duration and in orders still to come.
io::Value open(io::Table& request) {
  sim::Scenario given = scenario_in(request);
  const bool amended = request.flag("amends") && session && session->amend(given);
  if (!amended) session = std::make_unique<Session>(std::move(given));
  const sim::Scenario& scenario = session->world().scenario();
  io::Value reply = ok_reply({{"amended", amended},
                              {"step", scenario.step},
                              {"steps", session->step_count()},
                              {"wrap", scenario.wrap},
                              {"up", scenario.up}});
  if (scenario.floor) reply.set("floor", *scenario.floor);
  reply.set("bodies", bodies_of(scenario));
  reply.set("outlines", outlines_of(session->world()));
  return reply;
}

int32_t projectiles_flying(const sim::World& world) {
  const auto& all = world.scenario().projectiles;
  return static_cast<int32_t>(
      std::count_if(all.begin(), all.end(), [&](const auto& spec) { return world.body(spec.body).alive; }));
}

/// Runs towards a step, for no longer than the page can wait. The rows hold every `sample_every`th step that
/// it passed, for trails, and then the step that it reached. Events and marks are sent only with `detailed`.
io::Value advance(io::Table& request) {
  Session& open = open_session(request);
  const int64_t goal = std::min<int64_t>(request.whole("to"), open.step_count());
  const int32_t sample_every = request.whole("sample_every");
  const bool detailed = request.flag("detailed");
  const double deadline = emscripten_get_now() + request.number("milliseconds");
  const bool rewound = goal < open.world().steps_taken();
  if (rewound) open.restart();
  sim::World& world = open.world();
  const int64_t first_step = world.steps_taken();
  double steering_milliseconds = 0;
  double missile_steps = 0;
  world.on_steering = [&](bool starting) {
    if (starting) missile_steps += projectiles_flying(world);
    steering_milliseconds += emscripten_get_now() * (starting ? -1 : 1);
  };
  io::Value events = io::Value::list();
  int32_t hits = 0;
  body_rows.clear();
  while (world.steps_taken() < goal &&
         (world.steps_taken() == first_step || emscripten_get_now() < deadline)) {
    if (sample_every > 0 && world.steps_taken() % sample_every == 0) add_body_rows(world);
    world.advance();
    for (const sim::Event& event : world.events()) {
      hits += event.kind == "hit" ? 1 : 0;
      if (detailed) events.push(event_value(event));
    }
    world.forget_events();
  }
  world.on_steering = nullptr;
  add_body_rows(world);
  return ok_reply({{"step", world.steps_taken()},
                   {"rewound", rewound},
                   {"events", events},
                   {"hits", hits},
                   {"marks", detailed ? marks_of(world) : io::Value::list()},
                   {"outlines", has_moving_wall(world.scenario()) ? outlines_of(world) : io::Value()},
                   {"ordersBegun", open.orders_begun()},
                   {"cost", io::Value::table({{"milliseconds", steering_milliseconds},
                                              {"steps", world.steps_taken() - first_step},
                                              {"missileSteps", missile_steps}})},
                   {"numbers", body_rows.size()}});
}

/// Flies a scenario apart from the open one, to learn how one order of one ship turns out. It gives the
/// ship's events from the start of that order until its next order, a crash, the end, or `linger` seconds
/// after it arrives if that is past the time `at_least`. It takes no longer than the page can wait.
io::Value rehearse(io::Table& request) {
  Session trial(scenario_in(request));
  sim::World& world = trial.world();
  const auto& ships = world.scenario().fleet.ships;
  const auto ship =
      static_cast<std::size_t>(request.whole("ship", {0, static_cast<double>(ships.size()) - 1}));
  const auto order = static_cast<std::size_t>(request.whole("order"));
  const double linger = request.number("linger");
  const double at_least = request.number("at_least");
  const double deadline = emscripten_get_now() + request.number("milliseconds");
  double end = world.scenario().duration;
  io::Value events = io::Value::list();
  while (world.time() < end && trial.orders_begun()[ship] <= order + 1 && emscripten_get_now() < deadline) {
    world.advance();
    for (const sim::Event& event : world.events()) {
      if (event.body != ships[ship].body || trial.orders_begun()[ship] != order + 1) continue;
      events.push(event_value(event));
      if (event.kind == "arrived") end = std::min(end, std::max(event.time + linger, at_least));
      if (event.kind == "crash") end = event.time;
    }
    world.forget_events();
  }
  return ok_reply({{"events", events}, {"end", world.time()}});
}

/// What a ship can do, with these `healths` for its thrusters.
io::Value ship_limits(io::Table& request) {
  const std::vector<double> healths = request.numbers("healths");
  const auto& ships = open_session(request).world().scenario().fleet.ships;
  const auto ship =
      static_cast<std::size_t>(request.whole("ship", {0, static_cast<double>(ships.size()) - 1}));
  sim::Hull hull = ships[ship].hull.value_or(sim::Hull{});
  if (hull.thrusters.size() != healths.size()) request.fail("healths", "needs one for each thruster");
  for (std::size_t i = 0; i < healths.size(); ++i) hull.thrusters[i].health = healths[i];
  return tools::ship_report(hull);
}

const bool playing_operations_added =
    tools::add_operation("open", open) && tools::add_operation("advance", advance) &&
    tools::add_operation("rehearse", rehearse) && tools::add_operation("ship_limits", ship_limits);

}  // namespace
}  // namespace skua::playground

extern "C" EMSCRIPTEN_KEEPALIVE const double* engine_body_rows() {
  return skua::playground::body_rows.data();
}
