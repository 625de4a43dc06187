// Writes a scenario's duels, and how each ends in the simulator, for bindings/godot/tests/figures.gd to fly
// again. Usage: skua_write_duels SCENARIO COUNT >FILE
//
// The file is 32-bit floats. Each duel has the missile's position, heading, speed, turn rate, hit radius and
// lifetime; 1 if it hit; the number of steps; and the target's position at the start of each step.
#include <algorithm>
#include <cstdio>
#include <string>

#include "io/scenario/scenario.h"
#include "sim/scenario.h"

namespace {

using namespace skua;

void write_numbers(std::initializer_list<double> numbers) {
  for (const double number : numbers) {
    const auto single = static_cast<float>(number);
    std::fwrite(&single, sizeof single, 1, stdout);
  }
}

void write_vector(Vec3 vector) { write_numbers({vector.x, vector.y, vector.z}); }

void write_duel(sim::Scenario duel) {
  const sim::Projectile missile = duel.projectiles.at(0);
  sim::World flight(duel);
  write_vector(flight.body(missile.body).position);
  write_vector(flight.body(missile.body).heading);
  const double radius = flight.body(missile.body).radius + flight.body(missile.target).radius;
  flight.run_to_end();
  const bool has_hit = std::any_of(flight.events().begin(), flight.events().end(),
                                   [](const sim::Event& event) { return event.kind == "hit"; });
  write_numbers({missile.speed, missile.turn_rate, radius, missile.lifetime, has_hit ? 1.0 : 0.0,
                 static_cast<double>(flight.step_count())});

  // The target's whole path, which a hit must not cut short.
  duel.projectiles.clear();
  duel.bodies[missile.body].alive = false;
  for (sim::World alone(duel); !alone.finished(); alone.advance())
    write_vector(alone.body(missile.target).position);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: skua_write_duels SCENARIO COUNT");
  sim::Scenario scenario = io::load_scenario(argv[1]);
  scenario.step = 1.0 / 60;  // Godot's own
  const sim::DuelRanges ranges = scenario.ranges.value_or(sim::scatter_about(scenario));
  const int count = std::stoi(argv[2]);
  for (int index = 0; index < count; ++index)
    write_duel(sim::draw_duel(scenario, ranges, scenario.seed, index));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
