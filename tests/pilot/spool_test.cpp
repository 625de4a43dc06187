// Ships whose thrusters spool, flown by the autopilot through effort_for() and allocate().
#include <algorithm>
#include <array>

#include "sim/ships/thruster_body.h"
#include "tests/pilot/flight.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

struct SpoolTimes {
  double engines = 0;
  double jets = 0;
};

constexpr std::array<SpoolTimes, 6> spool_times{{{0.5, 0}, {1, 0}, {4, 0}, {0.1, 0.1}, {0.5, 0.5}, {2, 1}}};

enum class Build { lopsided, one_engine, with_retro, nimble, three_d };
constexpr std::array builds{Build::lopsided, Build::one_engine, Build::with_retro, Build::nimble,
                            Build::three_d};

sim::Hull hull_of(Build build, SpoolTimes spool) {
  sim::Hull hull;
  hull.body = {.mass = 100, .inertia = {400, 400, 400}};
  const auto engine = [&](Vec3 position, Vec3 direction, double max) {
    hull.thrusters.push_back(
        {.position = position, .direction = direction, .max = max, .spool_time = spool.engines});
  };
  const auto jets = [&](Vec3 position, Vec3 direction, double max) {
    for (const Vec3 end : {position, -position})
      hull.thrusters.push_back(
          {.position = end, .direction = direction, .max = max, .min = -1, .spool_time = spool.jets});
  };
  jets({3, 0, 0}, {0, 1, 0}, build == Build::nimble ? 500 : 150);
  engine({-3, build == Build::lopsided ? 1.5 : 0, 0}, {1, 0, 0}, 1600);
  if (build == Build::lopsided) {
    engine({-3, -1, 0}, {1, 0, 0}, 500);
    engine({-3, -2, 0}, {1, 0, 0}, 300);
  }
  if (build == Build::with_retro || build == Build::nimble) engine({3, 0, 0}, {-1, 0, 0}, 900);
  if (build == Build::three_d) {
    jets({3, 0, 0}, {0, 0, 1}, 150);
    jets({0, 2, 0}, {0, 0, 1}, 100);
  }
  return hull;
}

struct Trip {
  Vec3 velocity;
  Vec3 goal;
  double angle = 0;
  double dt = 0.05;
  double turn_rate = 0;
  ApproachSettings approach;
  Vec3 gravity;
  std::vector<Obstacle> rocks;
  double stay = 15;  ///< Seconds to fly on after it has settled.
};

struct Outcome {
  double arrival = never;  ///< The first time that the order was met.
  double settled = 0;      ///< The last time that it was not.
  double refused = never;  ///< The first time that it was unreachable.
  double fuel = 0;
  double least_gap = never;
};

constexpr double longest_trip = 200;

Outcome fly(const sim::Hull& hull, const Trip& trip) {
  sim::ThrusterBody ship(hull, rotation({0, 0, trip.angle}), {});
  RigidBody& body = ship.hull.body;
  body.velocity = trip.velocity;
  Vec3 position;
  PilotMemory pilot;
  AvoidMemory avoidance;
  Outcome outcome;
  for (int tick = 0; tick * trip.dt < std::min(longest_trip, outcome.settled + trip.stay); ++tick) {
    Craft craft = craft_of(body, ship.limits, position, {1, 0, 0});
    craft.radius = 3;
    craft.gravity = trip.gravity;
    craft.turn_rate = trip.turn_rate;
    Manoeuvre move = arrive(craft, trip.goal, pilot, trip.dt, trip.approach);
    if (move.arrived) outcome.arrival = std::min(outcome.arrival, tick * trip.dt);
    if (move.status == Status::unreachable) outcome.refused = std::min(outcome.refused, tick * trip.dt);
    if (!move.arrived) outcome.settled = tick * trip.dt;
    move = keep_clear(craft, move, trip.rocks.data(), static_cast<int32_t>(trip.rocks.size()), avoidance,
                      trip.dt);
    move.thrust = ship.fire(effort_for(body, ship.limits, craft, move, trip.dt), trip.dt);
    craft = move_craft(craft, move, trip.dt);
    position = craft.position;
    body.velocity = craft.velocity;
    for (const Obstacle& rock : trip.rocks)
      outcome.least_gap =
          std::min(outcome.least_gap, length(rock.position - position) - rock.radius - craft.radius);
  }
  outcome.fuel = ship.fuel;
  return outcome;
}

Trip draw_trip(Draws& draws, Build build, double nearest) {
  const bool flat = build != Build::three_d;
  return {draws.vector(0, 20, flat), draws.vector(nearest, 2000, flat), draws.between(-pi, pi),
          draws.chance(0.3) ? 1.0 / 60 : 0.05};
}

