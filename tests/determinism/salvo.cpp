#include <array>

#include "tests/determinism/workload.h"
#include "tests/salvo/battles.h"

namespace skua::test {

const bool salvo_workload = add_workload("salvo", [](Hash& hash) {
  Draws draws(1);
  for (int i = 0; i < 24; ++i) {
    std::vector<Launcher> launchers = draw_attackers(draws, 3, 3);
    launchers[2].fan = 0.05;
    std::array targets{draw_target(draws), draw_target(draws)};
    targets[1].ship.position = {500, 300};
    targets[1].captain = Captain{i % 4};
    const Island island{vec2(draws.vector(600, 1000, true)), 120};
    const Warship escort{vec2(draws.vector(600, 1500, true)), 1, 100, 0, 0, 0, 0, 90, 10};
    const RunningTorpedo running{{-900, -900}, draws.between(0, 1.5), 600, 3000};
    const Battle battle{launchers.data(), 3, targets.data(), 2, &island,         1, &escort, 1,
                        &running,         1, nullptr,        0, TurnOrder{i % 3}};
    const SalvoSettings settings{static_cast<uint64_t>(i),
                                 SalvoMethod{i % 2},
                                 0,
                                 i % 5 == 0 ? 0.6 : 0,
                                 0,
                                 i % 7 == 0 ? 0.5 : 1,
                                 10,
                                 64,
                                 Doctrine{i / 8}};
    const int32_t scratch_count = salvo_scratch_count(battle, settings);
    std::vector<double> scratch(static_cast<std::size_t>(scratch_count));
    std::array<SalvoShot, 9> shots;
    const SalvoPlan plan = plan_salvo(battle, shots.data(), 9, scratch.data(), scratch_count, settings);
    hash.add(plan.status, plan.chance, plan.expected_hits);
    for (const SalvoShot& shot : shots) hash.add(shot.angle);
    hash.add(salvo_odds(battle, shots.data(), 9, nullptr, 0, scratch.data(), scratch_count, settings).chance);

    const Warship& ship = targets[0].ship;
    const double dt = salvo_clock(battle).dt;
    const CombResult comb = comb_torpedoes(ship, &running, 1, &island, 1, {battle.turn_order});
    const Warship after = sail_warship(ship, comb.helm, battle.turn_order, dt);
    std::array<Warship, 6> states;
    Random random{settings.seed};
    draw_voyage(battle, 1, &running, 1, states.data(), 6, random);
    hash.add(comb.survival, after.position, states[5].position,
             run_torpedo(running, ship, after, &island, 1, battle.turn_order, dt).torpedo.position,
             salvo_sectors(launchers[0], ship, battle.turn_order).sectors[2].width);
  }
});

}  // namespace skua::test
