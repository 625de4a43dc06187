// Stepped physics, quadratic drag and fixed barrels, against a shot flown as an engine would fly it.
#include <algorithm>
#include <array>

#include "tests/aim/problems.h"
#include "tests/support/expect.h"
#include "tests/support/replies.h"

namespace skua::test {
namespace {

/// Where the shot is at the result's time. Smooth motion is taken as very short ticks.
Vec3 flown(const AimProblem& problem, const AimResult& result) {
  const auto& [shooter, shot, target, settings] = problem;
  const double dt = settings.step > 0 ? settings.step : result.time / 100000;
  Vec3 position = result.muzzle;
  Vec3 velocity = result.velocity;
  for (int tick = 0; tick * dt < result.time; ++tick) {
    const double burn = shot.burn_time > 0 ? std::clamp(shot.burn_time - tick * dt, 0.0, dt) : dt;
    velocity += settings.gravity * dt + result.direction * (shot.acceleration * burn);
    velocity = velocity * (1 - (shot.drag + settings.quadratic_drag * length(velocity)) * dt);
    position += velocity * std::min(dt, result.time - tick * dt);
  }
  return position;
}

TEST(Shooting, AllowsForTheEnginesTick) {
  const AimResult2D lob =
      aim_2d({}, {.speed = 45, .drag = 0.3}, {{80, 0}}, {.gravity = {0, -9.81}, .step = 0.02});
  EXPECT_EQ(lob.status, Status::ok);
  EXPECT_NEAR(lob.angle, degrees(20.765), degrees(0.001));
}

TEST(Shooting, AllowsForQuadraticDrag) {
  const AimResult2D shell = aim_2d({}, {300}, {{1500, 0}}, {.gravity = {0, -9.81}, .quadratic_drag = 0.0006});
  EXPECT_EQ(shell.status, Status::ok);
  EXPECT_NEAR(shell.angle, degrees(9.628), degrees(0.001));
  // With no gravity, x = ln(1 + q v t) / q.
  EXPECT_NEAR(aim_2d({}, {300}, {{1500, 0}}, {.quadratic_drag = 0.002}).time, (std::exp(3) - 1) / 0.6, 1e-3);
}

TEST(Shooting, FindsBothArcsRightUpToTheLimitOfRange) {
  AimProblem problem{.shot = {300},
                     .settings = {.gravity = {0, 0, -10}, .step = 0.02, .quadratic_drag = 0.002}};
  double furthest = 0;
  for (int angle = 20; angle < 45; ++angle) {
    Vec2 position;
    for (Vec2 velocity = direction_at(degrees(angle)) * 300; position.y >= 0; position += velocity * 0.02) {
      furthest = std::max(furthest, position.x);
      velocity.y -= 10 * 0.02;
      velocity = velocity * (1 - 0.002 * length(velocity) * 0.02);
    }
  }
  for (const double share : {0.1, 0.5, 0.9, 0.999}) {
    problem.target.position = {furthest * share, 0, 0};
    double last_climb = 0;
    for (const Trajectory trajectory : {Trajectory::low, Trajectory::high}) {
      problem.settings.trajectory = trajectory;
      const AimResult result = solve(problem);
      ASSERT_EQ(result.status, Status::ok) << share;
      EXPECT_TRUE(is_near(flown(problem, result), problem.target.position, 1e-3));
      EXPECT_GT(result.direction.z, last_climb);
      last_climb = result.direction.z;
    }
  }
  problem.target.position = {furthest * 1.01, 0, 0};
  EXPECT_EQ(solve(problem).reason, MissReason::falls_short);
}

TEST(Shooting, EveryHitIsRealAndItsPreviewEndsThere) {
  int hits = 0;
  int unresolved = 0;
  for_all(200, [&](Draws& draws) {
    AimProblem problem = draw_aim_problem(draws);
    problem.settings.step = draws.chance(0.8) ? draws.between(0.01, 0.1) : 0;
    problem.settings.quadratic_drag = draws.chance(0.6) ? draws.between(0, 0.003) : 0;
    const AimResult result = solve(problem);
    unresolved += result.reason == MissReason::unresolved ? 1 : 0;
    if (result.status != Status::ok || result.time > 60) return;
    ++hits;
    const double tolerance = problem.settings.step > 0 ? 0.01 : 0.5;
    EXPECT_TRUE(is_near(flown(problem, result), result.point, tolerance));
    std::array<Vec3, 5> path;
    preview_shot(problem.shooter, problem.shot, result.direction, result.time, path.data(), 5,
                 problem.settings);
    EXPECT_TRUE(is_near(path.back(), result.point, tolerance));
  });
  EXPECT_GT(hits, 40);
  EXPECT_LE(unresolved, 4);
}

TEST(Shooting, AgreesWithTheClosedFormWhenTheDragIsNegligible) {
  for_all(200, [](Draws& draws) {
    AimProblem problem = draw_aim_problem(draws);
    problem.target.angular_velocity = {};
    problem.settings.trajectory = Trajectory::low;
    const AimResult exact = solve(problem);
    if (exact.status != Status::ok || exact.time > 30) return;
    problem.settings.quadratic_drag = 1e-14;
    const AimResult result = solve(problem);
    EXPECT_EQ(result.status, Status::ok);
    EXPECT_NEAR(result.time, exact.time, 1e-3);
  });
}

TEST(Charge, GivesTheSpeedForAFixedBarrel) {
  const AimSettings2D world{.gravity = {0, -10}};
  const AimResult2D lob = aim_charge_2d({}, {}, {{-200, 20}}, degrees(60), world);
  EXPECT_EQ(lob.status, Status::ok);
  EXPECT_NEAR(length(lob.velocity), 49.507, 1e-3);
  EXPECT_NEAR(lob.angle, degrees(120), 1e-12);

  // A muzzle 2 to the left of the barrel's line is at (-sqrt 3, 1), and v² = g x² / (2 cos² e (x tan e - y)).
  const double x = 200 + std::sqrt(3);
  EXPECT_NEAR(length(aim_charge_2d({.muzzle_side = 2}, {}, {{200, 20}}, degrees(60), world).velocity),
              std::sqrt(20 * x * x / (x * std::sqrt(3) - 19)), 1e-6);

  const AimResult2D weak = aim_charge_2d({}, {40}, {{200, 20}}, degrees(60), world);
  EXPECT_EQ(weak.reason, MissReason::falls_short);
  EXPECT_NEAR(length(weak.velocity), 40, 1e-9);
  EXPECT_EQ(aim_charge_2d({}, {}, {{20, 200}}, degrees(60), world).reason, MissReason::falls_short);
  EXPECT_EQ(aim_charge_2d({}, {}, {{200, 20}}, degrees(60), {}).status, Status::invalid);
}

TEST(Charge, HitsMovingTargetsThroughDragAndTicks) {
  for_all(100, [](Draws& draws) {
    const Vec2 place = direction_at(draws.between(-pi, pi)) * draws.between(150, 500);
    const AimProblem problem{
        {{}, draws.vector(0, 5), draws.between(0, 3), draws.between(-2, 2), draws.between(-2, 2)},
        {.drag = draws.between(0, 0.1)},
        {{place.x, place.y, draws.between(-40, 40)}, vec3(vec2(draws.vector(0, 10)))},
        {.gravity = {0, 0, -10}, .step = 0.02, .quadratic_drag = draws.between(0, 0.002)}};
    const double elevation = degrees(draws.between(30, 70));
    const AimResult result =
        aim_charge(problem.shooter, problem.shot, problem.target, elevation, problem.settings);
    ASSERT_EQ(result.status, Status::ok);
    EXPECT_NEAR(result.direction.z, std::sin(elevation), 1e-12);
    EXPECT_TRUE(is_near(flown(problem, result),
                        problem.target.position + problem.target.velocity * result.time, 0.01));
  });
}

TEST(Charge, IsAskedForByAnElevation) {
  const io::Value reply = tools::solve(R"({"op": "aim", "elevation": 60, "gravity": [0, -10], "preview": 2,
      "step": 0.02, "quadratic_drag": 0.001, "target": {"position": [200, 20]}})");
  EXPECT_GT(length(as_vec3(item_of(reply, "velocity"))), 51);
  EXPECT_TRUE(is_near(as_vec3(item_of(reply, "path").items.at(1)), {200, 20, 0}, 1e-4));
}

}  // namespace
}  // namespace skua::test
