// Guns and hit points in scenarios, and the tools that rank and tune pilots.
#include <gmock/gmock.h>

#include "sim/dogfights.h"
#include "tests/support/scenes.h"
#include "tools/range/pilots.h"
#include "tools/range/tune.h"

namespace skua::test {
namespace {

using testing::HasSubstr;

std::string fighter_keys(const std::string& keys, const std::string& gun_keys = "") {
  return "[[ship]]\nradius = 10\nacceleration = 100\nturn_rate = 150\nmax_speed = 250\norder = { kind = "
         "\"attack\" }\n"
         "gun = { speed = 600, lifetime = 1" +
         gun_keys + " }\n" + keys + "\n";
}

std::string drone_at(const std::string& position) {
  return "[[target]]\nname = \"drone\"\nradius = 10\nhit_points = 10\nvelocity = [0, 60, 0]\n"
         "motion = { kind = \"circle\", turn_rate = 15 }\nposition = " +
         position + "\n";
}

int count_of(const sim::World& world, const std::string& kind, const std::string& name) {
  return static_cast<int>(std::count_if(
      world.events().begin(), world.events().end(),
      [&](const sim::Event& event) { return event.kind == kind && world.body(event.body).name == name; }));
}

TEST(Dogfight, AShotTakesAHitPointWhenItArrives) {
  const sim::Scenario scenario = scenario_from(
      "duration = 3\n[[target]]\nname = \"hulk\"\nposition = [310, 0]\nradius = 10\nhit_points = 3\n"
      "[[ship]]\nradius = 5\norder = { kind = \"attack\" }\ngun = { speed = 600, lifetime = 1, reload = 0.5 "
      "}\n");
  sim::World world(scenario);
  world.run_to_end();
  EXPECT_NEAR(time_of(world, "struck"), 300.0 / 600, 1e-9);
  EXPECT_NEAR(time_of(world, "destroyed"), 0.5 + 2 * 0.5, 1e-9);
  EXPECT_EQ(count_of(world, "struck", "hulk"), 3);
}

TEST(Dogfight, AGunRunsOutOfAmmunition) {
  const sim::Scenario scenario =
      scenario_from("duration = 20\n" + drone_at("[500, 0]") + fighter_keys("", ", ammunition = 4"));
  sim::World world(scenario);
  world.run_to_end();
  EXPECT_THAT(count_of(world, "struck", "drone"), testing::AllOf(testing::Ge(1), testing::Le(4)));
}

TEST(Dogfight, GunsThatPointOffTheNoseKillInTwoAndThreeDimensions) {
  for (const char* position : {"[900, 200, 0]", "[700, 200, 500]"}) {
    for (const char* gun : {"bearing = 0", "bearing = 25", "bearing = -90", "bearing = 180"}) {
      for (const char* inertia : {"", "turn_acceleration = 400"}) {
        const sim::Scenario scenario = scenario_from("duration = 30\n" + drone_at(position) +
                                                     fighter_keys(inertia, std::string(", ") + gun));
        EXPECT_TRUE(sim::time_of_win(scenario)) << position << gun << inertia;
      }
    }
  }
}

TEST(Dogfight, FightsAmongRocksUnderKeepClear) {
  std::string text = "duration = 60\n" +
                     fighter_keys("name = \"ace\"\nposition = [-700, 10]\nhit_points = 100") +
                     fighter_keys("position = [700, -10]\nskill = 0.3\nhit_points = 20");
  for (int i = 0; i < 9; ++i) {
    text += "[[obstacle]]\nradius = 45\nposition = [" + std::to_string((i % 3 - 1) * 300) + ", " +
            std::to_string((i / 3 - 1) * 300) + "]\n";
  }
  const sim::Scenario scenario = scenario_from(text);
  int wins = 0;
  int crashes = 0;
  for (int32_t i = 0; i < 10; ++i) {
    const sim::Scenario fight = sim::draw_dogfight(scenario, 1, i);
    sim::World world(fight);
    while (!world.finished() && time_of(world, "destroyed") > world.time()) world.advance();
    wins += count_of(world, "destroyed", "ship2");
    for (const sim::Event& event : world.events())
      crashes += event.kind == "crash" && world.body(event.other).kind == sim::BodyKind::obstacle ? 1 : 0;
  }
  EXPECT_GE(wins, 9);
  EXPECT_EQ(crashes, 0);
}

TEST(Dogfight, SkillStillWinsInARealGame) {
  for (const char* conditions : {"delay = 4", "power = 0.8\nframe_jitter = 0.6", "snapshot_interval = 0.1",
                                 "position_noise = 1\nvelocity_noise = 3"}) {
    const sim::Scenario scenario = scenario_from(
        "duration = 60\n" + fighter_keys("hit_points = 10") +
        fighter_keys("hit_points = 10\nskill = 0.2\nposition = [1200, 0]") + "[conditions]\n" + conditions);
    int wins = 0;
    for (int32_t i = 0; i < 20; ++i) wins += sim::time_of_win(sim::draw_dogfight(scenario, 1, i)) ? 1 : 0;
    EXPECT_GE(wins, 15) << conditions;
  }
}

TEST(Dogfight, WingmenNeverHitEachOther) {
  std::string text = "duration = 20\n";
  for (int i = 0; i < 6; ++i) {
    text +=
        fighter_keys("hit_points = 10\nskill = 0.6\nteam = " + std::to_string(1 + i % 2) + "\nposition = [" +
                     std::to_string(i % 2 * 900 + i * 60) + ", " + std::to_string(i * 15) + "]");
  }
  const sim::Scenario scenario = scenario_from(text);
  int hits = 0;
  for (int32_t i = 0; i < 10; ++i) {
    const sim::Scenario fight = sim::draw_dogfight(scenario, 1, i);
    sim::World world(fight);
    world.run_to_end();
    for (const sim::Event& event : world.events()) {
      if (event.kind != "struck") continue;
      ++hits;
      EXPECT_NE(world.body(event.body).team, world.body(event.other).team) << i << " at " << event.time;
    }
  }
  EXPECT_GT(hits, 200);
}

TEST(Dogfight, CompareRanksSkillAndThreadsChangeNothing) {
  const sim::Scenario scenario = io::load_scenario(shipped("dogfight.toml"));
  const auto ranking = [&](int32_t duels, unsigned threads) {
    return tools::rank_pilots(scenario, "a.toml", {.duels = duels, .threads = threads});
  };
  const std::vector<tools::PilotResult> results = ranking(20, 1).results;
  EXPECT_GE(results.front().skill, 0.75);
  EXPECT_LE(results.back().skill, 0.25);
  EXPECT_EQ(ranking_csv(ranking(3, 1)), ranking_csv(ranking(3, 3)));
}

TEST(Dogfight, TuneFindsThatAnEvenFightNeedsEqualSkill) {
  tools::TuneOptions options;
  options.key = "skill";
  options.hit_rate = 0.5;
  options.duels = 50;
  const tools::Tuning tuning = tools::tune(io::read_document(shipped("dogfight.toml")), "a.toml", options);
  EXPECT_TRUE(tuning.reached);
  EXPECT_NEAR(tuning.value, 0.5, 0.2);
  EXPECT_THAT(tuning_text(tuning), HasSubstr(" wins "));
}

TEST(Dogfight, AnAttackNeedsAGun) {
  EXPECT_THAT(error_from([] { scenario_from("duration = 1\n[[ship]]\norder = { kind = \"attack\" }\n"); }),
              HasSubstr("needs the ship to have a gun"));
}

}  // namespace
}  // namespace skua::test
