#include <array>

#include "tests/navigation/flight.h"
#include "tests/support/allocations.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

void expect_orbit(const Flight& flight, double periapsis, double apoapsis) {
  EXPECT_GE(flight.arrived_since, 0);
  EXPECT_NEAR(flight.orbit().periapsis / periapsis, 1, 0.01);
  EXPECT_NEAR(flight.orbit().apoapsis / apoapsis, 1, 0.01);
}

TEST(Orbit, ChangesRadiusOnTheFuelOfAHohmannTransfer) {
  for_all(8, [](Draws& draws) {
    const double from = draws.between(700, 2500);
    const double to = from > 1400 ? from / 2 : from * 2;
    Flight flight{circular_orbit_craft(from, 1, draws.attitude())};
    expect_orbit(flight.enter(130, {0, to}), to, to);
    EXPECT_NEAR(flight.fuel / hohmann_fuel(from, to), 1, 0.02);
  });
}

TEST(Orbit, ReachesAGivenPlaneAndEllipse) {
  Flight flight{circular_orbit_craft(1000, 1)};
  const Vec3 normal{0, sin(0.8), cos(0.8)};
  expect_orbit(flight.enter(300, {0, 800, 3000, normal, {1, 0, 0}}), 800, 3000);
  EXPECT_TRUE(is_near(flight.orbit().normal, normal, 0.005));
  EXPECT_TRUE(is_near(flight.orbit().periapsis_direction, {1, 0, 0}, 0.01));
}

TEST(Orbit, AGoalThatIsWorkedOutAfreshOnEachTickIsTheSameOrder) {
  Flight exact{circular_orbit_craft(1000, 1)};
  exact.enter(130, {0, 2000});
  Flight flight{circular_orbit_craft(1000, 1)};
  Draws noise(1);
  flight.fly(130, [&](Flight& f) {
    // The normal's length changes as the ship burns, and a circle's periapsis is anywhere.
    const OrbitGoal goal{.radius = 2000 * (1 + noise.between(-1e-6, 1e-6)),
                         .normal = cross(f.ship.position, f.ship.velocity),
                         .periapsis_direction = noise.direction(true)};
    return enter_orbit(f.ship, f.planets.data(), 1, goal, f.memory, f.dt, {.hurry = noise.between(0, 1e-7)});
  });
  expect_orbit(flight, 2000, 2000);
  EXPECT_NEAR(flight.fuel / exact.fuel, 1, 0.01);
}

TEST(Orbit, AGoalThatCreepsIsFlownToAndOneThatJumpsIsPlannedForAtOnce) {
  Flight flight{circular_orbit_craft(1000, 1)};
  flight.fly(400, [&](Flight& f) {
    return enter_orbit(f.ship, f.planets.data(), 1, {0, 2000 + 40 * sin(std::min(f.time, 20 * pi) / 2)},
                       f.memory, f.dt);
  });
  expect_orbit(flight, 2000, 2000);
  EXPECT_LT(flight.fuel, 1.15 * hohmann_fuel(1000, 2000));

  Flight changed{circular_orbit_craft(1000, 1)};
  changed.enter(10, {0, 2000});
  EXPECT_GT(changed.last.time_to_go, 0);
  changed.enter(changed.time + changed.dt / 2, {0, 2020});
  EXPECT_EQ(preview_orbit(changed.ship, changed.planets.data(), 1, changed.memory, nullptr, 0).phase,
            OrbitPhase::planning);
}

