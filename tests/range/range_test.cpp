#include <gmock/gmock.h>

#include "tests/support/expect.h"
#include "tests/support/scenes.h"
#include "tools/range/compare.h"
#include "tools/range/tune.h"

namespace skua::test {
namespace {

tools::Comparison quick_comparison(const sim::Scenario& scenario, int32_t duels, unsigned threads) {
  tools::CompareOptions options;
  options.duels = duels;
  options.threads = threads;
  options.quick = true;
  return tools::compare(scenario, "a.toml", options);
}

/// A shot that cannot turn, at a still target 100 to 200 away: it hits when its range reaches.
const char* const straight_shot = R"(duration = 3
step = 0.25
[[target]]
name = "t"
position = [1, 0]
radius = 1
[[projectile]]
target = "t"
speed = 100
turn_rate = 0
lifetime = 1.5
[range]
distance = [100, 200]
)";

tools::Tuning tune_straight_shot(const std::string& key, double hit_rate) {
  tools::TuneOptions options;
  options.key = key;
  options.hit_rate = hit_rate;
  options.duels = 1500;
  return tools::tune(io::parse_toml(straight_shot, "a.toml"), "a.toml", options);
}

TEST(Tune, GivesAFirstEstimateEarlyAndItsProgressReachesTheEnd) {
  tools::TuneOptions options;
  options.key = "speed";
  options.hit_rate = 0.8;
  double share = 0;
  double share_at_estimate = 1;
  options.progress = [&](double done) { share = done; };
  options.on_estimate = [&](const std::string&) { share_at_estimate = share; };
  EXPECT_TRUE(tools::tune(io::parse_toml(straight_shot, "a.toml"), "a.toml", options).reached);
  EXPECT_LT(share_at_estimate, 0.35);
  EXPECT_NEAR(share, 1, 1e-6);
}

TEST(Compare, TheDefaultLeadsAndThreadsChangeNothing) {
  const sim::Scenario scenario = io::load_scenario(shipped("range.toml"));
  const tools::Comparison comparison = quick_comparison(scenario, 40, 1);
  EXPECT_EQ(comparison.results[0].law, "auto");
  EXPECT_GT(comparison.results[0].score.hit_rate(), 0.9);
  EXPECT_EQ(comparison_csv(comparison), comparison_csv(quick_comparison(scenario, 40, 3)));
}

TEST(Compare, FindsTheLeastSpeedThatAClosedFormGives) {
  tools::CompareOptions options;
  options.hit_rate = 0.8;
  options.duels = 200;
  const tools::LawResult best = tools::compare(scenario_from(straight_shot), "a.toml", options).results[0];
  EXPECT_NEAR(best.score.hit_rate(), 0.5, 0.1);
  EXPECT_NEAR(best.least_speed.value_or(0), 179 / 1.5, 5);
  EXPECT_FALSE(best.least_turn_rate);
}

TEST(Compare, SaysWhenItScattersAPlainScenario) {
  EXPECT_THAT(quick_comparison(io::load_scenario(shipped("duel.toml")), 2, 1).duels,
              testing::HasSubstr("scattered"));
  EXPECT_THAT(error_from([] { quick_comparison(scenario_from("duration = 1"), 2, 1); }),
              testing::HasSubstr("needs a [[projectile]]"));
}

TEST(Compare, DrawsTargetsThatStayBetweenTheFloorAndTheCeiling) {
  const sim::Scenario scenario = scenario_from(R"(duration = 10
[world]
up = [0, 1, 0]
floor = -50
ceiling = 20
[[target]]
name = "t"
position = [100, -40, 0]
radius = 2
[[projectile]]
target = "t"
speed = 100
turn_rate = 90
[range]
distance = [100, 400]
course_angle = [0, 180]
target_speed = [1, 30]
)");
  for (int32_t index = 0; index < 100; ++index) {
    const sim::Scenario duel = sim::draw_duel(scenario, *scenario.ranges, 1, index);
    const sim::Body& target = duel.bodies[sim::duel_target(duel)];
    for (const double time : {0.0, duel.duration}) {
      const double height = (target.position + target.velocity * time).y;
      EXPECT_GE(height, -48 - 1e-9) << index;
      EXPECT_LE(height, 18 + 1e-9) << index;
    }
  }
}

TEST(Compare, TheIntervalIsWilsons) {
  const sim::Span interval = tools::Score{.duels = 10, .won = 8}.interval();
  EXPECT_NEAR(interval.low, 0.4902, 1e-4);
  EXPECT_NEAR(interval.high, 0.9433, 1e-4);
}

TEST(Compare, TheDodgeOutlivesEveryScript) {
  const auto survivals = [](const char* motion) {
    io::Value document = io::read_document(shipped("range.toml"));
    document.find("range")->set("motions", motion);
    document.find("projectile")->items[0].set("law", "lead");
    const sim::Scenario scenario = io::read_scenario(document, "a.toml");
    return 30 - tools::Trials(scenario, "a.toml", {.duels = 30}).score(scenario).won;
  };
  const int32_t dodged = survivals("dodge");
  for (const char* motion : {"straight", "circle", "zigzag", "jink"})
    EXPECT_GT(dodged, survivals(motion)) << motion;
}

TEST(Tune, FindsTheValueThatAClosedFormGives) {
  const tools::Tuning tuning = tune_straight_shot("lifetime", 0.7);
  EXPECT_TRUE(tuning.reached);
  EXPECT_NEAR(tuning.value, 1.69, 0.03);
  EXPECT_NEAR(tuning.confirmed.hit_rate(), 0.7, 0.05);
  EXPECT_THAT(tuning.lines, testing::HasSubstr("line 7\nlifetime = 1."));
  EXPECT_NEAR(tune_straight_shot("target.radius", 0.7).value, 20, 3);
}

TEST(Tune, SaysWhatCannotBeReachedOrIsNoKey) {
  EXPECT_THAT(tuning_text(tune_straight_shot("turn_rate", 0.9)), testing::HasSubstr("cannot be reached"));
  EXPECT_THAT(error_from([] { tune_straight_shot("sped", 0.9); }),
              testing::HasSubstr("did you mean \"speed\"?"));
}

}  // namespace
}  // namespace skua::test
