#include "skua/steering.h"

#include <vector>

#include "tests/avoid/fleet.h"

namespace skua::test {
namespace {

Craft draw_craft(Draws& draws, bool flat) {
  return {.heading = draws.direction(flat),
          .acceleration = draws.between(10, 100),
          .turn_rate = degrees(draws.between(60, 360)),
          .max_speed = draws.chance(0.5) ? 0 : draws.between(40, 100),
          .radius = 4,
          .plane_normal = {0, 0, flat ? 1.0 : 0.0}};
}

TEST(Wander, KeepsMovingAndStaysInRange) {
  for_all(20, [](Draws& draws) {
    Flight flight{draw_craft(draws, draws.chance(0.5))};
    const WanderSettings settings{.range = draws.between(200, 1000),
                                  .seed = static_cast<uint64_t>(draws.below(99))};
    double furthest = 0;
    double travelled = 0;
    while (flight.time < 200) {
      flight.step([&](Flight& f) { return wander(f.craft, {}, f.memory, f.dt, settings); });
      furthest = std::max(furthest, length(flight.craft.position));
      travelled += length(flight.craft.velocity) * flight.dt;
    }
    EXPECT_LT(furthest, settings.range * 1.1);
    EXPECT_GT(furthest, settings.range * 0.3);
    EXPECT_GT(travelled, settings.range * 3);
  });
}

TEST(Patrol, GoesThereAndBackOrRoundAndWaitsWhereAsked) {
  const std::vector<Vec3> points{{100, 0, 0}, {300, 0, 0}, {300, 200, 0}};
  for (const bool loop : {false, true}) {
    for (const double pause : {0.0, 3.0}) {
      Flight flight{freighter};
      std::vector<int32_t> visits;
      double waited = 0;
      while (visits.size() < 7 && flight.time < 200) {
        flight.step([&](Flight& f) {
          return patrol(f.craft, points.data(), 3, f.memory, f.dt,
                        {{.distance = 5, .speed = 1}, pause, loop});
        });
        if (visits.empty() || visits.back() != flight.last.index) visits.push_back(flight.last.index);
        if (flight.last.arrived) waited += flight.dt;
      }
      EXPECT_EQ(visits, (loop ? std::vector{0, 1, 2, 0, 1, 2, 0} : std::vector{0, 1, 2, 1, 0, 1, 2}));
      EXPECT_NEAR(waited, 6 * pause, 0.7);
    }
  }
}

TEST(Circle, HoldsItsRangeRoundAMovingGoal) {
  for_all(20, [](Draws& draws) {
    const bool flat = draws.chance(0.5);
    Flight flight{draw_craft(draws, flat)};
    flight.goal = {draws.vector(0, 600, flat), draws.vector(0, 10, flat)};
    const CircleSettings settings{.range = draws.between(60, 300), .axis = {0, 0, -1}};
    const auto order = [&](Flight& f) { return circle(f.craft, f.goal, f.memory, f.dt, settings); };
    while (flight.time < 100) flight.step(order);
    const Vec3 offset = flight.craft.position - flight.goal.position;
    EXPECT_LT(flight.last_unmet, 50);
    EXPECT_NEAR(length(offset), settings.range, settings.range * 0.1);
    EXPECT_LT(cross(unit(offset), flight.craft.velocity - flight.goal.velocity).z, -10);
  });
}

TEST(Flock, ScatteredShipsGatherAndFlyOneWayWithoutTouching) {
  for_all(3, [](Draws& draws) {
    Fleet fleet;
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < 4; ++column)
        fleet.add(freighter, {column * 80.0, row * 80.0, 0}, {}, draws.direction(true));
    }
    const auto order = [&](Member& ship, const std::vector<Obstacle>& others) {
      return flock(ship.craft, others.data(), static_cast<int32_t>(others.size()), ship.pilot, fleet.dt,
                   {.spacing = 30, .speed = 30, .heading = {0, 1, 0}});
    };
    while (fleet.time < 60) fleet.step(order, {});
    for (const Member& ship : fleet.ships) {
      EXPECT_TRUE(is_near(ship.craft.velocity, {0, 30, 0}, 5));
      EXPECT_LT(length(ship.craft.position - fleet.ships[0].craft.position), 120);
    }
    EXPECT_GT(fleet.least_gap, 0);
  });
}

}  // namespace
}  // namespace skua::test
