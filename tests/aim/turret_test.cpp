#include "skua/aim.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

TEST(Turret, SlewsAtItsRatesAndSaysWhenItIsOnTarget) {
  Turret turret{.forward = {0, 0, 1}, .up = {0, 1, 0}, .yaw_rate = degrees(30), .pitch_rate = degrees(10)};
  const Vec3 asked{1, 1, 0};
  TurretStep step = slew_turret(turret, asked, 1);
  EXPECT_EQ(step.status, Status::limited);
  EXPECT_FALSE(step.on_target);
  EXPECT_NEAR(step.yaw, degrees(30), 1e-12);
  EXPECT_NEAR(step.pitch, degrees(10), 1e-12);
  EXPECT_NEAR(step.time_to_go, 3.5, 1e-12);
  turret.yaw = step.yaw;
  turret.pitch = step.pitch;
  step = slew_turret(turret, asked, 3.5);
  EXPECT_EQ(step.status, Status::ok);
  EXPECT_TRUE(step.on_target);
  EXPECT_TRUE(is_near(step.direction, unit(asked), 1e-12));
}

TEST(Turret, TakesTheShortWayUnlessItsStopsAreInIt) {
  Turret2D turret{.hull_angle = 1, .yaw = degrees(140), .yaw_rate = degrees(10)};
  const Vec2 asked = direction_at(1 - degrees(140));
  EXPECT_NEAR(slew_turret_2d(turret, asked, 5).yaw, degrees(-170), 1e-12);
  turret.min_yaw = degrees(-150);
  turret.max_yaw = degrees(150);
  EXPECT_NEAR(slew_turret_2d(turret, asked, 5).yaw, degrees(90), 1e-12);
  EXPECT_NEAR(slew_turret_2d(turret, asked, 5).time_to_go, 23, 1e-12);
}

TEST(Turret, WaitsAtTheNearestStopForWhatIsOutsideItsArc) {
  const Turret stern{.yaw = pi, .min_yaw = degrees(90), .max_yaw = degrees(270), .max_pitch = degrees(40)};
  const TurretStep aside = slew_turret(stern, {1, -0.2, 0}, 1);
  EXPECT_EQ(aside.status, Status::unreachable);
  EXPECT_NEAR(aside.yaw, degrees(270), 1e-12);
  const TurretStep overhead = slew_turret(stern, {0, 0, 1}, 1);
  EXPECT_EQ(overhead.status, Status::unreachable);
  EXPECT_EQ(overhead.yaw, pi);
  EXPECT_EQ(overhead.pitch, degrees(40));
  EXPECT_EQ(slew_turret(stern, {-1, -0.2, 0}, 1).status, Status::ok);
}

TEST(Turret, HostileInputGivesAFiniteStep) {
  for_all(3000, [](Draws& draws) {
    const auto any = [&](double ordinary) { return draws.hostile(ordinary); };
    const Turret turret{draws.hostile(draws.direction()),
                        draws.hostile(draws.direction()),
                        any(1),
                        any(0.2),
                        any(1),
                        any(1),
                        any(-2),
                        any(2),
                        any(-1),
                        any(1),
                        any(0.01)};
    const Vec3 asked = draws.hostile(draws.direction());
    const TurretStep step = slew_turret(turret, asked, any(0.02));
    EXPECT_TRUE(is_finite({step.yaw, step.pitch, step.time_to_go}));
    EXPECT_NEAR(length(step.direction), 1, 1e-6);
  });
}

}  // namespace
}  // namespace skua::test
