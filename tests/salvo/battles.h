// Battles for tests, benchmarks and the determinism workload.
#pragma once

#include <vector>

#include "skua/salvo.h"
#include "tests/support/draws.h"

namespace skua::test {

/// Launchers round a target at the origin, each with an arc of 120 degrees towards it.
inline std::vector<Launcher> draw_attackers(Draws& draws, int count, int32_t torpedoes_each) {
  std::vector<Launcher> launchers;
  for (int i = 0; i < count; ++i) {
    const Vec2 position = vec2(draws.vector(1200, 2400, true));
    launchers.push_back(
        {position, 700, 5600, torpedoes_each, 1, {{angle_of(-position) - pi / 3, 2 * pi / 3}}});
  }
  return launchers;
}

inline SalvoTarget draw_target(Draws& draws) {
  return {{{},
           draws.between(-pi, pi),
           draws.between(200, 400),
           400,
           40,
           60,
           degrees(draws.between(5, 20)),
           draws.between(100, 220),
           20}};
}

}  // namespace skua::test
