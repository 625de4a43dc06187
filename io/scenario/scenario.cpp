#include "io/scenario/scenario.h"

#include "io/scenario/conditions.h"
#include "io/scenario/duels.h"
#include "io/scenario/level.h"
#include "io/scenario/projectiles.h"
#include "io/scenario/scripts.h"
#include "io/ships/fleet.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

void read_world(Table& keys, sim::Scenario& scenario) {
  keys.read("wrap", scenario.wrap);
  const Vec3 size = scenario.wrap;
  if (size.x < 0 || size.y < 0 || size.z < 0) keys.fail("wrap", "a size cannot be negative");
  keys.read_direction("up", scenario.up);
  if (keys.has("floor")) scenario.floor = keys.number("floor");
  if (keys.has("ceiling")) scenario.ceiling = keys.number("ceiling");
  if ((scenario.floor || scenario.ceiling) && scenario.up == Vec3{}) {
    keys.fail("up", "is needed with a floor or a ceiling, such as up = [0, 0, 1]");
  }
  if (scenario.floor && scenario.ceiling && *scenario.floor >= *scenario.ceiling) {
    keys.fail("ceiling", "must be above the floor");
  }
}

void check_work(const Table& root, const sim::Scenario& scenario) {
  const double steps = scenario.duration / scenario.step;
  if (steps > limits::steps) {
    root.fail("duration",
              rounded_text(steps) + " steps are over the limit of " + rounded_text(limits::steps));
  }
  if (steps * sim::work_a_step(scenario) > limits::work) {
    root.fail("duration",
              "steps times the work of a step is over the limit of " + rounded_text(limits::work));
  }
}

}  // namespace

sim::Scenario read_scenario_keys(Table& root) {
  check_version(root);
  sim::Scenario scenario;
  root.read("title", scenario.title);
  root.read("description", scenario.description);
  root.read("step", scenario.step, positive);
  scenario.duration = root.number("duration", not_negative);
  root.read("seed", scenario.seed);
  if (auto world = root.optional_table("world")) read_world(*world, scenario);
  if (auto conditions = root.optional_table("conditions")) scenario.conditions = read_conditions(*conditions);
  read_scenery(root, scenario);
  Roster roster(root, scenario.bodies);
  read_scripts(roster, scenario);
  read_fleet(roster, scenario);
  read_projectiles(roster, scenario);
  if (auto ranges = root.optional_table("range")) scenario.ranges = read_duel_ranges(*ranges, scenario);
  check_work(root, scenario);
  return scenario;
}

sim::Scenario read_scenario(const Value& document, const std::string& file) {
  Table root(document, file);
  sim::Scenario scenario = read_scenario_keys(root);
  root.finish();
  return scenario;
}

sim::Scenario load_scenario(const std::string& file) { return read_scenario(read_document(file), file); }

}  // namespace skua::io
