#include "skua/aim.h"

#include <array>

#include "tests/aim/problems.h"
#include "tests/support/allocations.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

void expect_hit(const AimResult2D& result, Vec2 direction, double time) {
  EXPECT_EQ(result.status, Status::ok);
  EXPECT_TRUE(is_near(vec3(result.direction), vec3(direction), 1e-6));
  EXPECT_NEAR(result.angle, angle_of(direction), 1e-6);
  EXPECT_NEAR(result.time, time, 1e-6);
}

TEST(Aim, TakesTheEarlierOfTwoMeetingPoints) {
  expect_hit(aim_2d({}, {100}, {{-300, 0}, {110, 0}}), {-1, 0}, 1.428571);
}

TEST(Aim, IsExactAtEqualSpeeds) {
  expect_hit(aim_2d({}, {100}, {{100, 0}, {-60, 80}}), {0.6, 0.8}, 0.833333);
}

TEST(Aim, EqualSpeedsAcrossTheLineOfSightNeverMeetHoweverTheyRound) {
  EXPECT_EQ(aim_2d({}, {100}, {{100, 0}, {0, 100}}).status, Status::unreachable);
  for_all(300, [](Draws& draws) {
    const Quat turn = draws.attitude();
    const AimResult result = aim({}, {100}, {rotate(turn, {100, 0, 0}), rotate(turn, {0, 100, 0})});
    EXPECT_EQ(result.reason, MissReason::outrun);
    EXPECT_NEAR(length(result.direction), 1, 1e-12);
  });
}

TEST(Aim, ReachesAHigherTargetOnEitherArc) {
  expect_hit(aim_2d({}, {50}, {{100, 50}}, {{0, -10}}), {0.765069, 0.643949}, 2.614145);
  expect_hit(aim_2d({}, {50}, {{100, 50}}, {{0, -10}, Trajectory::high}), {0.233816, 0.972281}, 8.553727);
}

TEST(Aim, ATargetTooHighGetsTheAngleThatNeedsLeastSpeed) {
  const AimResult2D result = aim_2d({}, {50}, {{200, 50}}, {{0, -10}});
  EXPECT_EQ(result.status, Status::unreachable);
  EXPECT_EQ(result.reason, MissReason::falls_short);
  EXPECT_NEAR(result.angle, (pi / 2 + std::atan2(50, 200)) / 2, 1e-4);
  EXPECT_NEAR(aim_2d({}, {50}, {{1e6, 0}}, {{0, -10}}).angle, pi / 4, 1e-4);
}

TEST(Aim, HitsAtTheVeryEdgeOfItsReach) {
  for (const Trajectory arc : {Trajectory::low, Trajectory::high}) {
    expect_hit(aim_2d({}, {50}, {{250, 0}}, {{0, -10}, arc}), direction_at(pi / 4), std::sqrt(50));
  }
  EXPECT_EQ(aim_2d({}, {50}, {{250.000001, 0}}, {{0, -10}}).status, Status::unreachable);
}

TEST(Aim, ABeamGetsNoLead) {
  const AimTarget2D target{{300, 0}, {0, 100}};
  expect_hit(aim_2d({}, {.instant = true}, target), {1, 0}, 0);
  expect_hit(aim_2d({}, {1e300}, target), {1, 0}, 0);
  expect_hit(aim_2d({}, {1e99}, target), {1, 0}, 0);
  EXPECT_EQ(aim_2d({}, {.range = 299, .instant = true}, target).reason, MissReason::out_of_range);
  EXPECT_EQ(aim_2d({.muzzle_forward = 2}, {.range = 299, .instant = true}, target).status, Status::ok);
}

TEST(Aim, GivesTheSameBitsFromEveryBuild) {
  const double time = aim_2d({}, {60}, {{100.1, 20.3}, {-11.9, 30.7}}).time;
  EXPECT_NEAR(time, 1.823008, 1e-6);
  EXPECT_EQ(time, 0x1.d2b0a562ecb57p+0);
}

TEST(Aim, SaysWhyItCannotHit) {
  const AimTarget ahead{{100, 0, 0}};
  EXPECT_EQ(aim({}, {10}, {{100, 0, 0}, {11, 0, 0}}, {{0, 0, -0.1}}).reason, MissReason::outrun);
  EXPECT_EQ(aim({}, {.speed = 10, .drag = 0.11}, ahead).reason, MissReason::falls_short);
  EXPECT_EQ(aim({}, {.speed = 10, .range = 99}, ahead).reason, MissReason::out_of_range);
  EXPECT_EQ(aim({}, {.speed = 10, .range = 100}, ahead).reason, MissReason::none);
  EXPECT_EQ(aim({}, {.speed = 10, .lifetime = 9}, ahead).reason, MissReason::out_of_range);
  EXPECT_EQ(aim({}, {.range = 99, .acceleration = 4, .burn_time = 2}, ahead).reason,
            MissReason::out_of_range);
  EXPECT_EQ(aim({}, {.range = 101, .acceleration = 4, .burn_time = 2}, ahead).reason, MissReason::none);
  EXPECT_EQ(aim({.muzzle_forward = 101}, {10}, ahead).reason, MissReason::too_close);
  EXPECT_EQ(aim({.muzzle_side = 2}, {10}, {{1, 0, 100}}).reason, MissReason::blind_spot);
  EXPECT_EQ(aim({}, {0}, ahead).reason, MissReason::bad_input);
  EXPECT_STREQ(miss_reason_name(MissReason::falls_short), "falls_short");
}