/// Flies the trip at each of the spool times, and hands each outcome to `check` with that of instant
/// thrusters.
template <typename Check>
void at_each_spool_time(Build build, const Trip& trip, Check check) {
  const Outcome instant = fly(hull_of(build, {}), trip);
  for (const SpoolTimes spool : spool_times) {
    SCOPED_TRACE(testing::Message() << "build " << static_cast<int>(build) << ", engines " << spool.engines
                                    << " s, jets " << spool.jets << " s");
    check(fly(hull_of(build, spool), trip), instant, spool);
  }
}

TEST(Spooling, LimitsSeparateEngineLagFromTurnLag) {
  const sim::ThrusterBody ship(hull_of(Build::lopsided, {2, 0.25}), {}, {});
  const Craft craft = craft_of(ship.hull.body, ship.limits, {}, {1, 0, 0});
  EXPECT_EQ(craft.turn_lag, 0.25);
  EXPECT_EQ(craft.engine_lag, 2);
  EXPECT_EQ(craft_of_2d({.mass = 100, .inertia = 400}, ship.limits, {}, {1, 0}).engine_lag, 2);
}

TEST(Spooling, AShipArrivesAndStaysOnLittleMoreTimeAndFuel) {
  for_all(4, [](Draws& draws) {
    for (const Build build : builds) {
      at_each_spool_time(
          build, draw_trip(draws, build, 20), [](Outcome slow, Outcome instant, SpoolTimes spool) {
            EXPECT_LT(slow.settled, 1.5 * instant.settled + 5 * spool.engines + 20 * spool.jets);
            EXPECT_LT(slow.fuel, 1.5 * instant.fuel);
          });
    }
  });
}

TEST(Spooling, AShipComesToHover) {
  for_all(2, [](Draws& draws) {
    for (const Build build : builds) {
      Trip trip = draw_trip(draws, build, 20);
      trip.gravity = {0, -3, 0};
      at_each_spool_time(
          build, trip, [](Outcome slow, Outcome, SpoolTimes) { EXPECT_LT(slow.settled, longest_trip - 15); });
    }
  });
}

TEST(Spooling, AShipKeepsClearOfARockInItsWay) {
  for_all(4, [](Draws& draws) {
    for (const Build build : builds) {
      Trip trip = draw_trip(draws, build, 600);
      trip.rocks.push_back(
          {.position = trip.goal * draws.between(0.4, 0.6), .radius = draws.between(20, 100)});
      at_each_spool_time(build, trip, [](Outcome slow, Outcome, SpoolTimes) {
        EXPECT_GT(slow.least_gap, 0);
        EXPECT_LT(slow.settled, longest_trip - 15);
      });
    }
  });
}

TEST(Spooling, ARendezvousDoesNotAvoidItsOwnGoal) {
  const sim::Scenario scenario = scenario_from(R"(duration = 40
    obstacle = [{ name = "wreck", position = [600, 200], velocity = [0, 2], radius = 40 }]
    ship = [{ radius = 3, thrusters = [], order = { kind = "rendezvous", target = "wreck" } }])");
  for (const SpoolTimes spool : spool_times) {
    sim::Scenario slow = scenario;
    slow.fleet.ships[0].hull = hull_of(Build::lopsided, spool);
    sim::World world(slow);
    world.run_to_end();
    ASSERT_EQ(world.events().size(), 1U);
    EXPECT_EQ(world.events()[0].kind, "arrived");
  }
}

TEST(Spooling, NoEngineFiresToSpeedUpATurn) {
  sim::ThrusterBody ship(hull_of(Build::lopsided, {0.5, 0.5}), {}, {});
  for (const double torque : {900.0, -900.0}) {
    for (int tick = 0; tick < 25; ++tick)
      EXPECT_LT(length(ship.fire({.torque = {0, 0, torque}}, 0.05)), 1e-4);
    EXPECT_NEAR(ship.firings[0].throttle, torque / 900, 1e-4);
  }
}

TEST(Spooling, ABurnEasesOffInTimeToEndOnItsChange) {
  sim::ThrusterBody ship(hull_of(Build::one_engine, {2, 0}), {}, {});
  double gained = 0;
  for (int tick = 0; tick < 200; ++tick) {
    const Craft craft = craft_of(ship.hull.body, ship.limits, {}, {1, 0, 0});
    const Manoeuvre move = make_burn(craft, {std::max(50 - gained, 0.0), 0, 0}, 0.05);
    gained += ship.fire(effort_for(ship.hull.body, ship.limits, craft, move, 0.05), 0.05).x * 0.05;
  }
  EXPECT_NEAR(gained, 50, 0.01);
}

sim::Hull gimballed_hull() {
  sim::Hull hull;
  hull.body = {.mass = 100, .inertia = {400, 400, 400}};
  hull.thrusters.push_back({.position = {-3, 0, 0},
                            .direction = {1, 0, 0},
                            .max = 1500,
                            .gimbal = degrees(17),
                            .hinge = {0, 0, 1}});
  return hull;
}