TEST(Orbit, EveryOtherOrderIgnoresTheLastDigitsOfItsGoal) {
  Draws noise(1);
  const auto rough = [&](double number) { return number * (1 + noise.between(-1e-6, 1e-6)); };
  const auto arrives = [](Flight flight, const auto& order) {
    return flight.fly(400, order).first_arrival > 0;
  };
  const Flight circling{circular_orbit_craft(1000, -1)};
  EXPECT_TRUE(arrives(circling, [&](Flight& f) {
    return leave_orbit(f.ship, f.planets.data(), 1, {0, rough(50), {rough(1), 1, 0}}, f.memory, f.dt);
  }));
  EXPECT_TRUE(arrives(circling, [&](Flight& f) {
    const StationGoal goal{0, f.station.position, f.station.velocity, 0, rough(5), rough(1)};
    return meet_in_orbit(f.ship, f.planets.data(), 1, goal, f.memory, f.dt);
  }));
  EXPECT_TRUE(arrives(circling, [&](Flight& f) {
    return aerobrake(f.ship, f.planets.data(), 1, {0, rough(1500)}, rough(5), f.memory, f.dt);
  }));
  EXPECT_TRUE(arrives(circling, [&](Flight& f) {
    const SlingshotGoal goal{.position = {-2500, 0, 0}, .distance = rough(50), .deadline = rough(200)};
    return slingshot(f.ship, f.planets.data(), 1, goal, f.memory, f.dt);
  }));
}

TEST(Orbit, AFreshMemoryFavoursNoPlanet) {
  // The ship is between the distances at which a crossing starts and at which one that has begun ends.
  const Planet other{.position = {9000, 0, 0}, .mu = 2e7, .radius = 500};
  const Craft ship = circular_orbit_craft(3500);
  const std::array<std::array<Planet, 2>, 2> lists{{{home_world, other}, {other, home_world}}};
  std::array<Manoeuvre, 2> moves;
  std::array<std::array<Vec3, 3>, 2> paths;
  for (std::size_t index = 0; index < 2; ++index) {
    OrbitMemory memory;
    preview_orbit(circular_orbit_craft(800), lists[index].data(), 2, memory, paths[index].data(), 3);
    moves[index] =
        enter_orbit(ship, lists[index].data(), 2, {static_cast<int32_t>(index), 1000}, memory, 0.05);
  }
  EXPECT_TRUE(is_near(moves[0].facing, moves[1].facing, 1e-9));
  EXPECT_TRUE(is_near(paths[0][1], paths[1][1], 1e-6));
  EXPECT_TRUE(is_near(paths[1][1], {-800, 0, 0}, 100));
}

TEST(Orbit, HurryTradesFuelForTime) {
  Flight last{circular_orbit_craft(1000)};
  last.enter(80, {0, 2000});
  for (const double hurry : {0.6, 0.8, 1.0}) {
    Flight flight{circular_orbit_craft(1000)};
    expect_orbit(flight.enter(80, {0, 2000}, {hurry}), 2000, 2000);
    EXPECT_LT(flight.first_arrival, last.first_arrival);
    EXPECT_GT(flight.fuel, last.fuel);
    last = flight;
  }
}

TEST(Orbit, IsEnteredFromAFallAFlyByAndACollisionCourse) {
  for (const Craft& start : {Craft{{1000, 0, 0}, {}, {1, 0, 0}, 15, 1.5}, incoming_flight(80).ship,
                             Craft{{6000, 0, 0}, {-100, 0, 0}, {0, 1, 0}, 5, 1}}) {
    Flight flight{start};
    expect_orbit(flight.enter(300, {0, 900}), 900, 900);
    EXPECT_GT(flight.min_radius_ratio, 1.01);
    EXPECT_FALSE(flight.ever_unreachable);
    EXPECT_EQ(flight.ship.position.z, 0);
  }
}

TEST(Orbit, AWeakEngineBurnsOverSeveralLaps) {
  Flight flight{circular_orbit_craft(1000)};
  flight.ship.acceleration = 0.3;
  flight.dt = 0.1;
  expect_orbit(flight.enter(600, {0, 2000}), 2000, 2000);
  EXPECT_LT(flight.fuel, 1.2 * hohmann_fuel(1000, 2000));
}

