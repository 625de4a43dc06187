#include "skua/formation.h"

#include <numeric>

#include "tests/avoid/fleet.h"

namespace skua::test {
namespace {

struct Squadron {
  std::vector<Wingman> wingmen;
  FormationSettings settings;
  FormationMemory memory;

  Formation arrange(const Craft& leader, double dt) {
    const auto count = static_cast<int32_t>(wingmen.size());
    std::vector<double> scratch(static_cast<std::size_t>(formation_scratch_count(count)));
    return arrange_formation(leader.position, leader.velocity, leader.heading, wingmen.data(), count,
                             scratch.data(), static_cast<int32_t>(scratch.size()), memory, dt, settings);
  }
};

bool segments_cross(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  return cross(b - a, c - a).z * cross(b - a, d - a).z < -1e-6 &&
         cross(d - c, a - c).z * cross(d - c, b - c).z < -1e-6;
}

TEST(Formation, PlacesAreASpacingApartAndPathsToThemDoNotCross) {
  for_all(100, [](Draws& draws) {
    Squadron squadron{.settings = {.shape = static_cast<FormationShape>(draws.below(5)), .spacing = 20}};
    const bool flat = squadron.settings.shape != FormationShape::sphere;
    for (int i = draws.below(30); i >= 0; --i) squadron.wingmen.push_back({draws.vector(0, 300, flat)});
    squadron.arrange({}, 0.05);
    for (const Wingman& a : squadron.wingmen) {
      EXPECT_GT(length(a.offset), 19.99);
      for (const Wingman& b : squadron.wingmen) {
        if (&a == &b) continue;
        EXPECT_GT(length(a.offset - b.offset), 19.99);
        EXPECT_FALSE(flat && segments_cross(a.position, a.offset, b.position, b.offset));
      }
    }
  });
}

TEST(Formation, InSpaceTheDealHasTheLeastSumOfSquaresOfAnyPermutation) {
  for_all(20, [](Draws& draws) {
    Squadron squadron{.settings = {.shape = FormationShape::sphere}};
    for (int i = 0; i < 6; ++i) squadron.wingmen.push_back({draws.vector(0, 100)});
    squadron.arrange({}, 0.05);
    std::vector<std::size_t> deal(6);
    std::iota(deal.begin(), deal.end(), 0);
    const auto cost = [&] {
      double sum = 0;
      for (std::size_t i = 0; i < deal.size(); ++i) {
        const Vec3 path = squadron.wingmen[deal[i]].offset - squadron.wingmen[i].position;
        sum += dot(path, path);
      }
      return sum;
    };
    const double dealt = cost();
    while (std::next_permutation(deal.begin(), deal.end())) ASSERT_GE(cost(), dealt - 1e-6);
  });
}

TEST(Formation, AColumnClosesUpWhenAShipIsLost) {
  Squadron squadron{.settings = {.shape = FormationShape::column, .spacing = 10}};
  for (const double x : {-10, -20, -30, -40}) squadron.wingmen.push_back({{x, 0, 0}});
  squadron.arrange({}, 0.05);
  squadron.wingmen.erase(squadron.wingmen.begin() + 1);
  squadron.arrange({}, 0.05);
  for (std::size_t i = 0; i < 3; ++i)
    EXPECT_TRUE(is_near(squadron.wingmen[i].offset, {-10.0 * static_cast<double>(i + 1), 0, 0}, 1e-9));
}

/// The first ship leads. Returns how far the furthest wingman is from its place.
double fly_squadron(Fleet& fleet, Squadron& squadron) {
  const Craft leader = fleet.ships[0].craft;
  squadron.wingmen.resize(fleet.ships.size() - 1);
  for (std::size_t i = 0; i < squadron.wingmen.size(); ++i) {
    const Craft& craft = fleet.ships[i + 1].craft;
    squadron.wingmen[i] = {craft.position, craft.velocity, craft.acceleration, craft.max_speed,
                           squadron.wingmen[i].place};
  }
  const Formation formation = squadron.arrange(leader, fleet.dt);
  const Goal lead{leader.position, leader.velocity, fleet.ships[0].last.thrust, leader.radius};
  double furthest = 0;
  fleet.step(
      [&](Member& ship, const std::vector<Obstacle>& /*others*/) {
        const auto index = static_cast<std::size_t>(&ship - fleet.ships.data());
        if (index == 0)
          return arrive(ship.craft, ship.goal, ship.pilot, fleet.dt,
                        {.distance = 5, .closing_speed = formation.pace});
        const Vec3 offset = squadron.wingmen[index - 1].offset;
        furthest = std::max(furthest,
                            length(leader.position + rotate(formation.frame, offset) - ship.craft.position));
        return follow(ship.craft, lead, offset, formation.frame, formation.frame_angular_velocity, ship.pilot,
                      fleet.dt, {.distance = 5, .speed = 2});
      },
      {});
  return furthest;
}

TEST(Formation, WingmenRegainTheirPlacesAfterTheLeaderTurnsRightRound) {
  for_all(8, [](Draws& draws) {
    Squadron squadron{.settings = {.shape = static_cast<FormationShape>(draws.below(4))}};
    Fleet fleet;
    for (int i = 0; i < 6; ++i) fleet.add(freighter, {0, i * 30.0, 0}, {9000, 0, 0}, draws.direction(true));
    fleet.ships[0].settings.right_of_way = 1;
    while (fleet.time < 45) fly_squadron(fleet, squadron);
    EXPECT_LT(fly_squadron(fleet, squadron), 20);
    fleet.ships[0].goal = {-9000, draws.between(-500, 500), 0};
    fleet.ships[0].pilot = {};
    while (fleet.time < 95) fly_squadron(fleet, squadron);
    EXPECT_LT(fly_squadron(fleet, squadron), 20);
    EXPECT_LT(fleet.ships[0].craft.velocity.x, -40);
    EXPECT_GT(fleet.least_gap, 0);
  });
}

TEST(Formation, TheLeadersPaceLetsTheSlowestKeepUp) {
  Squadron squadron;
  Fleet fleet;
  for (const double y : {0, 30, -30}) fleet.add(freighter, {-std::fabs(y), y, 0}, {9000, 0, 0});
  fleet.ships[2].craft.max_speed = 30;
  fleet.ships[2].craft.acceleration = 6;
  double furthest = 0;
  while (fleet.time < 60) furthest = std::max(furthest, fly_squadron(fleet, squadron));
  EXPECT_LT(furthest, 45);
  EXPECT_NEAR(fleet.ships[0].craft.velocity.x, 25, 5);
}

}  // namespace
}  // namespace skua::test