TEST(Aim, AnOutrunShotPassesAsNearAsItCan) {
  // The miss is least where the target's speed along the shot's line equals the shot's.
  EXPECT_NEAR(aim_2d({}, {50}, {{100, 0}, {0, 100}}).angle, degrees(30), 1e-4);
  EXPECT_EQ(aim_2d({}, {50}, {{100, 0}, {60, 10}}).angle, 0);
}

TEST(Aim, FindsATargetThatCirclesManyTimesBeforeTheShotArrives) {
  const AimResult2D result = aim_2d({}, {10}, {{10000, 0}, {0, 50}, {}, 10});
  EXPECT_EQ(result.status, Status::ok);
  EXPECT_NEAR(length(result.point - Vec2{9995, 0}), 5, 1e-6);
  EXPECT_NEAR(length(result.point), 10 * result.time, 1e-6);
  EXPECT_LT(result.time, 999 + 2 * pi / 10);
}

/// Integrates both bodies step by step, sharing no formula with the library.
struct Flown {
  Vec3 shot;
  Vec3 target;
};

Flown fly(const AimProblem& problem, Vec3 direction, double time) {
  const auto& [shooter, shot, target, settings] = problem;
  const Vec3 side = unit(cross(shooter.up, direction));
  Vec3 position = shooter.position + direction * shooter.muzzle_forward + side * shooter.muzzle_side +
                  cross(direction, side) * shooter.muzzle_up;
  Vec3 velocity = shooter.velocity * shot.inherit_share + direction * shot.speed;
  constexpr int steps = 100;
  const double burn = shot.burn_time > 0 ? std::min(time, shot.burn_time) : time;
  for (const bool burning : {true, false}) {
    const Vec3 push = settings.gravity + direction * (burning ? shot.acceleration : 0);
    const double h = (burning ? burn : time - burn) / steps;
    for (int i = 0; i < steps; ++i) {
      const Vec3 second = velocity + (push - velocity * shot.drag) * (h / 2);
      const Vec3 third = velocity + (push - second * shot.drag) * (h / 2);
      const Vec3 fourth = velocity + (push - third * shot.drag) * h;
      const Vec3 mean = (velocity + (second + third) * 2 + fourth) / 6;
      position += mean * h;
      velocity += (push - mean * shot.drag) * h;
    }
  }
  Vec3 moved = target.acceleration * (time * time / 2);
  for (int i = 0; i <= 2 * steps; ++i) {
    const double weight = i % (2 * steps) == 0 ? 1 : 2 + 2 * (i % 2);
    const Quat turned = rotation(target.angular_velocity * (time * i / (2 * steps)));
    moved += rotate(turned, target.velocity) * (weight * time / (6 * steps));
  }
  return {position, target.position + moved};
}

TEST(Aim, HitsNoLaterThanAKnownHitAndLobsNoEarlier) {
  for_all(1000, [](Draws& draws) {
    AimProblem problem = draw_aim_problem(draws);
    const double known = draws.between(0.5, 6);
    const Flown flown = fly(problem, unit(draws.direction(true) + draws.direction() * 0.5), known);
    problem.target.position += flown.shot - flown.target;
    const AimResult result = solve(problem);
    // The known hit may start inside the muzzle's sweep, and an earlier one may lie overhead.
    if (result.reason == MissReason::too_close || result.reason == MissReason::blind_spot) return;
    ASSERT_EQ(result.status, Status::ok) << miss_reason_name(result.reason);
    const bool lob = problem.settings.trajectory == Trajectory::high && !(problem.settings.gravity == Vec3{});
    if (!lob) {
      EXPECT_LE(result.time, known * 1.0001);
    } else if (problem.shot.acceleration == 0 && problem.target.acceleration == Vec3{} &&
               problem.shot.drag == 0) {
      EXPECT_GE(result.time, known * 0.9999);
    }
    if (result.time > 10) return;  // Too long for the integrator's hundred steps.
    const Flown hit = fly(problem, result.direction, result.time);
    EXPECT_TRUE(is_near(hit.shot, hit.target, 1e-3));
    EXPECT_TRUE(is_near(result.point, hit.target, 1e-3));
    Vec3 end;
    preview_shot(problem.shooter, problem.shot, result.direction, result.time, &end, 1, problem.settings);
    EXPECT_TRUE(is_near(end, result.point, 1e-8));
  });
}

