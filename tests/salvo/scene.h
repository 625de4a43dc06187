#pragma once

#include "tests/salvo/battles.h"
#include "tests/support/expect.h"
#include "tools/salvo/salvo.h"

namespace skua::test {

/// A cruiser at the origin moving along +x, and a launcher about 2,000 to starboard of it.
inline io::Engagement beam_attack(int32_t torpedoes = 6) {
  io::Engagement scene;
  scene.targets = {{{{}, 0, 300, 400, 40, 60, degrees(12), 160, 20}}};
  scene.launchers = {{{600, -2000}, 700, 5600, torpedoes}};
  scene.settings.sample_count = 256;
  return scene;
}

inline io::Engagement random_attack(Draws& draws, int ships, int32_t torpedoes_each) {
  io::Engagement scene = beam_attack();
  scene.targets = {draw_target(draws)};
  scene.launchers = draw_attackers(draws, ships, torpedoes_each);
  scene.settings.seed = static_cast<uint64_t>(draws.below(1000));
  return scene;
}

inline SalvoPlan plan_of(const io::Engagement& scene) { return tools::make_salvo(scene).plan; }

inline constexpr SalvoMethod both_methods[] = {SalvoMethod::coverage, SalvoMethod::sectors};

}  // namespace skua::test
