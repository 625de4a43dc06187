#include "skua/seeker.h"

#include <algorithm>
#include <vector>

#include "tests/support/chase.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

struct Hunt {
  std::vector<Contact> contacts;
  SeekerSettings settings;
  Launch launch;
  Chase chase;
  SeekerMemory memory;
  Seeking seeking;
  std::vector<SeekerPhase> changes;

  void run(double seconds, bool moves = true) {
    for (int tick = 0; tick < std::lround(seconds / 0.02); ++tick) {
      seeking = seek(chase.chaser, launch, contacts.data(), static_cast<int32_t>(contacts.size()), memory,
                     0.02, settings);
      if (seeking.changed) changes.push_back(seeking.phase);
      if (seeking.changed) chase.memory = {};
      if (!moves) continue;
      const bool hunts = seeking.phase == SeekerPhase::hunting;
      chase.follow(hunts ? home(chase.chaser, seeking.target, chase.memory, 0.02)
                         : steer_by(chase.chaser, seeking.angular_velocity, 0.02),
                   0.02);
    }
  }
};

TEST(Seeker, ThoseLaunchedTogetherScanOnDifferentTicks) {
  constexpr int ticks_per_interval = 25;
  std::vector<int> scans(std::size_t{3} * ticks_per_interval);
  for (uint64_t seed = 0; seed < 100; ++seed) {
    Hunt hunt{{}, {.scan_interval = 0.5, .seed = seed}};
    int own = 0;
    for (int& count : scans) {
      hunt.run(0.02);
      count += hunt.seeking.scans_next ? 1 : 0;
      own += hunt.seeking.scans_next ? 1 : 0;
    }
    EXPECT_NEAR(own, 3.5, 0.5) << seed;
  }
  EXPECT_LE(*std::max_element(scans.begin(), scans.end()), 2 * 100 / ticks_per_interval);
}

TEST(Seeker, ArmsThenScansThenExpires) {
  Hunt hunt{{{.id = 1, .position = {900, 300, 0}}}, {.arming_time = 1, .transit_time = 2, .lifetime = 3}};
  hunt.run(1);
  EXPECT_FALSE(hunt.seeking.armed);
  hunt.run(1);
  EXPECT_TRUE(hunt.seeking.armed);
  EXPECT_TRUE(is_near(hunt.chase.chaser.position, {200, 0, 0}, 1e-3));
  hunt.run(2);
  EXPECT_EQ(hunt.changes, (std::vector{SeekerPhase::hunting, SeekerPhase::spent}));
}

TEST(Seeker, SeesOnlyEnemiesInRangeConeAndSight) {
  Hunt hunt{{{.id = 1, .position = {10, 0, 0}},
             {.id = 2, .team = 7, .position = {20, 0, 0}},
             {.id = 3, .position = {30, 0, 0}, .visible = false},
             {.id = 4, .position = {30, 31, 0}},
             {.id = 5, .position = {101, 0, 0}},
             {.id = 6, .position = {40, 0, 0}, .signature = 0}},
            {.range = 100, .cone = degrees(45)},
            {.shooter_id = 1, .team = 7}};
  hunt.run(1.1, false);
  EXPECT_EQ(hunt.seeking.phase, SeekerPhase::transit);
  hunt.contacts.push_back({.id = 9, .team = 8, .position = {70, 69, 0}});
  hunt.run(0.38, false);
  EXPECT_EQ(hunt.seeking.phase, SeekerPhase::transit);
  hunt.run(0.04, false);
  EXPECT_EQ(hunt.seeking.target_id, 9U);
}

TEST(Seeker, HoldsTheLockThatItIsGivenAndFollowsAChange) {
  Hunt hunt{{{.id = 1, .position = {100, 0, 0}},
             {.id = 2, .position = {500, 0, 0}},
             {.id = 3, .position = {900, 0, 0}}},
            {.hold_lock = true},
            {.target_id = 2}};
  hunt.run(2.1, false);
  EXPECT_EQ(hunt.seeking.target_id, 2U);
  hunt.launch.target_id = 3;
  hunt.run(0.02, false);
  EXPECT_EQ(hunt.seeking.target_id, 3U);
  EXPECT_TRUE(hunt.seeking.changed);
  hunt.contacts[2].visible = false;
  hunt.run(2, false);
  EXPECT_EQ(hunt.seeking.phase, SeekerPhase::lost);
  hunt.contacts.pop_back();
  hunt.run(1, false);
  EXPECT_EQ(hunt.seeking.target_id, 1U);
}

