// Orbit orders and keep_aloft() under a real game's conditions, of which they are told nothing.
#include <gtest/gtest.h>

#include "tests/conditions/ship_game.h"
#include "tests/navigation/voyage.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

constexpr uint64_t orbit_flight_count = 8;

std::vector<GameKind> orbit_game_kinds() {
  constexpr double step = 1.0 / 30;
  return {{.name = "clean", .step = step},
          {.name = "1 tick late", .delay = 1, .step = step},
          {.name = "3 ticks late", .delay = 3, .step = step},
          {.name = "power 0.8", .power = 0.8, .step = step},
          {.name = "power 1.2", .power = 1.2, .step = step},
          {.name = "uneven frames", .frame_jitter = 0.6, .step = step},
          {"uneven, 2 late, power 0.8", 2, 0.8, 0.6, true, step},
          {"uneven, 3 late, power 1.2", 3, 1.2, 0.6, false, step}};
}

/// A ShipGame round home_world, with a station that coasts.
struct OrbitGame {
  OrbitGame(const GameKind& kind, Craft ship, Draws& draws, uint64_t seed)
      : game(kind, with_engine(ship, draws, seed), seed) {}

  static Craft with_engine(Craft ship, Draws& draws, uint64_t seed) {
    ship.acceleration = draws.between(25, 60);
    ship.turn_rate = degrees(draws.between(60, 180));
    ship.turn_acceleration = seed % 2 == 0 ? 0 : ship.turn_rate * draws.between(1, 5);
    return ship;
  }

  /// `order` takes no arguments, and returns a Manoeuvre.
  template <typename Order>
  void fly(double until, const Order& order, bool stops_when_met = false) {
    Craft& ship = game.craft;
    while (game.time < until && length(ship.position) > home_world.radius) {
      ship.gravity = gravity_for(ship, &home_world, 1, game.next_step());
      station.gravity = gravity_for(station, &home_world, 1, game.next_step());
      const Manoeuvre manoeuvre = order();
      if (manoeuvre.arrived && stops_when_met) return;
      if (!manoeuvre.arrived) last_unmet = game.time;
      refused = refused || manoeuvre.status == Status::unreachable;
      const Craft before = ship;
      const double step = game.advance(manoeuvre);
      station = move_craft(station, {}, step);
      fuel += length(ship.velocity - before.velocity - before.gravity * step);
      nearest = std::min(nearest, length(ship.position - station.position));
    }
  }

  [[nodiscard]] OrbitElements orbit() const {
    return orbit_elements({game.craft.position, game.craft.velocity}, home_world.mu);
  }

  ShipGame game;
  Craft station = circular_orbit_craft(1500);
  OrbitMemory memory;
  double last_unmet = 0;
  double fuel = 0;
  double nearest = 1e9;  ///< To the station.
  bool refused = false;
};

/// `fly(kind, draws, seed)` checks one flight, and returns a figure. That is printed, if it has a name.
template <typename Fly>
void under_each_condition(const char* figure, const Fly& fly) {
  std::vector<double> medians;
  for (const GameKind& kind : orbit_game_kinds()) {
    std::vector<double> figures;
    for (uint64_t seed = 0; seed < orbit_flight_count; ++seed) {
      SCOPED_TRACE(kind.name + ", seed " + std::to_string(seed));
      Draws draws(seed);
      figures.push_back(fly(kind, draws, seed));
    }
    medians.push_back(median_of(figures));
  }
  if (figure == nullptr) return;
  std::printf("%s, as a median: %.2f when clean, and at most %.2f when late, weak, strong or uneven\n",
              figure, medians.front(), *std::max_element(medians.begin() + 1, medians.end()));
}

TEST(OrbitConditions, AnOrbitIsReachedAndHeldOnNearlyHohmannFuel) {
  under_each_condition(
      "orbit: fuel over a Hohmann transfer's", [](const GameKind& kind, Draws& draws, uint64_t seed) {
        const double from = draws.between(700, 2000);
        const double to = from > 1300 ? from * 0.55 : from * 1.8;
        OrbitGame flight(kind, circular_orbit_craft(from, 1, draws.attitude()), draws, seed);
        flight.fly(240, [&] {
          return enter_orbit(flight.game.craft, &home_world, 1, {0, to}, flight.memory, flight.game.dt);
        });
        EXPECT_LT(flight.last_unmet, 160);
        EXPECT_FALSE(flight.refused);
        EXPECT_NEAR(flight.orbit().periapsis / to, 1, 0.01);
        EXPECT_NEAR(flight.orbit().apoapsis / to, 1, 0.01);
        EXPECT_LT(flight.fuel / hohmann_fuel(from, to), 1.05);
        return flight.fuel / hohmann_fuel(from, to);
      });
}

TEST(OrbitConditions, AStationIsMetAndKeptWithoutATouch) {
  under_each_condition(
      "orbit: seconds to meet a station", [](const GameKind& kind, Draws& draws, uint64_t seed) {
        OrbitGame flight(kind, circular_orbit_craft(draws.between(800, 1100), draws.between(-1.5, 0)), draws,
                         seed);
        flight.fly(500, [&] {
          const StationGoal goal{0, flight.station.position, flight.station.velocity, 4, 10, 1};
          return meet_in_orbit(flight.game.craft, &home_world, 1, goal, flight.memory, flight.game.dt, {0.3});
        });
        EXPECT_LT(flight.last_unmet, 350);
        EXPECT_FALSE(flight.refused);
        EXPECT_GT(flight.nearest, 4);
        return flight.last_unmet;
      });
}

