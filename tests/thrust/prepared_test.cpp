#include "tests/support/expect.h"
#include "tests/support/ships.h"

namespace skua::test {
namespace {

BuiltShip ship_of_mixed_thrusters(Draws& draws) {
  std::vector<Thruster> thrusters = draw_thrusters(draws, 1 + draws.below(20), draws.chance(0.5), false);
  const bool has_mechanisms = draws.chance(0.3);
  for (Thruster& thruster : thrusters) {
    thruster.health = draws.chance(0.1) ? 0 : 1;
    thruster.on_off = draws.chance(0.1);
    if (has_mechanisms && !thruster.on_off && draws.chance(0.3)) thruster.spool_time = 0.3;
    if (has_mechanisms && thruster.min == 0 && draws.chance(0.1)) thruster.gimbal = 0.1;
  }
  BuiltShip ship(thrusters);
  ship.centre = draws.vector(0, 1);
  return ship;
}

TEST(Prepared, GivesTheBitsOfAllocateAsModesChangeAndTheBufferMoves) {
  for_all(100, [](Draws& draws) {
    BuiltShip plain = ship_of_mixed_thrusters(draws);
    BuiltShip quick = plain;
    ASSERT_EQ(quick.prepare(), Status::ok);
    quick.thrusters.assign(quick.thrusters.size(), {});  // It must have taken its own copy.
    for (int tick = 0; tick < 12; ++tick) {
      const AllocationSettings settings{.mode = AllocationMode{draws.below(5)},
                                        .sharing = draws.chance(0.2) ? Sharing::even : Sharing::least_fuel};
      const Wrench request = draw_wrench(draws, plain.thrusters, draws.between(0.2, 2));
      quick.prepared = std::vector(quick.prepared.begin(), quick.prepared.end());
      const Allocation expected = plain.ask(request, settings, 0.02);
      const Allocation found = quick.ask_prepared(request, settings, 0.02);
      EXPECT_EQ(found.status, expected.status);
      EXPECT_TRUE(found.force == expected.force && found.torque == expected.torque);
      EXPECT_TRUE(found.scale == expected.scale && found.fuel == expected.fuel);
      for (std::size_t i = 0; i < plain.firings.size(); ++i) {
        EXPECT_EQ(quick.firings[i].throttle, plain.firings[i].throttle);
        EXPECT_TRUE(quick.firings[i].force == plain.firings[i].force);
      }
    }
  });
}

TEST(Prepared, AFailedPreparationOrAShortBufferTurnsEverythingOff) {
  BuiltShip ship({{{1, 0, 0}, {0, 1, 0}, 10}, {{-1, 0, 0}, {0, 1, 0}, 10}});
  const auto expect_refusal = [&] {
    ship.firings[0].throttle = 1;
    EXPECT_EQ(ship.ask_prepared({{0, 5, 0}, {}}).status, Status::invalid);
    EXPECT_EQ(ship.firings[0].throttle, 0);
  };
  expect_refusal();
  ASSERT_EQ(ship.prepare(), Status::ok);
  EXPECT_EQ(ship.ask_prepared({{0, 5, 0}, {}}).status, Status::ok);
  ship.prepared.pop_back();
  expect_refusal();
  ship.thrusters[1].direction = {};
  EXPECT_EQ(ship.prepare(), Status::invalid);
  expect_refusal();
}

TEST(Prepared, ADamagedBufferStillGivesFiniteAnswers) {
  for_all(300, [](Draws& draws) {
    BuiltShip ship(draw_thrusters(draws, 8, false, false));
    ASSERT_EQ(ship.prepare(), Status::ok);
    const std::array numbers{0.0, -1.0, 0x1p1000, std::nan("")};
    for (int i = 0; i < 5; ++i) {
      const auto word = static_cast<std::size_t>(draws.below(static_cast<int>(ship.prepared.size())));
      ship.prepared[word] = numbers[static_cast<std::size_t>(draws.below(4))];
    }
    const Allocation result = ship.ask_prepared(draw_wrench(draws, ship.thrusters, 1));
    EXPECT_TRUE(std::isfinite(result.force.x + result.torque.z + result.scale + result.fuel));
    for (const Firing& firing : ship.firings) EXPECT_TRUE(std::isfinite(firing.throttle + firing.force.y));
  });
}

}  // namespace
}  // namespace skua::test
