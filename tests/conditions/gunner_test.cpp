#include <gtest/gtest.h>

#include "skua/aim.h"
#include "tests/support/draws.h"

namespace skua::test {
namespace {

TEST(GunnerConditions, ALateShotHitsIfTheDelayIsStated) {
  constexpr double delay = 0.1;
  const Shooter gun{.velocity = {0, -20, 5}};
  const AimTarget target{{200, 0, 0}, {0, 50, 0}};
  GunnerMemory memory;
  const AimResult shot = aim_gunner(gun, {300}, target, memory, 0.02, {.command_delay = delay});
  EXPECT_LT(length(shot.muzzle - gun.velocity * delay), 1e-9);
  const Vec3 target_then = target.position + target.velocity * (delay + shot.time);
  EXPECT_LT(length(shot.muzzle + shot.velocity * shot.time - target_then), 1e-9);
  EXPECT_LT(length(shot.point - target_then), 1e-9);
}

TEST(GunnerConditions, ASlowGunnerHitsASteadyTargetUnderUnevenFramesInEitherOrder) {
  for (const bool moves_first : {false, true}) {
    Draws draws(1);
    AimTarget target{{200, 0, 0}, {0, 50, 0}};
    GunnerMemory memory;
    for (int tick = 0; tick < 200; ++tick) {
      const double dt = draws.between(0.005, 0.04);
      if (moves_first) target.position += target.velocity * dt;
      const AimResult shot = aim_gunner({}, {300}, target, memory, dt, {.reaction_delay = 0.3});
      if (tick > 50) {
        ASSERT_LT(length(shot.direction - aim({}, {300}, target).direction), 1e-9) << moves_first;
      }
      if (!moves_first) target.position += target.velocity * dt;
    }
  }
}

}  // namespace
}  // namespace skua::test
