#include "skua/torpedo.h"

#include <algorithm>
#include <vector>

#include "skua/evade.h"
#include "skua/seeker.h"
#include "tests/support/allocations.h"
#include "tests/support/chase.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

constexpr double dt = 0.02;

void step_with_feel(Chase& chase, FeelMemory& memory, const FeelSettings& feel) {
  const Felt felt = apply_feel(chase.chaser, chase.target, memory, dt, feel);
  chase.follow(home(felt.chaser, felt.target, chase.memory, dt, chase.settings), dt);
}

TEST(Feel, TheDefaultsChangeNothing) {
  Chase plain = chase_of({100, 200, 30}, {20, -10, 0});
  Chase felt = plain;
  FeelMemory memory;
  plain.fly(2);
  while (felt.time < plain.time) step_with_feel(felt, memory, {});
  EXPECT_EQ(felt.chaser.position, plain.chaser.position);
}

TEST(Feel, NoticesATargetAndItsTurnsLate) {
  const Chaser chaser{.heading = {1, 0, 0}, .speed = 1, .turn_rate = 1};
  FeelMemory memory;
  for (int tick = 0; tick < 150; ++tick) {
    const Felt felt = apply_feel(chaser, {{}, {tick < 75 ? 8.0 : -8.0, 0, 0}}, memory, dt,
                                 {.reaction_delay = 0.49, .lead_share = 0.5});
    EXPECT_EQ(felt.chaser.turn_rate, tick < 25 ? 0 : 1);
    if (tick < 99 || tick > 105) {
      EXPECT_EQ(felt.target.velocity.x, tick < 99 ? 4 : -4);
    }
  }
}

TEST(Feel, TheAimErrorHasItsDeviationAndStaysInThePlane) {
  double squares = 0;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    FeelMemory memory;
    const Felt felt = apply_feel({.heading = {1, 0, 0}, .speed = 1}, {{100, 0, 0}}, memory, dt,
                                 {.seed = seed, .error_distance = 3, .plane_normal = {0, 1, 0}});
    ASSERT_EQ(felt.target.position.y, 0);
    squares += felt.target.position.z * felt.target.position.z;
  }
  EXPECT_NEAR(std::sqrt(squares / 2000), 3, 0.15);
}

TEST(Feel, AWeaveSweepsItsAngleAndStillHits) {
  Chase chase = chase_of({900, 0, 0});
  FeelMemory memory;
  double widest = 0;
  while (chase.time < 12 && chase.hit_time == never) {
    step_with_feel(chase, memory, {.weave = degrees(20)});
    if (chase.time < 5)
      widest = std::max(widest,
                        angle_between(chase.chaser.heading, chase.target.position - chase.chaser.position));
  }
  EXPECT_NEAR(in_degrees(widest), 20, 1);
  EXPECT_LT(chase.hit_time, 9.6);
}

TEST(Feel, CurvesScaleTheTurnRateAndSpeed) {
  const CurveKey keys[] = {{0, 1}, {100, 3}};
  FeelMemory memory;
  const Chaser chaser{.heading = {1, 0, 0}, .speed = 10, .turn_rate = 1};
  const FeelSettings feel{.turn_by_distance = {keys, 2}, .speed_by_age = {keys, 2}};
  apply_feel(chaser, {{0, 50, 0}}, memory, 25, feel);
  const Felt felt = apply_feel(chaser, {{0, 50, 0}}, memory, 25, feel);
  EXPECT_DOUBLE_EQ(felt.chaser.turn_rate, 2);
  EXPECT_DOUBLE_EQ(felt.chaser.speed, 15);
}

TEST(Terrain, KeepsBetweenFloorAndCeilingAndOffSpheres) {
  int hits = 0;
  for_all(60, [&](Draws& draws) {
    Chase chase = chase_of(Vec3{450, 0, 0} + draws.vector(0, 55), draws.vector(0, 20, true));
    chase.chaser.heading =
        unit(Vec3{0.4, 0, 0} + draws.direction(true) + Vec3{0, 0, draws.between(-0.3, 0.3)});
    chase.settings.world_up = {0, 0, 1};
    const Sphere rock{Vec3{220, 0, 0} + draws.vector(0, 50), draws.between(20, 80)};
    const Terrain terrain{true, true, -60, 60, 2, &rock, 1};
    while (chase.time < 15 && chase.hit_time == never) {
      const Steer steer = home(chase.chaser, chase.target, chase.memory, dt, chase.settings);
      chase.follow(keep_clear_of_terrain(chase.chaser, steer, terrain, dt, chase.settings), dt);
      ASSERT_LT(std::fabs(chase.chaser.position.z), 60);
      ASSERT_GT(length(chase.chaser.position - rock.position), rock.radius);
      ASSERT_LE(length(chase.steer.angular_velocity), degrees(90.001));
    }
    hits += chase.hit_time < never ? 1 : 0;
  });
  EXPECT_GE(hits, 54);
}

