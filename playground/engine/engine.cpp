// The door between the page and the tools: JSON in and out, and the bodies' state as an array.
#include <emscripten.h>

#include <memory>

#include "io/salvo/engagement.h"
#include "io/scenario/scenario.h"
#include "io/text/text_file.h"
#include "skua/vector.h"
#include "tools/editing/editing.h"
#include "tools/run.h"
#include "tools/ship.h"
#include "tools/solve.h"

namespace skua::playground {
namespace {

const std::string scenario_name = "scenario";
constexpr std::size_t most_bodies_in_detail = 120;
constexpr std::size_t most_events_a_reply = 200;

struct Stage {
  sim::Scenario scenario;
  std::unique_ptr<sim::World> world;
  std::size_t events_told = 0;
  double steering_milliseconds = 0;
};

std::unique_ptr<Stage> stage;
std::vector<double> body_rows;
std::string reply_text;

io::Value ok_reply(std::initializer_list<std::pair<std::string, io::Value>> entries) {
  io::Value reply = io::Value::table(entries);
  reply.set("status", Status::ok);
  return reply;
}

Stage& open_stage(const io::Table& request) {
  if (!stage) request.fail("op", "no scenario is open");
  return *stage;
}

void restart(Stage& open) {
  open.world = std::make_unique<sim::World>(open.scenario);
  open.world->on_steering = [&open](bool starting) {
    open.steering_milliseconds += emscripten_get_now() * (starting ? -1 : 1);
  };
  open.events_told = 0;
}

/// Nine numbers a body: position, heading, throttle, whether it is alive, and speed.
void add_body_rows(const sim::World& world) {
  for (const sim::Body& body : world.bodies()) {
    body_rows.insert(body_rows.end(), {body.position.x, body.position.y, body.position.z, body.heading.x,
                                       body.heading.y, body.heading.z, body.throttle,
                                       body.alive   ? 1.0
                                       : body.shown ? 0.5
                                                    : 0.0,
                                       length(body.velocity)});
  }
}

io::Value parse(io::Table& request) {
  return ok_reply({{"document", io::parse_document(request.text("text"), scenario_name)}});
}

io::Value rewrite(io::Table& request) {
  const io::Value* given = request.find("document");
  if (given == nullptr) request.fail("document", "is missing");
  io::Value document = *given;
  if (auto files = request.optional_table("files")) {
    tools::Attachments attachments;
    for (const std::string& name : files->value().keys) attachments[name] = files->text(name);
    tools::embed_files(document, scenario_name, attachments);
  }
  return ok_reply({{"text", tools::rewrite(request.text("text"), document)}});
}

io::Value open(io::Table& request) {
  auto opened = std::make_unique<Stage>();
  opened->scenario =
      io::read_scenario(io::parse_document(request.text("text"), scenario_name), scenario_name);
  bool only_check = false;
  if (request.read("only_check", only_check)) return ok_reply({});
  stage = std::move(opened);
  restart(*stage);
  const sim::Scenario& scenario = stage->scenario;
  io::Value bodies = io::Value::list();
  for (const sim::Body& body : scenario.bodies) {
    bodies.push(io::Value::table({{"name", body.name},
                                  {"kind", sim::kind_name(body.kind)},
                                  {"radius", body.radius},
                                  {"length", body.length}}));
  }
  io::Value reply = ok_reply({{"step", scenario.step},
                              {"steps", stage->world->step_count()},
                              {"wrap", scenario.wrap},
                              {"up", scenario.up}});
  if (scenario.floor) reply.set("floor", *scenario.floor);
  reply.set("bodies", std::move(bodies));
  return reply;
}

/// A request has no lines, so a salvo's text is read here first for errors that name theirs.
io::Value check_salvo(io::Table& request) {
  const io::Value document = io::parse_document(request.text("text"), scenario_name);
  io::Table root(document, scenario_name);
  io::check_version(root);
  io::read_engagement(root);
  root.finish();
  return ok_reply({});
}

io::Value marks_of(const sim::World& world) {
  io::Value marks = io::Value::list();
  if (world.bodies().size() > most_bodies_in_detail) return marks;
  for (const sim::Mark& mark : world.marks()) {
    marks.push(io::Value::table({{"body", mark.body},
                                 {"kind", mark.kind},
                                 {"points", mark.points},
                                 {"numbers", mark.numbers},
                                 {"label", mark.label}}));
  }
  return marks;
}

/// Runs towards a step, for no longer than the page can wait. The rows hold every `sample_every`th step that
/// it passed, for trails, and then the step that it reached.
io::Value advance(io::Table& request) {
  Stage& open = open_stage(request);
  const int32_t goal = request.whole("to");
  const int32_t sample_every = request.whole("sample_every");
  const double deadline = emscripten_get_now() + request.number("milliseconds");
  const bool rewound = goal < open.world->steps_taken();
  if (rewound) restart(open);
  sim::World& world = *open.world;
  const int64_t first_step = world.steps_taken();
  body_rows.clear();
  open.steering_milliseconds = 0;
  while (world.steps_taken() < goal && !world.finished() &&
         (world.steps_taken() == first_step || emscripten_get_now() < deadline)) {
    if (sample_every > 0 && world.steps_taken() % sample_every == 0) add_body_rows(world);
    world.advance();
  }
  add_body_rows(world);
  io::Value events = io::Value::list();
  int32_t hits = 0;
  for (; open.events_told < world.events().size(); ++open.events_told) {
    const sim::Event& event = world.events()[open.events_told];
    hits += event.kind == "hit" ? 1 : 0;
    if (events.items.size() >= most_events_a_reply) continue;
    events.push(
        io::Value::table({{"time", event.time},
                          {"kind", event.kind},
                          {"body", event.body},
                          {"other", event.other == sim::no_body ? io::Value(-1) : io::Value(event.other)}}));
  }
  return ok_reply({{"step", world.steps_taken()},
                   {"stepped", world.steps_taken() - first_step},
                   {"rewound", rewound},
                   {"events", events},
                   {"hits", hits},
                   {"marks", marks_of(world)},
                   {"steering", open.steering_milliseconds},
                   {"numbers", body_rows.size()}});
}

io::Value report(io::Table& request) {
  return ok_reply({{"report", tools::run_report(*open_stage(request).world)}});
}

/// What the first ship with thrusters can do, with the damage that it has by now.
io::Value ship_limits(io::Table& request) {
  const Stage& open = open_stage(request);
  for (const sim::Ship& ship : open.scenario.fleet.ships) {
    if (!ship.hull) continue;
    sim::Hull hull = *ship.hull;
    for (const sim::Failure& failure : hull.failures) {
      if (failure.time <= open.world->time()) hull.thrusters[failure.thruster].health = failure.health;
    }
    return tools::ship_report(hull);
  }
  request.fail("ship", "no ship has thrusters");
}

const bool operations_added =
    tools::add_operation("parse", parse) && tools::add_operation("rewrite", rewrite) &&
    tools::add_operation("open", open) && tools::add_operation("check_salvo", check_salvo) &&
    tools::add_operation("advance", advance) && tools::add_operation("report", report) &&
    tools::add_operation("ship_limits", ship_limits);

}  // namespace
}  // namespace skua::playground

extern "C" {

/// The text that these return lasts until the next call.
EMSCRIPTEN_KEEPALIVE const char* engine_ask(const char* request) {
  using namespace skua;
  return (playground::reply_text = io::to_json(tools::solve(request))).c_str();
}

EMSCRIPTEN_KEEPALIVE const char* engine_decode(const char* bytes, std::size_t size) {
  using namespace skua;
  io::Value reply;
  try {
    reply = playground::ok_reply({{"text", io::decode_text({bytes, size}, "")}});
  } catch (const io::Error& error) {
    reply = tools::invalid_reply(error.what());
  }
  return (playground::reply_text = io::to_json(reply)).c_str();
}

EMSCRIPTEN_KEEPALIVE const double* engine_body_rows() { return skua::playground::body_rows.data(); }
}
