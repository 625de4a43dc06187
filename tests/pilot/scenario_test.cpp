#include <gmock/gmock.h>

#include <algorithm>

#include "tests/pilot/flight.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

using testing::HasSubstr;

struct FinishedRun {
  sim::Scenario scenario;
  sim::World world{scenario};

  explicit FinishedRun(sim::Scenario given) : scenario(std::move(given)) { world.run_to_end(); }
  explicit FinishedRun(const char* name) : FinishedRun(io::load_scenario(shipped(name))) {}

  [[nodiscard]] long count(const std::string& kind) const {
    return std::count_if(world.events().begin(), world.events().end(),
                         [&](const sim::Event& e) { return e.kind == kind; });
  }
  [[nodiscard]] double least_on_station() const {
    double least = never;
    for (const sim::Total& total : world.totals())
      least = total.name == "on_station" ? std::min(least, total.value) : least;
    return least == never ? 0 : least;
  }
};

TEST(ShipScenarios, EveryShipArrivesAndStaysWithoutACrash) {
  for (const char* name : {"rendezvous.toml", "arrive.toml", "formation.toml", "waypoints.toml",
                           "shields.toml", "wrapped.toml", "dock.toml"}) {
    SCOPED_TRACE(name);
    const FinishedRun run(name);
    EXPECT_EQ(run.count("arrived"), static_cast<long>(run.scenario.fleet.ships.size()));
    EXPECT_EQ(run.count("crash"), 0);
    EXPECT_GT(run.least_on_station(), 0.99);
  }
  EXPECT_EQ(FinishedRun("intercept.toml").count("crash"), 1);
  const FinishedRun chase("flee.toml");
  EXPECT_LT(time_of(chase.world, "arrived", "trader"), 30);
  EXPECT_EQ(chase.count("crash"), 0);
}

TEST(ShipScenarios, FleetsFindTheirWayAmongWallsWithoutACrash) {
  const std::pair<const char*, long> arrivals[] = {{"parking", 16}, {"dead-end", 2}, {"corridor", 1},
                                                   {"station", 1},  {"wedge", 6},    {"everyday", 2}};
  for (const auto& [name, count] : arrivals) {
    SCOPED_TRACE(name);
    const FinishedRun run(("fleets/" + std::string(name) + ".toml").c_str());
    EXPECT_EQ(run.count("arrived"), count);
    EXPECT_EQ(run.count("crash"), 0);
  }
  EXPECT_NEAR(time_of(FinishedRun("fleets/dead-end.toml").world, "stuck", "shut-in"), 15, 1);
  EXPECT_EQ(FinishedRun("fleets/skim.toml").count("hit"), 3);
}

