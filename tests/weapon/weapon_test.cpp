// A weapon that is saved as JSON reads back with the scenario's own settings.
#include "skua/json/weapon.h"

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "io/scenario/scenario.h"
#include "tools/range/weapon_file.h"

namespace skua::test {
namespace {

const char* const torpedo_file = SKUA_SOURCE_DIR "/tests/weapon/torpedo.toml";

TEST(WeaponFile, JsonReadsBackExactly) {
  const sim::Scenario scenario = io::load_scenario(torpedo_file);
  TunedWeapon weapon;
  {
    const TunedWeapon original = read_weapon(nlohmann::json::parse(tools::weapon_json(scenario)));
    weapon = original;
  }
  EXPECT_EQ(weapon.speed, 100);
  EXPECT_EQ(weapon.turn_rate, degrees(90));
  EXPECT_EQ(weapon.radius, 0.5);
  EXPECT_EQ(weapon.lifetime, 10);
  EXPECT_EQ(weapon.homing.law, HomingLaw::zem);
  EXPECT_TRUE(weapon.homing.turn_early);
  EXPECT_EQ(weapon.homing.gain, HomingSettings{}.gain);
  EXPECT_EQ(weapon.seeker.value().cone, degrees(120));
  EXPECT_EQ(weapon.seeker.value().choice, SeekerChoice::strongest);
  EXPECT_EQ(weapon.seeker.value().scan_interval, 0);
  EXPECT_EQ(weapon.feel.value().seed, 7U);
  for (int step = -2; step < 70; ++step) {
    EXPECT_EQ(evaluate_curve(weapon.feel.value().turn_by_age, step / 10.0),
              evaluate_curve(scenario.projectiles[0].feel->turn_by_age, step / 10.0));
  }
}

TEST(WeaponFile, AReleasedFileStillReads) {
  const TunedWeapon weapon = read_weapon(
      nlohmann::json::parse(std::ifstream(SKUA_SOURCE_DIR "/tests/released/files/v1.1/weapon.json")));
  EXPECT_EQ(weapon.speed, 100);
  EXPECT_EQ(weapon.homing.law, HomingLaw::zem);
  EXPECT_EQ(weapon.seeker.value().cone, degrees(120));
  EXPECT_GT(weapon.feel.value().turn_by_age.key_count, 1);
}

TEST(WeaponFile, AnErrorNamesTheKey) {
  const auto expect_error = [](const char* text, const char* message) {
    EXPECT_THAT([&] { read_weapon(nlohmann::json::parse(text)); },
                testing::ThrowsMessage<std::invalid_argument>(message));
  };
  expect_error(R"({"homing": {"gian": 3}})", "weapon.homing.gian is not a known key");
  expect_error(R"({"homing": {"law": "magic"}})", "weapon.homing.law is not a known choice");
  expect_error(R"({"speed": "fast"})", "weapon.speed must be a number");
  expect_error(R"({"feel": {"turnByAge": {"keys": 3}}})", "weapon.feel.turnByAge.keys must be a list");
  expect_error("[]", "weapon must be an object");
}

TEST(WeaponFile, GodotIsNotGivenACurveThatRepeats) {
  sim::Scenario scenario = io::load_scenario(torpedo_file);
  scenario.projectiles[0].feel->turn_by_age.after = CurveWrap::loop;
  EXPECT_THAT(
      [&] { tools::weapon_godot_resource(scenario, "a.tres"); },
      testing::ThrowsMessage<io::Error>(testing::HasSubstr("turn_by_age: Godot's Curve cannot loop")));
}

}  // namespace
}  // namespace skua::test
