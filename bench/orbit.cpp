#include <benchmark/benchmark.h>

#include <chrono>

#include "tests/navigation/flight.h"

namespace skua::orbit_bench {
namespace {

using test::Flight;

void transfers(benchmark::State& state, int32_t revolutions) {
  test::Draws draws(1);
  std::vector<TransferRequest> requests(1000);
  for (TransferRequest& request : requests) {
    request = {1e7,
               draws.vector(700, 2500),
               draws.vector(700, 2500),
               draws.between(10, 200) + 250 * revolutions,
               {0, 0, 1},
               revolutions};
  }
  for ([[maybe_unused]] auto _ : state) {
    for (const TransferRequest& request : requests) benchmark::DoNotOptimize(transfer(request));
  }
  state.SetItemsProcessed(state.iterations() * 1000);
}

void coasts(benchmark::State& state) {
  test::Draws draws(1);
  std::vector<OrbitState> states(1000);
  for (OrbitState& each : states) each = {draws.vector(700, 2500), draws.vector(30, 160)};
  for ([[maybe_unused]] auto _ : state) {
    for (const OrbitState& each : states) benchmark::DoNotOptimize(coast(each, 1e7, 100));
  }
  state.SetItemsProcessed(state.iterations() * 1000);
}

/// Flies a whole order repeatedly, and times each tick. Every flight is identical, so a tick's fastest time
/// is its cost without interruptions by the machine. The counters are the maximum and the mean of those
/// costs.
template <typename Order>
void time_ticks(benchmark::State& state, const Flight& start, double duration, const Order& order) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> fastest;
  for ([[maybe_unused]] auto _ : state) {
    std::size_t tick = 0;
    Flight flight = start;
    flight.fly(duration, [&](Flight& now) {
      const auto before = Clock::now();
      const Manoeuvre result = order(now);
      const double taken = std::chrono::duration<double, std::micro>(Clock::now() - before).count();
      if (tick == fastest.size()) fastest.push_back(taken);
      fastest[tick] = std::min(fastest[tick], taken);
      ++tick;
      return result;
    });
    if (flight.first_arrival < 0) state.SkipWithError("the order was not met");
  }
  double total = 0;
  for (const double taken : fastest) total += taken;
  state.counters["longest_us"] = *std::max_element(fastest.begin(), fastest.end());
  state.counters["mean_us"] = total / static_cast<double>(fastest.size());
}

void orbit_slices(benchmark::State& state, int32_t work) {
  time_ticks(state, {test::circular_orbit_craft(1000)}, 120, [&](Flight& f) {
    return enter_orbit(f.ship, f.planets.data(), 1, {0, 2000, 0, {0, 1, 3}}, f.memory, f.dt, {.work = work});
  });
}

void meeting_slices(benchmark::State& state, int32_t work) {
  time_ticks(state, {test::circular_orbit_craft(1000, 2, rotation({0.3, 0, 0}))}, 900, [&](Flight& f) {
    return meet_in_orbit(f.ship, f.planets.data(), 1, {0, f.station.position, f.station.velocity, 0, 5, 1},
                         f.memory, f.dt, {.work = work});
  });
}

void aerobrake_slices(benchmark::State& state, int32_t work) {
  time_ticks(state, test::incoming_flight(80), 400, [&](Flight& f) {
    return aerobrake(f.ship, f.planets.data(), 1, {0, 800}, 15, f.memory, f.dt, {.work = work});
  });
}

void slingshot_slices(benchmark::State& state, int32_t work) {
  time_ticks(state, test::solar_flight(0), 801, [&](Flight& f) {
    return slingshot(f.ship, f.planets.data(), 2, {1, {9900, 9900, 0}, {}, {}, 10, 800}, f.memory, f.dt,
                     {.work = work});
  });
}

BENCHMARK_CAPTURE(transfers, , 0)->Name("orbit/transfer");
BENCHMARK_CAPTURE(transfers, , 1)->Name("orbit/transfer_one_turn");
BENCHMARK(coasts)->Name("orbit/coast");
BENCHMARK_CAPTURE(orbit_slices, , 1000)->Name("orbit/slice_orbit")->Iterations(5);
BENCHMARK_CAPTURE(orbit_slices, , 200)->Name("orbit/slice_orbit_200")->Iterations(5);
BENCHMARK_CAPTURE(meeting_slices, , 1000)->Name("orbit/slice_meeting")->Iterations(5);
BENCHMARK_CAPTURE(aerobrake_slices, , 1000)->Name("orbit/slice_aerobrake")->Iterations(5);
BENCHMARK_CAPTURE(slingshot_slices, , 1000)->Name("orbit/slice_slingshot")->Iterations(5);
BENCHMARK_CAPTURE(slingshot_slices, , 200)->Name("orbit/slice_slingshot_200")->Iterations(5);

}  // namespace
}  // namespace skua::orbit_bench
