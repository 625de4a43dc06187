#include "tests/support/chase.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

/// One step of a chaser that can turn as fast as it likes.
Steer first_steer(Vec3 position, Vec3 velocity, const HomingSettings& settings) {
  HomingMemory memory;
  return home({.heading = {1, 0, 0}, .speed = 100, .turn_rate = 50}, {position, velocity}, memory, 0.02,
              settings);
}

TEST(Pursuit, IsTheSameAtAnyFrameRate) {
  for (const double dt : {0.1, 0.02, 0.005}) {
    Chase chase = chase_of({0, 300, 0}, {}, HomingLaw::pursuit);
    chase.fly(0.5, dt);
    EXPECT_NEAR(in_degrees(angle_of(vec2(chase.chaser.heading))), 45, 1e-3);
    EXPECT_NEAR(chase.fly(10, dt), 3.43, dt);
  }
}

TEST(Pursuit, EasesOffWithinItsSoftness) {
  const Vec3 target = vec3(direction_at(0.004)) * 100;
  EXPECT_NEAR(first_steer(target, {}, {.law = HomingLaw::pursuit}).angular_velocity.z, 0.004 / 0.02, 1e-5);
  EXPECT_NEAR(first_steer(target, {}, {.law = HomingLaw::pursuit, .softness = 2}).angular_velocity.z,
              50 * 0.004 / 2, 1e-5);
}

TEST(Lead, SteersAtTheLeadPoint) {
  const Steer steer = first_steer({300, 0, 0}, {-50, 20, 0}, {.law = HomingLaw::lead});
  EXPECT_NEAR(steer.time_to_go, 2, 1e-6);
  EXPECT_TRUE(is_near(steer.aim_point, {200, 40, 0}, 1e-3));
  EXPECT_TRUE(is_near(steer.heading, unit(Vec3{200, 40, 0}), 1e-6));
}

TEST(Lead, HasAFinitePositiveTimeWhenTheRangeOpens) {
  EXPECT_NEAR(first_steer({-300, 1, 0}, {}, {.law = HomingLaw::lead, .least_closing = 0.25}).time_to_go, 12,
              1e-3);
}

TEST(Intercept, CountsAccelerationOnlyWhenCloseAndAtAnyFrameRate) {
  for (const double dt : {0.05, 0.005}) {
    for (const double terminal : {100.0, 500.0}) {
      HomingMemory memory;
      Steer steer;
      const int steps = static_cast<int>(std::lround(0.2 / dt));
      for (int i = 0; i <= steps; ++i) {
        steer = home({.heading = {1, 0, 0}, .speed = 100, .turn_rate = 1},
                     {{200, 0, 0}, {0, 10 * (i - steps) * dt, 0}}, memory, dt,
                     {.law = HomingLaw::intercept, .terminal_distance = terminal, .filter_time = 0.2});
      }
      EXPECT_NEAR(steer.aim_point.y, terminal > 200 ? 10 * (1 - std::exp(-1)) * 2 * 2 / 2 : 0, 1e-2);
    }
  }
}

TEST(ProportionalNavigation, TurnsAtGainTimesBearingRateAndSeeksDepth) {
  const HomingSettings settings{.law = HomingLaw::pn, .world_up = {0, 0, 1}, .gain = 3};
  EXPECT_TRUE(is_near(first_steer({200, 0, 0}, {0, 40, 0}, settings).angular_velocity, {0, 0, 0.6}, 1e-6));
  EXPECT_TRUE(is_near(first_steer({200, 0, -20}, {}, settings).heading, unit(Vec3{200, 0, -20}), 1e-5));
}

TEST(ZeroEffortMiss, DividesTheMissByTheTimeOrItsSquare) {
  HomingSettings settings{.law = HomingLaw::zem, .gain = 3};
  EXPECT_NEAR(first_steer({400, 0, 0}, {0, 10, 0}, settings).angular_velocity.z * 100, 3.0 * 40 / 16, 1e-4);
  settings.turn_early = true;
  EXPECT_NEAR(first_steer({400, 0, 0}, {0, 10, 0}, settings).angular_velocity.z * 100, 3.0 * 40 / 4, 1e-4);
}

TEST(TurningCurve, ReadsClosenessFromTheGapBetweenColliders) {
  const CurveKey keys[] = {{0, 0}, {1, 0.4}};
  HomingMemory memory;
  const Steer steer = home({.heading = {1, 0, 0}, .speed = 100}, {{0, 110, 0}, {}, 10}, memory, 0.02,
                           {.law = HomingLaw::curve, .tracking_distance = 210, .turning = {keys, 2}});
  EXPECT_NEAR(angle_of(vec2(steer.heading)), pi / 2 * 0.75 * 0.4, 1e-5);
}

TEST(TurningCurve, IsTheSameAtAnyFrameRate) {
  const CurveKey keys[] = {{0, 0.05}};
  for (const double dt : {0.1, 0.02, 0.005}) {
    Chase chase = chase_of({0, 1e7, 0});
    chase.settings = {.law = HomingLaw::curve, .turning = {keys, 1}};
    chase.fly(0.4, dt);
    EXPECT_NEAR(angle_of(vec2(chase.chaser.heading)), pi / 2 * (1 - std::pow(0.95, 20)), 1e-4);
  }
}

}  // namespace
}  // namespace skua::test
