#include <map>
#include <set>

#include "tests/salvo/scene.h"

namespace skua::test {
namespace {

io::Engagement classic_attack(int32_t torpedoes) {
  io::Engagement scene = beam_attack(torpedoes);
  scene.settings.method = SalvoMethod::sectors;
  return scene;
}

std::map<Sector, int> sector_counts(const io::Engagement& scene) {
  std::map<Sector, int> counts;
  for (const SalvoShot& shot : tools::make_salvo(scene).shots) ++counts[shot.sector];
  return counts;
}

bool contains(const BearingArc& arc, double angle) {
  return std::fabs(wrap_angle(angle - arc.start - arc.width / 2)) <= arc.width / 2 + 1e-9;
}

TEST(Sectors, TheAimMovesFromTheTriangleToTheTargetsPositionOnTheTurnOfTheHit) {
  const io::Engagement scene = beam_attack();
  const SalvoSectors solution = salvo_sectors(scene.launchers[0], scene.targets[0].ship, scene.turn_order);
  EXPECT_NEAR(length(Vec2{300 * solution.time - 600, 2000}), 700 * solution.time, 1e-9);
  EXPECT_EQ(solution.turn, 3);
  EXPECT_EQ(solution.point, (Vec2{600, 0}));
  EXPECT_NEAR(solution.sectors[0].width, 2 * std::atan(80.0 / 1990), 1e-9);
  EXPECT_FALSE(contains(solution.sectors[0], solution.triangle_angle));
  EXPECT_LT(solution.sectors[2].start, solution.sectors[1].start);
  EXPECT_GT(solution.sectors[3].start, solution.sectors[1].start);
}

TEST(Sectors, TheSteadySectorHitsASteadyShipInEveryTurnOrder) {
  for (const TurnOrder order : {TurnOrder::torpedoes_first, TurnOrder::ship_first, TurnOrder::real_time}) {
    io::Engagement scene = classic_attack(1);
    scene.turn_order = order;
    scene.targets[0].captain = Captain::steady;
    for (scene.settings.seed = 0; scene.settings.seed < 10; ++scene.settings.seed)
      EXPECT_EQ(plan_of(scene).chance, 1);
  }
}

TEST(Sectors, NeverFiresASpreadThatCannotHit) {
  int fired = 0;
  for_all(100, [&](Draws& draws) {
    io::Engagement scene = random_attack(draws, 1, 2);
    scene.settings.method = SalvoMethod::sectors;
    scene.targets[0].captain = draws.chance(0.5) ? Captain::steady : Captain::zigzag;
    scene.launchers[0].fan = draws.chance(0.5) ? degrees(draws.between(1, 12)) : 0;
    const SalvoPlan plan = plan_of(scene);
    EXPECT_EQ(plan.shot_count > 0, plan.chance > 0);
    fired += plan.shot_count > 0 ? 1 : 0;
  });
  EXPECT_GT(fired, 50);

  // A pair this far apart passes on both sides of a steady ship.
  io::Engagement straddle = classic_attack(2);
  straddle.targets[0].captain = Captain::steady;
  straddle.launchers[0].fan = degrees(60);
  EXPECT_EQ(plan_of(straddle).shot_count, 0);
  EXPECT_EQ(plan_of(straddle).reason, HoldReason::poor_odds);
}

TEST(Sectors, EveryTorpedoHitsAShipThatCannotMove) {
  for (const SalvoMethod method : both_methods) {
    for (const TurnOrder order : {TurnOrder::torpedoes_first, TurnOrder::ship_first, TurnOrder::real_time}) {
      io::Engagement scene = beam_attack(6);
      scene.settings.method = method;
      scene.turn_order = order;
      Warship& ship = scene.targets[0].ship;
      ship.speed = 0;
      ship.turn_rate = degrees(45);
      (order == TurnOrder::real_time ? ship.max_speed : ship.acceleration) = 0;
      EXPECT_EQ(plan_of(scene).expected_hits, 6);
    }
  }
}

TEST(Sectors, GroupsAreEqualWithOneTorpedoInTheFirstSector) {
  using Counts = std::map<Sector, int>;
  io::Engagement scene = classic_attack(9);
  EXPECT_EQ(
      sector_counts(scene),
      (Counts{
          {Sector::steady, 1}, {Sector::turning, 2}, {Sector::accelerating, 3}, {Sector::decelerating, 3}}));
  scene.launchers[0].torpedoes = 8;
  scene.targets[0].ship.speed = 400;
  EXPECT_EQ(sector_counts(scene),
            (Counts{{Sector::steady, 1}, {Sector::turning, 3}, {Sector::decelerating, 4}}));
  scene.launchers[0].position = {0, -500};
  EXPECT_EQ(sector_counts(scene), (Counts{{Sector::steady, 8}}));
}

TEST(Sectors, EachShotIsInItsSectorOrMovesToOneWithinTheArcs) {
  io::Engagement scene = classic_attack(6);
  const SalvoSectors solution = salvo_sectors(scene.launchers[0], scene.targets[0].ship, scene.turn_order);
  for (const SalvoShot& shot : tools::make_salvo(scene).shots) {
    EXPECT_TRUE(contains(solution.sectors[static_cast<int>(shot.sector)], shot.angle));
  }
  scene.launchers[0].arc_count = 1;
  scene.launchers[0].arcs[0] = {solution.sectors[1].start + solution.sectors[1].width + 0.001, 1};
  EXPECT_EQ(sector_counts(scene), (std::map<Sector, int>{{Sector::decelerating, 6}}));
}

TEST(Sectors, TheDoctrineSetsTheCountForEitherMethod) {
  for (const SalvoMethod method : both_methods) {
    io::Engagement scene = beam_attack(20);
    scene.settings.method = method;
    scene.settings.doctrine = Doctrine::hard;
    SalvoTarget& target = scene.targets[0];
    target.displacement = 20000;
    for (const auto& [threat, count] :
         {std::pair{ThreatLevel::minimal, 4}, std::pair{ThreatLevel::low, 6},
          std::pair{ThreatLevel::high, 12}, std::pair{ThreatLevel::very_high, 20}}) {
      target.threat = threat;
      EXPECT_EQ(plan_of(scene).shot_count, count);
      EXPECT_EQ(plan_of(scene).status, Status::ok);
    }
    target.threat = ThreatLevel::low;
    target.buoyancy = 0.35;
    EXPECT_EQ(plan_of(scene).shot_count, 3);
    target.steering_damaged = true;
    EXPECT_EQ(plan_of(scene).shot_count, 2);

    scene.settings.doctrine = Doctrine::easy;
    std::set<int> counts;
    for (scene.settings.seed = 0; scene.settings.seed < 20; ++scene.settings.seed)
      counts.insert(plan_of(scene).shot_count);
    EXPECT_EQ(counts, (std::set{4, 5, 10, 20}));
  }
}

}  // namespace
}  // namespace skua::test
