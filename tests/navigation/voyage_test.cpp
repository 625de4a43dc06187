#include "tests/navigation/voyage.h"

#include "tests/support/expect.h"

namespace skua::test {
namespace {

void expect_in_orbit(const Trip& trip, const OrbitGoal& goal) {
  ASSERT_TRUE(trip.last.arrived);
  EXPECT_FALSE(trip.ever_unreachable);
  const OrbitElements orbit = trip.orbit_round(static_cast<std::size_t>(goal.planet));
  EXPECT_NEAR(orbit.periapsis / goal.radius, 1, 0.03);
  EXPECT_NEAR(orbit.apoapsis / goal.radius, 1, 0.03);
}

/// Flies between the orbits of a planet and of its moon, and returns the fuel over that of patched conics.
double fly_moon_trip(const Planet& planet, const Planet& moon, bool is_outward, double phase) {
  const double low = 1.3 * planet.radius;
  const double parked = 1.4 * moon.radius;
  const double far = length(moon.position);
  Trip trip{{.ship = is_outward ? craft_round(planet, low, phase, 12) : craft_round(moon, parked, phase, 12),
             .planets = {planet, moon}}};
  const OrbitGoal goal = is_outward ? OrbitGoal{1, parked} : OrbitGoal{0, low};
  expect_in_orbit(trip.orbit_at(2 * lap_time(planet, far), goal), goal);
  return trip.fuel /
         (hohmann_burn(planet, low, far) + escape_burn(moon, parked, hohmann_burn(planet, far, low)));
}

TEST(Voyage, ToAMoonAndHomeOnNearlyThePatchedConicFuel) {
  double worst = 0;
  for_all(3, [&](Draws& draws) {
    const Planet planet = planet_with(draws.between(5e3, 1e5), 8);
    const Planet moon =
        moon_round(planet, planet.radius * draws.between(12, 20), 1, planet_with(planet.radius / 6, 2));
    for (const bool is_outward : {true, false})
      worst = std::max(worst, fly_moon_trip(planet, moon, is_outward, draws.between(0, 2 * pi)));
  });
  const Planet moon = moon_round(real_earth, 3.844e8, 2, real_moon);
  const double real =
      std::max(fly_moon_trip(real_earth, moon, true, 0), fly_moon_trip(real_earth, moon, false, 0));
  EXPECT_LT(std::max(worst, real), 1.2);
  std::printf("To a moon or home takes at most %.2f of the patched-conic fuel, and %.2f for the real Moon\n",
              worst, real);
}

/// The same from one planet's orbit to another's. Hohmann's window opens after a twentieth of a year.
double fly_crossing(const Planet& star, const Planet& home, double start, const Planet& away, double end) {
  const double wait = lap_time(star, start) / 20;
  const double crossing = lap_time(star, (start + end) / 2) / 2;
  const double lead = pi + 2 * pi * (wait / lap_time(star, start) - (wait + crossing) / lap_time(star, end));
  Trip trip{{.planets = {star, moon_round(star, start, 0, home), moon_round(star, end, lead, away)}}};
  trip.ship = craft_round(trip.planets[1], 1.6 * home.radius, 0, 15);
  const OrbitGoal goal{2, 1.6 * away.radius};
  expect_in_orbit(trip.orbit_at(wait + 2 * crossing, goal), goal);
  return trip.fuel / (escape_burn(home, 1.6 * home.radius, hohmann_burn(star, start, end)) +
                      escape_burn(away, goal.radius, hohmann_burn(star, end, start)));
}

TEST(Voyage, FromPlanetToPlanetOnNearlyThePatchedConicFuel) {
  const Planet star = planet_with(4000, 60);
  const double small = std::max(fly_crossing(star, planet_with(200, 12), 4e4, planet_with(200, 20), 6.5e4),
                                fly_crossing(star, planet_with(200, 20), 6e4, planet_with(200, 15), 4e4));
  const double real = fly_crossing(real_sun, real_earth, 1.496e11, real_mars, 2.279e11);
  EXPECT_LT(std::max(small, real), 1.2);
  std::printf(
      "From planet to planet takes at most %.2f of the patched-conic fuel, and %.2f from Earth to Mars\n",
      small, real);
}

TEST(Voyage, LongStepsCostLittleMoreFuel) {
  for (const double step : {1.0, 10.0, 100.0}) {
    const Planet planet = planet_with(500 * step * step, 8);  // A low lap takes about 70 steps.
    const OrbitGoal goal{0, 2.2 * planet.radius};
    Trip trip{{.ship = craft_round(planet, 1.3 * planet.radius, 0, 8), .planets = {planet}}, step, false};
    trip.orbit_at(4 * lap_time(planet, goal.radius), goal);
    ASSERT_TRUE(trip.last.arrived);
    EXPECT_NEAR(trip.orbit().periapsis / goal.radius, 1, 0.01);
    EXPECT_NEAR(trip.orbit().apoapsis / goal.radius, 1, 0.01);
    EXPECT_LT(trip.fuel, 1.1 * (hohmann_burn(planet, 1.3 * planet.radius, goal.radius) +
                                hohmann_burn(planet, goal.radius, 1.3 * planet.radius)));
  }
}

TEST(Voyage, TheLongestStepSkipsTheCoastsAndNotTheBurns) {
  const OrbitGoal goal{0, 4.2e7};
  Trip trip{{.ship = craft_round(real_earth, 7e6, 0, 20), .planets = {real_earth}}};
  trip.go(1e5, [&](Flight& f) {
    const Manoeuvre order = enter_orbit(f.ship, &real_earth, 1, goal, f.memory, f.dt);
    EXPECT_TRUE(order.throttle == 0 || f.dt == trip.normal_step);
    return order;
  });
  expect_in_orbit(trip, goal);
  EXPECT_LT(trip.fuel, 1.02 * (hohmann_burn(real_earth, 7e6, 4.2e7) + hohmann_burn(real_earth, 4.2e7, 7e6)));
  EXPECT_LT(trip.ticks, trip.time / trip.normal_step / 30);
}

TEST(Voyage, APlanOutlastsStepsThatJumpAThousandfold) {
  Flight flight{craft_round(real_sun, 1.5e11, 0, 0.5), {real_sun}};
  const OrbitGoal goal{0, 2e11};
  flight.dt = 1;
  flight.enter(2e4, goal);
  const double arrival = flight.time + flight.last.time_to_go;
  for (int tick = 0; tick < 40; ++tick) {
    flight.dt = tick % 4 == 0 ? 1000 : 1;
    flight.enter(flight.time + flight.dt / 2, goal);
    ASSERT_NEAR(flight.time + flight.last.time_to_go, arrival, 1100) << tick;
  }
}

TEST(Voyage, OneCallTellsTheCostOfAnOrder) {
  const Planet planet = planet_with(2e4, 8);
  const std::vector planets{planet, moon_round(planet, 3e5, 1, planet_with(3500, 2))};
  const auto check = [&](const Craft& ship, const auto& order) {
    Trip trip{{.ship = ship, .planets = planets}};
    OrbitMemory spare;
    const Manoeuvre quote = order(trip, spare, 1'000'000);
    trip.go(1e5, [&](Flight& f) { return order(f, f.memory, 1000); });
    ASSERT_TRUE(trip.last.arrived);
    EXPECT_NEAR(quote.delta_v / trip.fuel, 1, 0.1);
    EXPECT_NEAR(quote.time_to_go / trip.time, 1, 0.3);
  };
  const Craft parked = craft_round(planet, 26000, 0, 20);
  for (const OrbitGoal& goal : {OrbitGoal{0, 5e4}, OrbitGoal{1, 5000}}) {
    check(parked, [&](const Flight& f, OrbitMemory& memory, int32_t work) {
      return enter_orbit(f.ship, f.planets.data(), 2, goal, memory, f.dt, {.work = work});
    });
  }
  check(parked, [](const Flight& f, OrbitMemory& memory, int32_t work) {
    return land_on_planet(f.ship, f.planets.data(), 2, {0, {0, -1, 0}, {}, 2}, memory, f.dt, {.work = work});
  });
  check({{20002, 0, 0}, {}, {1, 0, 0}, 20, 1}, [](const Flight& f, OrbitMemory& memory, int32_t work) {
    return launch(f.ship, f.planets.data(), 2, {0, 26000}, memory, f.dt, {.work = work});
  });
}

TEST(Voyage, AnOrbitKeepsWithinTheTankOrLeavesItUnspent) {
  for (const double share : {1.1, 0.9}) {
    Trip trip{{circular_orbit_craft(1000)}};
    trip.ship.delta_v = share * hohmann_fuel(1000, 2000);
    trip.go(300, [](Flight& f) {
      return enter_orbit(f.ship, &home_world, 1, {0, 2000}, f.memory, f.dt, {.hurry = 1});
    });
    EXPECT_EQ(trip.last.arrived, share > 1);
    EXPECT_EQ(trip.ever_unreachable, share < 1);
    EXPECT_LE(trip.fuel, share > 1 ? share * hohmann_fuel(1000, 2000) : 0);
  }
}

TEST(Voyage, AStationLowOverABigPlanetIsMetWithoutATouch) {
  for_all(3, [](Draws& draws) {
    const double from = 6.9e6;
    const double to = from * draws.between(1.03, 1.1);
    Trip trip{
        {craft_round(real_earth, from, 0, 5), {real_earth}, craft_round(real_earth, to, 0.5, 0)}, 1, false};
    trip.go(10 * lap_time(real_earth, to), [](Flight& f) {
      return meet_in_orbit(f.ship, &real_earth, 1, {0, f.station.position, f.station.velocity, 40, 50, 1},
                           f.memory, f.dt);
    });
    EXPECT_TRUE(trip.last.arrived);
    EXPECT_GT(trip.min_station_distance, 40);
    EXPECT_LT(trip.fuel, 1.15 * (hohmann_burn(real_earth, from, to) + hohmann_burn(real_earth, to, from)));
  });
}

// The moon of solar_flight() pulls at 75 on its ground, and at 17 at the middle of the wider hover.
TEST(Voyage, AShipHoversOverAPlanetOnlyIfItsEngineCanHoldIt) {
  for (const double distance : {50.0, 130.0}) {
    Flight flight = solar_flight(1);
    flight.fly(400, [&](Flight& f) {
      return meet_planet(f.ship, f.planets.data(), 2, 1, f.memory, f.dt, {.distance = distance, .speed = 1});
    });
    const bool can_hold = distance > 100;
    EXPECT_GT(flight.min_radius_ratio, 1);
    EXPECT_EQ(flight.last.arrived, can_hold);
    EXPECT_EQ(flight.ever_unreachable, !can_hold);
    EXPECT_EQ(length(flight.ship.position - flight.planets[1].position) < distance, can_hold);
  }
}

TEST(Voyage, AnOrbitRoundAMoonIsReachedOrRefusedButNeverACrash) {
  for (const double radius : {45.0, 64.0, 150.0, 300.0}) {
    Flight flight = solar_flight(radius);
    flight.enter(500, {1, radius});
    EXPECT_GT(flight.min_radius_ratio, 1) << radius;
    EXPECT_EQ(flight.first_arrival > 0, radius < 200) << radius;
    EXPECT_EQ(flight.ever_unreachable, radius > 200) << radius;
  }
}

}  // namespace
}  // namespace skua::test