TEST(Orbit, AnImpossibleOrderIsReportedAtOnce) {
  Flight falling{{{1000, 0, 0}, {}, {1, 0, 0}, 5, 1.5}};
  EXPECT_EQ(falling.enter(0.01, {0, 1000}).last.status, Status::unreachable);
  EXPECT_TRUE(falling.last.collision_warning);
  Flight underground{circular_orbit_craft(1000)};
  EXPECT_EQ(underground.enter(30, {0, 400}).last.status, Status::unreachable);
  EXPECT_EQ(underground.fuel, 0);
}

TEST(Orbit, IsReachedAndHeldRoundAMovingPlanetByASlowTurningShip) {
  struct Case {
    double dt;
    double max_time;
    double max_fuel_ratio;
  };
  // At the long step, the first burn is only three ticks of thrust, and the ship is so slow to point that
  // they are spread over four seconds. That costs extra fuel, and leaves the orbit just outside the
  // tolerance. The correction then waits about 40 seconds for its place on the orbit.
  for (const Case& each : {Case{0.01, 90, 1.05}, Case{0.2, 105, 1.07}}) {
    SCOPED_TRACE(each.dt);
    Flight flight{circular_orbit_craft(1000)};
    flight.dt = each.dt;
    flight.planets[0].velocity = {30, 5, 8};
    flight.ship.velocity += flight.planets[0].velocity;
    flight.ship.turn_acceleration = 0.3;
    expect_orbit(flight.enter(each.max_time, {0, 1800}), 1800, 1800);
    expect_orbit(flight.enter(200, {0, 1800}), 1800, 1800);
    EXPECT_LT(flight.fuel, each.max_fuel_ratio * hohmann_fuel(1000, 1800));
  }
}

TEST(Orbit, RescalingTheWorldRescalesTheFlight) {
  Flight plain{circular_orbit_craft(1000)};
  plain.enter(80, {0, 2000});
  for (const double size : {1e-9, 1e12}) {
    Flight flight{{{1000 * size, 0, 0}, {0, 100 * size, 0}, {1, 0, 0}, 30 * size, degrees(90)},
                  {{{}, 1e7 * size * size * size, 500 * size}}};
    expect_orbit(flight.enter(80, {0, 2000 * size}), 2000 * size, 2000 * size);
    EXPECT_NEAR(flight.fuel / size, plain.fuel, 0.05);
  }
}

TEST(Orbit, ReachesAMoonOrAStationaryPlanetFromAnotherOrbit) {
  const Craft path = circular_orbit_craft(6000, 2);
  for (const Planet& other :
       {Planet{path.position, 4e5, 100, path.velocity, {0, 0, length(path.velocity) / 6000}},
        Planet{{-20000, 0, 0}, 1e7, 100}}) {
    Flight flight{circular_orbit_craft(1000), {home_world, other}};
    flight.dt = 0.1;
    flight.enter(900, {1, 250});
    EXPECT_GE(flight.first_arrival, 0);
    EXPECT_NEAR(length(flight.ship.position - flight.planets[1].position), 250, 50);
    EXPECT_GT(flight.min_radius_ratio, 1.01);
    EXPECT_TRUE(other.velocity == Vec3{} || flight.fuel < 2 * hohmann_fuel(1000, 6000)) << flight.fuel;
  }
}

TEST(Orbit, EscapesWithTheGivenSpeedAndDirection) {
  for (const Vec3 direction : {Vec3{1, 0, 0}, unit(Vec3{0, 1, 1})}) {
    Flight flight{circular_orbit_craft(1000, 1)};
    flight.fly(90, [&](Flight& f) {
      return leave_orbit(f.ship, f.planets.data(), 1, {0, 50, direction}, f.memory, f.dt);
    });
    EXPECT_TRUE(flight.last.arrived);
    const Vec3 far = coast({flight.ship.position, flight.ship.velocity}, home_world.mu, 1e7).state.velocity;
    EXPECT_TRUE(is_near(far, direction * 50, 0.8));
    EXPECT_TRUE(direction.z != 0 || flight.fuel < 51)
        << "from the periapsis it takes 50, not " << flight.fuel;
  }
}

