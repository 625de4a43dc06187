#include <array>

#include "tests/pilot/flight.h"

namespace skua::test {
namespace {

struct Outcome {
  double least_gap = never;
  bool warned = false;
};

template <std::size_t Count>
Outcome fly_among(Flight& flight, std::array<Obstacle, Count> obstacles, double limit) {
  Outcome outcome;
  AvoidMemory memory;
  const auto order = [&](Flight& f) {
    return keep_clear(f.craft, rendezvous_order()(f), obstacles.data(), Count, memory, f.dt);
  };
  while (flight.time < limit) {
    flight.step(order);
    outcome.warned = outcome.warned || flight.last.collision_warning;
    for (Obstacle& obstacle : obstacles) {
      obstacle.position += obstacle.velocity * flight.dt;
      outcome.least_gap = std::min(outcome.least_gap, length(obstacle.position - flight.craft.position) -
                                                          obstacle.radius - flight.craft.radius);
    }
  }
  return outcome;
}

TEST(Avoid, AShipCrossesAFieldOfRocks) {
  for_all(20, [](Draws& draws) {
    const bool flat = draws.chance(0.7);
    Flight flight{{.acceleration = draws.between(15, 40),
                   .turn_rate = draws.between(1, 3),
                   .radius = 4,
                   .plane_normal = {0, 0, flat ? 1.0 : 0.0}},
                  {{3000, 0, 0}},
                  0.1};
    std::array<Obstacle, 12> rocks;
    for (Obstacle& rock : rocks) {
      rock.position = Vec3{draws.between(700, 2300), 0, 0} + draws.vector(0, 300, flat);
      rock.velocity = draws.vector(0, 4, flat);
      rock.radius = draws.between(10, 80);
    }
    EXPECT_GT(fly_among(flight, rocks, 90).least_gap, 0);
    EXPECT_LT(flight.arrival, never);
    EXPECT_TRUE(!flat || flight.craft.position.z == 0);
  });
}

TEST(Avoid, AShipGoesRoundAPlanetThatHidesItsGoal) {
  Flight flight{{.position = {1000, 0, 0}, .acceleration = 30, .turn_rate = degrees(90)}, {{-1000, 0, 0}}};
  const Outcome outcome = fly_among(flight, std::array{Obstacle{.radius = 500}}, 60);
  EXPECT_GT(outcome.least_gap, 0);
  EXPECT_FALSE(outcome.warned);
  EXPECT_LT(flight.arrival, 35);
  EXPECT_EQ(flight.craft.position.z, 0);
}

TEST(Avoid, AParkedShipStepsAsideAndGoesBack) {
  Flight flight{{.acceleration = 10, .turn_rate = 1, .radius = 2}};
  EXPECT_GT(fly_among(flight, std::array{Obstacle{{-3000, 0, 0}, {200, 0, 0}, {}, 30}}, 60).least_gap, 0);
  EXPECT_TRUE(flight.last.arrived);
}

TEST(Avoid, WarnsOfACollisionThatNoBurnAvoids) {
  const Avoider ship{.velocity = {100, 0, 0}, .radius = 2, .acceleration = 5, .flip_time = 4};
  const std::array rocks{Obstacle{.position = {0, 900, 0}, .radius = 9},
                         Obstacle{.position = {150, 0, 0}, .radius = 48}};
  AvoidMemory memory;
  const Avoidance result = avoid(ship, rocks.data(), 2, memory, 0.02);
  EXPECT_EQ(result.status, Status::unreachable);
  EXPECT_EQ(result.obstacle, 1);
  EXPECT_NEAR(result.time, 1, 0.3);
}

TEST(Avoid, AClearPlanIsLeftAloneAndNothingBeyondTheRangeMatters) {
  for_all(300, [](Draws& draws) {
    Avoider ship{{}, draws.vector(0, 100), draws.direction(), 3, draws.between(5, 50), draws.between(0, 4)};
    ship.first_burn = {0.5, 3, draws.direction() * (3 * ship.acceleration)};
    const Vec3 direction = unit(ship.velocity + ship.first_burn.change / 2);
    const Obstacle rock{direction * avoid_range(ship, 50, 20), direction * -50, {}, 20, draws.between(0, 30)};
    AvoidMemory memory;
    EXPECT_EQ(avoid(ship, &rock, 1, memory, 0.001).status, Status::ok);
  });
}

}  // namespace
}  // namespace skua::test
