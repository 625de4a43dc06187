#include "tests/avoid/fleet.h"

namespace skua::test {
namespace {

Fleet ring_of(const Craft& craft, int count, double radius, Draws& draws) {
  Fleet fleet;
  for (int i = 0; i < count; ++i) {
    const Vec3 place = vec3(direction_at(2 * pi * i / count)) * radius;
    const Vec3 start = place + draws.vector(0, 1, true);
    fleet.add(craft, start, -place, draws.direction(true));
  }
  return fleet;
}

TEST(Crowd, ShipsOfAnyAgilityCrossARingWithoutTouching) {
  for (const auto& [name, craft] : {std::pair{"freighters", freighter}, {"drones", drone}}) {
    Worst worst;
    for_all(2, [&, &ship = craft](Draws& draws) {
      Fleet fleet = ring_of(ship, 16, ship.max_speed * 3 + 30, draws);
      EXPECT_TRUE(fleet.settles_within(45));
      worst.note(fleet);
    });
    worst.expect_no_contact(std::string("16 ") + name + " cross a ring");
  }
}

TEST(Crowd, AFleetParksTightlyInReverseOrder) {
  Worst worst;
  for_all(2, [&](Draws& draws) {
    Fleet fleet;
    for (int row = 0; row < 4; ++row) {
      for (int column = 0; column < 4; ++column) {
        const Vec3 place{column * 21.0, row * 21.0, 0};
        fleet.add(freighter, place, Vec3{500, 0, 0} - place, draws.direction(true));
      }
    }
    EXPECT_TRUE(fleet.settles_within(90));
    worst.note(fleet);
  });
  worst.expect_no_contact("16 freighters park 21 apart, in reverse order");
}

TEST(Crowd, AParkedShipLetsAnotherThroughADoorwayAndReturns) {
  Fleet fleet;
  fleet.shapes = {{.position = {0, 1012, 0}, .half_axis = {0, 1000, 0}},
                  {.position = {0, -1012, 0}, .half_axis = {0, 1000, 0}}};
  fleet.add(freighter, {}, {});
  fleet.add(freighter, {-150, 0, 0}, {150, 0, 0});
  EXPECT_TRUE(fleet.settles_within(60));
  EXPECT_GT(fleet.least_gap, 0);
}

TEST(Crowd, AShipWithRightOfWayHoldsItsCourse) {
  for (const std::size_t favoured : {0, 1}) {
    Fleet fleet;
    fleet.add(freighter, {-600, 0, 0}, {600, 0, 0}, {1, 0, 0});
    fleet.add(freighter, {600, 1, 0}, {-600, 1, 0}, {-1, 0, 0});
    fleet.ships[favoured].settings.right_of_way = 1;
    std::array<double, 2> strayed{};
    while (fleet.time < 14) {
      fleet.step(fleet.to_goals(), {});
      for (const std::size_t i : {0, 1})
        strayed[i] = std::max(strayed[i], std::fabs(fleet.ships[i].craft.position.y - fleet.ships[i].goal.y));
    }
    EXPECT_LT(strayed[favoured], strayed[1 - favoured] / 4);
    EXPECT_GT(fleet.least_gap, 0);
  }
}

}  // namespace
}  // namespace skua::test
