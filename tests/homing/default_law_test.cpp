#include <algorithm>

#include "tests/support/chase.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

Chase draw_chase(Draws& draws, bool flat = false) {
  Chase chase;
  chase.chaser.heading = draws.direction(flat);
  chase.chaser.turn_rate = degrees(draws.between(40, 120));
  chase.target.position = draws.vector(30, 400, flat);
  chase.target.velocity = draws.vector(0, 70, flat);
  return chase;
}

/// The soonest hit among all flights that turn at the limit for a while, either way, and then fly straight.
double soonest_by_search(const Chase& chase) {
  const double rate = chase.chaser.turn_rate;
  double soonest = never;
  for (double angle = -2 * pi; angle < 2 * pi; angle += 0.002) {
    const double time = std::fabs(angle) / rate;
    const Vec3 side = cross({0, 0, angle < 0 ? -1.0 : 1.0}, chase.chaser.heading);
    const Vec3 start =
        (chase.chaser.heading * std::sin(std::fabs(angle)) + side * (1 - std::cos(angle))) * (100 / rate);
    const Touch touch =
        first_touch({start, rotate(rotation({0, 0, angle}), chase.chaser.heading) * 100},
                    {chase.target.position + chase.target.velocity * time, chase.target.velocity, 2}, 60);
    if (touch.status == Status::ok) soonest = std::min(soonest, time + touch.time);
  }
  return soonest;
}

TEST(DefaultLaw, DoesNotOrbitATargetInsideItsTurningCircle) {
  EXPECT_LT(chase_of({0, 40, 0}).fly(15), 5);
  EXPECT_EQ(chase_of({0, 40, 0}, {}, HomingLaw::pursuit).fly(15), never);
}

TEST(DefaultLaw, HitsAStillTargetWhereverItIs) {
  for_all(150, [](Draws& draws) {
    Chase chase = chase_of(draws.vector(3, 150, draws.chance(0.5)));
    chase.target.radius = draws.between(0.2, 3);
    EXPECT_LT(chase.fly(10), 6) << chase.target.position;
  });
}

TEST(DefaultLaw, IsAsQuickAsTheBestTurnThenStraightFlight) {
  std::vector<double> ratios;
  for_all(25, [&](Draws& draws) {
    Chase chase = draw_chase(draws, true);
    const double best = soonest_by_search(chase);
    ratios.push_back(chase.fly(60) / best);
  });
  std::sort(ratios.begin(), ratios.end());
  EXPECT_LT(ratios[ratios.size() * 9 / 10], 1.02);
}

TEST(DefaultLaw, LeadsATargetInFullThatSetsOffJustAfterTheLaunch) {
  const Chaser chaser{.heading = {1, 0, 0}, .speed = 100, .turn_rate = 1};
  HomingTarget target{.position = {400, 0, 0}};
  HomingMemory memory;
  Steer steer = home(chaser, target, memory, 0.02);
  target.velocity = {0, 60, 0};
  for (int tick = 0; tick < 5; ++tick) steer = home(chaser, target, memory, 0.02);
  // The collision triangle is 300, 400 and 500.
  EXPECT_NEAR(steer.aim_point.y, 300, 15);
}

TEST(DefaultLaw, PredictsWhereAndWhenItHits) {
  Chase chase = chase_of({200, 200, 50}, {-20, 30, 10});
  const Steer first = home(chase.chaser, chase.target, chase.memory, 0);
  EXPECT_NEAR(chase.fly(15), first.time_to_go, 0.05);
  EXPECT_TRUE(is_near(chase.target.position, first.aim_point, 2));
}

TEST(DefaultLaw, HitsCirclingTargetsAtAnyStepEvenOrNot) {
  for_all(30, [](Draws& draws) {
    Chase start = draw_chase(draws);
    start.target_spin =
        unit(cross(start.target.velocity, draws.direction())) * degrees(draws.between(20, 90));
    for (const double dt : {0.05, 0.005}) EXPECT_LT(Chase(start).fly(20, dt), 20) << dt;
    while (start.time < 20 && start.hit_time == never) start.step(draws.between(0.004, 0.05));
    EXPECT_LT(start.hit_time, 20);
  });
}

TEST(DefaultLaw, ExpectsAWeaveToReverse) {
  Chase chase = chase_of({900, 0, 0}, {0, 60, 0});
  Vec3 aim;
  const double hit = chase.fly(20, 0.02, [&] {
    chase.target_spin = {0, 0, std::fmod(chase.time + 0.01, 2.4) < 1.2 ? 1.4 : -1.4};
    if (chase.steer.time_to_go > 1.5) aim = chase.steer.aim_point;
  });
  EXPECT_LT(hit, 20);
  EXPECT_TRUE(is_near(aim, chase.target.position, 10));
}

TEST(DefaultLaw, SaysWhenItIsOutrun) {
  Chase chase = chase_of({100, 0, 0}, {150, 20, 0});
  chase.step(0.02);
  EXPECT_EQ(chase.steer.status, Status::unreachable);
  EXPECT_GT(chase.steer.heading.x, 0.99);
}

TEST(DefaultLaw, TakesThePartOfAHullThatItCanReach) {
  Chase chase = chase_of({40, 30, 0});
  Chase with_hull = chase;
  with_hull.target.half_axis = {0, 20, 0};
  EXPECT_LT(with_hull.fly(10), 0.5);
  EXPECT_GT(chase.fly(10), 3);
}

