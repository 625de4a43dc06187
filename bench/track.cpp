#include "skua/track.h"

#include <benchmark/benchmark.h>

#include <vector>

#include "tests/support/draws.h"

namespace skua::track_bench {

/// One call for a circling target, with a new noisy sighting in every tick or a snapshot in every sixth.
void track_one(benchmark::State& state, int ticks_per_sighting) {
  constexpr int ticks_per_lap = 600;
  constexpr double dt = 1.0 / 60;
  test::Draws draws(1);
  std::vector<Sighting> lap;
  for (int tick = 0; tick < ticks_per_lap; ++tick) {
    const Vec3 out = vec3(direction_at(2 * pi * tick / ticks_per_lap)) * 50;
    const Sighting seen{out + draws.vector(0, 1),
                        cross({0, 0, 2 * pi / (ticks_per_lap * dt)}, out) + draws.vector(0, 1)};
    lap.push_back(tick % ticks_per_sighting == 0 ? seen : lap.back());
  }
  TrackMemory memory;
  std::size_t tick = 0;
  for ([[maybe_unused]] auto call : state)
    benchmark::DoNotOptimize(track(lap[tick++ % ticks_per_lap], memory, dt));
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(track_one, noisy, 1)->Name("track/noisy");
BENCHMARK_CAPTURE(track_one, snapshots, 6)->Name("track/snapshots");

}  // namespace skua::track_bench
