#include <algorithm>

#include "tests/support/expect.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

/// A scenario, run to its end.
struct Played {
  sim::Scenario scenario;
  sim::World world{scenario};

  explicit Played(sim::Scenario given) : scenario(std::move(given)) { world.run_to_end(); }
  explicit Played(const std::string& toml) : Played(scenario_from(toml)) {}

  [[nodiscard]] std::string story() const {
    std::string told;
    for (const sim::Event& event : world.events()) {
      told += event.kind + (event.other != sim::no_body ? " " + world.body(event.other).name : "") + "; ";
    }
    return told;
  }
};

std::string shot_at(const std::string& target, const std::string& projectile, const std::string& top = "") {
  return "duration = 20\n" + top + "\n[[target]]\nname = 't'\nradius = 2\n" + target +
         "\n[[projectile]]\ntarget = 't'\nheading = [1, 0]\nturn_rate = 90\n" + projectile;
}

TEST(World, AFastProjectileDoesNotTunnel) {
  const Played played(shot_at("position = [250, 0]", "speed = 1000", "step = 0.1"));
  EXPECT_EQ(played.story(), "hit t; ");
  EXPECT_NEAR(time_of(played.world, "hit"), 0.248, 1e-9);
}

TEST(World, AChaseTakesTheShortWayRoundAWrappedWorld) {
  const Played played(
      shot_at("position = [50, 0]", "speed = 100\nposition = [950, 0]", "world = { wrap = [1000, 1000] }"));
  EXPECT_NEAR(time_of(played.world, "hit"), 0.98, 1e-9);
  EXPECT_EQ(played.world.body(1).heading, (Vec3{1, 0, 0}));
  EXPECT_LT(played.world.body(1).position.x, 51);
}

TEST(World, ACapsuleIsHitAtItsTip) {
  const Played played(
      shot_at("position = [140, 0]\nheading = [1, 0]\nlength = 80", "speed = 100\nlaw = 'pursuit'"));
  EXPECT_NEAR(time_of(played.world, "hit"), 1, 1e-9);
}

TEST(World, ScriptsFollowTheSamePathAtAnyStep) {
  for (const std::string kind : {"circle", "zigzag", "jink"}) {
    const std::string rest =
        "\nduration = 9\n[[target]]\nvelocity = [10, 0]\nmotion = { kind = '" + kind + "', turn_rate = 30 }";
    const Vec3 coarse = Played("step = 0.3" + rest).world.body(0).position;
    EXPECT_TRUE(is_near(Played("step = 0.01" + rest).world.body(0).position, coarse, 1e-8));
    EXPECT_EQ(coarse.z, 0);
    if (kind == "circle") {
      EXPECT_TRUE(is_near(coarse, Vec3{-1, 1, 0} * (10 / degrees(30)), 1e-9));
    }
  }
}

TEST(World, ASwingGoesBetweenItsDepths) {
  const sim::Scenario scenario = scenario_from(
      "duration = 100\n[[target]]\nvelocity = [10, 0]\nmotion = { kind = 'swing', turn_rate = 40, depth = 50 "
      "}");
  sim::World world(scenario);
  double lowest = 0;
  double highest = 0;
  for (; !world.finished(); world.advance()) {
    lowest = std::min(lowest, world.body(0).position.z);
    highest = std::max(highest, world.body(0).position.z);
  }
  EXPECT_NEAR(lowest, -51, 1);
  EXPECT_NEAR(highest, 51, 1);
}

TEST(World, ABodyTurnedByTorqueSlipsAndStillHits) {
  const Played played(shot_at("position = [100, 300, 80]\nvelocity = [30, 0]",
                              "speed = 100\nturn_acceleration = 300\nangular_drag = 2\nsideways_drag = 3"));
  EXPECT_LT(time_of(played.world, "hit"), 5);
}

