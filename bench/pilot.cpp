#include "skua/pilot.h"

#include <benchmark/benchmark.h>

#include <vector>

#include "bench/crowd.h"
#include "tests/support/draws.h"

namespace skua::pilot_bench {
namespace {

constexpr double step = 1.0 / 60;

struct Ship {
  Craft craft;
  Goal goal;
  PilotMemory memory;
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

/// A tick builds the grid, and for each ship runs its order, finds its neighbours, keeps clear of them and
/// moves.
void fly_crowd(benchmark::State& state, int32_t count, double spacing) {
  constexpr double dt = 0.1;
  bench::Crowd crowd(count, spacing);
  bench::Crowd::Neighbours neighbours{};
  for ([[maybe_unused]] auto each : state) {
    crowd.sort_into_grid();
    for (std::size_t i = 0; i < crowd.ships.size(); ++i) {
      bench::Crowd::Ship& ship = crowd.ships[i];
      crowd.fly(i, arrive(ship.craft, ship.goal, ship.pilot, dt), neighbours, dt);
    }
  }
  state.SetItemsProcessed(state.iterations() * count);
}

void sparse_crowd(benchmark::State& state) { fly_crowd(state, static_cast<int32_t>(state.range(0)), 300); }
void dense_crowd(benchmark::State& state) { fly_crowd(state, 1000, 100); }

void rendezvous_flights(benchmark::State& state) { fly_fleet(state, rendezvous); }
void intercept_flights(benchmark::State& state) { fly_fleet(state, intercept); }

BENCHMARK(rendezvous_flights)->Name("pilot/rendezvous");
BENCHMARK(intercept_flights)->Name("pilot/intercept");
BENCHMARK(sparse_crowd)
    ->Name("pilot/avoid")
    ->Arg(1000)
    ->Arg(10000)
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(dense_crowd)->Name("pilot/avoid_dense")->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace skua::pilot_bench
