#include <algorithm>

#include "tests/support/allocations.h"
#include "tests/support/expect.h"
#include "tests/support/linear_program.h"
#include "tests/support/ships.h"

namespace skua::test {
namespace {

constexpr AllocationSettings scaled{.mode = AllocationMode::scaled};
constexpr AllocationSettings nearest{.mode = AllocationMode::nearest, .lever = 2};

BuiltShip any_ship(Draws& draws) {
  const int count = std::array{1, 2, 4, 6, 8, 12, 16, 32, 128}[static_cast<std::size_t>(draws.below(9))];
  const bool on_grid = draws.chance(0.6);
  const bool flat = draws.chance(0.3);
  return BuiltShip(draw_thrusters(draws, count, on_grid, flat));
}

Wrench any_request(Draws& draws, const BuiltShip& ship) {
  if (draws.chance(0.7)) return draw_wrench(draws, ship.thrusters, draws.chance(0.5) ? 1 : 4);
  const Vec3 way{draws.between(1, 200), 0, 0};
  return draws.chance(0.5) ? Wrench{way, {}} : Wrench{{}, {0, 0, way.x}};
}

double size_of(const Wrench& wrench) { return length(wrench.force) + length(wrench.torque); }

TEST(Allocate, ASidewaysPushDoesNotTurnALopsidedShip) {
  BuiltShip ship({{{1, 0, 0}, {0, 1, 0}, 10}, {{-3, 0, 0}, {0, 1, 0}, 10}});
  for (const AllocationSettings& settings : {scaled, AllocationSettings{}}) {
    const Allocation result = ship.ask({{0, 20, 0}, {}}, settings);
    EXPECT_EQ(result.status, Status::limited);
    EXPECT_NEAR(ship.firings[0].throttle, 1, 1e-12);
    EXPECT_NEAR(ship.firings[1].throttle, 1.0 / 3, 1e-12);
    EXPECT_NEAR(result.scale, 2.0 / 3, 1e-12);
    EXPECT_TRUE(is_near(result.torque, {}, 1e-10));
  }
}

TEST(Allocate, ScaledMatchesGlpkInShareAndFuel) {
  for_all(300, [](Draws& draws) {
    BuiltShip ship = any_ship(draws);
    for (Thruster& thruster : ship.thrusters) thruster.cost = draws.chance(0.3) ? draws.between(0.2, 5) : 1;
    const Wrench request = any_request(draws, ship);
    const Allocation result = ship.ask(request, scaled);
    ThrustProgram reference(ship.layout());
    const double share = reference.largest_share(request.force, request.torque);
    EXPECT_NEAR(result.scale, share, 1e-5);
    EXPECT_TRUE(is_near(result.force, request.force * result.scale, 1e-9 * size_of(request)));
    EXPECT_TRUE(is_near(result.torque, request.torque * result.scale, 1e-9 * size_of(request)));
    EXPECT_LE(result.fuel, reference.least_fuel(request.force, request.torque, share) * 1.0005 + 1e-6);
  });
}

// At the least error, no throttle that is free to move can reduce it.
// Such a ship has duals that no thruster limits, which a warm start must not let run away.
TEST(Allocate, AShipThatSpansFewerThanSixRowsMatchesGlpkThroughAFlight) {
  for_all(600, [](Draws& draws) {
    BuiltShip ship(draw_thrusters(draws, 4 + draws.below(4), true, false));
    ThrustProgram reference(ship.layout());
    Wrench request = draw_wrench(draws, ship.thrusters, 1);
    for (int tick = 0; tick < 20; ++tick) {
      const Wrench goal = draw_wrench(draws, ship.thrusters, draws.between(0.2, 3));
      const double share = draws.chance(0.2) ? 1 : 0.05;
      request.force += (goal.force - request.force) * share;
      request.torque += (goal.torque - request.torque) * share;
      ASSERT_NEAR(ship.ask(request, scaled).scale, reference.largest_share(request.force, request.torque),
                  1e-4);
    }
  });
}

TEST(Allocate, NearestMeetsTheOptimalityConditions) {
  for_all(300, [](Draws& draws) {
    BuiltShip ship = any_ship(draws);
    const Wrench request = any_request(draws, ship);
    const Allocation result = ship.ask(request, nearest);
    for (std::size_t i = 0; i < ship.thrusters.size(); ++i) {
      const Thruster& thruster = ship.thrusters[i];
      const double gradient =
          dot(thruster.direction, request.force - result.force) +
          dot(cross(thruster.position, thruster.direction), request.torque - result.torque) / 4;
      const double throttle = ship.firings[i].throttle;
      const bool can_move = gradient > 0 ? throttle < 1 - 1e-9 : throttle > thruster.min + 1e-9;
      EXPECT_LE(can_move ? std::fabs(gradient) : 0, 1e-6 * size_of(request));
    }
  });
}

TEST(Allocate, TheDefaultGivesAsMuchTorqueAsAnyForceAllows) {
  for_all(200, [](Draws& draws) {
    BuiltShip ship = any_ship(draws);
    const Wrench request = draw_wrench(draws, ship.thrusters, draws.between(0.5, 4));
    ThrustProgram reference(ship.layout());
    for (int row = 0; row < 3; ++row) reference.ignore(row);
    const double share = reference.largest_share({}, request.torque);
    EXPECT_TRUE(is_near(ship.ask(request).torque, request.torque * share, 1e-4 * size_of(request)));
  });
}

TEST(Allocate, ByDefaultAShipWithNoSideThrustStillGoesForward) {
  BuiltShip ship({{{-2, 1, 0}, {1, 0, 0}, 10}, {{-2, -2, 0}, {1, 0, 0}, 10}});
  EXPECT_EQ(ship.ask({{30, 1, 0}, {}}, scaled).status, Status::unreachable);
  const Allocation result = ship.ask({{30, 1, 0}, {}});
  EXPECT_EQ(result.status, Status::limited);
  EXPECT_TRUE(is_near(result.force, {15, 0, 0}, 1e-4));
  EXPECT_TRUE(is_near(result.torque, {}, 1e-5));
}

TEST(Allocate, AnEngineThatIsOffCentreOnlyByFloatRoundingFires) {
  BuiltShip ship({{{-1.8F, -2.4F, 0}, {0.6F, 0.8F, 0}, 10}});
  EXPECT_NEAR(ship.ask({{3, 4, 0}, {}}).scale, 1, 1e-4);
  EXPECT_NEAR(ship.ask({{3, 4, 0}, {}}, scaled).scale, 1, 1e-4);
}

TEST(Allocate, IgnoredAxesAreFree) {
  BuiltShip ship({{{0, 1, 0}, {1, 0, 0}, 10}});
  EXPECT_EQ(ship.ask({{5, 0, 0}, {}}, scaled).scale, 0);
  EXPECT_EQ(ship.ask({{5, 0, 0}, {}}, {.mode = AllocationMode::scaled, .ignore_torque = {false, false, true}})
                .status,
            Status::ok);
  EXPECT_NEAR(ship.firings[0].throttle, 0.5, 1e-12);
}

TEST(Allocate, SharingChoosesBetweenLeastFuelAndEvenThrottles) {
  BuiltShip ship({{{}, {1, 0, 0}, 10}, {.direction = {1, 0, 0}, .max = 30, .cost = 2}});
  ship.ask({{5, 0, 0}, {}});
  EXPECT_NEAR(ship.firings[0].throttle, 0.5, 1e-9);
  EXPECT_EQ(ship.firings[1].throttle, 0);
  ship.ask({{5, 0, 0}, {}}, {.sharing = Sharing::even});
  EXPECT_NEAR(ship.firings[0].throttle, 0.2, 1e-9);
  EXPECT_NEAR(ship.firings[1].throttle, 0.1, 1e-9);
}

TEST(Allocate, WarmAndColdStartsAgreeThroughDamageAndAMovingCentre) {
  for_all(150, [](Draws& draws) {
    BuiltShip ship = any_ship(draws);
    const AllocationSettings settings{.mode = draws.chance(0.5) ? AllocationMode::scaled
                                                                : AllocationMode::nearest};
    for (int tick = 0; tick < 4; ++tick) {
      const Wrench request = any_request(draws, ship);
      if (tick == 2) ship.thrusters[0].health = draws.chance(0.5) ? 0 : 0.4;
      if (tick == 3) ship.centre = {0.25, -0.5, 0};
      BuiltShip cold = ship;
      cold.memory = {};
      ship.ask(request, settings);
      cold.ask(request, settings);
      for (std::size_t i = 0; i < ship.firings.size(); ++i) {
        EXPECT_NEAR(ship.firings[i].throttle, cold.firings[i].throttle, 2e-4);
      }
    }
  });
}

TEST(Allocate, AMirroredShipFiresSymmetrically) {
  for_all(100, [](Draws& draws) {
    std::vector<Thruster> thrusters = draw_thrusters(draws, 12, true, false);
    for (std::size_t i = 0; i < 12; ++i) {
      Thruster twin = thrusters[i];
      twin.position.y *= -1;
      twin.direction.y *= -1;
      thrusters.push_back(twin);
    }
    BuiltShip ship(thrusters);
    ship.ask({{draws.between(-300, 300), 0, 0}, {}});
    for (std::size_t i = 0; i < 12; ++i)
      EXPECT_NEAR(ship.firings[i].throttle, ship.firings[i + 12].throttle, 1e-5);
  });
}

TEST(Allocate, UnitsAndAxesDoNotMatter) {
  for_all(100, [](Draws& draws) {
    BuiltShip ship = any_ship(draws);
    const Wrench request = any_request(draws, ship);
    const Quat turn = draws.attitude();
    BuiltShip other = ship;
    other.centre = {5000, 0, 0};
    for (Thruster& thruster : other.thrusters) {
      thruster.position = other.centre + rotate(turn, thruster.position) * 1e3;
      thruster.direction = rotate(turn, thruster.direction);
      thruster.max *= 1e9;
    }
    ship.ask(request, scaled);
    other.ask({rotate(turn, request.force) * 1e9, rotate(turn, request.torque) * 1e12}, scaled);
    for (std::size_t i = 0; i < ship.firings.size(); ++i) {
      EXPECT_NEAR(ship.firings[i].throttle, other.firings[i].throttle, 2e-4);
    }
  });
}

TEST(Allocate, ANewtonJetBalancesAGiganewtonEngine) {
  BuiltShip ship({{{-1, 1e-3, 0}, {1, 0, 0}, 1e9}, {{1, 0, 0}, {0, 1, 0}, 1}, {{-1, 0, 0}, {0, -1, 0}, 1}});
  EXPECT_TRUE(is_near(ship.ask({{1e4, 0, 0}, {}}, scaled).force, {2000, 0, 0}, 1e-5));
}

TEST(Allocate, ARequestThatDecaysToNothingStaysCheap) {
  for_all(20, [](Draws& draws) {
    BuiltShip ship(draw_thrusters(draws, 20, false, false));
    for (int halvings = 0; halvings < 120; halvings += 3) {
      const Wrench request = draw_wrench(draws, ship.thrusters, std::ldexp(1, -halvings));
      EXPECT_LT(ship.ask(request).rounds, 100);
    }
  });
}

TEST(Allocate, HostileInputGivesFiniteAnswersWithoutAllocating) {
  for_all(1500, [](Draws& draws) {
    std::vector<Thruster> thrusters = draw_thrusters(draws, draws.below(4), false, false);
    for (Thruster& t : thrusters) {
      t.position = draws.hostile(t.position);
      t.direction = draws.hostile(t.direction);
      for (double* field : {&t.max, &t.health, &t.cost, &t.gimbal, &t.spool_time})
        *field = draws.hostile(*field);
    }
    BuiltShip ship(thrusters);
    for (uint64_t& word : ship.memory.opaque) word = draws.chance(0.5) ? 0 : UINT64_MAX;
    for (Firing& firing : ship.firings) firing.throttle = firing.owed = draws.hostile(0.5);
    const Wrench request{draws.hostile(draws.vector(0, 9)), draws.hostile(draws.vector(0, 9))};
    const AllocationSettings settings{.mode = AllocationMode{draws.below(6)}, .lever = draws.hostile(0)};
    const double dt = draws.hostile(0.02);
    Allocation result;
    ShipLimits limits;
    EXPECT_EQ(allocations_during([&] {
                result = ship.ask(request, settings, dt);
                limits = ship.limits();
              }),
              0U);
    EXPECT_TRUE(is_finite(result.force) && is_finite(result.torque) &&
                std::isfinite(result.scale + result.fuel));
    EXPECT_TRUE(is_finite(limits.strongest) && is_finite(limits.torque.positive) &&
                is_finite(limits.force.negative));
    for (const Firing& firing : ship.firings)
      EXPECT_TRUE(std::fabs(firing.throttle) <= 1 && is_finite(firing.force));
  });
}

TEST(Allocate, TooLittleScratchIsInvalidAndTurnsEverythingOff) {
  BuiltShip ship({{{}, {1, 0, 0}, 10}});
  ASSERT_EQ(ship.ask({{5, 0, 0}, {}}).status, Status::ok);
  ship.scratch.pop_back();
  EXPECT_EQ(ship.ask({{5, 0, 0}, {}}).status, Status::invalid);
  EXPECT_EQ(ship.firings[0].throttle, 0);
}

TEST(Allocate, DotFollowsItsFormulaAndSpinsALopsidedShip) {
  BuiltShip ship({{{1, 0, 0}, {0, 1, 0}, 10}, {{-3, 0, 0}, {0, 1, 0}, 10}, {{-1, 0, 0}, {1, 0, 0}, 5}});
  EXPECT_EQ(ship.ask({{0, 1, 0}, {}}, {.mode = AllocationMode::dot}).torque.z, -20);
  ship.ask({{0.25, 0.5, 0}, {0, 0, 0.25}}, {.mode = AllocationMode::dot});
  EXPECT_EQ(ship.firings[0].throttle, 0.75);
  EXPECT_EQ(ship.firings[1].throttle, 0.25);
  EXPECT_EQ(ship.firings[2].throttle, 0.25);
}

TEST(Allocate, PinvEndsInEachOfItsThreeWays) {
  constexpr AllocationSettings pinv{.mode = AllocationMode::pinv};
  BuiltShip ship({{{1, 0, 0}, {0, 1, 0}, 10}, {{-3, 0, 0}, {0, 1, 0}, 10}});
  EXPECT_EQ(ship.ask({{0, 8, 0}, {}}, pinv).ending, PinvEnding::converged);
  EXPECT_NEAR(ship.firings[0].throttle, 0.6, 1e-9);
  EXPECT_EQ(ship.ask({{0, 20, 0}, {}}, pinv).ending, PinvEnding::unchanging);
  BuiltShip slow({{{}, {1, 0, 0}, 1}, {{}, {-1, 0, 0}, 30}});
  EXPECT_EQ(slow.ask({{0.5, 0, 0}, {}}, pinv).ending, PinvEnding::unconverged);
}

}  // namespace
}  // namespace skua::test
