#include <gmock/gmock.h>

#include "io/text/text_file.h"
#include "tests/navigation/flight.h"
#include "tests/support/expect.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

const std::string world_keys = "[[planet]]\nname = 'world'\nposition = [0, 0]\nmu = 1e7\nradius = 500\n";

double total_of(const sim::World& world, const std::string& ship, const std::string& name) {
  for (const sim::Total& total : world.totals()) {
    if (total.name == name && world.body(total.body).name == ship) return total.value;
  }
  throw std::runtime_error("no " + name + " for " + ship);
}

const sim::Body& body_named(const sim::World& world, const std::string& name) {
  return *std::find_if(world.bodies().begin(), world.bodies().end(),
                       [&](const sim::Body& body) { return body.name == name; });
}

void expect_safe_arrival(const sim::World& world) {
  EXPECT_LT(time_of(world, "arrived"), world.time());
  EXPECT_GT(time_of(world, "crash"), world.time());
  EXPECT_GT(time_of(world, "unreachable"), world.time());
}

TEST(GravityScenarios, ASlingshotTakesAtMostSevenTenthsOfTheBestDirectFuel) {
  const sim::Scenario scenario = io::load_scenario(shipped("gravity/slingshot.toml"));
  sim::World world(scenario);
  const OrbitState start{body_named(world, "probe").position, body_named(world, "probe").velocity};
  const Vec3 goal = body_named(world, "beacon").position;
  double nearest = 1e9;
  for (; !world.finished(); world.advance())
    nearest = std::min(nearest, length(body_named(world, "probe").position - goal));
  expect_safe_arrival(world);
  EXPECT_LT(nearest, 10);

  // Try every arrival time, and every departure in the first lap: later laps offer the same with less time.
  double direct = 1e9;
  for (int half_seconds = 0; half_seconds < 128; ++half_seconds) {
    const OrbitState from = coast(start, 1e7, half_seconds / 2.0).state;
    for (int arrival = 100; arrival <= 600; arrival += 5) {
      const Transfer path = transfer({1e7, from.position, goal, arrival - half_seconds / 2.0});
      direct = std::min(direct, length(path.departures[0] - from.velocity));
    }
  }
  // A lower bound for any direct route: the delta-v that raises the apoapsis to the goal's distance.
  const double lower_bound = 100 * (std::sqrt(2 * length(goal) / (1000 + length(goal))) - 1);
  EXPECT_NEAR(direct / lower_bound, 1.005, 0.005);
  const double fuel = total_of(world, "probe", "delta_v");
  EXPECT_LT(fuel, 0.7 * direct);
  std::printf("The slingshot takes %.1f of fuel, and the best direct transfer %.1f\n", fuel, direct);
}

TEST(GravityScenarios, AnAerobrakeTakesAtMostHalfTheFuelOfABurn) {
  const sim::Scenario by_air = io::load_scenario(shipped("gravity/aerobrake.toml"));
  sim::World world(by_air);
  double peak = 0;
  for (; !world.finished(); world.advance()) {
    const sim::Body& probe = body_named(world, "probe");
    const Vec3 midway = (probe.position + probe.step_start) / 2;
    if (probe.throttle == 0 && world.time() > 0) {
      peak = std::max(peak, length(probe.acceleration - planet_pull({midway}, &home_world, 1)));
    }
  }
  expect_safe_arrival(world);
  EXPECT_NEAR(peak, 14.5, 0.5);
  EXPECT_NEAR(length(body_named(world, "probe").position), 800, 8);

  std::string text = io::read_text_file(shipped("gravity/aerobrake.toml"));
  text = text.substr(0, text.find("order =")) + "order = { kind = 'orbit', target = 'world', radius = 800 }";
  const sim::Scenario by_engine = scenario_from(text);
  sim::World burn(by_engine);
  burn.run_to_end();
  expect_safe_arrival(burn);
  const double fuel = total_of(world, "probe", "delta_v");
  const double burnt = total_of(burn, "probe", "delta_v");
  EXPECT_LT(fuel, 0.5 * burnt);
  std::printf("The aerobrake takes %.1f of fuel, and the engine alone %.1f\n", fuel, burnt);
}

