#include <array>

#include "sim/level/geometry.h"
#include "skua/torpedo.h"
#include "tests/support/chase.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

using sim::cast;
using sim::distance_to;

constexpr double level_dt = 1.0 / 30;

struct Strike {
  Chaser chaser;
  HomingTarget target;
  HomingSettings settings{.world_up = {0, 0, 1}};
  HomingMemory memory;
  double time = 0;

  void apply(const Steer& steer) {
    chaser.position += steer.displacement;
    chaser.heading = steer.heading;
    target.position += target.velocity * level_dt;
    time += level_dt;
  }
  void step(const Level& level) {
    apply(keep_clear_of_level(chaser, home(chaser, target, memory, level_dt, settings), level, level_dt,
                              settings));
  }
  [[nodiscard]] double distance() const { return length(target.position - chaser.position); }
  [[nodiscard]] bool is_flying() const { return distance() > target.radius && time < 60; }
};

TEST(MissileLevel, SkimsRollingHillsAndHitsATargetOnTheGround) {
  for_all(10, [](Draws& draws) {
    const double phase = draws.between(0, 6);
    const double swell = draws.between(20, 60);
    const auto ground = [&](Vec3 at) { return swell * std::sin(at.x / 200 + phase) * std::cos(at.y / 300); };
    std::vector<double> heights;
    for (int row = 0; row < 41; ++row) {
      for (int column = 0; column < 161; ++column)
        heights.push_back(ground({column * 20.0, row * 20.0 - 400, 0}));
    }
    const Level level{.heights = heights.data(),
                      .height_count = static_cast<int32_t>(heights.size()),
                      .columns = 161,
                      .origin = {0, -400, 0},
                      .column_step = {20, 0, 0},
                      .row_step = {0, 20, 0},
                      .clearance = 10,
                      .skim = true};
    Vec3 site{3000, draws.between(-200, 200), 0};
    site.z = ground(site) + 3;
    Strike strike{{{0, 0, 150}, {1, 0, 0}, 120, draws.between(1, 2)}, {.position = site, .radius = 5}};
    double highest = 0, lowest = never;
    while (strike.is_flying()) {
      strike.step(level);
      const double height = strike.chaser.position.z - ground(strike.chaser.position);
      ASSERT_GT(height, 0);
      if (strike.time < 8 || strike.distance() < 600) continue;
      highest = std::max(highest, height);
      lowest = std::min(lowest, height);
    }
    EXPECT_GT(lowest, 8);
    EXPECT_LT(highest, 35);
    EXPECT_LT(strike.time, 28);
  });
}

TEST(MissileLevel, GoesRoundAWallThatHidesItsTargetWhetherToldOrByRays) {
  for_all(16, [](Draws& draws) {
    const bool flat = draws.chance(0.5);
    const bool by_rays = draws.chance(0.5);
    const std::vector<Shape> walls{{.kind = ShapeKind::box,
                                    .position = {500, draws.between(-50, 50), 0},
                                    .half_size = {10, draws.between(80, 200), draws.between(80, 200)},
                                    .attitude = rotation({0, 0, draws.between(-0.5, 0.5)})}};
    Strike strike{{{}, {1, 0, 0}, 100, draws.between(1.5, 3)}, {.position = {900, 0, 0}, .radius = 5}};
    strike.settings.plane_normal = {0, 0, flat ? 1.0 : 0.0};
    std::vector<Shape> seen = by_rays ? std::vector<Shape>(48) : walls;
    std::array<Probe, 4> probes;
    ProbeMemory memory;
    while (strike.is_flying()) {
      const Chaser& chaser = strike.chaser;
      if (by_rays) {
        probe_level(chaser.position, chaser.heading, strike.target.position - chaser.position, probes.data(),
                    4, seen.data(), 48, memory, level_dt,
                    {.range = 350, .plane_normal = strike.settings.plane_normal});
        for (Probe& probe : probes) cast(probe, walls);
      }
      strike.step({.shapes = seen.data(), .shape_count = static_cast<int32_t>(seen.size()), .clearance = 8});
      ASSERT_GT(distance_to(walls[0], chaser.position), 0) << flat << by_rays;
    }
    EXPECT_LT(strike.time, 20) << flat << by_rays;
  });
}

TEST(CircleTarget, HoldsItsRangeRoundASwimmer) {
  for_all(20, [](Draws& draws) {
    Strike strike{{draws.vector(10, 500), draws.direction(), 40, draws.between(1, 3)},
                  {.velocity = draws.vector(0, 8, true)}};
    const double range = draws.between(80, 200);
    while (strike.time < 60) {
      const Steer steer = circle_target(strike.chaser, strike.target, range, level_dt, strike.settings);
      strike.apply(steer);
      ASSERT_EQ(steer.status, Status::ok);
      ASSERT_TRUE(strike.time < 30 || std::fabs(strike.distance() / range - 1) < 0.1)
          << strike.distance() / range;
    }
    EXPECT_NEAR(strike.chaser.position.z, 0, 2);
  });
}

TEST(CircleTarget, SaysWhenTheCircleIsTooTightOrTheTargetTooFast) {
  const Chaser chaser{{100, 0, 0}, {0, 1, 0}, 40, 1};
  EXPECT_EQ(circle_target(chaser, {}, 30, level_dt).status, Status::limited);
  EXPECT_EQ(circle_target(chaser, {.velocity = {50, 0, 0}}, 300, level_dt).status, Status::unreachable);
}

}  // namespace
}  // namespace skua::test
