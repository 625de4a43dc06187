#include <gmock/gmock.h>

#include "tests/support/expect.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

const std::string plain_duel =
    "duration = 5\n[[target]]\nname = 'sub'\n[[projectile]]\ntarget = 'sub'\nspeed = 9\nturn_rate = 9\n";

TEST(Scenario, AnErrorNamesTheFileLineKeyAndCause) {
  const std::pair<std::string, const char*> cases[] = {
      {plain_duel + "lifetme = 3",
       "test.toml:8: projectile.lifetme: unknown key; did you mean \"lifetime\"?"},
      {"duraton = 5", "test.toml:1: duraton: did you mean \"duration\"?"},
      {plain_duel + "law = 'persuit'",
       "test.toml:8: projectile.law: \"persuit\" is not known; did you mean \"pursuit\"?"},
      {plain_duel + "lifetime = -1", "projectile.lifetime: must be more than 0, not -1"},
      {plain_duel + "lifetime = nan", "projectile.lifetime: must be a number"},
      {plain_duel + "lifetime = '3'", "must be a number, not the text \"3\""},
      {plain_duel + "heading = [0, 0]", "projectile.heading: must have a direction"},
      {plain_duel + "position = [1]", "projectile.position: must be [x, y] or [x, y, z]"},
      {plain_duel + "shooter = 'sup'",
       "test.toml:8: projectile.shooter: no body is named \"sup\"; did you mean \"sub\"?"},
      {plain_duel + "name = 'sub'", "test.toml:8: projectile.name: \"sub\" is also the name on line 3"},
      {plain_duel + "seeker = { cone = 200 }", "projectile.seeker.cone: must be at least 0 and at most 180"},
      {plain_duel + "gain = 1,5", "test.toml:8: gain: "},
      {"version = 2\nnews = 1", "test.toml:1: version: the file is of version 2"},
      {"duration = 1e9", "steps are over the limit"},
      {"duration = 1\n[world]\nfloor = 0", "world.up: is needed"},
      {"duration = 1\n[[target]]\ntrack = 'absent.csv'",
       "test.toml:3: target.track: absent.csv: cannot be read"},
      {"a = " + std::string(500, '['), "test.toml:1"},
      {"a" + std::string(100'000, '.') + " = 1", "nested deeper"}};
  for (const auto& each : cases) {
    EXPECT_THAT(error_from([&] { scenario_from(each.first); }), testing::HasSubstr(each.second));
  }
}

TEST(Scenario, ATrackIsLinearHoldsItsEndAndHidesItsFuture) {
  ScratchFolder folder;
  folder.write("é a.csv", "t,x,y\n0,0,0\n1,10,0\n2,10,20\n");
  const sim::Scenario scenario =
      io::load_scenario(folder.write("a.toml", "step = 0.5\nduration = 3\n[[target]]\ntrack = 'é a.csv'"));
  sim::World world(scenario);
  const std::pair<Vec3, Vec3> expected[] = {
      {{5, 0}, {10, 0}}, {{10, 0}, {10, 0}}, {{10, 10}, {0, 20}}, {{10, 20}, {0, 20}}, {{10, 20}, {}}};
  for (const auto& [position, velocity] : expected) {
    world.advance();
    EXPECT_EQ(world.body(0).position, position);
    EXPECT_EQ(world.body(0).velocity, velocity);
  }
  folder.write("é a.csv", "t,x,y\n1,0,0\n0.5,1,1\n");
  EXPECT_THAT(error_from([&] { io::load_scenario(folder.path("a.toml")); }),
              testing::HasSubstr("a.csv:3: t: time must rise"));
}

TEST(Scenario, IsFlatAcrossUpOrZWhileNothingLeavesThePlane) {
  const std::string volley =
      "[[projectile]]\ntarget = 't'\nshooter = 't'\nspeed = 9\nturn_rate = 9\nvolley = {count = 3}\n";
  const std::string y_up = "[world]\nup = [0, 1, 0]\n";
  const std::pair<std::string, Vec3> cases[] = {
      {"position = [5, 5]\n", {0, 0, 1}},
      {"position = [5, 5, 70]\n", {0, 0, 1}},
      {"velocity = [1, 0, 1]\n", {}},
      {"velocity = [1, 0, 1]\n" + y_up, {0, 1, 0}},
      {"velocity = [1, 1]\n" + y_up, {0, 0, 1}},
      {"velocity = [1, 1]\nmotion = {kind = 'circle', turn_rate = 9}\n" + y_up, {}},
      {"velocity = [1, 1]\nmotion = {kind = 'swing', turn_rate = 9, depth = 9}\n", {}},
      {"track = [[0, 1, 1, 4], [1, 2, 2, 4]]\n", {0, 0, 1}},
      {"track = [[0, 1, 1, 4], [1, 2, 2, 5]]\n", {}}};
  for (const auto& [target, normal] : cases) {
    const sim::Scenario scenario =
        scenario_from(std::string("duration = 1\n[[target]]\nname = 't'\n").append(target).append(volley));
    EXPECT_EQ(scenario.plane_normal, normal) << target;
    EXPECT_EQ(scenario.projectiles[2].homing.plane_normal, normal) << target;
  }
}

TEST(Scenario, JsonReadsLikeTomlWithItsOwnLines) {
  const auto read = [](const char* text) {
    return io::read_scenario(io::parse_document(text, "a.json"), "a.json");
  };
  EXPECT_EQ(read(R"({"duration": 2, "target": [{"radius": 3}]})").bodies[0].radius, 3);
  EXPECT_THAT(error_from([&] { read("{\"duration\": 2,\n\n\"step\": 0\n}"); }),
              testing::HasSubstr("a.json:3: step: must be more than 0"));
}

}  // namespace
}  // namespace skua::test