TEST(DefaultLaw, KeepsItsTargetInsideACone) {
  const auto widest_angle = [](double cone) {
    Chase chase = chase_of({400, 0, 0}, {0, 80, 0});
    chase.settings.cone = cone;
    double widest = 0;
    chase.fly(2, 0.02, [&] {
      widest = std::max(widest,
                        angle_between(chase.chaser.heading, chase.target.position - chase.chaser.position));
    });
    return widest;
  };
  EXPECT_GT(widest_angle(0), degrees(50));
  EXPECT_LT(widest_angle(degrees(40)), degrees(40));
}

TEST(Homing, TurnsRoundWithinItsPlaneForATargetDeadAstern) {
  Chase chase = chase_of({-300, 0, 0});
  EXPECT_LT(chase.fly(10, 0.02, [&] { ASSERT_EQ(chase.chaser.position.z, 0); }), 5.5);
  for (const HomingLaw law : {HomingLaw::automatic, HomingLaw::pursuit, HomingLaw::lead, HomingLaw::curve}) {
    Chase unity = chase_of({-300, 0, 0}, {}, law);
    unity.settings.world_up = {0, 1, 0};
    EXPECT_LT(unity.fly(10, 0.02, [&] { ASSERT_EQ(unity.chaser.position.y, 0); }), 10);
  }
}

TEST(Homing, AFlatChaserKeepsToATiltedPlane) {
  Chase chase = chase_of({50, 80, 200});
  chase.settings = {.plane_normal = {0, 1, 1}};
  chase.fly(10, 0.02, [&] { ASSERT_NEAR(dot(chase.chaser.position, chase.settings.plane_normal), 0, 1e-2); });
}

TEST(Homing, TurningShiftingOrRescalingAProblemDoesTheSameToItsAnswer) {
  for (const HomingLaw law : every_law) {
    for_all(10, [&](Draws& draws) {
      Chase plain = draw_chase(draws);
      plain.settings.law = law;
      const Quat turn = draws.attitude();
      const double scale = draws.chance(0.5) ? 1e-12 : 1e12;
      const auto moved = [&](Vec3 v) { return rotate(turn, {-v.x, v.y, v.z}) * scale; };
      const Vec3 origin = Vec3{3e9, -1e9, 2e9} * scale;
      Chase other = plain;
      other.chaser = {origin, moved(plain.chaser.heading), 100 * scale, plain.chaser.turn_rate};
      other.target = {origin + moved(plain.target.position), moved(plain.target.velocity), 2 * scale};
      plain.fly(0.6);
      other.fly(0.6);
      EXPECT_TRUE(is_near(other.chaser.position - origin, moved(plain.chaser.position), 0.05 * scale));
    });
  }
}

TEST(Homing, The2DFormAgreesWithThe3DOne) {
  Chase chase = chase_of({-40, 90, 0}, {30, 10, 0});
  HomingMemory memory;
  const Steer2D flat = home_2d({{}, 0, 100, degrees(90)}, {{-40, 90}, {30, 10}, 2}, memory, 0.02);
  chase.step(0.02);
  EXPECT_EQ(vec3(flat.heading), chase.steer.heading);
  EXPECT_EQ(flat.angular_velocity, chase.steer.angular_velocity.z);
  EXPECT_NEAR(flat.angle, flat.angular_velocity * 0.02, 1e-7);
}

TEST(Airframe, SpeedsUpFromRestAndPlansForIt) {
  Chase chase = chase_of({400, 0, 0}, {0, 30, 0});
  chase.chaser.speed = 0;
  chase.settings = {.max_speed = 100, .acceleration = 40};
  chase.fly(1);
  EXPECT_NEAR(chase.chaser.speed, 40, 1e-3);
  const double foretold = chase.time + chase.steer.time_to_go;
  EXPECT_NEAR(chase.fly(15), foretold, 0.08);
  EXPECT_NEAR(chase.chaser.speed, 100, 1e-3);
}

TEST(Airframe, SlowsToTurnInside) {
  Chase chase = chase_of({0, 60, 0});
  chase.settings = {.max_speed = 100, .acceleration = 200, .min_speed = 25, .deceleration = 200};
  EXPECT_LT(chase.fly(10, 0.02, [&] { ASSERT_GE(chase.chaser.speed, 25 - 1e-4); }),
            chase_of({0, 60, 0}).fly(10) * 0.6);
}

TEST(Airframe, KeepsToItsAngularAcceleration) {
  for_all(30, [](Draws& draws) {
    Chase chase = draw_chase(draws);
    chase.settings = {.turn_acceleration = 6, .angular_drag = 1.5};
    Vec3 spin;
    const double hit = chase.fly(25, 0.02, [&] {
      ASSERT_LE(length(chase.steer.angular_acceleration), 6.0001);
      spin = (spin + chase.steer.angular_acceleration * 0.02) / (1 + 1.5 * 0.02);
      ASSERT_TRUE(is_near(spin, chase.steer.angular_velocity, 1e-3));
    });
    EXPECT_LT(hit, 25);
  });
}

TEST(Airframe, FliesTheArcOfItsTurn) {
  for (const double dt : {0.01, 1.0}) {
    const Steer steer = steer_by({.heading = {1, 0, 0}, .speed = 10, .turn_rate = 2}, {0, 0, 50}, dt);
    EXPECT_EQ(steer.status, Status::limited);
    EXPECT_TRUE(is_near(steer.heading, {std::cos(2 * dt), std::sin(2 * dt), 0}, 1e-6));
    EXPECT_TRUE(is_near(steer.displacement, Vec3{std::sin(2 * dt), 1 - std::cos(2 * dt), 0} * 5, 1e-5));
    EXPECT_TRUE(is_near(steer.acceleration, (steer.heading - Vec3{1, 0, 0}) * (10 / dt), 1e-3));
  }
}

}  // namespace
}  // namespace skua::test
