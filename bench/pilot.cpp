#include "skua/pilot.h"

#include <benchmark/benchmark.h>

#include <array>
#include <vector>

#include "skua/spatial.h"
#include "tests/support/draws.h"

namespace skua::pilot_bench {
namespace {

constexpr double step = 1.0 / 60;

struct Flier {
  Craft craft;
  Goal goal;
  PilotMemory memory;
  AvoidMemory avoidance;
};

void launch(Flier& flier, test::Draws& draws) {
  flier = {};
  flier.craft = {draws.vector(500, 1e4), draws.vector(0, 300), draws.direction(), draws.between(10, 100),
                 degrees(draws.between(30, 180))};
  flier.goal.velocity = draws.vector(0, 100);
}

/// Whole flights, moving included: a ship that arrives is launched again, so none is timed at rest.
template <typename Order>
void fly_fleet(benchmark::State& state, const Order& order) {
  test::Draws draws(1);
  std::vector<Flier> fleet(32);
  for (Flier& flier : fleet) launch(flier, draws);
  const ApproachSettings settings{.distance = 5, .speed = 1};
  for ([[maybe_unused]] auto each : state) {
    for (Flier& flier : fleet) {
      const Manoeuvre manoeuvre = order(flier.craft, flier.goal, flier.memory, step, settings);
      flier.craft.heading = manoeuvre.heading;
      flier.craft.velocity += manoeuvre.thrust * step;
      flier.craft.position += (flier.craft.velocity - manoeuvre.thrust * (step / 2)) * step;
      flier.goal.position += flier.goal.velocity * step;
      if (manoeuvre.arrived) launch(flier, draws);
    }
  }
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(fleet.size()));
}

/// A flat swarm with one ship to each 300 by 300, each bound for a point nearby. A tick builds the grid, and
/// for each ship runs its order, finds its neighbours, keeps clear of them and moves.
void crowd(benchmark::State& state) {
  const auto count = static_cast<int32_t>(state.range(0));
  const double side = 300 * std::sqrt(count);
  const Vec3 world{side, side, 0};
  test::Draws draws(2);
  std::vector<Flier> fleet(static_cast<std::size_t>(count));
  for (Flier& flier : fleet) {
    flier.craft = {{draws.between(0, side), draws.between(0, side), 0},
                   draws.vector(0, 30, true),
                   draws.direction(true),
                   20,
                   degrees(180)};
    flier.craft.radius = 5;
    flier.craft.max_speed = 40;
    flier.craft.plane_normal = {0, 0, 1};
    flier.craft.world_size = world;
    flier.goal.position = flier.craft.position + draws.vector(1000, 2000, true);
  }
  const int32_t room = grid_scratch_count(count);
  std::vector<double> grid(static_cast<std::size_t>(room));
  std::vector<Vec3> points(fleet.size());
  std::array<int32_t, 128> found{};
  std::array<Obstacle, 128> obstacles{};
  for ([[maybe_unused]] auto each : state) {
    for (std::size_t i = 0; i < fleet.size(); ++i) points[i] = fleet[i].craft.position;
    build_grid(points.data(), count, 600, world, grid.data(), room);
    for (Flier& flier : fleet) {
      Craft& craft = flier.craft;
      const Manoeuvre order = arrive(craft, flier.goal.position, flier.memory, 0.1);
      const int32_t near = find_near(grid.data(), room, craft.position, keep_clear_range(craft, order, 40, 5),
                                     found.data(), found.size());
      std::size_t used = 0;
      for (std::size_t k = 0; k < std::min<std::size_t>(near, found.size()); ++k) {
        const Craft& other = fleet[static_cast<std::size_t>(found[k])].craft;
        if (&other != &craft)
          obstacles[used++] = {wrap_near(other.position, craft.position, world), other.velocity, {}, 5, 20};
      }
      craft = move_craft(
          craft, keep_clear(craft, order, obstacles.data(), static_cast<int32_t>(used), flier.avoidance, 0.1),
          0.1);
    }
  }
  state.SetItemsProcessed(state.iterations() * count);
}

void stop(benchmark::State& state) { fly_fleet(state, rendezvous); }
void ram(benchmark::State& state) { fly_fleet(state, intercept); }

BENCHMARK(stop)->Name("pilot/rendezvous");
BENCHMARK(ram)->Name("pilot/intercept");
BENCHMARK(crowd)->Name("pilot/avoid")->Arg(1000)->Arg(10000)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace skua::pilot_bench
