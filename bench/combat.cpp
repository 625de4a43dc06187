#include <benchmark/benchmark.h>

#include "tests/combat/arena.h"

namespace skua::combat_bench {

/// Records the arguments of whole fights, and times only the calls that replay them. An item is one call.
void replay_fights(benchmark::State& state) {
  struct Fight {
    Shot gun;
    AttackSettings settings;
    std::vector<test::arena::View> views;
  };
  std::vector<Fight> fights;
  int64_t calls = 0;
  for (uint64_t seed = 0; seed < 12; ++seed) {
    test::arena::Match match(seed, test::arena::all_bots[seed % 6], static_cast<int>(state.range(0)));
    Fight& fight = fights.emplace_back(Fight{match.gun, match.settings});
    match.on_tick = [&](const Craft&, Attack&) { fight.views.push_back(match.view()); };
    calls += match.play().ticks;
  }
  for ([[maybe_unused]] auto run : state) {
    for (const Fight& fight : fights) {
      CombatMemory memory;
      for (const auto& [craft, opponents, shots] : fight.views) {
        benchmark::DoNotOptimize(attack_among(
            craft, fight.gun, opponents.data(), static_cast<int32_t>(opponents.size()), nullptr, 0,
            shots.data(), static_cast<int32_t>(shots.size()), memory, test::arena::tick, fight.settings));
      }
    }
  }
  state.SetItemsProcessed(state.iterations() * calls);
}
BENCHMARK(replay_fights)->Name("combat/attack")->Arg(1)->Arg(3)->Unit(benchmark::kMillisecond);

}  // namespace skua::combat_bench
