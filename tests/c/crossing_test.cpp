#include <gtest/gtest.h>
#include <skua.h>
#include <skua/homing.h>

#include <cstddef>

namespace {

const SkuaChaser chaser{.heading = {1, 0, 0}, .speed = 60, .turn_rate = 9};
const SkuaHomingTarget target{.position = {200, 3, 1}, .velocity = {0, 2, 0}};

SkuaSteer steer_with(const SkuaHomingSettings* settings) {
  SkuaHomingMemory memory{};
  return skua_home(&chaser, &target, &memory, 0.02, settings);
}

TEST(C, GivesTheSameBitsAsCpp) {
  SkuaHomingSettings settings = skua_homing_settings_defaults();
  settings.law = SKUA_HOMING_LAW_PN;
  settings.gain = 3;
  skua::HomingMemory memory;
  const skua::Steer expected = skua::home({.heading = {1, 0, 0}, .speed = 60, .turn_rate = 9},
                                          {.position = {200, 3, 1}, .velocity = {0, 2, 0}}, memory, 0.02,
                                          {.law = skua::HomingLaw::pn, .gain = 3});
  EXPECT_NE(expected.heading.y, 0);
  EXPECT_EQ(steer_with(&settings).heading.y, expected.heading.y);
  EXPECT_EQ(steer_with(&settings).time_to_go, expected.time_to_go);
}

TEST(C, NoSettingsMeansTheDefaults) {
  const SkuaHomingSettings settings = skua_homing_settings_defaults();
  EXPECT_EQ(steer_with(nullptr).heading.y, steer_with(&settings).heading.y);
  EXPECT_NE(steer_with(nullptr).status, SKUA_STATUS_INVALID);
}

TEST(C, FieldsBeyondAnOlderSizeTakeTheirDefaults) {
  SkuaHomingSettings settings = skua_homing_settings_defaults();
  settings.law = SKUA_HOMING_LAW_PN;
  const double usual = steer_with(&settings).heading.y;
  settings.gain = 1;
  EXPECT_NE(steer_with(&settings).heading.y, usual);
  settings.size = offsetof(SkuaHomingSettings, gain);
  EXPECT_EQ(steer_with(&settings).heading.y, usual);
}

TEST(C, DefaultsStopAtAnOlderSize) {
  SkuaHomingSettings settings{.gain = 77};
  skua_homing_settings_init(&settings, offsetof(SkuaHomingSettings, gain));
  EXPECT_EQ(settings.size, offsetof(SkuaHomingSettings, gain));
  EXPECT_EQ(settings.filter_time, skua::HomingSettings{}.filter_time);
  EXPECT_EQ(settings.gain, 77);
}

TEST(C, RefusesSizesThatItDoesNotKnow) {
  SkuaHomingSettings settings = skua_homing_settings_defaults();
  for (const uint32_t size : {0U, 13U, settings.size + 8}) {
    settings.size = size;
    EXPECT_EQ(steer_with(&settings).status, SKUA_STATUS_INVALID);
  }
}

TEST(C, RefusesNullsAndUnknownEnumerators) {
  SkuaHomingMemory memory{};
  EXPECT_EQ(skua_home(nullptr, &target, &memory, 0.02, nullptr).status, SKUA_STATUS_INVALID);
  EXPECT_EQ(skua_home(&chaser, &target, nullptr, 0.02, nullptr).status, SKUA_STATUS_INVALID);
  EXPECT_EQ(skua_home_batch(nullptr, nullptr, &memory, 1, 0.02, nullptr), SKUA_STATUS_INVALID);
  const SkuaEvader evader = skua_evader_defaults();
  EXPECT_EQ(skua_first_threat(&evader, nullptr, 3).status, SKUA_STATUS_INVALID);
  SkuaHomingSettings settings = skua_homing_settings_defaults();
  settings.law = 99;
  EXPECT_EQ(steer_with(&settings).status, SKUA_STATUS_INVALID);
}

}  // namespace