/// Two engines that both push forwards, at an angle. It turns by firing one of them.
sim::Hull twin_hull(double angle) {
  sim::Hull hull;
  hull.body = {.mass = 100, .inertia = {400, 400, 400}};
  for (const Vec3 position : {Vec3{0, 2, 0}, Vec3{0, -4, 0}})
    hull.thrusters.push_back({.position = position, .direction = vec3(direction_at(angle)), .max = 800});
  return hull;
}

TEST(Coupling, IsTheSpeedGainedForEachUnitOfSpin) {
  // The nearer engine's torque is 2 F, so F / mass over 2 F / inertia is 2.
  const sim::ThrusterBody twin(twin_hull(0), {}, {});
  EXPECT_NEAR(twin.limits.stray_force.z, 0.5, 1e-6);
  EXPECT_NEAR(craft_of(twin.hull.body, twin.limits, {}, {1, 0, 0}).turn_coupling, 2, 1e-5);
  EXPECT_NEAR(craft_of_2d({.mass = 100, .inertia = 400}, twin.limits, {}, {1, 0}).turn_coupling, 2, 1e-5);
  const sim::ThrusterBody balanced(hull_of(Build::lopsided, {}), {}, {});
  EXPECT_EQ(craft_of(balanced.hull.body, balanced.limits, {}, {1, 0, 0}).turn_coupling, 0);
}

TEST(Coupling, AnAskewShipFacesTheWayThatItCanReallyPush) {
  const sim::ThrusterBody twin(twin_hull(0.1), {}, {});
  EXPECT_TRUE(is_near(unit(twin.limits.strongest), vec3(direction_at(0.1)), 1e-6));
}

TEST(Coupling, TheStrongestBurnOfARandomShipIsRealWhateverSlightTorqueIsAskedWithIt) {
  for_all(300, [](Draws& draws) {
    sim::Hull hull;
    hull.body = {.mass = 1};
    for (int i = 0; i < 6; ++i)
      hull.thrusters.push_back(
          {.position = draws.vector(1, 3, false), .direction = draws.direction(false), .max = 100});
    sim::ThrusterBody ship(hull, {}, {});
    const Vec3 strongest = ship.limits.strongest;
    if (length(strongest) < 20) return;  // Its thrusters nearly cancel, and rounding decides what is left.
    const Vec3 torque = draws.direction(false) * (length(strongest) * 1e-6);
    EXPECT_GT(dot(ship.fire({.force = strongest / 2, .torque = torque}, 0.05), unit(strongest)),
              length(strongest) / 5);
  });
}

TEST(Coupling, AShipWhoseThrustersAllSpinItOneWayIsRefusedAtOnce) {
  for_all(20, [](Draws& draws) {
    sim::Hull hull;
    for (int i = 0; i < 5; ++i) {
      const Vec3 direction = draws.direction(true);
      const Vec3 position = cross(direction, {0, 0, draws.between(0.01, 2)});
      hull.thrusters.push_back({.position = position, .direction = direction, .max = 100});
    }
    EXPECT_EQ(fly(hull, {.goal = {100, 50, 0}}).refused, 0);
  });
}

TEST(Coupling, AShipThatCannotMakeAPureTorqueArrivesAndStays) {
  for_all(12, [&](Draws& draws) {
    const sim::Hull hull = draws.chance(0.3) ? gimballed_hull() : twin_hull(draws.between(-0.5, 0.5));
    Trip trip = draw_trip(draws, Build::one_engine, 300);
    trip.velocity = trip.velocity / 4;
    trip.approach = {.distance = 20, .speed = 3};
    trip.stay = 100;
    const Outcome outcome = fly(hull, trip);
    EXPECT_LT(outcome.settled, longest_trip * 0.75);
    EXPECT_EQ(outcome.refused, never);
  });
}

TEST(Coupling, AToleranceThatAFlipWouldCrossIsRefusedAtOnceAndNeverMet) {
  const Outcome outcome = fly(twin_hull(0), {.goal = {100, 50, 0}, .approach = {.distance = 3, .speed = 3}});
  EXPECT_EQ(outcome.refused, 0);
  EXPECT_EQ(outcome.arrival, never);
}

TEST(Gimbals, AShipWithOneSwivellingEngineArrivesRoughlyIfItTurnsSlowly) {
  const sim::Hull hull = gimballed_hull();
  for_all(8, [&](Draws& draws) {
    Trip trip = draw_trip(draws, Build::one_engine, 20);
    trip.turn_rate = degrees(10);
    trip.approach = {.distance = 10, .speed = 3};
    EXPECT_LT(fly(hull, trip).arrival, longest_trip);
  });
}

}  // namespace
}  // namespace skua::test
