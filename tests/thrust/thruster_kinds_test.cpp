// Gimballed, spooling and pulsed thrusters, and what a ship can do.
#include "src/envelope/fit.h"
#include "tests/support/expect.h"
#include "tests/support/linear_program.h"
#include "tests/support/ships.h"

namespace skua::test {
namespace {

TEST(Gimbal, ASwivellingEngineTurnsTheShipBothWays) {
  const Thruster2D engine{.position = {-2, 0}, .direction = {1, 0}, .max = 10, .gimbal = degrees(36.87)};
  const Layout2D layout{&engine, 1};
  std::vector<double> scratch(static_cast<std::size_t>(thrust_scratch_count_2d(layout)));
  AllocationMemory memory;
  Firing2D firing;
  const auto ask = [&](Vec2 force, double torque) {
    return allocate_2d(layout, force, torque, &firing, 1, scratch.data(),
                       static_cast<int32_t>(scratch.size()), memory, 0, {.mode = AllocationMode::scaled});
  };
  for (const double side : {-1.0, 1.0}) {
    EXPECT_EQ(ask({8, -6 * side}, 12 * side).status, Status::ok);
    EXPECT_TRUE(is_near(vec3(firing.force), {8, -6 * side, 0}, 1e-5));
  }
  EXPECT_NEAR(ask({16, 0}, 0).scale, 0.625, 1e-9);
  EXPECT_EQ(ask({6, -8}, 16).status, Status::unreachable);
}

// The request is the sum of random forces that the gimbals can give, so it is always possible.
TEST(Gimbal, ConesAndHingesAreWithinOnePercentOfTheBest) {
  for_all(200, [](Draws& draws) {
    std::vector<Thruster> thrusters = draw_thrusters(draws, 1 + draws.below(8), false, false);
    Wrench request;
    double fuel = 0;
    for (Thruster& thruster : thrusters) {
      thruster.min = 0;
      thruster.gimbal = draws.between(0.02, pi / 2);
      const Vec3 axis = unit(across(draws.direction(), thruster.direction));
      if (draws.chance(0.4)) thruster.hinge = axis;
      const Vec3 force =
          rotate(rotation(axis * (thruster.gimbal * draws.between(-0.99, 0.99))), thruster.direction) *
          thruster.max;
      request = {request.force + force, request.torque + cross(thruster.position, force)};
      fuel += thruster.max;
    }
    BuiltShip ship(thrusters);
    const Allocation result = ship.ask(request, {.mode = AllocationMode::scaled});
    EXPECT_GE(result.scale, 0.99);
    EXPECT_LE(result.fuel, fuel * 1.01);
    EXPECT_TRUE(is_near(result.torque, request.torque * result.scale, 1e-7 * fuel));
    for (std::size_t i = 0; i < thrusters.size(); ++i) {
      EXPECT_LE(angle_between(ship.firings[i].force, thrusters[i].direction), thrusters[i].gimbal + 1e-9);
      EXPECT_LE(length(ship.firings[i].force), thrusters[i].max * (1 + 1e-12));
      EXPECT_NEAR(dot(ship.firings[i].force, thrusters[i].hinge), 0, 1e-9 * fuel);
    }
  });
}

TEST(Spool, ASlowEngineGivesNoTorqueWhileItSpoolsUpOrDown) {
  for (const double gimbal : {0.0, 0.05}) {
    BuiltShip ship(
        {{.position = {-2, 1, 0}, .direction = {1, 0, 0}, .max = 10, .gimbal = gimbal, .spool_time = 2},
         {{-2, -1, 0}, {1, 0, 0}, 10}});
    double last = 0;
    for (int tick = 0; tick < 60; ++tick) {
      const Allocation result = ship.ask({{tick < 30 ? 20.0 : 0.0, 0, 0}, {}}, {}, 0.1);
      EXPECT_LE(std::fabs(ship.firings[0].throttle - last), 0.05 + 1e-9);
      EXPECT_TRUE(is_near(result.torque, {}, gimbal > 0 ? 0.05 : 1e-5));
      last = ship.firings[0].throttle;
      EXPECT_TRUE(tick != 29 || result.status == Status::ok);
    }
    EXPECT_NEAR(last, 0, 1e-9);
  }
}

TEST(Pulse, ImpulseStaysWithinATickOfWhatWasAsked) {
  BuiltShip ship({{.direction = {1, 0, 0}, .max = 10, .min = -0.5, .on_off = true}});
  double owed = 0;
  for (int tick = 0; tick < 500; ++tick) {
    const double wanted = 2 + 6 * sin(tick * 0.03);
    ship.ask({{wanted, 0, 0}, {}}, {}, 0.02);
    const double throttle = ship.firings[0].throttle;
    EXPECT_TRUE(throttle == 0 || throttle == 1 || throttle == -0.5);
    owed += wanted - ship.firings[0].force.x;
    EXPECT_LE(std::fabs(owed), 5 + 1e-6);
  }
}

TEST(Limits, EachMotionMatchesGlpk) {
  for_all(40, [](Draws& draws) {
    BuiltShip ship(draw_thrusters(draws, 2 + draws.below(20), true, false));
    const ShipLimits limits = ship.limits();
    ThrustProgram reference(ship.layout());
    bool lacks = false;
    for (int motion = 0; motion < 12; ++motion) {
      const double size = motion % 2 == 0 ? 1e4 : -1e4;
      const int axis = motion / 2 % 3;
      const Vec3 way{axis == 0 ? size : 0, axis == 1 ? size : 0, axis == 2 ? size : 0};
      const double most =
          1e4 * (motion < 6 ? reference.largest_share(way, {}) : reference.largest_share({}, way));
      EXPECT_NEAR(limits.motions[motion], most, 1e-3);
      EXPECT_EQ(limits.motions[motion] == 0, most < 1e-6);
      lacks = lacks || most < 1e-6;
    }
    EXPECT_EQ(limits.status, lacks ? Status::limited : Status::ok);
  });
}

TEST(Limits, TheEnvelopeHoldsOnlyWhatTheShipCanGive) {
  for_all(15, [](Draws& draws) {
    BuiltShip ship(draw_thrusters(draws, 40, false, false));
    const ShipLimits limits = ship.limits();
    for (int i = 0; i < 10; ++i) {
      const Vec3 far = draws.direction() * 1e6;
      EXPECT_GE(ship.most({fit_to_envelope(limits.force, far), {}}), 1 - 1e-5);
      EXPECT_GE(ship.most({{}, fit_to_envelope(limits.torque, far)}), 1 - 1e-5);
    }
  });
}

TEST(Limits, TheStrongestBurnMayBeOffAxis) {
  BuiltShip ship({{{}, {1, 0, 0}, 3}, {{}, {0, 1, 0}, 4}, {{}, {0, 0, -1}, 0.001}});
  EXPECT_TRUE(is_near(ship.limits().strongest, {3, 4, 0}, 0.01));
}

}  // namespace
}  // namespace skua::test
