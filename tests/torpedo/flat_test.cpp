#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "skua/evade.h"
#include "skua/seeker.h"
#include "skua/spatial.h"
#include "skua/torpedo.h"
#include "tests/support/expect.h"

namespace skua::test {

void advance(Chaser2D& chaser, const Steer2D& steer) {
  chaser.position += steer.displacement;
  chaser.angle = steer.angle;
}

TEST(FlatTorpedo, SeenFromTheSideGoesOverARockOnTheSeabed) {
  constexpr double dt = 0.02;
  const HomingSettings settings{.world_up = {0, 1, 0}};
  // The gap beneath the rock is the nearer way round, and too low to pass.
  const Sphere rock{{300, 25, 0}, 30};
  const Terrain seabed{.has_floor = true, .clearance = 2, .spheres = &rock, .sphere_count = 1};
  const Contact boat{.id = 4, .position = {700, 12, 0}, .radius = 5};
  Chaser2D chaser{.position = {0, 15}, .speed = 50, .turn_rate = 1};
  SeekerMemory seeker;
  FeelMemory feel;
  HomingMemory homing;
  Seeking2D seeking;
  double least_gap = 1e9;
  for (int tick = 0; tick < 1000 && seeking.phase != SeekerPhase::detonated; ++tick) {
    seeking = seek_2d(chaser, {}, &boat, 1, seeker, dt, {.transit_time = 0.5, .fuse_radius = 1});
    const Felt2D felt = apply_feel_2d(chaser, seeking.target, feel, dt, {.error_distance = 0.5});
    const Steer2D steer = seeking.phase == SeekerPhase::hunting
                              ? home_2d(felt.chaser, felt.target, homing, dt, settings)
                              : steer_by_2d(chaser, seeking.angular_velocity, dt, settings);
    advance(chaser, keep_clear_of_terrain_2d(chaser, steer, seabed, dt, settings));
    least_gap = std::min({least_gap, chaser.position.y, length(chaser.position - vec2(rock.position)) - 30});
  }
  EXPECT_EQ(seeking.phase, SeekerPhase::detonated);
  EXPECT_EQ(seeking.target_id, 4U);
  EXPECT_GT(least_gap, 0);
}

TEST(FlatTorpedo, AFanArrivesOnTime) {
  constexpr double dt = 0.02;
  const HomingTarget2D target{.position = {0, 400}, .radius = 3};
  for (int32_t index = 0; index < 3; ++index) {
    const VolleySlot slot{index, 3, 0.5};
    Chaser2D chaser{.angle = volley_angle_2d(pi / 2, slot), .speed = 100, .turn_rate = 2};
    EXPECT_NEAR(chaser.angle, pi / 2 + 0.5 * (index - 1), 1e-12);
    HomingMemory memory;
    double time = 0;
    for (; time < 9 && length(chaser.position - target.position) > target.radius; time += dt) {
      advance(chaser,
              arrive_together_2d(chaser, target, home_2d(chaser, target, memory, dt), slot, 5 - time, dt));
    }
    EXPECT_NEAR(time, 5, 0.2);
  }
}

TEST(FlatTorpedo, APreviewSaysWhetherItReachedTheHit) {
  const Chaser2D chaser{.speed = 100, .turn_rate = 1};
  const HomingTarget2D target{.position = {255, 0}, .radius = 5};
  std::array<Vec2, 5> points{};
  Preview preview = preview_homing_2d(chaser, target, {}, 2, points.data(), 5);
  EXPECT_EQ(preview.status, Status::limited);
  EXPECT_NEAR(points[4].x, 200, 1e-3);
  preview = preview_homing_2d(chaser, target, {}, 4, points.data(), 5);
  EXPECT_EQ(preview.status, Status::ok);
  ASSERT_EQ(preview.point_count, 4);
  EXPECT_NEAR(points[3].x, 250, 1e-3);
  EXPECT_EQ(preview_homing_2d(chaser, target, {}, 4, points.data(), 1).status, Status::invalid);
}

TEST(FlatEvader, IsWarnedOfAShotAndTurnsOutOfItsWay) {
  constexpr double dt = 0.02;
  Evader2D evader{{0, 0}, {30, 0}, 1, 4};
  Threat shot{{394, 0, 0}, {-100, 0, 0}};
  EXPECT_NEAR(first_threat_2d(evader, &shot, 1).time, 3, 1e-6);
  DodgeMemory memory;
  for (int tick = 0; tick < 250; ++tick) {
    evader.velocity = dodge_2d(evader, &shot, 1, memory, dt).velocity;
    ASSERT_EQ(
        first_touch_2d({evader.position, evader.velocity, 4}, {vec2(shot.position), {-100, 0}}, dt).status,
        Status::unreachable);
    evader.position += evader.velocity * dt;
    shot.position += shot.velocity * dt;
  }
  EXPECT_NEAR(length(evader.velocity), 30, 1e-9);
}

TEST(FlatWorld, TouchesAndWraps) {
  const Touch2D touch = first_touch_2d({{0, 0}, {10, 0}, 1}, {{8, 1}, {}, 2, {0, 4}}, 1);
  EXPECT_NEAR(touch.time, 0.5, 1e-9);
  EXPECT_TRUE(is_near(vec3(touch.point), {6, 0, 0}, 1e-9));
  EXPECT_EQ(wrap_near_2d({95, 95}, {5, 5}, {100, 0}), (Vec2{-5, 95}));
}

}  // namespace skua::test