TEST(ShipScenarios, WhatIgnoresAWallOrTheGroundCrashesWhenItGetsThere) {
  const FinishedRun run(scenario_from(R"(
    duration = 5
    world = { up = [0, 0, 1] }
    wall = { kind = "capsule", from = [100, -50], to = [100, 50] }
    ground = { origin = [0, 0, -50], spacing = 100, heights = [[0, 0, 100]] }
    ship = { name = "drifter", velocity = [45, 0], radius = 10, keep_clear = false }
    target = { name = "far", position = [900, 500] }
    projectile = { name = "blind", target = "far", position = [0, 500], speed = 50, turn_rate = 90, keep_clear = false }
  )"));
  EXPECT_NEAR(time_of(run.world, "crash", "drifter"), 2, 1e-3);
  EXPECT_NEAR(time_of(run.world, "crash", "blind"), 3, 1e-3);
}

TEST(ShipScenarios, ABadWallOrGroundIsExplained) {
  const auto error_in = [](const std::string& toml) {
    return error_from([&] { scenario_from("duration = 1\n" + toml); });
  };
  EXPECT_THAT(error_in("wall = { kind = 'polygon', points = [[0, 0], [1, 1]] }"), HasSubstr("three corners"));
  EXPECT_THAT(error_in("wall = { kind = 'box', size = [-1, 1] }"), HasSubstr("cannot be negative"));
  EXPECT_THAT(error_in("ground = { spacing = 1, heights = [[0]] }"), HasSubstr("up"));
  EXPECT_THAT(error_in("world.up = [0, 0, 1]\nground = { spacing = 1, heights = [[0, 1], [0]] }"),
              HasSubstr("heights"));
}

TEST(ShipScenarios, AHundredShipsCrossWithoutACollisionInUnderThreeTimesTheSoloTime) {
  sim::Scenario alone = io::load_scenario(shipped("crossing.toml"));
  alone.fleet.ships.resize(1);
  alone.bodies.resize(1);
  const double time_alone = time_of(FinishedRun(alone).world, "arrived");
  const FinishedRun crowd("crossing.toml");
  EXPECT_EQ(crowd.count("crash"), 0);
  EXPECT_EQ(crowd.count("arrived"), 100);
  const double slowest = crowd.world.events().back().time / time_alone;
  std::printf("The last ship takes %.2f times its time alone\n", slowest);
  EXPECT_LT(slowest, 3);
}

TEST(ShipScenarios, ABroadsideBearsOnAJinkingEnemyNineTenthsOfTheTime) {
  sim::Scenario scenario = io::load_scenario(shipped("broadside.toml"));
  scenario.step = 0.1;
  double steps = 0;
  double bearing = 0;
  for (scenario.seed = 1; scenario.seed <= 10; ++scenario.seed) {
    bool in_range = false;
    for (sim::World world(scenario); !world.finished(); world.advance()) {
      const Vec3 offset = world.body(0).position - world.body(1).position;
      const bool in_band = std::fabs(length(offset) - 500) <= 125;
      in_range = in_range || in_band;
      steps += in_range ? 1 : 0;
      bearing +=
          in_band && std::fabs(angle_between(world.body(1).heading, offset) - pi / 2) <= degrees(30) ? 1 : 0;
    }
  }
  std::printf("The broadside bears for %.1f%% of the time\n", 100 * bearing / steps);
  EXPECT_GE(bearing / steps, 0.9);
}

TEST(ShipScenarios, TheTugDocksWhicheverThrusterItLoses) {
  sim::Scenario scenario = io::load_scenario(shipped("dock.toml"));
  scenario.step = 0.05;
  sim::Hull& hull = *scenario.fleet.ships.at(0).hull;
  for (hull.failures[0].thruster = 0; hull.failures[0].thruster < hull.thrusters.size();
       ++hull.failures[0].thruster) {
    SCOPED_TRACE(hull.names[hull.failures[0].thruster]);
    const FinishedRun run(scenario);
    EXPECT_EQ(run.count("arrived"), 1);
    EXPECT_EQ(run.count("crash"), 0);
  }
}

TEST(ShipScenarios, ARandom3DShipStopsBesideItsTarget) {
  for_all(6, [](Draws& draws) {
    sim::Scenario scenario = scenario_from(R"(step = 0.05
      duration = 120
      target = [{ name = "mark", position = [300, -200, 100], velocity = [1, 2, 0] }]
      ship = [{ thrusters = [], order = { kind = "rendezvous", target = "mark", distance = 3, heading = [0, 0, 1] } }])");
    sim::Hull& hull = *scenario.fleet.ships[0].hull;
    hull.body = {.mass = 10, .inertia = {8, 15, 20}, .inertia_products = {1, 0, -2}};
    hull.thrusters.push_back({draws.vector(0, 0.3), draws.direction(), 80});
    for (int i = 0; i < 20; ++i) hull.thrusters.push_back({draws.vector(1, 3), draws.direction(), 6});
    const FinishedRun run(scenario);
    EXPECT_GT(run.least_on_station(), 0.95);
    EXPECT_LT(angle_between(run.world.body(1).heading, {0, 0, 1}), 0.05);
  });
}

TEST(ShipScenarios, AShipThatCanNeitherTurnNorStrafeIsUnreachable) {
  const FinishedRun run(scenario_from(R"(duration = 1
    [[ship]]
    thrusters = [{ position = [-2, 0], direction = [1, 0], max = 50 }]
    order = { kind = "arrive", point = [300, 300] })"));
  EXPECT_EQ(run.count("unreachable"), 1);
  EXPECT_EQ(run.world.body(0).velocity, Vec3{});
}

TEST(ShipScenarios, OnlyTheDefaultFliesTheLopsidedTugStraight) {
  const FinishedRun run("thrusters.toml");
  EXPECT_EQ(run.count("failure"), 3);
  EXPECT_TRUE(is_near(run.world.body(0).heading, {1, 0, 0}, 1e-9));
  EXPECT_GT(run.world.body(0).velocity.x, 2 * run.world.body(1).velocity.x);
}

TEST(ShipScenarios, ACoastingShipOrbitsAndAFallingOneCrashesOnce) {
  const FinishedRun run(scenario_from(R"(step = 0.05
    duration = 62.85
    planet = [{ mu = 1e7, radius = 500 }]
    ship = [{ position = [1000, 0], velocity = [0, 100] }, { name = "stone", position = [0, -3000] }])"));
  EXPECT_TRUE(is_near(run.world.body(1).position, {1000, 1.8, 0}, 0.1));
  EXPECT_EQ(run.count("crash"), 1);
  // A fall from rest at r to x r takes sqrt(r^3 / 2 mu) (sqrt(x (1 - x)) + acos(sqrt(x))).
  EXPECT_NEAR(time_of(run.world, "crash", "stone"),
              std::sqrt(27e9 / 2e7) * (std::sqrt(5.0) / 6 + std::acos(std::sqrt(1.0 / 6))), 0.01);
}

TEST(ShipScenarios, OrdersFollowOneAnotherAndAPlayerCanTakeOver) {
  sim::Scenario scenario = scenario_from(R"(duration = 60
    [[ship]]
    layout = ")" + shipped("layouts/lopsided.toml") +
                                         R"("
    order = [{ kind = "attitude", heading = [0, -1] }, { kind = "arrive", point = [50, 0] }])");
  const auto controls = scenario.fleet.ships[0].controls = std::make_shared<sim::Controls>();
  sim::World world(scenario);
  while (world.time() < 3) world.advance();
  std::vector<std::string> kinds;
  for (const sim::Mark& mark : world.marks()) kinds.push_back(mark.kind);
  EXPECT_THAT(kinds, testing::IsSupersetOf({"path", "thrusters", "attitude"}));
  while (world.time() < 30) world.advance();
  EXPECT_TRUE(is_near(world.body(0).position, {50, 0, 0}, 1));
  controls->stick = sim::Stick{{1, 0, 0}, {}, {.mode = StickMode::velocity}};
  world.run_to_end();
  EXPECT_TRUE(is_near(world.body(0).velocity, world.body(0).heading * 10, 1e-6));
}

TEST(ShipScenarios, ErrorsNameTheLineAndKey) {
  const auto error = [](const std::string& keys) {
    return error_from([&] { scenario_from("duration = 1\n[[ship]]\nname = 'tug'\n" + keys); });
  };
  EXPECT_THAT(error("order = { kind = 'rendezvouz' }"),
              testing::AllOf(HasSubstr("test.toml:4"), HasSubstr("rendezvous")));
  EXPECT_THAT(error("order = { kind = 'intercept', target = 'tug' }"), HasSubstr("itself"));
  EXPECT_THAT(error("order = { kind = 'waypoints', points = [] }"), HasSubstr("points"));
  EXPECT_THAT(error("order = { kind = 'stick' }"), HasSubstr("thrusters"));
  EXPECT_THAT(error("thrusters = []\nacceleration = 2"), HasSubstr("acceleration"));
  EXPECT_THAT(error("light_speed = 1\nvelocity = [2, 0]"), HasSubstr("light speed"));
}

}  // namespace
}  // namespace skua::test