TEST(OrbitConditions, AShipLeavesAtTheGivenSpeedAndDirection) {
  under_each_condition("orbit: seconds to leave", [](const GameKind& kind, Draws& draws, uint64_t seed) {
    OrbitGame flight(kind, circular_orbit_craft(draws.between(700, 1200)), draws, seed);
    const DepartureGoal goal{0, 60, draws.direction(true)};
    flight.fly(200, [&] {
      return leave_orbit(flight.game.craft, &home_world, 1, goal, flight.memory, flight.game.dt);
    });
    EXPECT_LT(flight.last_unmet, 190);
    const Craft& ship = flight.game.craft;
    EXPECT_TRUE(is_near(coast({ship.position, ship.velocity}, home_world.mu, 1e6).state.velocity,
                        goal.direction * 60, 1.5));
    return flight.last_unmet;
  });
}

TEST(OrbitConditions, AFallingShipIsPulledUpAndPutInOrbit) {
  under_each_condition("orbit: seconds from a fall", [](const GameKind& kind, Draws& draws, uint64_t seed) {
    OrbitGame flight(kind, {{2500, 0, 0}, {-draws.between(50, 150), 0, 0}, draws.direction(false)}, draws,
                     seed);
    flight.fly(260, [&] {
      return enter_orbit(flight.game.craft, &home_world, 1, {0, 900}, flight.memory, flight.game.dt);
    });
    EXPECT_GT(length(flight.game.craft.position), home_world.radius);
    EXPECT_LT(flight.last_unmet, 250);
    EXPECT_FALSE(flight.refused);
    return flight.last_unmet;
  });
}

TEST(OrbitConditions, AShipLandsGentlyAtItsSite) {
  under_each_condition("orbit: fuel to land", [](const GameKind& kind, Draws& draws, uint64_t seed) {
    OrbitGame flight(kind, circular_orbit_craft(draws.between(650, 900)), draws, seed);
    Craft& ship = flight.game.craft;
    ship.acceleration += 60;
    ship.radius = 2;
    const LandingSite site{0, draws.direction(true)};
    const auto order = [&] {
      return land_on_planet(ship, &home_world, 1, site, flight.memory, flight.game.dt, {.speed = 4});
    };
    flight.fly(150, order, true);
    EXPECT_TRUE(is_near(ship.position, site.direction * (home_world.radius + ship.radius), 5));
    EXPECT_LT(length(ship.velocity), 4);
    EXPECT_LT(flight.game.time, 150);
    return flight.fuel;
  });
}

TEST(OrbitConditions, AShipLaunchesIntoItsOrbit) {
  under_each_condition("orbit: fuel to launch", [](const GameKind& kind, Draws& draws, uint64_t seed) {
    OrbitGame flight(kind, {.position = {home_world.radius + 2, 0, 0}, .radius = 2}, draws, seed);
    Craft& ship = flight.game.craft;
    ship.acceleration += 60;
    const double radius = draws.between(650, 900);
    flight.fly(90, [&] { return launch(ship, &home_world, 1, {0, radius}, flight.memory, flight.game.dt); });
    EXPECT_NEAR(flight.orbit().periapsis / radius, 1, 0.01);
    EXPECT_NEAR(flight.orbit().apoapsis / radius, 1, 0.01);
    EXPECT_FALSE(flight.refused);
    return flight.fuel;
  });
}

TEST(AloftConditions, AShipFliesRoundAPlanetAndHoversAtItsGoal) {
  under_each_condition("orbit: seconds to a point behind the planet", [](const GameKind& kind, Draws& draws,
                                                                         uint64_t seed) {
    OrbitGame flight(kind, {{2000, 0, 0}, draws.vector(0, 40, false), draws.direction(false)}, draws, seed);
    const Vec3 point = Vec3{-1500, 0, 0} + draws.vector(0, 300, false);
    AloftMemory aloft;
    ShipGame& game = flight.game;
    flight.fly(120, [&] {
      const Manoeuvre order = arrive(game.craft, point, game.memory, game.dt, {.distance = 10, .speed = 2});
      return keep_aloft(game.craft, order, {point}, &home_world, 1, aloft, game.dt);
    });
    EXPECT_LT(length(game.craft.position - point), 10);
    EXPECT_LT(flight.last_unmet, 100);
    EXPECT_FALSE(flight.refused);
    return flight.last_unmet;
  });
}

TEST(AloftConditions, AShipWithNoOrderIsKeptOffTheGround) {
  under_each_condition(nullptr, [](const GameKind& kind, Draws& draws, uint64_t seed) {
    OrbitGame flight(kind, {{2000, 0, 0}, draws.vector(0, 40, false), draws.direction(false)}, draws, seed);
    AloftMemory aloft;
    ShipGame& game = flight.game;
    flight.fly(90, [&] {
      return keep_aloft(game.craft, make_burn(game.craft, {}, game.dt), {game.craft.position}, &home_world, 1,
                        aloft, game.dt, {.stop = false});
    });
    EXPECT_GT(length(game.craft.position), home_world.radius);
    EXPECT_FALSE(flight.refused);
    return length(game.craft.position) / home_world.radius;
  });
}

}  // namespace
}  // namespace skua::test