TEST(GravityScenarios, ACoastingShipKeepsItsEnergyForAThousandTurns) {
  const sim::Scenario scenario =
      scenario_from("step = 0.25\nduration = 90000\n" + world_keys +
                    "[[ship]]\nname = 'hulk'\nposition = [1000, 0]\nvelocity = [0, 110]");
  sim::World world(scenario);
  const sim::Body& hulk = body_named(world, "hulk");
  const OrbitElements start = orbit_elements({hulk.position, hulk.velocity}, 1e7);
  ASSERT_GT(scenario.duration / start.period, 1000);
  double worst = 0;
  for (; !world.finished(); world.advance()) {
    worst = std::max(
        worst,
        std::fabs((dot(hulk.velocity, hulk.velocity) / 2 - 1e7 / length(hulk.position)) / start.energy - 1));
  }
  EXPECT_LT(worst, 1e-3);
  std::printf("Coasting 1,000 turns at 0.25 s a step changes the energy by at most %.3f%%\n", 100 * worst);
}

TEST(GravityScenarios, AShipInAHurryFliesRoundAPlanetThatBlocksItsGoal) {
  const sim::Scenario scenario = scenario_from("step = 0.02\nduration = 300\n" + world_keys + R"(
      [[target]]
      name = 'goal'
      position = [-1000, 0]
      [[ship]]
      name = 'tug'
      position = [1000, 0]
      heading = [1, 0]
      acceleration = 30
      turn_rate = 90
      order = { kind = 'rendezvous', target = 'goal', distance = 5, speed = 1, hurry = true })");
  sim::World world(scenario);
  const sim::Body& tug = body_named(world, "tug");
  double lowest = 1e9;
  double worst_error = 0;
  for (; !world.finished(); world.advance()) {
    lowest = std::min(lowest, length(tug.position));
    if (world.time() > 100)
      worst_error =
          std::max({worst_error, length(tug.position - Vec3{-1000, 0, 0}) / 5, length(tug.velocity)});
  }
  EXPECT_GT(lowest, 500);
  EXPECT_LE(worst_error, 1);
  EXPECT_EQ(tug.position.z, 0);
}

TEST(GravityScenarios, EveryOpenSpaceOrderKeepsOffThePlanet) {
  for (const std::string order : {"kind = 'intercept', target = 'far', distance = 20",
                                  "kind = 'arrive', point = [-1500, 0], distance = 5",
                                  "kind = 'follow', target = 'far', offset = [0, 80], distance = 5",
                                  "kind = 'waypoints', points = [[-1200, 100], [1200, 300]], distance = 30",
                                  "kind = 'dock', target = 'far', axis = [-1, 0], distance = 2",
                                  "kind = 'broadside', target = 'far', range = 200",
                                  "kind = 'flee', target = 'near', distance = 3000"}) {
    SCOPED_TRACE(order);
    std::string text = "step = 0.05\nduration = 160\n" + world_keys + R"(
        [[target]]
        name = 'far'
        position = [-3000, 0]
        radius = 10
        [[target]]
        name = 'near'
        position = [1700, 0]
        [[ship]]
        name = 'tug'
        position = [1500, 0]
        acceleration = 30
        reverse_acceleration = 5
        side_acceleration = 5
        turn_rate = 90
        order = { )";
    const sim::Scenario scenario = scenario_from(text.append(order).append(" }"));
    sim::World world(scenario);
    double lowest = 1e9;
    for (; !world.finished(); world.advance())
      lowest = std::min(lowest, length(body_named(world, "tug").position));
    EXPECT_GT(lowest, 500);
    EXPECT_LT(time_of(world, "arrived"), 160);
  }
}

TEST(GravityScenarios, TheOtherScenariosArriveAndDrawTheirPlans) {
  for (const std::string name : {"orbit", "station", "wells", "arcade"}) {
    SCOPED_TRACE(name);
    const sim::Scenario scenario = io::load_scenario(shipped("gravity/" + name + ".toml"));
    sim::World world(scenario);
    while (world.time() < 2) world.advance();
    const auto marks = world.marks();
    const bool has_burns = std::any_of(marks.begin(), marks.end(), [](const sim::Mark& mark) {
      return mark.kind == "burns" && !mark.points.empty();
    });
    EXPECT_EQ(has_burns, name == "orbit" || name == "station");
    world.run_to_end();
    expect_safe_arrival(world);
  }
}

