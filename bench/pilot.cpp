#include "skua/pilot.h"

#include <benchmark/benchmark.h>

#include <array>
#include <vector>

#include "skua/spatial.h"
#include "tests/support/draws.h"

namespace skua::pilot_bench {
namespace {

constexpr double step = 1.0 / 60;

struct Ship {
  Craft craft;
  Goal goal;
  PilotMemory memory;
  AvoidMemory avoidance;
};

void launch(Ship& ship, test::Draws& draws) {
  ship = {};
  ship.craft = {draws.vector(500, 1e4), draws.vector(0, 300), draws.direction(), draws.between(10, 100),
                degrees(draws.between(30, 180))};
  ship.goal.velocity = draws.vector(0, 100);
}

/// Whole flights, moving included: a ship that arrives is launched again, so none is timed at rest.
template <typename Order>
void fly_fleet(benchmark::State& state, const Order& order) {
  test::Draws draws(1);
  std::vector<Ship> fleet(32);
  for (Ship& ship : fleet) launch(ship, draws);
  const ApproachSettings settings{.distance = 5, .speed = 1};
  for ([[maybe_unused]] auto each : state) {
    for (Ship& ship : fleet) {
      const Manoeuvre manoeuvre = order(ship.craft, ship.goal, ship.memory, step, settings);
      ship.craft.heading = manoeuvre.heading;
      ship.craft.velocity += manoeuvre.thrust * step;
      ship.craft.position += (ship.craft.velocity - manoeuvre.thrust * (step / 2)) * step;
      ship.goal.position += ship.goal.velocity * step;
      if (manoeuvre.arrived) launch(ship, draws);
    }
  }
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(fleet.size()));
}

/// A 2D crowd with one ship for each 300 by 300 area, each flying to a nearby point. A tick builds the grid,
/// and for each ship runs its order, finds its neighbours, keeps clear of them and moves.
void crowd(benchmark::State& state) {
  const auto count = static_cast<int32_t>(state.range(0));
  const double side = 300 * std::sqrt(count);
  const Vec3 world{side, side, 0};
  test::Draws draws(2);
  std::vector<Ship> fleet(static_cast<std::size_t>(count));
  for (Ship& ship : fleet) {
    ship.craft = {{draws.between(0, side), draws.between(0, side), 0},
                  draws.vector(0, 30, true),
                  draws.direction(true),
                  20,
                  degrees(180)};
    ship.craft.radius = 5;
    ship.craft.max_speed = 40;
    ship.craft.plane_normal = {0, 0, 1};
    ship.craft.world_size = world;
    ship.goal.position = ship.craft.position + draws.vector(1000, 2000, true);
  }
  const int32_t scratch_count = grid_scratch_count(count);
  std::vector<double> grid(static_cast<std::size_t>(scratch_count));
  std::vector<Vec3> points(fleet.size());
  std::array<int32_t, 128> found{};
  std::array<Obstacle, 128> obstacles{};
  for ([[maybe_unused]] auto each : state) {
    for (std::size_t i = 0; i < fleet.size(); ++i) points[i] = fleet[i].craft.position;
    build_grid(points.data(), count, 600, world, grid.data(), scratch_count);
    for (Ship& ship : fleet) {
      Craft& craft = ship.craft;
      const Manoeuvre order = arrive(craft, ship.goal.position, ship.memory, 0.1);
      const int32_t near = find_near(grid.data(), scratch_count, craft.position,
                                     keep_clear_range(craft, order, 40, 5), found.data(), found.size());
      std::size_t used = 0;
      for (std::size_t k = 0; k < std::min<std::size_t>(near, found.size()); ++k) {
        const Craft& other = fleet[static_cast<std::size_t>(found[k])].craft;
        if (&other != &craft)
          obstacles[used++] = {wrap_near(other.position, craft.position, world), other.velocity, {}, 5, 20};
      }
      craft = move_craft(
          craft, keep_clear(craft, order, obstacles.data(), static_cast<int32_t>(used), ship.avoidance, 0.1),
          0.1);
    }
  }
  state.SetItemsProcessed(state.iterations() * count);
}

void rendezvous_flights(benchmark::State& state) { fly_fleet(state, rendezvous); }
void intercept_flights(benchmark::State& state) { fly_fleet(state, intercept); }

BENCHMARK(rendezvous_flights)->Name("pilot/rendezvous");
BENCHMARK(intercept_flights)->Name("pilot/intercept");
BENCHMARK(crowd)->Name("pilot/avoid")->Arg(1000)->Arg(10000)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace skua::pilot_bench