TEST(Terrain, NoClearanceStillKeepsOffTheSeabedAndRocks) {
  for_all(60, [&](Draws& draws) {
    const double step = draws.between(0.005, 0.1);
    const Sphere rock{{draws.between(300, 400), draws.between(-30, 30), 0}, draws.between(20, 80)};
    const bool buried = draws.chance(0.5);
    Chase chase = chase_of({900, 0, buried ? -draws.between(20, 300) : 0}, draws.vector(0, 20, true));
    chase.target.radius = 4;
    chase.chaser.position.z = draws.between(70, 120);
    chase.chaser.heading = unit(Vec3{1, 0, -draws.between(0, 1)});
    chase.settings.world_up = {0, 0, 1};
    const Terrain terrain{.has_floor = true, .spheres = &rock, .sphere_count = draws.chance(0.3) ? 1 : 0};
    while (chase.time < 14 && chase.hit_time == never) {
      const Steer steer = home(chase.chaser, chase.target, chase.memory, step, chase.settings);
      chase.follow(keep_clear_of_terrain(chase.chaser, steer, terrain, step, chase.settings), step);
      ASSERT_GT(chase.chaser.position.z, 0) << step;
      ASSERT_TRUE(terrain.sphere_count == 0 || length(chase.chaser.position - rock.position) > rock.radius);
    }
    EXPECT_TRUE(buried || terrain.sphere_count > 0 || chase.hit_time < never) << step;
  });
}

TEST(Terrain, SaysWhenItIsTooLate) {
  const Chaser chaser{.heading = {0, 0, -1}, .speed = 100, .turn_rate = 1};
  const HomingSettings settings{.world_up = {0, 0, 1}};
  const Steer steer = steer_by(chaser, {}, dt);
  EXPECT_EQ(keep_clear_of_terrain(chaser, steer, {.has_floor = true, .floor = -20}, dt, settings).status,
            Status::unreachable);
  EXPECT_EQ(keep_clear_of_terrain(chaser, steer, {.has_floor = true, .floor = -200}, dt, settings).status,
            Status::ok);
  EXPECT_EQ(keep_clear_of_terrain(chaser, steer, {.has_floor = true}, dt).status, Status::invalid);
}

TEST(Upright, RollsAtItsRateEvenFromUpsideDown) {
  Upright body{.up = {0, 0, -1}};
  for (int i = 0; i < 50; ++i) body = hold_upright({1, 0, 0}, body.up, {0, 0, 1}, pi / 2, dt);
  EXPECT_NEAR(body.up.z, 0, 1e-9);
  for (int i = 0; i < 51; ++i) body = hold_upright({1, 0, 0}, body.up, {0, 0, 1}, pi / 2, dt);
  EXPECT_TRUE(is_near(body.up, {0, 0, 1}, 1e-9));
  EXPECT_EQ(hold_upright({0, 0, 1}, {0, 1, 0}, {0, 0, 1}, 1, dt).up, (Vec3{0, 1, 0}));
}

TEST(Preview, IsTheFlightThatFollows) {
  Chase chase = chase_of({-100, 150, 20}, {20, 10, 0});
  Vec3 points[100];
  const int32_t count =
      preview_homing(chase.chaser, chase.target, chase.memory, 9.9, points, 100).point_count;
  chase.fly(2);
  EXPECT_TRUE(is_near(points[20], chase.chaser.position, 0.5));
  EXPECT_NEAR(chase.fly(10), (count - 1.5) * 0.1, 0.07);
}

TEST(Volley, FansOutAndArrivesTogether) {
  for (const bool flat : {true, false}) {
    std::vector<Vec3> midway;
    for (int32_t index = 0; index < 6; ++index) {
      Chase chase = chase_of({500, 0, 0}, {0, 20, 0});
      chase.settings = {.plane_normal = {0, 0, flat ? 1.0 : 0.0}, .world_up = {0, 0, 1}};
      const VolleySlot slot{index, 6, degrees(60)};
      chase.chaser.heading = volley_heading({1, 0, 0}, slot, chase.settings);
      for (int tick = 0; tick < 500 && chase.hit_time == never; ++tick) {
        const Steer steer = home(chase.chaser, chase.target, chase.memory, dt, chase.settings);
        chase.follow(
            arrive_together(chase.chaser, chase.target, steer, slot, 6.5 - chase.time, dt, chase.settings),
            dt);
        if (tick == 120) midway.push_back(chase.chaser.position);
      }
      EXPECT_NEAR(chase.hit_time, 6.5, 0.1);
      for (int32_t other = 0; other < index; ++other) EXPECT_GT(length(midway[other] - midway[index]), 10);
    }
  }
}