TEST(Meeting, MatchesPlaneAndPhaseOnLittleFuelAndStaysWithoutTouching) {
  for_all(4, [](Draws& draws) {
    const double tilt = draws.between(0, 0.7);
    Flight flight{circular_orbit_craft(1600, draws.between(0, 2 * pi))};
    flight.station = circular_orbit_craft(800, draws.between(0, 2 * pi), rotation({tilt, 0, 0}));
    flight.station.radius = 2;
    flight.dt = 0.1;
    flight.meet(700);
    EXPECT_GE(flight.first_arrival, 0);
    EXPECT_LE(flight.arrived_since, flight.first_arrival + 30);
    EXPECT_LE(length(flight.ship.position - flight.station.position), 5);
    EXPECT_LE(length(flight.ship.velocity - flight.station.velocity), 1);
    EXPECT_GT(flight.min_station_distance, 2);
    EXPECT_LT(flight.fuel, 1.15 * hohmann_fuel(1600, 800, tilt));
  });
}

TEST(Meeting, HullsThatWouldTouchAtTheAskedDistanceMeetALittleFurtherOut) {
  Flight flight{circular_orbit_craft(1600, 1)};
  flight.station = circular_orbit_craft(800, 2);
  flight.station.radius = 12;
  flight.dt = 0.1;
  flight.meet(700);
  EXPECT_GE(flight.first_arrival, 0);
  EXPECT_GT(flight.min_station_distance, 12);
  EXPECT_LE(length(flight.ship.position - flight.station.position), 15);
}

TEST(Meeting, FollowsAStationThatChangesItsOrbit) {
  Flight flight{circular_orbit_craft(1000)};
  flight.station = circular_orbit_craft(1500, 2);
  flight.meet(30, {0.5}).station.velocity += Vec3{0, 0, 12};
  flight.meet(300, {0.5});
  EXPECT_GE(flight.arrived_since, 0);
  EXPECT_LE(length(flight.ship.position - flight.station.position), 5);
}

TEST(Aerobrake, KeepsToItsLimitAndLeavesTheRestToTheEngine) {
  Flight flight = incoming_flight(120, rotation({1, 2, 3}));
  flight.fly(420, [](Flight& f) {
    return aerobrake(f.ship, f.planets.data(), 1, {0, 800}, 10, f.memory, f.dt);
  });
  expect_orbit(flight, 800, 800);
  EXPECT_NEAR(flight.peak_drag, 9.5, 0.5);
}

TEST(Slingshot, ArrivesInThreeDimensionsWithAModestEngine) {
  Flight flight = solar_flight(4);
  flight.ship.acceleration = 5;
  flight.dt = 0.1;
  const SlingshotGoal goal{1, {9000, -9000, 3000}, {}, {}, 10, 600};
  double nearest = 1e9;
  flight.fly(601, [&](Flight& f) {
    nearest = std::min(nearest, length(f.ship.position - goal.position));
    return slingshot(f.ship, f.planets.data(), 2, goal, f.memory, f.dt, {.work = 4000});
  });
  EXPECT_TRUE(flight.last.arrived);
  EXPECT_LT(nearest, 10);
  EXPECT_GT(flight.min_radius_ratio, 1.05);
}

TEST(Slingshot, AnImpossibleDeadlineIsReportedAndNothingIsBurnt) {
  Flight flight = solar_flight(4);
  flight.fly(12, [](Flight& f) {
    return slingshot(f.ship, f.planets.data(), 2, {1, {90000, 0, 0}, {}, {}, 10, 30}, f.memory, f.dt,
                     {.work = 5000});
  });
  EXPECT_EQ(flight.last.status, Status::unreachable);
  EXPECT_EQ(flight.fuel, 0);
}

