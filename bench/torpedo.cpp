#include <benchmark/benchmark.h>

#include "sim/scenario.h"
#include "skua/evade.h"
#include "tests/support/draws.h"

namespace skua::torpedo_bench {

/// Ten torpedoes to a target, at one density, with about a dozen targets in each seeker's range.
sim::Scenario crowded_sea(std::size_t torpedoes) {
  test::Draws draws(1);
  const std::size_t targets = torpedoes / 10;
  const double side = 250 * std::sqrt(static_cast<double>(targets));
  sim::Scenario scenario{.duration = 2, .wrap = {side, side, 0}};
  for (std::size_t i = 0; i < targets + torpedoes; ++i) {
    const Vec3 position{draws.between(0, side), draws.between(0, side), draws.between(-50, 50)};
    if (i < targets) {
      scenario.bodies.push_back({.position = position, .velocity = draws.vector(5, 10, true), .radius = 3});
      scenario.scripts.push_back({i, {.kind = sim::Motion::Kind::zigzag, .turn_rate = 0.3}});
    } else {
      scenario.bodies.push_back(
          {.kind = sim::BodyKind::projectile, .position = position, .heading = draws.direction(true)});
      scenario.projectiles.push_back(
          {.body = i,
           .speed = 25,
           .turn_rate = 0.6,
           .seeker = SeekerSettings{.arming_time = 0, .range = 500, .cone = 1, .fuse_radius = 2}});
    }
  }
  return scenario;
}

/// An item is one torpedo's step of the whole simulator: scanning, steering, moving and striking.
void seek_among_many(benchmark::State& state) {
  const sim::Scenario scenario = crowded_sea(static_cast<std::size_t>(state.range(0)));
  for ([[maybe_unused]] auto run : state) sim::World(scenario).run_to_end();
  state.SetItemsProcessed(state.iterations() * state.range(0) * 100);
}
BENCHMARK(seek_among_many)->Name("torpedo/seek")->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// With no interval, every call plans.
void plan_a_dodge(benchmark::State& state) {
  test::Draws draws(1);
  for ([[maybe_unused]] auto plan : state) {
    DodgeMemory memory;
    const Vec3 from = draws.vector(100, 300);
    const Threat threat{from, unit(from) * -100, 1};
    benchmark::DoNotOptimize(
        dodge({{}, draws.vector(30, 80), 1, 2}, &threat, 1, memory, 0.02, {.plan_interval = 0}));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(plan_a_dodge)->Name("torpedo/dodge_plan");

}  // namespace skua::torpedo_bench
