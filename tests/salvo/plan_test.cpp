#include <array>

#include "tests/salvo/scene.h"
#include "tests/support/allocations.h"

namespace skua::test {
namespace {

TEST(Salvo, TheStatedOddsMatchSimulatedBattles) {
  for_all(12, [](Draws& draws) {
    io::Engagement scene = random_attack(draws, 2, 2);
    scene.turn_order = TurnOrder{draws.below(3)};
    scene.targets[0].captain = Captain{draws.below(4)};
    scene.islands = {{vec2(draws.vector(500, 1000, true)), 100}};
    for (const tools::TrialResult& result : tools::run_trials(scene, 600, {}, 1)) {
      EXPECT_NEAR(result.hit_rate, result.stated_chance, 0.09) << result.method;
    }
  });
}

TEST(Salvo, OneOrTwoTorpedoesDoAsWellAsTheBestByBruteForce) {
  for (const TurnOrder order : {TurnOrder::torpedoes_first, TurnOrder::ship_first, TurnOrder::real_time}) {
    for (const int count : {1, 2}) {
      io::Engagement scene = beam_attack(count);
      scene.turn_order = order;
      const double planned = plan_of(scene).chance;
      double best = 0;
      for (int first = 76; first < 98; ++first) {
        for (int second = first; second < (count == 1 ? first + 1 : first + 8); ++second) {
          scene.shots = {{0, 0, degrees(first)}, {0, 0, degrees(second)}};
          best = std::max(best, plan_of(scene).chance);
        }
      }
      EXPECT_GT(best, 0.4);
      EXPECT_GE(planned, best - 0.04);
    }
  }
}

TEST(Salvo, CoverageBeatsSectorsAgainstCaptainsThatItDidNotPlanFor) {
  for (const Captain captain : {Captain::zigzag, Captain::combing}) {
    Draws draws(3);
    double lead = 0;
    for (int i = 0; i < 20; ++i) {
      const auto results = tools::run_trials(random_attack(draws, 2, 3), 50, {captain}, 2);
      lead += (results[0].hit_rate - results[1].hit_rate) / 20;
    }
    EXPECT_GT(lead, 0.04);
  }
}

TEST(Salvo, FiresTheFewestThatReachAChanceOrElseHolds) {
  for (const SalvoMethod method : both_methods) {
    io::Engagement scene = beam_attack(16);
    scene.settings.method = method;
    scene.settings.chance = 0.9;
    const SalvoPlan plan = plan_of(scene);
    EXPECT_EQ(plan.status, Status::ok);
    EXPECT_GE(plan.chance, 0.9);
    ASSERT_GT(plan.shot_count, 1);
    scene.settings.count = plan.shot_count - 1;
    const SalvoPlan held = plan_of(scene);
    EXPECT_EQ(held.status, Status::unreachable);
    EXPECT_EQ(held.reason, HoldReason::poor_odds);
    EXPECT_EQ(held.shot_count, 0);
    EXPECT_TRUE(held.best_chance > 0.3 && held.best_chance < 0.9);
  }
}

TEST(Salvo, FiresTheFewestThatReachANumberOfHits) {
  io::Engagement scene = beam_attack(1);
  const double one = plan_of(scene).expected_hits;
  scene.launchers[0].torpedoes = 10;
  scene.settings.hits = 3.5 * one;
  EXPECT_EQ(plan_of(scene).shot_count, 4);
  EXPECT_GE(plan_of(scene).expected_hits, scene.settings.hits);
}

TEST(Salvo, SharesTorpedoesAndGivesUpATargetRatherThanFailBoth) {
  io::Engagement scene = beam_attack(6);
  scene.targets.push_back(scene.targets[0]);
  scene.targets[1].ship.position = {0, -4000};
  scene.targets[1].value = 2;
  for (const SalvoOdds& odds : tools::make_salvo(scene).odds) EXPECT_GT(odds.chance, 0.85);
  scene.settings.chance = 0.9;
  scene.settings.count = 3;
  const tools::Salvo salvo = tools::make_salvo(scene);
  EXPECT_EQ(salvo.plan.status, Status::limited);
  EXPECT_EQ(salvo.odds[0].chance, 0);
  EXPECT_GE(salvo.odds[1].chance, 0.9);
}

TEST(Salvo, ANearerShipShieldsTheOneBehind) {
  io::Engagement scene = beam_attack();
  scene.targets = {{{{600, 0}, 0, 0, 0, 0, 0, 0, 100, 20}}, {{{600, -500}, 0, 0, 0, 0, 0, 0, 100, 20}}};
  scene.shots = {{0, 0, pi / 2}};
  const tools::Salvo salvo = tools::make_salvo(scene);
  EXPECT_EQ(salvo.odds[0].chance, 0);
  EXPECT_EQ(salvo.odds[1].chance, 1);
}

TEST(Salvo, SaysWhyItHoldsFire) {
  for (const SalvoMethod method : both_methods) {
    const auto reason_after = [&](const auto& change) {
      io::Engagement scene = beam_attack();
      scene.settings.method = method;
      change(scene, scene.launchers[0]);
      const SalvoPlan plan = plan_of(scene);
      EXPECT_EQ(plan.shot_count, 0);
      return std::string(hold_reason_name(plan.reason));
    };
    using Scene = io::Engagement;
    EXPECT_EQ(reason_after([](Scene&, Launcher& launcher) { launcher.torpedoes = 0; }), "no_torpedoes");
    EXPECT_EQ(reason_after([](Scene&, Launcher& launcher) { launcher.range = 900; }), "out_of_range");
    EXPECT_EQ(reason_after([](Scene&, Launcher& launcher) {
                launcher = {{-2000, 0}, 100, 900, 2};
              }),
              "too_slow");
    EXPECT_EQ(reason_after([](Scene&, Launcher& launcher) { launcher.arming_distance = 5000; }), "too_close");
    EXPECT_EQ(reason_after([](Scene&, Launcher& launcher) { launcher.arc_count = 1; }), "out_of_arc");
    EXPECT_EQ(reason_after([](Scene& scene, Launcher&) { scene.islands = {{{600, -1500}, 300}}; }), "island");
    EXPECT_EQ(reason_after([](Scene& scene, Launcher&) {
                scene.friends = {{{600, -1900}, 0, 0, 0, 0, 0, 0, 200, 20}};
              }),
              "friend_in_line");
    EXPECT_EQ(reason_after([](Scene& scene, Launcher& launcher) {
                scene.running = {{launcher.position, pi / 2, 700, 5600}};
                scene.settings.chance = 0.3;
              }),
              "already_covered");
  }
}

TEST(Salvo, NoShotLeavesItsArcsOrEndangersAFriend) {
  for_all(60, [](Draws& draws) {
    io::Engagement scene = random_attack(draws, 3, 3);
    scene.turn_order = TurnOrder{draws.below(3)};
    scene.settings = {
        scene.settings.seed, SalvoMethod{draws.below(2)}, 0, 0, 0, draws.chance(0.5) ? 0.2 : 1, 0, 32};
    for (Launcher& launcher : scene.launchers) {
      const double towards = angle_of(-launcher.position) + 2 * pi * draws.below(3);
      launcher.arc_count = 2;
      launcher.arcs[0] = {towards - draws.between(0, 0.5), draws.chance(0.3) ? 0 : 0.2};
      launcher.arcs[1] = {towards + draws.between(0, 0.3), 0.1};
    }
    for (int i = 0; i < 4; ++i)
      scene.friends.push_back(
          {vec2(draws.vector(300, 1000, true)), draws.between(-pi, pi), 100, 0, 0, 0, 0, 150, 20});
    const tools::Salvo salvo = tools::make_salvo(scene);
    for (const SalvoShot& shot : salvo.shots) {
      const auto is_in = [&](const BearingArc& arc) {
        return std::fabs(wrap_angle(shot.angle - arc.start - arc.width / 2)) <= arc.width / 2 + 1e-9;
      };
      const Launcher& launcher = scene.launchers[static_cast<std::size_t>(shot.launcher)];
      EXPECT_TRUE(is_in(launcher.arcs[0]) || is_in(launcher.arcs[1]));
    }
    scene.targets.clear();
    for (const Warship& ship : scene.friends) scene.targets.push_back({ship, Captain::steady});
    for (const auto& playout : tools::play_out(scene, tools::torpedoes_in_water(scene, salvo), {}, {})) {
      EXPECT_TRUE(playout.hits.empty());
    }
  });
}

TEST(Salvo, TheFiringShipDoesNotCountAsAFriendInTheWay) {
  io::Engagement scene = beam_attack();
  scene.friends = {{scene.launchers[0].position, 0, 100, 0, 0, 0, 0, 100, 12}};
  EXPECT_EQ(plan_of(scene).shot_count, 6);
}

TEST(Salvo, IslandsBehindTheTargetAreIgnoredAndThoseInFrontAvoided) {
  io::Engagement scene = beam_attack(3);
  const double open_sea = plan_of(scene).chance;
  scene.islands = {{{600, 1500}, 600}};
  EXPECT_NEAR(plan_of(scene).chance, open_sea, 0.01);
  scene.islands = {{{600, -1000}, 25}};
  for (const SalvoShot& shot : tools::make_salvo(scene).shots)
    EXPECT_GT(std::fabs(shot.angle - pi / 2), 0.025);
  EXPECT_GT(plan_of(scene).chance, open_sea - 0.1);
}

TEST(Salvo, AFanFiresWholeOnAGoodBearing) {
  io::Engagement scene = beam_attack(3);
  const double free = plan_of(scene).chance;
  scene.launchers[0].fan = degrees(3.5);
  const tools::Salvo salvo = tools::make_salvo(scene);
  ASSERT_EQ(salvo.shots.size(), 3U);
  EXPECT_NEAR(salvo.shots[2].angle - salvo.shots[0].angle, degrees(7), 1e-12);
  EXPECT_GT(salvo.plan.chance, free - 0.05);
  scene.settings.count = 2;
  EXPECT_EQ(plan_of(scene).reason, HoldReason::no_torpedoes);
}

TEST(Salvo, NewShotsCoverWhatRunningTorpedoesDoNot) {
  io::Engagement scene = beam_attack(1);
  const tools::Salvo first = tools::make_salvo(scene);
  scene.running = tools::torpedoes_in_water(scene, first);
  EXPECT_GT(plan_of(scene).chance, first.plan.chance + 0.1);
}

TEST(Salvo, TheGamesOwnVoyagesCountByTheirWeights) {
  io::Engagement scene = beam_attack(1);
  scene.voyages = {{0, 1, 1, {{2, {100, 0}, 0}}}, {0, 2, 3, {{1, {300, 0}, 0}, {2, {700, 0}, 0}}}};
  const tools::Salvo salvo = tools::make_salvo(scene);
  EXPECT_EQ(salvo.plan.chance, 0.75);
  EXPECT_NEAR(salvo.shots[0].angle, std::atan2(2000, 100), 0.005);
  scene.launchers[0].torpedoes = 2;
  EXPECT_EQ(plan_of(scene).chance, 1);
}

TEST(Salvo, LessSkillHitsLess) {
  double last = 1.1;
  for (const double skill : {1.0, 0.6, 0.0}) {
    io::Engagement scene = beam_attack(4);
    scene.settings.skill = skill;
    double mean = 0;
    for (scene.settings.seed = 0; scene.settings.seed < 30; ++scene.settings.seed)
      mean += plan_of(scene).chance / 30;
    EXPECT_LT(mean, last - 0.08);
    last = mean;
  }
}

TEST(Salvo, RotatingShiftingAndRescalingTheBattleKeepsTheOdds) {
  for_all(20, [](Draws& draws) {
    io::Engagement scene = random_attack(draws, 2, 2);
    const double plain = plan_of(scene).chance;
    const double size = std::pow(10, draws.between(-20, 20));
    const double angle = draws.between(-pi, pi);
    const auto moved = [&](Vec2 at) {
      return (vec2(rotate(rotation({0, 0, angle}), vec3(at))) + Vec2{1e7, 0}) * size;
    };
    Warship& ship = scene.targets[0].ship;
    ship = {moved({}), ship.angle + angle, ship.speed * size,  400 * size, 40 * size,
            60 * size, ship.turn_rate,     ship.length * size, 20 * size};
    for (Launcher& launcher : scene.launchers) {
      launcher = {moved(launcher.position),
                  700 * size,
                  5600 * size,
                  2,
                  1,
                  {{launcher.arcs[0].start + angle, launcher.arcs[0].width}}};
    }
    EXPECT_NEAR(plan_of(scene).chance, plain, 0.01);
  });
}

TEST(Salvo, HostileInputGivesFiniteAnswersWithoutAllocating) {
  std::vector<double> scratch(20000);
  for_all(3000, [&](Draws& draws) {
    const auto any = [&](double ordinary) { return draws.chance(0.3) ? draws.hostile(ordinary) : ordinary; };
    const auto at = [&](double x, double y) { return Vec2{any(x), any(y)}; };
    const Warship ship{at(0, 0), any(1), any(300), any(400), any(40), any(60), any(0.2), any(160), any(20)};
    const SalvoTarget target{
        .ship = ship, .captain = Captain{draws.below(4)}, .sight = any(900), .leg_time = any(2)};
    const Launcher launcher{at(600, -900),  any(700),           any(2800), draws.below(4),
                            draws.below(2), {{any(0), any(3)}}, any(9),    draws.chance(0.3) ? any(0.1) : 0};
    const Island island{at(900, -500), any(50)};
    const RunningTorpedo torpedo{at(-900, 0), any(0), any(500), any(2000), any(0)};
    const Voyage voyage{0, 1, any(1), {{any(2), at(300, 0), any(0)}}};
    const Battle battle{&launcher,
                        1,
                        &target,
                        1,
                        &island,
                        1,
                        &ship,
                        draws.below(2),
                        &torpedo,
                        1,
                        &voyage,
                        draws.below(2),
                        TurnOrder{draws.below(3)}};
    const SalvoSettings settings{
        1,  SalvoMethod{draws.below(2)}, draws.below(4), any(draws.below(2) * 0.5), any(0), any(0.9), any(5),
        16, Doctrine{draws.below(3)}};
    std::array<SalvoShot, 3> shots;
    std::array<Warship, 3> states;
    SalvoPlan plan;
    CombResult comb;
    Random random;
    const bool combs = draws.chance(0.05);
    EXPECT_EQ(
        allocations_during([&] {
          plan = plan_salvo(battle, shots.data(), 3, scratch.data(), 20000, settings);
          if (combs)
            comb = comb_torpedoes(ship, &torpedo, 1, &island, 1, {battle.turn_order, settings.clearance});
          draw_voyage(battle, 0, &torpedo, 1, states.data(), 3, random);
        }),
        0U);
    EXPECT_TRUE(is_finite({plan.chance, plan.expected_hits, comb.survival}));
    EXPECT_TRUE(is_finite({shots[0].angle, shots[1].angle, shots[2].angle}));
    EXPECT_TRUE(is_finite({states[2].position.x, states[2].angle, states[2].speed}));
    const TorpedoTurn turn = run_torpedo(torpedo, ship, sail_warship(ship, {1, 1}, battle.turn_order, any(1)),
                                         &island, 1, battle.turn_order, any(1));
    const SalvoSectors solution = salvo_sectors(launcher, ship, battle.turn_order);
    EXPECT_TRUE(is_finite({turn.torpedo.position.x, solution.sectors[1].start, solution.sectors[1].width}));
  });
}

TEST(Salvo, RejectsArraysThatAreTooSmall) {
  const io::Engagement scene = beam_attack(2);
  const int32_t count = salvo_scratch_count(scene.battle());
  std::vector<double> scratch(static_cast<std::size_t>(count));
  std::array<SalvoShot, 2> shots;
  EXPECT_EQ(plan_salvo(scene.battle(), shots.data(), 2, scratch.data(), count - 1).status, Status::invalid);
  EXPECT_EQ(plan_salvo(scene.battle(), shots.data(), 1, scratch.data(), count).status, Status::invalid);
  EXPECT_EQ(plan_salvo(scene.battle(), shots.data(), 2, scratch.data(), count).status, Status::ok);
}

}  // namespace
}  // namespace skua::test