TEST(World, ASeekerIsDrawnOffByADecoyAndFindsItsTargetAgain) {
  EXPECT_EQ(Played(io::load_scenario(shipped("seeker.toml"))).story(),
            "armed; hunting submarine; appeared submarine; hunting noisemaker; gone; lost noisemaker; "
            "circling noisemaker; hunting submarine; hit submarine; destroyed torpedo; ");
}

/// How many of five targets, which each die of one hit, five seekers kill.
int kills_by_seekers(const std::string& seeker, bool given_targets) {
  std::string toml = "duration = 8\n";
  for (int i = 0; i < 5; ++i) {
    const std::string name = "'t" + std::to_string(i) + "'\n";
    toml += "[[target]]\nradius = 3\nhit_points = 1\nname = " + name;
    toml += "position = [" + std::to_string(500 + 20 * i) + ", " +
            std::to_string(i % 2 == 0 ? 30 * i : -30 * i) + "]\n";
    toml += "[[projectile]]\nheading = [1, 0]\nspeed = 160\nturn_rate = 50\nlifetime = 5\nseeker = { " +
            seeker + " }\n";
    if (given_targets) toml += "target = " + name;
  }
  const Played played(toml);
  const auto& events = played.world.events();
  return static_cast<int>(std::count_if(events.begin(), events.end(),
                                        [](const sim::Event& event) { return event.kind == "destroyed"; }));
}

TEST(World, SeekersThatHoldTheirLocksOrShareWasteNothing) {
  EXPECT_LE(kills_by_seekers("loyalty = 0", true), 2);
  EXPECT_EQ(kills_by_seekers("loyalty = 0, hold_lock = true", true), 5);
  EXPECT_EQ(kills_by_seekers("share_targets = true", false), 5);
}

TEST(World, ARockHidesATargetFromASeeker) {
  const std::string seeker = "speed = 1\nlifetime = 0.5\nseeker = {}\n";
  EXPECT_EQ(Played(shot_at("position = [90, 0]", seeker)).story(), "hunting t; expired; ");
  EXPECT_EQ(
      Played(shot_at("position = [90, 0]", seeker + "[[obstacle]]\nposition = [50, 0]\nradius = 1")).story(),
      "expired; ");
}

TEST(World, AnUnarmedSeekerPassesThrough) {
  EXPECT_GT(time_of(Played(shot_at("position = [50, 0]", "speed = 100\nseeker = {}")).world, "hit"), 1);
}

TEST(World, ASeekerFindsTheNearestOfManyAcrossTheSeam) {
  std::string toml = "duration = 3\nworld = { wrap = [2000, 2000] }\n";
  for (int i = 0; i < 40; ++i)
    toml += "[[target]]\nradius = 2\nposition = [" + std::to_string(100 + 30 * i) + ", 10]\n";
  toml +=
      "[[projectile]]\nposition = [1950, 1990]\nheading = [1, 0]\nspeed = 100\nturn_rate = 90\nseeker = { "
      "range = 200 }";
  EXPECT_EQ(Played(toml).story(), "hunting target1; armed; hit target1; ");
}

TEST(World, OnlyTheRecklessTorpedoCrashes) {
  EXPECT_EQ(Played(io::load_scenario(shipped("seabed.toml"))).story(), "crash rock; hit submarine; ");
  const std::string floor = "world = { up = [0, 0, 1], floor = -30 }";
  EXPECT_EQ(Played(shot_at("position = [300, 0, -90]", "speed = 100\nkeep_clear = false", floor)).story(),
            "crash; ");
  EXPECT_EQ(Played(shot_at("position = [300, 0, -90]", "speed = 100\nclearance = 1", floor)).story(), "");
  EXPECT_EQ(Played(shot_at("position = [300, 0, -90]", "speed = 100", floor)).story(), "");
  EXPECT_EQ(Played(shot_at("position = [300, 0, -90]", "speed = 100\ncommand_delay = 0.06",
                           floor + "\nconditions = { delay = 3 }"))
                .story(),
            "");
}

}  // namespace
}  // namespace skua::test