TEST(GravityScenarios, TheVoyageMeetsEachOfItsOrdersOnOneTank) {
  const sim::Scenario scenario = io::load_scenario(shipped("gravity/voyage.toml"));
  sim::World world(scenario);
  world.run_to_end();
  std::vector<std::string> events;
  for (const sim::Event& event : world.events())
    events.push_back(event.kind + (" " + world.body(event.other).name));
  EXPECT_THAT(events, testing::ElementsAre("arrived world", "arrived moon", "arrived moon", "arrived wheel",
                                           "arrived wheel"));
  EXPECT_NEAR(length(body_named(world, "lander").position - body_named(world, "wheel").position), 28, 0.5);
  EXPECT_LT(total_of(world, "lander", "delta_v"), 350);
}

TEST(GravityScenarios, SmallBurnsAreMadeInFullWhenStepsAreLateAndUneven) {
  const sim::Scenario scenario = scenario_from(R"(step = 1
      duration = 15000
      conditions = { delay = 2, frame_jitter = 0.6 }
      planet = [{ name = 'world', mu = 4e14, radius = 6e6 }]
      [[ship]]
      name = 'tug'
      position = [6400300, -3000]
      velocity = [3.7, 7905.5]
      acceleration = 5
      turn_rate = 10
      order = { kind = 'rendezvous', target = 'station', distance = 50, speed = 1 }
      [[ship]]
      name = 'station'
      position = [6.4e6, 0]
      velocity = [0, 7905.694]
      radius = 40)");
  sim::World world(scenario);
  world.run_to_end();
  expect_safe_arrival(world);
  EXPECT_LT(length(body_named(world, "tug").position - body_named(world, "station").position), 50);
}

TEST(GravityScenarios, OnAnArcadePlanetACoastingShipKeepsItsHeightAndSpeed) {
  const sim::Scenario scenario = io::load_scenario(shipped("gravity/arcade.toml"));
  sim::World world(scenario);
  world.run_to_end();
  EXPECT_TRUE(
      is_near(body_named(world, "station").position, vec3(direction_at(pi + 40.0 * 40 / 900)) * 900, 0.05));
  EXPECT_LT(length(body_named(world, "shuttle").position - body_named(world, "station").position), 10);
}

TEST(GravityScenarios, AShipWithSpoolingThrustersChangesOrbitOnNearlyHohmannFuel) {
  const sim::Scenario scenario = scenario_from("duration = 100\n" + world_keys + R"(
[[ship]]
name = 'tug'
mass = 100
inertia = 400
position = [1000, 0]
velocity = [0, 100]
order = { kind = 'orbit', target = 'world', radius = 2000 }
thrusters = [{ position = [-3, 0], direction = [1, 0], max = 1600, spool_time = 0.5 },
             { position = [3, 0], direction = [0, 1], max = 150, min = -1, spool_time = 0.2 },
             { position = [-3, 0], direction = [0, 1], max = 150, min = -1, spool_time = 0.2 }])");
  sim::World world(scenario);
  world.run_to_end();
  expect_safe_arrival(world);
  EXPECT_LT(total_of(world, "tug", "delta_v"), 1.1 * hohmann_fuel(1000, 2000));
}

TEST(GravityScenarios, ErrorsNameTheKey) {
  const auto fault = [](const std::string& order) {
    return error_from([&] {
      scenario_from("duration = 1\n" + world_keys +
                    "[[target]]\nname = 'buoy'\nposition = [9, 9]\n[[ship]]\nname = 'tug'\nposition = [900, "
                    "0]\norder = { " +
                    order + " }");
    });
  };
  using testing::HasSubstr;
  EXPECT_THAT(fault("kind = 'orbit', target = 'buoy', radius = 900"),
              HasSubstr("target: must name a planet"));
  EXPECT_THAT(fault("kind = 'orbit', target = 'world', radius = 900, apoapsis = 800"), HasSubstr("apoapsis"));
  EXPECT_THAT(fault("kind = 'aerobrake', target = 'world', radius = 900"), HasSubstr("no air"));
  EXPECT_THAT(fault("kind = 'slingshot', planet = 'world', deadline = 9"), HasSubstr("a target or a point"));
}

}  // namespace
}  // namespace skua::test
