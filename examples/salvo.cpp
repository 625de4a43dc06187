// Two destroyers fire the fewest torpedoes that give a 90% chance of a hit, and the cruiser tries to dodge
// them.
#include <skua/salvo.h>

#include <cstdio>
#include <vector>

int main() {
  // [plan]
  const skua::Launcher launchers[] = {
      {.position = {900, -2000}, .speed = 700, .range = 5600, .torpedoes = 4},
      {.position = {1800, 1500}, .speed = 700, .range = 5600, .torpedoes = 4}};
  const skua::SalvoTarget cruiser{.ship = {.speed = 300,
                                           .max_speed = 400,
                                           .acceleration = 40,
                                           .deceleration = 60,
                                           .turn_rate = skua::degrees(12),
                                           .length = 160,
                                           .beam = 20}};
  const skua::Battle battle{
      .launchers = launchers, .launcher_count = 2, .targets = &cruiser, .target_count = 1};
  const skua::SalvoSettings settings{.seed = 7, .chance = 0.9};

  const int32_t scratch_count = skua::salvo_scratch_count(battle, settings);
  std::vector<double> scratch(scratch_count);
  skua::SalvoShot shots[8];
  const skua::SalvoPlan plan = skua::plan_salvo(battle, shots, 8, scratch.data(), scratch_count, settings);
  // [/plan]

  std::vector<skua::RunningTorpedo> torpedoes;
  for (int32_t i = 0; i < plan.shot_count; ++i) {
    const skua::Launcher& launcher = launchers[shots[i].launcher];
    torpedoes.push_back({launcher.position, shots[i].angle, launcher.speed, launcher.range});
  }
  // [comb]
  const skua::CombResult escape =
      skua::comb_torpedoes(cruiser.ship, torpedoes.data(), plan.shot_count, nullptr, 0);
  // [/comb]

  std::printf("%d torpedoes, chance %.2f; the cruiser's best helm is rudder %.2f, throttle %.2f\n",
              plan.shot_count, plan.chance, escape.helm.rudder, escape.helm.throttle);
  return plan.chance >= 0.9 && plan.shot_count < 8 && escape.hits == 0 ? 0 : 1;
}
