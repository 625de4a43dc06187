#include "tests/combat/arena.h"
#include "tests/determinism/workload.h"

namespace skua::test {

const bool combat_workload = add_workload("combat", [](Hash& hash) {
  for (uint64_t seed = 0; seed < 8; ++seed) {
    arena::Match match(seed, arena::all_bots[seed % 6], seed < 6 ? 1 : 3);
    match.settings.skill = seed % 3 == 0 ? 0.5 : 1;
    match.settings.style = static_cast<CombatStyle>(seed / 2);
    match.duration = 8;
    match.on_tick = [&](const Craft&, Attack& result) {
      hash.add(result.status, result.manoeuvre.heading, result.manoeuvre.thrust, result.hit_chance);
    };
    match.play();
  }
});

}  // namespace skua::test