TEST(Seeker, IsFooledAndSeesThroughAsOftenAsItsChancesSay) {
  constexpr int count = 1000;
  double fooled = 0;
  double still_fooled = 0;
  for (uint64_t seed = 0; seed < count; ++seed) {
    Hunt hunt{{{.id = 1, .position = {100, 0, 0}}, {.id = 2, .position = {500, 0, 0}, .signature = 3}},
              {.decoy_signature = 2, .fooled_chance = 0.6, .see_through_chance = 0.5, .seed = seed}};
    hunt.run(0.02, false);
    fooled += hunt.seeking.target_id == 2 ? 1 : 0;
    hunt.run(2, false);
    still_fooled += hunt.seeking.target_id == 2 && hunt.seeking.phase == SeekerPhase::hunting ? 1 : 0;
    EXPECT_LE(hunt.changes.size(), 3U);  // it never goes back to the decoy
  }
  EXPECT_NEAR(fooled / count, 0.6, 0.05);
  EXPECT_NEAR(still_fooled / count, 0.6 * 0.5 * 0.5, 0.04);
}

TEST(Seeker, ASnakeSwingsAboutItsCourseAndFindsWhatAStraightRunMisses) {
  Hunt hunt{{}, {.circle_axis = {0, 0, 1}, .search = SearchPattern::snake}};
  double widest = 0;
  for (int tick = 0; tick < 600; ++tick) {
    hunt.run(0.02);
    widest = std::max(widest, std::fabs(angle_of(vec2(hunt.chase.chaser.heading))));
  }
  EXPECT_NEAR(widest, degrees(30), degrees(1));
  // The mean of cos(a sin t) is the Bessel function J0(a), which is 0.9326 at 30 degrees.
  EXPECT_TRUE(is_near(hunt.chase.chaser.position, {1200 * 0.9326, 0, 0}, 6));

  for (const SearchPattern search : {SearchPattern::circle, SearchPattern::snake}) {
    Hunt narrow{{{.id = 1, .position = {800, 400, 0}}},
                {.cone = degrees(10), .circle_axis = {0, 0, 1}, .search = search}};
    narrow.run(4);
    EXPECT_EQ(narrow.seeking.phase == SeekerPhase::hunting, search == SearchPattern::snake);
  }
}

TEST(Seeker, ASpiralsLapsAreItsSpacingApart) {
  Hunt hunt{{{.id = 1, .position = {50, 0, 0}}},
            {.circle_axis = {0, 0, 1}, .search = SearchPattern::spiral, .spiral_spacing = 70}};
  hunt.run(0.1);
  hunt.contacts.clear();
  std::vector<double> furthest_east;
  for (int tick = 0; tick < 3000; ++tick) {
    const bool eastwards = hunt.chase.chaser.heading.x > 0;
    hunt.run(0.02);
    if (eastwards && hunt.chase.chaser.heading.x <= 0) furthest_east.push_back(hunt.chase.chaser.position.x);
  }
  ASSERT_GE(furthest_east.size(), 4U);
  for (std::size_t lap = 1; lap < furthest_east.size(); ++lap)
    EXPECT_NEAR(furthest_east[lap] - furthest_east[lap - 1], 70, 1);
}

TEST(Seeker, ChoosesAsTold) {
  const std::vector<Contact> contacts{{.id = 1, .position = {50, 50, 0}},
                                      {.id = 2, .position = {300, 0, 0}},
                                      {.id = 3, .position = {100, 100, 0}, .signature = 5}};
  uint32_t expected = 1;
  for (const SeekerChoice choice : {SeekerChoice::nearest, SeekerChoice::central, SeekerChoice::strongest}) {
    Hunt hunt{contacts, {.choice = choice}};
    hunt.run(0.02);
    EXPECT_EQ(hunt.seeking.target_id, expected++);
  }
}