TEST(Aim, TurningShiftingAndRescalingAProblemDoesTheSameToItsAnswer) {
  for_all(1000, [](Draws& draws) {
    AimProblem problem = draw_aim_problem(draws);
    const AimResult plain = solve(problem);
    EXPECT_NE(plain.reason, MissReason::unresolved);
    const Quat turn = draws.attitude();
    const double size = std::pow(10, draws.between(-30, 30));
    const double slowness = std::pow(10, draws.between(-10, 10));
    const Vec3 shift = draws.vector(0, 1e6) * size;
    const double speed = size / slowness;
    auto& [shooter, shot, target, settings] = problem;
    shooter = {rotate(turn, shooter.position) * size + shift,
               rotate(turn, shooter.velocity) * speed,
               shooter.muzzle_forward * size,
               shooter.muzzle_side * size,
               shooter.muzzle_up * size,
               rotate(turn, shooter.up)};
    shot = {shot.speed * speed,
            0,
            0,
            shot.inherit_share,
            shot.drag / slowness,
            shot.acceleration * speed / slowness,
            shot.burn_time * slowness};
    target = {rotate(turn, target.position) * size + shift, rotate(turn, target.velocity) * speed,
              rotate(turn, target.acceleration) * (speed / slowness),
              rotate(turn, target.angular_velocity) / slowness};
    settings.gravity = rotate(turn, settings.gravity) * (speed / slowness);
    const AimResult moved = solve(problem);
    EXPECT_EQ(moved.reason, plain.reason);
    EXPECT_TRUE(
        is_near(moved.direction, rotate(turn, plain.direction), plain.status == Status::ok ? 1e-7 : 1e-3));
  });
}

TEST(Aim, APreviewEndsWithTheShot) {
  std::array<Vec2, 3> points;
  EXPECT_EQ(
      preview_shot_2d({{1, 0}}, {.speed = 10, .range = 20}, {2, 0}, 5, points.data(), 3, {{0, -2}}).status,
      Status::limited);
  EXPECT_EQ(points, (std::array<Vec2, 3>{{{1, 0}, {11, -1}, {21, -4}}}));
  EXPECT_EQ(preview_shot_2d({}, {.range = 8, .instant = true}, {0, 1}, 0, points.data(), 3).status,
            Status::ok);
  EXPECT_EQ(points[1], (Vec2{0, 4}));
  EXPECT_EQ(preview_shot_2d({}, {10}, {1, 0}, 1, nullptr, 3).status, Status::invalid);
}

TEST(Aim, HostileInputGivesAFiniteUnitDirectionWithoutAllocating) {
  GunnerMemory memory;
  for_all(5000, [&](Draws& draws) {
    AimProblem problem = draw_aim_problem(draws);
    auto& [shooter, shot, target, settings] = problem;
    GunnerSettings gunner{1, 0.2, 0.5, 0.8, 0.01, 0.5, 0.1};
    double dt = 0.02;
    const std::array numbers{&shooter.muzzle_forward,
                             &shooter.muzzle_side,
                             &shooter.muzzle_up,
                             &shot.speed,
                             &shot.range,
                             &shot.lifetime,
                             &shot.drag,
                             &shot.acceleration,
                             &shot.burn_time,
                             &gunner.reaction_delay,
                             &gunner.lead_share,
                             &gunner.error_angle,
                             &gunner.error_time,
                             &gunner.weave,
                             &gunner.weave_period,
                             &dt};
    const std::array vectors{&shooter.position,        &shooter.velocity, &shooter.up,
                             &target.position,         &target.velocity,  &target.acceleration,
                             &target.angular_velocity, &settings.gravity};
    for (double* number : numbers) *number = draws.hostile(*number);
    for (Vec3* vector : vectors) *vector = draws.hostile(*vector);
    std::array<AimResult, 2> results;
    Vec3 end;
    EXPECT_EQ(allocations_during([&] {
                results = {solve(problem), aim_gunner(problem.shooter, problem.shot, problem.target, memory,
                                                      dt, gunner, problem.settings)};
                preview_shot(problem.shooter, problem.shot, {1, 2, 3}, dt, &end, 1, problem.settings);
              }),
              0U);
    EXPECT_TRUE(is_finite(end));
    for (const AimResult& result : results) {
      EXPECT_NEAR(length(result.direction), 1, 1e-12);
      EXPECT_TRUE(is_finite(result.point) && is_finite(result.muzzle) && is_finite(result.velocity));
      EXPECT_TRUE(std::isfinite(result.time) && result.time >= 0);
    }
  });
}

}  // namespace
}  // namespace skua::test