TEST(Volley, KeepsItsTargetWithinASeekersCone) {
  for (int32_t index = 0; index < 5; ++index) {
    Chase chase = chase_of({500, 0, 0}, {0, 20, 0});
    chase.settings = {.cone = degrees(60)};
    const VolleySlot slot{index, 5, degrees(40)};
    chase.chaser.heading = volley_heading({1, 0, 0}, slot, chase.settings);
    for (int tick = 0; tick < 500 && chase.hit_time == never; ++tick) {
      ASSERT_LT(angle_between(chase.chaser.heading, chase.target.position - chase.chaser.position),
                degrees(60));
      const Steer steer = home(chase.chaser, chase.target, chase.memory, dt, chase.settings);
      chase.follow(
          arrive_together(chase.chaser, chase.target, steer, slot, 6.2 - chase.time, dt, chase.settings), dt);
    }
    EXPECT_NEAR(chase.hit_time, 6.2, 0.15);
  }
}

TEST(Threats, TheFirstHitComesBeforeAnyMiss) {
  const Evader evader{.radius = 2};
  const Threat threats[] = {
      {{-100, 7, 0}, {50, 0, 0}}, {{0, 302, 0}, {0, -100, 0}}, {{0, 0, 150}, {100, 0, 0}, 2}};
  const Warning miss = first_threat(evader, threats, 1);
  EXPECT_EQ(miss.status, Status::unreachable);
  EXPECT_NEAR(miss.time, 2, 1e-12);
  EXPECT_NEAR(miss.gap, 5, 1e-12);
  EXPECT_NEAR(first_threat(evader, threats, 2).time, 3, 1e-9);
  const Warning homing = first_threat(evader, threats, 3);
  Chase chase = chase_of({0, 0, -150});
  chase.chaser.turn_rate = 2;
  EXPECT_EQ(homing.threat, 2);
  EXPECT_NEAR(homing.time, chase.fly(10), 0.05);
}

TEST(Dodge, StepsAsideFromAShotAndOtherwiseHoldsItsCourse) {
  for (const double aside : {0.0, 30.0}) {
    Evader evader{{}, {30, 0, 0}, 1, 3};
    Threat shot{{300, aside, 0}, {-200, 0, 0}};
    DodgeMemory memory;
    for (int tick = 0; tick < 100; ++tick) {
      evader.velocity = dodge(evader, &shot, 1, memory, dt, {.plane_normal = {0, 0, 1}}).velocity;
      ASSERT_EQ(first_touch({shot.position, shot.velocity}, {evader.position, evader.velocity, 3}, dt).status,
                Status::unreachable);
      evader.position += evader.velocity * dt;
      shot.position += shot.velocity * dt;
    }
    EXPECT_EQ(evader.position.y == 0, aside > 0);
    EXPECT_EQ(evader.position.z, 0);
  }
}

TEST(Torpedo, HostileNumbersGiveFiniteResultsAndNothingAllocates) {
  FeelMemory feel_memory;
  DodgeMemory dodge_memory;
  for_all(2000, [&](Draws& draws) {
    const auto vector = [&] { return draws.hostile(draws.vector(0, 50)); };
    const auto number = [&] { return draws.hostile(draws.between(0.1, 1)); };
    const Chaser chaser{vector(), vector(), number(), number()};
    const HomingTarget target{vector(), vector(), number()};
    const HomingSettings settings{.world_up = vector()};
    const Sphere rock{vector(), number()};
    const Threat threat{vector(), vector(), number(), number()};
    const Evader evader{target.position, target.velocity, number(), number()};
    const double step = number();
    Vec3 results[12];
    const auto call_everything = [&] {
      const Steer steer = steer_by(chaser, {}, 0.02);
      preview_homing(chaser, target, {}, step, results, 4);
      results[4] = apply_feel(chaser, target, feel_memory, step,
                              {1, number(), 0, number(), number(), number(), number()})
                       .target.position;
      results[5] =
          keep_clear_of_terrain(chaser, steer, {true, false, number(), 0, number(), &rock, 1}, step, settings)
              .heading;
      results[6] = arrive_together(chaser, target, steer, {1, 3, 1}, number() * 500, step, settings).heading;
      results[7] =
          hold_upright(chaser.heading, target.velocity, settings.world_up, number(), step).angular_velocity;
      results[8] = volley_heading(chaser.heading, {1, 3, number()}, settings);
      results[9] = dodge(evader, &threat, 1, dodge_memory, step).velocity;
      const Warning warning = first_threat(evader, &threat, 1);
      results[10] = {warning.time, warning.gap, 0};
    };
    EXPECT_EQ(allocations_during(call_everything), 0U);
    for (const Vec3& result : results) EXPECT_TRUE(is_finite(result)) << &result - results;
  });
}

}  // namespace
}  // namespace skua::test