TEST(Seeker, DoesNotFlickerBetweenNearEquals) {
  for (const double loyalty : {0.3, 0.0}) {
    Hunt hunt{{{.id = 1}, {.id = 2, .position = {0, 100, 0}}}, {.scan_interval = 0, .loyalty = loyalty}};
    for (int i = 0; i < 20; ++i) {
      hunt.contacts[0].position = {i % 2 == 0 ? 95.0 : 105.0, 0, 0};
      hunt.run(0.02, false);
    }
    EXPECT_EQ(hunt.changes.size(), loyalty > 0 ? 1U : 20U);
  }
}

TEST(Seeker, GoesToTheLastKnownPlaceCirclesAndFindsItAgain) {
  Hunt hunt{{{.id = 1, .position = {400, 200, -50}}}, {.circle_axis = {0, 0, 1}}};
  hunt.run(0.1);
  hunt.contacts[0].visible = false;
  hunt.run(12);
  for (int i = 0; i < 20; ++i) {
    hunt.run(0.3);
    EXPECT_LT(length(hunt.chase.chaser.position - hunt.contacts[0].position), 140);
    EXPECT_NEAR(hunt.chase.chaser.heading.z, 0, 1e-3);
  }
  hunt.contacts[0].visible = true;
  hunt.run(0.52);
  EXPECT_EQ(hunt.changes, (std::vector{SeekerPhase::hunting, SeekerPhase::lost, SeekerPhase::circling,
                                       SeekerPhase::hunting}));
}

TEST(Seeker, CoastsThroughAShortLossButNotADeath) {
  Hunt hunt{{{.id = 1, .position = {900, 0, 0}, .velocity = {0, 10, 0}}, {.id = 2, .position = {2000, 0, 0}}},
            {.scan_interval = 30, .coast_time = 2}};
  hunt.run(0.02);
  hunt.contacts[0].visible = false;
  hunt.run(1);
  EXPECT_TRUE(is_near(hunt.seeking.target.position, {900, 10, 0}, 1e-9));
  hunt.contacts.erase(hunt.contacts.begin());
  hunt.run(0.04);
  EXPECT_EQ(hunt.seeking.target_id, 2U);
}

TEST(Seeker, TheFuseGoesOffAtTheNearestPointOfThePass) {
  for (const double aside : {6.9, 7.1}) {
    Hunt hunt{{{.id = 4, .position = {151, aside, 0}, .radius = 2, .visible = false}}, {.fuse_radius = 5}};
    hunt.run(1.52);
    EXPECT_EQ(hunt.seeking.phase, aside < 7 ? SeekerPhase::detonated : SeekerPhase::transit);
    EXPECT_NEAR(hunt.seeking.fuse_time, aside < 7 ? 0.01 : 0, 1e-6);
  }
}

TEST(Seeker, HostileNumbersGiveFiniteResults) {
  for_all(100, [](Draws& draws) {
    SeekerMemory memory;
    for (int i = 0; i < 30; ++i) {
      const Chaser chaser{draws.hostile(Vec3{1, 2, 3}), draws.hostile(Vec3{1, 0, 0}), draws.hostile(10),
                          draws.hostile(1)};
      const Contact contact{1,
                            0,
                            draws.hostile(draws.vector(0, 9)),
                            draws.hostile(Vec3{1, 1, 0}),
                            draws.hostile(1),
                            draws.hostile(Vec3{}),
                            draws.hostile(1),
                            draws.chance(0.5)};
      const SeekerSettings settings{.scan_interval = draws.hostile(0),
                                    .cone = draws.hostile(1),
                                    .coast_time = draws.hostile(0),
                                    .fuse_radius = draws.hostile(0),
                                    .circle_axis = draws.hostile(Vec3{})};
      const Seeking seeking = seek(chaser, {}, &contact, 1, memory, draws.hostile(0.1), settings);
      ASSERT_TRUE(is_finite(seeking.angular_velocity) && is_finite(seeking.target.position) &&
                  std::isfinite(seeking.fuse_time));
    }
  });
}

}  // namespace
}  // namespace skua::test