TEST(Plan, LessWorkTakesMoreTicksAndThePreviewMatchesTheFlight) {
  std::array<double, 2> planning{};
  for (const int32_t work : {100, 1000}) {
    Flight flight{circular_orbit_craft(1000)};
    std::array<Vec3, 101> path;
    OrbitPlan plan;
    while (plan.status != Status::ok && flight.time < 20) {
      flight.enter(flight.time + 0.01, {0, 2000}, {.work = work});
      plan = preview_orbit(flight.ship, flight.planets.data(), 1, flight.memory, path.data(), path.size());
    }
    planning[work == 100 ? 0 : 1] = flight.time / flight.dt;
    ASSERT_EQ(plan.burn_count, 2);
    EXPECT_NEAR(plan.delta_v, hohmann_fuel(1000, 2000), 0.05);
    EXPECT_NEAR(length(plan.burns[1].position), 2000, 0.01);
    const double drawn_for = plan.time_to_go + 2 * pi * std::sqrt(8e9 / 1e7);
    flight.enter(flight.time + drawn_for * 0.4, {0, 2000}, {.work = work});
    EXPECT_TRUE(is_near(flight.ship.position, path[40], 10));
  }
  // At the default work, the search is spread over 0.15 radians of the orbit.
  EXPECT_NEAR(planning[0], 300, 15);
  EXPECT_NEAR(planning[1], 30, 2);
}

TEST(Plan, ACopyOfTheMemoryReplaysBitForBit) {
  Flight flight{circular_orbit_craft(1000)};
  flight.station = circular_orbit_craft(1500, 2, rotation({0.3, 0, 0}));
  Flight copy = flight.meet(0.3);
  EXPECT_EQ(flight.meet(60).ship.position, copy.meet(60).ship.position);
  EXPECT_GT(flight.fuel, 1);
}

TEST(Plan, The2DOrderFliesClockwiseWhenAsked) {
  const Planet2D world{.mu = 1e7, .radius = 500};
  Craft2D ship{{2000, 0}, {0, 70}, 0, 30, 1.5};
  OrbitMemory memory;
  for (int tick = 0; tick < 3000; ++tick) {
    ship.gravity = gravity_for_2d(ship, &world, 1, 0.1);
    ship = move_craft_2d(ship, enter_orbit_2d(ship, &world, 1, {0, 1000, 0, {0, 0, -1}}, memory, 0.1), 0.1);
  }
  const OrbitElements2D orbit = orbit_elements_2d({ship.position, ship.velocity}, world.mu);
  EXPECT_TRUE(orbit.clockwise);
  EXPECT_NEAR(orbit.apoapsis, 1000, 15);
}

Flight& fly_guarded(Flight& flight, const Goal& goal, double until) {
  PilotMemory pilot;
  AloftMemory aloft;
  return flight.fly(until, [&](Flight& f) {
    return keep_aloft(f.ship, rendezvous(f.ship, goal, pilot, f.dt, {5, 1}), goal, f.planets.data(),
                      f.count(), aloft, f.dt);
  });
}

TEST(Aloft, PassesSeveralPlanetsWithoutTouchingOne) {
  for_all(8, [](Draws& draws) {
    const bool flat = draws.chance(0.5);
    Flight flight{{draws.vector(5000, 6000, flat), draws.vector(0, 100, flat), draws.direction(flat),
                   draws.between(20, 60), draws.between(0.7, 3)}};
    flight.planets.push_back({flight.ship.position * 0.4 + draws.vector(0, 300, flat), 3e6, 300});
    flight.planets.push_back({flight.ship.position * -0.4 + draws.vector(0, 300, flat), 1e6, 200});
    fly_guarded(flight, {flight.ship.position * -0.7}, 220);
    EXPECT_GT(flight.min_radius_ratio, 1.01);
    EXPECT_GE(flight.arrived_since, 0);
  });
}

