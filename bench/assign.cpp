#include "skua/assign.h"

#include <benchmark/benchmark.h>

#include <vector>

#include "skua/powered.h"
#include "skua/vector.h"

namespace {

using namespace skua;

/// A call for N guns and N incoming missiles. With `is_warm`, it has the last tick's assignments, as in a
/// game.
void assign_call(benchmark::State& state, bool is_warm) {
  const auto count = static_cast<int32_t>(state.range(0));
  Random random{1};
  const auto scattered = [&] {
    return Vec3{random_normal(random), random_normal(random), random_normal(random)};
  };
  std::vector<Attacker> guns(count);
  std::vector<AssignTarget> targets(count);
  for (Attacker& gun : guns) gun = {scattered() * 50, scattered(), 2, 400, 1500, 0, 1, 0.8};
  uint32_t id = 0;
  for (AssignTarget& target : targets)
    target = {++id, scattered() * 400, scattered() * 80, 1 + random_share(random)};
  std::vector<Assignment> assignments(count);
  const int32_t scratch_count = assign_scratch_count(count, count);
  std::vector<double> scratch(scratch_count);
  int tick = 0;
  for ([[maybe_unused]] const auto& _ : state) {
    if (!is_warm) assignments.assign(count, {});
    const double step = tick++ % 120 < 60 ? 1.0 / 60 : -1.0 / 60;
    for (AssignTarget& target : targets) target.position += target.velocity * step;
    benchmark::DoNotOptimize(assign_targets(guns.data(), count, targets.data(), count, assignments.data(),
                                            count, scratch.data(), scratch_count));
  }
}
BENCHMARK_CAPTURE(assign_call, warm, true)->Name("assign/warm")->Arg(10)->Arg(100);
BENCHMARK_CAPTURE(assign_call, cold, false)->Name("assign/cold")->Arg(100);

void powered_call(benchmark::State& state) {
  const Craft missile{.velocity = {200, 30, 0}, .acceleration = 150, .turn_rate = 3};
  HomingTarget target{{1200, 100, 300}, {0, 120, 0}, 10};
  PoweredMemory memory;
  for ([[maybe_unused]] const auto& _ : state) {
    target.velocity.x = 1 - target.velocity.x;
    benchmark::DoNotOptimize(home_powered(missile, target, 400, memory, 0.02));
  }
}
BENCHMARK(powered_call)->Name("powered/single");

}  // namespace
