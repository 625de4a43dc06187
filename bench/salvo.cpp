#include <benchmark/benchmark.h>

#include "tests/salvo/battles.h"
#include "tools/salvo/salvo.h"

namespace skua::salvo_bench {
namespace {

std::vector<io::Engagement> draw_engagements(int count, int ships, int32_t torpedoes_each) {
  test::Draws draws(1);
  std::vector<io::Engagement> engagements(static_cast<std::size_t>(count));
  for (io::Engagement& engagement : engagements) {
    engagement.targets = {test::draw_target(draws)};
    engagement.launchers = test::draw_attackers(draws, ships, torpedoes_each);
  }
  return engagements;
}

void plan(benchmark::State& state, int ships, SalvoMethod method, TurnOrder order) {
  auto engagements = draw_engagements(20, ships, 4);
  for (io::Engagement& engagement : engagements) engagement.turn_order = order;
  const SalvoSettings settings{.method = method};
  const int32_t scratch_count = salvo_scratch_count(engagements[0].battle(), settings);
  std::vector<double> scratch(static_cast<std::size_t>(scratch_count));
  std::vector<SalvoShot> shots(static_cast<std::size_t>(ships) * 4);
  std::size_t next = 0;
  for ([[maybe_unused]] auto _ : state) {
    const Battle battle = engagements[next++ % engagements.size()].battle();
    const SalvoPlan result =
        plan_salvo(battle, shots.data(), ships * 4, scratch.data(), scratch_count, settings);
    if (result.status == Status::invalid) state.SkipWithError("invalid");
  }
  state.SetItemsProcessed(state.iterations());
  state.counters["scratch_KiB"] = scratch_count / 128.0;
}

void comb(benchmark::State& state) {
  const io::Engagement engagement = draw_engagements(1, 3, 4)[0];
  const auto torpedoes = tools::torpedoes_in_water(engagement, tools::make_salvo(engagement));
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(comb_torpedoes(engagement.targets[0].ship, torpedoes.data(), 12, nullptr, 0));
  }
  state.SetItemsProcessed(state.iterations());
}

/// Not a timing: the counters are each method's hit rate, played out against a captain that it did not plan
/// for.
void hit_rates(benchmark::State& state, tools::TrialCaptain captain, Captain planned_for) {
  for ([[maybe_unused]] auto _ : state) {
    uint64_t seed = 0;
    for (const int ships : {1, 2, 3}) {
      for (io::Engagement& engagement : draw_engagements(50, ships, 4)) {
        engagement.settings.seed = seed += 1000;
        engagement.targets[0].captain = planned_for;
        for (const auto& result : tools::run_trials(engagement, captain.expert ? 10 : 200, captain, 2)) {
          state.counters[result.method] += result.hit_rate / 150;
        }
      }
    }
  }
}

/// Not a timing: the torpedoes that each method needs for one chance, where both can reach it.
void torpedoes_needed(benchmark::State& state, double chance, Captain captain) {
  for ([[maybe_unused]] auto _ : state) {
    double battles = 0;
    for (io::Engagement& engagement : draw_engagements(100, 2, 16)) {
      engagement.targets[0].captain = captain;
      engagement.settings = {.seed = static_cast<uint64_t>(battles), .chance = chance};
      const SalvoPlan coverage = tools::make_salvo(engagement).plan;
      engagement.settings.method = SalvoMethod::sectors;
      const SalvoPlan sectors = tools::make_salvo(engagement).plan;
      if (coverage.status != Status::ok || sectors.status != Status::ok) continue;
      state.counters["coverage"] += coverage.shot_count;
      state.counters["sectors"] += sectors.shot_count;
      ++battles;
    }
    for (const char* method : {"coverage", "sectors"}) state.counters[method] /= battles;
    state.counters["battles"] = battles;
  }
}

constexpr TurnOrder turn_based = TurnOrder::torpedoes_first;

BENCHMARK_CAPTURE(plan, , 3, SalvoMethod::coverage, turn_based)->Name("salvo/plan");
BENCHMARK_CAPTURE(plan, , 30, SalvoMethod::coverage, turn_based)->Name("salvo/plan_tenfold");
BENCHMARK_CAPTURE(plan, , 3, SalvoMethod::coverage, TurnOrder::real_time)->Name("salvo/plan_real_time");
BENCHMARK_CAPTURE(plan, , 3, SalvoMethod::sectors, turn_based)->Name("salvo/plan_sectors");
BENCHMARK(comb)->Name("salvo/comb");
BENCHMARK_CAPTURE(hit_rates, , {}, Captain::evasive)->Name("salvo_odds/evasive")->Iterations(1);
BENCHMARK_CAPTURE(hit_rates, , {}, Captain::combing)->Name("salvo_odds/combing")->Iterations(1);
BENCHMARK_CAPTURE(hit_rates, , {Captain::combing}, Captain::evasive)
    ->Name("salvo_odds/combing_unforeseen")
    ->Iterations(1);
BENCHMARK_CAPTURE(hit_rates, , {Captain::zigzag}, Captain::evasive)
    ->Name("salvo_odds/zigzag_unforeseen")
    ->Iterations(1);
BENCHMARK_CAPTURE(hit_rates, , {Captain::steady}, Captain::evasive)
    ->Name("salvo_odds/steady_unforeseen")
    ->Iterations(1);
BENCHMARK_CAPTURE(hit_rates, , {.expert = true}, Captain::evasive)
    ->Name("salvo_odds/expert_unforeseen")
    ->Iterations(1);
BENCHMARK_CAPTURE(torpedoes_needed, , 0.8, Captain::evasive)->Name("salvo_odds/needed_for_80")->Iterations(1);
BENCHMARK_CAPTURE(torpedoes_needed, , 0.95, Captain::evasive)
    ->Name("salvo_odds/needed_for_95")
    ->Iterations(1);
BENCHMARK_CAPTURE(torpedoes_needed, , 0.8, Captain::combing)
    ->Name("salvo_odds/needed_for_80_combing")
    ->Iterations(1);

}  // namespace
}  // namespace skua::salvo_bench
