#include <algorithm>

#include "skua/aim.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

constexpr Shot bullet{200};
constexpr AimTarget2D crossing{{400, 0}, {0, 50}};

double first_angle(const GunnerSettings& gunner, const Shooter2D& shooter = {}) {
  GunnerMemory memory;
  return aim_gunner_2d(shooter, bullet, crossing, memory, 0.02, gunner).angle;
}

TEST(Gunner, IsPerfectByDefault) { EXPECT_EQ(first_angle({}), aim_2d({}, bullet, crossing).angle); }

TEST(Gunner, LeadsByItsShare) {
  EXPECT_EQ(first_angle({.lead_share = 0}), 0);
  EXPECT_NEAR(first_angle({.lead_share = 0.5}), std::asin(25.0 / 200), 1e-12);
  EXPECT_EQ(first_angle({.lead_share = 0.5}, {.velocity = crossing.velocity}), 0);
}

TEST(Gunner, HoldsFireThenNoticesAJinkOneDelayLate) {
  for (const double dt : {0.05, 0.02, 0.005}) {
    GunnerMemory memory;
    AimTarget2D target = crossing;
    double ready = -1;
    double last_fooled = -1;
    for (int tick = 0; tick * dt < 4; ++tick) {
      const double time = tick * dt;
      if (time >= 2) target.velocity = -crossing.velocity;
      const AimResult2D result = aim_gunner_2d({}, bullet, target, memory, dt, {.reaction_delay = 0.4});
      if (ready < 0 && result.status == Status::ok) ready = time;
      if (std::fabs(result.angle - aim_2d({}, bullet, target).angle) > 1e-9) {
        EXPECT_GE(time, 2);
        last_fooled = time;
      }
      target.position += target.velocity * dt;
    }
    EXPECT_NEAR(ready, 0.4, dt * 1.01);
    EXPECT_NEAR(last_fooled, 2.4, 0.4 / 7 + dt);
  }
}

TEST(Gunner, EachSeedHasItsOwnDelayWithinTheSpread) {
  double quickest = 9;
  double slowest = 0;
  for (uint64_t seed = 0; seed < 50; ++seed) {
    GunnerMemory memory;
    int ticks = 0;
    while (ticks < 999 &&
           aim_gunner_2d({}, bullet, crossing, memory, 0.01, {seed, 1, 0.5}).status != Status::ok) {
      ++ticks;
    }
    quickest = std::min(quickest, ticks * 0.01);
    slowest = std::max(slowest, ticks * 0.01);
  }
  EXPECT_NEAR(quickest, 0.55, 0.06);
  EXPECT_NEAR(slowest, 1.45, 0.06);
}

TEST(Gunner, ErrsByTheAskedDeviationOnEachAxis) {
  GunnerMemory memory;
  Vec2 squares;
  constexpr int ticks = 10000;
  for (int i = 0; i < ticks; ++i) {
    const Vec3 d = aim_gunner({}, bullet, {{400, 0, 0}}, memory, 0.31, {.error_angle = 0.02}).direction;
    squares += Vec2{d.y * d.y, d.z * d.z} / ticks;
  }
  EXPECT_NEAR(std::sqrt(squares.x), 0.02, 0.001);
  EXPECT_NEAR(std::sqrt(squares.y), 0.02, 0.001);
}

TEST(Gunner, MistakesFollowTheSeedAndTheClockButNotTheFrameRate) {
  const auto after_two_seconds = [](uint64_t seed, int rate) {
    const GunnerSettings gunner{.seed = seed, .error_angle = 0.05, .weave = 0.1, .plane_normal = {0, 1, 0}};
    GunnerMemory memory;
    Vec3 direction;
    for (int i = 0; i <= 2 * rate; ++i) {
      direction = aim_gunner({}, bullet, {{300, 0, 100}}, memory, 1.0 / rate, gunner).direction;
    }
    EXPECT_EQ(direction.y, 0);
    return direction;
  };
  EXPECT_TRUE(is_near(after_two_seconds(1, 20), after_two_seconds(1, 200), 1e-9));
  EXPECT_FALSE(is_near(after_two_seconds(1, 20), after_two_seconds(2, 20), 1e-3));
}

TEST(Gunner, WeavesAsFarAsAskedToEachSide) {
  GunnerMemory memory;
  double low = 0;
  double high = 0;
  for (int i = 0; i < 200; ++i) {
    const double angle = aim_gunner_2d({}, bullet, {{400, 0}}, memory, 0.01, {.weave = 0.1}).angle;
    low = std::min(low, angle);
    high = std::max(high, angle);
  }
  EXPECT_NEAR(low, -0.1, 1e-4);
  EXPECT_NEAR(high, 0.1, 1e-4);
}

}  // namespace
}  // namespace skua::test
