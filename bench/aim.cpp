#include "skua/aim.h"

#include <benchmark/benchmark.h>

#include <vector>

#include "tests/support/draws.h"

namespace skua::aim_bench {
namespace {

std::vector<AimTarget> draw_targets(double turn_rate) {
  test::Draws draws(1);
  std::vector<AimTarget> targets(1000);
  for (AimTarget& target : targets) {
    target = {draws.vector(100, 400), draws.vector(0, 50), {}, draws.vector(0, turn_rate)};
  }
  return targets;
}

template <typename Solve>
void aim_at_each(benchmark::State& state, double turn_rate, const Solve& solve) {
  const auto targets = draw_targets(turn_rate);
  for ([[maybe_unused]] auto _ : state) {
    for (const AimTarget& target : targets) benchmark::DoNotOptimize(solve(target));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(targets.size()));
}

/// The textbook quadratic, with none of its edge cases.
void handwritten(benchmark::State& state) {
  aim_at_each(state, 0, [](const AimTarget& target) {
    const double a = dot(target.velocity, target.velocity) - 150 * 150;
    const double b = dot(target.position, target.velocity);
    const double time = (-b - std::sqrt(b * b - a * dot(target.position, target.position))) / a;
    return unit(target.position + target.velocity * time);
  });
}

void solve(benchmark::State& state, Shot shot, AimSettings settings, double turn_rate) {
  aim_at_each(state, turn_rate, [&](const AimTarget& target) { return aim({}, shot, target, settings); });
}

/// Guns in different places, each with its own target, in a game's packed floats.
void batch(benchmark::State& state) {
  struct Float3 {
    float x, y, z;
  };
  const auto narrow = [](Vec3 v) { return to<Float3>(v); };
  test::Draws draws(2);
  std::vector<Float3> guns;
  std::vector<Float3> places;
  std::vector<Float3> velocities;
  for (const AimTarget& target : draw_targets(0)) {
    guns.push_back(narrow(draws.vector(0, 1000)));
    places.push_back(narrow(vec3(guns.back()) + target.position));
    velocities.push_back(narrow(target.velocity));
  }
  std::vector<Float3> directions(guns.size());
  std::vector<float> statuses(guns.size());
  const AimInputs inputs{.position = column(guns.data()),
                         .target_position = column(places.data()),
                         .target_velocity = column(velocities.data())};
  const AimOutputs outputs{.status = column(statuses.data()), .direction = column(directions.data())};
  const auto count = static_cast<int32_t>(guns.size());
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(aim_batch(inputs, outputs, count, {150}));
  state.SetItemsProcessed(state.iterations() * count);
}

constexpr Vec3 gravity{0, 0, -10};

BENCHMARK(handwritten)->Name("aim/handwritten");
BENCHMARK_CAPTURE(solve, , {150}, {}, 0)->Name("aim/straight");
BENCHMARK(batch)->Name("aim/batch");
BENCHMARK_CAPTURE(solve, , {150}, {gravity}, 0)->Name("aim/gravity");
BENCHMARK_CAPTURE(solve, , {150}, {gravity, Trajectory::high}, 0)->Name("aim/lob");
BENCHMARK_CAPTURE(solve, , {.speed = 150, .drag = 0.1}, {gravity}, 1)->Name("aim/drag_turning");
BENCHMARK_CAPTURE(solve, , {20}, {gravity}, 0)->Name("aim/unreachable");

}  // namespace
}  // namespace skua::aim_bench
