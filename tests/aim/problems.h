// Aiming problems with every feature switched on or off at random.
#pragma once

#include "skua/aim.h"
#include "tests/support/draws.h"

namespace skua::test {

struct AimProblem {
  Shooter shooter;
  Shot shot;
  AimTarget target;
  AimSettings settings;
};

inline AimResult solve(const AimProblem& problem) {
  return aim(problem.shooter, problem.shot, problem.target, problem.settings);
}

inline AimProblem draw_aim_problem(Draws& draws) {
  const auto number = [&](double low, double high) {
    return draws.chance(0.4) ? draws.between(low, high) : 0;
  };
  const auto vector = [&](double longest) { return draws.chance(0.5) ? draws.vector(0, longest) : Vec3{}; };
  return {{vector(100), vector(60), number(0, 5), number(-3, 3), number(-3, 3)},
          {draws.between(40, 120), 0, 0, 1 - number(0, 1), number(0, 0.6), number(0, 40), number(0.2, 4)},
          {draws.vector(150, 500), draws.vector(0, 130), vector(20), vector(1.5)},
          {vector(30), draws.chance(0.3) ? Trajectory::high : Trajectory::low}};
}

}  // namespace skua::test