TEST(Aloft, AWeakEngineSpiralsOutToAGoalThatItCanHold) {
  Flight flight{circular_orbit_craft(800)};
  flight.ship.acceleration = 3;
  EXPECT_GE(fly_guarded(flight, {{-9000, 0, 0}}, 200).arrived_since, 0);
  EXPECT_GT(flight.min_radius_ratio, 1.5);
}

TEST(Aloft, AGoalThatTheEngineCannotHoldIsReportedFromASafeOrbit) {
  Flight flight{{{2000, 0, 0}, {}, {1, 0, 0}, 8, 1.5}};
  EXPECT_EQ(fly_guarded(flight, {{-800, 0, 0}}, 200).last.status, Status::unreachable);
  EXPECT_GT(flight.orbit().periapsis, 500);
  EXPECT_GT(flight.min_radius_ratio, 1);
}

TEST(Navigation, HostileInputGivesAFiniteManoeuvreWithoutAllocating) {
  for_all(1500, [](Draws& draws) {
    const auto any = [&](double ordinary) { return draws.chance(0.5) ? draws.hostile(ordinary) : ordinary; };
    const auto vector = [&](double size) {
      return draws.chance(0.5) ? draws.hostile(draws.vector(0, size)) : draws.vector(0, size);
    };
    const Craft ship{vector(3000), vector(150), vector(1), any(20), any(50)};
    const std::array<Planet, 2> planets{
        {{vector(50), any(1e7), any(400), vector(3), {}, any(100), any(0), any(0.01)},
         {vector(4000), any(1e5), any(40), vector(60), vector(0.02)}}};
    const OrbitGoal goal{draws.below(2), any(900), any(0), vector(1), vector(1)};
    const StationGoal station{0, vector(2000), vector(80), any(1), any(5), any(1)};
    const SlingshotGoal far{1, vector(9000), vector(5), vector(0.01), any(10), any(500)};
    const double dt = any(0.5);
    // Now and then there is work enough to finish the plan and start on its burns.
    const int kind = draws.below(6);
    const bool finishes_plan = draws.chance(kind == 4 ? 0.01 : 0.1);
    const OrbitSettings settings{any(0.3), any(0), any(0.002), finishes_plan ? 1000000 : 20};
    OrbitMemory memory;
    AloftMemory aloft;
    for (int tick = 0; tick < (finishes_plan ? 8 : 2); ++tick) {
      Manoeuvre manoeuvre;
      std::array<Vec3, 2> path;
      EXPECT_EQ(allocations_during([&] {
                  if (kind == 0) manoeuvre = enter_orbit(ship, planets.data(), 2, goal, memory, dt, settings);
                  if (kind == 1)
                    manoeuvre =
                        aerobrake(ship, planets.data(), 2, goal, station.distance, memory, dt, settings);
                  if (kind == 2)
                    manoeuvre = leave_orbit(ship, planets.data(), 2, {0, far.distance, goal.normal}, memory,
                                            dt, settings);
                  if (kind == 3)
                    manoeuvre = meet_in_orbit(ship, planets.data(), 2, station, memory, dt, settings);
                  if (kind == 4) manoeuvre = slingshot(ship, planets.data(), 2, far, memory, dt, settings);
                  if (kind == 5)
                    manoeuvre = keep_aloft(ship, {}, {station.position}, planets.data(), 2, aloft, dt);
                  if (finishes_plan) preview_orbit(ship, planets.data(), 2, memory, path.data(), 2);
                }),
                0U);
      EXPECT_TRUE(is_finite(manoeuvre.thrust) && is_finite(manoeuvre.heading) &&
                  is_finite(manoeuvre.first_burn.change) && is_finite(path[1]));
      EXPECT_TRUE(std::isfinite(manoeuvre.time_to_go) && is_finite(gravity_for(ship, planets.data(), 2, dt)));
    }
  });
}

}  // namespace
}  // namespace skua::test
