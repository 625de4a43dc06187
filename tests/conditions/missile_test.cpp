// Missiles in the simulator under a real game's conditions, of which they are told nothing.
#include <gtest/gtest.h>

#include "sim/world.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

struct MissileFigures {
  double hit_rate = 0;
  double reversals = 0;  ///< A second, counting turns of over a fifth of the turn rate.
};

MissileFigures fly_duels(const sim::Scenario& range, int32_t count) {
  double hits = 0;
  double reversals = 0;
  double seconds = 0;
  for (int32_t i = 0; i < count; ++i) {
    const sim::Scenario duel = sim::draw_duel(range, *range.ranges, 3, i);
    sim::World world(duel);
    const sim::Body& missile = world.body(duel.projectiles[0].body);
    Vec3 last_turn;
    while (!world.finished() && missile.alive) {
      const Vec3 heading = missile.heading;
      const double step = world.step();
      world.advance();
      const Vec3 turn = cross(heading, missile.heading) / (step * duel.projectiles[0].turn_rate);
      if (length(turn) < 0.2) continue;
      reversals += dot(turn, last_turn) < 0 ? 1 : 0;
      last_turn = turn;
    }
    seconds += world.time();
    hits += std::isfinite(time_of(world, "hit")) ? 1 : 0;
  }
  return {hits / count, reversals / seconds};
}

sim::Scenario range_under(const std::string& conditions, HomingLaw law = HomingLaw::automatic) {
  sim::Scenario range = io::load_scenario(shipped("range.toml"));
  range.conditions = scenario_from("duration = 1\nconditions = {" + conditions + "}").conditions;
  range.projectiles[0].homing.law = law;
  return range;
}

TEST(MissileConditions, HitsCalmlyAndBeatsLeadUnderEach) {
  struct Row {
    std::string conditions;
    double min_hit_rate;
    double max_reversals;
  };
  const std::string carried =
      "snapshot_interval = 0.1, latency = 0.06, latency_jitter = 0.03, dead_reckoning = true";
  const Row rows[] = {{"", 0.95, 0.7},
                      {"delay = 1", 0.95, 0.7},
                      {"delay = 3", 0.93, 0.7},
                      {"delay = 8", 0.85, 0.7},
                      {"power = 0.8", 0.9, 0.7},
                      {"frame_jitter = 0.8", 0.95, 0.8},
                      {"snapshot_interval = 0.1", 0.88, 2.5},
                      {"snapshot_interval = 0.1, track = true", 0.94, 1},
                      {carried, 0.85, 2},
                      {carried + ", track = true", 0.92, 1.5},
                      {"position_noise = 1, velocity_noise = 2", 0.88, 3},
                      {"position_noise = 1, velocity_noise = 2, track = true", 0.9, 1.5},
                      {carried + ", delay = 2, power = 0.9, frame_jitter = 0.6, track = true", 0.87, 1.5}};
  constexpr int32_t duels = 200;
  for (const Row& row : rows) {
    const MissileFigures ours = fly_duels(range_under(row.conditions), duels);
    const MissileFigures lead = fly_duels(range_under(row.conditions, HomingLaw::lead), duels);
    std::printf("%5.1f%% hits, %.2f reversals a second (lead: %.1f%%, %4.1f) %s\n", 100 * ours.hit_rate,
                ours.reversals, 100 * lead.hit_rate, lead.reversals,
                row.conditions.empty() ? "clean" : row.conditions.c_str());
    EXPECT_GE(ours.hit_rate, row.min_hit_rate) << row.conditions;
    EXPECT_GT(ours.hit_rate, lead.hit_rate) << row.conditions;
    EXPECT_LE(ours.reversals, row.max_reversals) << row.conditions;
  }
}

TEST(MissileConditions, AGameCanStateADelayTooLongToLearn) {
  sim::Scenario range = range_under("delay = 30");
  range.step = 0.005;
  const MissileFigures untold = fly_duels(range, 30);
  range.projectiles[0].homing.command_delay = 30 * range.step;
  const MissileFigures told = fly_duels(range, 30);
  EXPECT_LT(told.reversals, 0.7);
  EXPECT_LT(told.reversals, untold.reversals / 2);
}

TEST(MissileConditions, TheLawIsTheSameAtATwentiethOfThePace) {
  constexpr double pace = 20;
  const sim::Scenario usual = range_under("");
  sim::Scenario slow = usual;
  slow.step *= pace;
  slow.duration *= pace;
  slow.projectiles[0].speed /= pace;
  slow.projectiles[0].turn_rate /= pace;
  slow.projectiles[0].lifetime *= pace;
  for (auto* rate : {&slow.ranges->target_speed, &slow.ranges->target_turn_rate})
    *rate = sim::Span{(*rate)->low / pace, (*rate)->high / pace};
  slow.ranges->period = sim::Span{usual.ranges->period->low * pace, usual.ranges->period->high * pace};
  EXPECT_NEAR(fly_duels(slow, 200).hit_rate, fly_duels(usual, 200).hit_rate, 0.011);
}

TEST(MissileConditions, ALateSeekerHoldsItsSearchHeadingWithoutShudder) {
  Chaser torpedo{.heading = {1, 0, 0}, .speed = 50, .turn_rate = 8};
  SeekerMemory memory;
  sim::CommandDelay<Vec3> commands(4, {});
  seek(torpedo, {}, nullptr, 0, memory, 1.0 / 60);
  torpedo.heading = unit(Vec3{1, 0.5, 0});
  for (int tick = 0; tick < 180; ++tick) {
    const Vec3 turn = commands.pass(seek(torpedo, {}, nullptr, 0, memory, 1.0 / 60).angular_velocity);
    torpedo.heading = rotate(rotation(turn / 60), torpedo.heading);
  }
  EXPECT_LT(angle_between(torpedo.heading, {1, 0, 0}), 1e-4);
}

TEST(MissileConditions, ADodgerStillEscapes) {
  const auto survival = [](const std::string& conditions) {
    sim::Scenario range = range_under(conditions, HomingLaw::lead);
    range.ranges->motions = {sim::Motion{.kind = sim::Motion::Kind::dodge}};
    const double dodging = 1 - fly_duels(range, 40).hit_rate;
    range.ranges->motions = {sim::Motion{.kind = sim::Motion::Kind::jink}};
    return std::pair(dodging, 1 - fly_duels(range, 40).hit_rate);
  };
  for (const char* conditions :
       {"", "delay = 3, frame_jitter = 0.6", "power = 0.8", "snapshot_interval = 0.1, track = true",
        "position_noise = 1, velocity_noise = 2"}) {
    const auto [dodging, jinking] = survival(conditions);
    std::printf("a dodger survives lead %.0f%% of the time (a jinker: %.0f%%) %s\n", 100 * dodging,
                100 * jinking, conditions);
    EXPECT_GT(dodging, jinking + 0.1) << conditions;
  }
}

TEST(Conditions, UnevenFramesEndOnTimeAndBadKeysAreNamed) {
  const sim::Scenario scenario =
      scenario_from("duration = 2\nconditions = {frame_jitter = 0.9}\n[[target]]\nvelocity = [3, 0]");
  sim::World world(scenario);
  double longest = 0;
  for (; !world.finished(); world.advance()) longest = std::max(longest, world.step());
  EXPECT_GT(longest, 1.5 * scenario.step);
  EXPECT_NEAR(world.body(0).position.x, 6, 1e-12);
  EXPECT_NE(error_from([] {
              scenario_from("duration = 1\nconditions = {latency_jitter = 0.1}");
            }).find("latency_jitter"),
            std::string::npos);
}

}  // namespace
}  // namespace skua::test
