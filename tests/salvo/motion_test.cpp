#include <array>

#include "tests/salvo/scene.h"

namespace skua::test {
namespace {

TEST(SalvoMotion, AShipChangesSpeedThenTurnsThenMoves) {
  const Warship ship{{}, 0, 380, 400, 40, 60, pi / 2, 100, 10};
  EXPECT_TRUE(
      is_near(vec3(sail_warship(ship, {1, 1}, TurnOrder::torpedoes_first, 1).position), {0, 400, 0}, 1e-9));
  EXPECT_EQ(sail_warship(ship, {0, -0.5}, TurnOrder::ship_first, 1).position, (Vec2{350, 0}));
  Warship circling = ship;
  for (int i = 0; i < 100; ++i) circling = sail_warship(circling, {1, 0}, TurnOrder::real_time, 0.02);
  EXPECT_TRUE(is_near(vec3(circling.position), {0, 2 * 380 / (pi / 2), 0}, 0.05));
}

TEST(SalvoMotion, TheOrderOfMovesDecidesTheHit) {
  const Warship before{{}, 0, 200, 0, 0, 0, 0, 40, 10};
  const Warship after = sail_warship(before, {}, TurnOrder::ship_first, 1);
  for (const auto& [order, x] :
       {std::pair{TurnOrder::torpedoes_first, 0.0}, std::pair{TurnOrder::real_time, 100.0},
        std::pair{TurnOrder::ship_first, 200.0}}) {
    for (const double tried : {0.0, 100.0, 200.0}) {
      const TorpedoTurn turn =
          run_torpedo({{tried, -300}, pi / 2, 600, 900}, before, after, nullptr, 0, order, 1);
      EXPECT_EQ(turn.hit, tried == x);
      EXPECT_NEAR(turn.distance, turn.hit ? 295 : 600, 1e-9);
      EXPECT_EQ(turn.torpedo.range, turn.hit ? 0 : 300);
    }
  }
}

TEST(SalvoMotion, ArmingRangeAndLandEachPreventAHit) {
  const Warship ship{.length = 40, .beam = 10};
  const auto hits = [&](double range, double arming, Island island) {
    return run_torpedo({{-300, 0}, 0, 600, range, arming}, ship, ship, &island, 1, TurnOrder::ship_first, 1)
        .hit;
  };
  EXPECT_TRUE(hits(281, 270, {{100, 0}, 50}));
  EXPECT_FALSE(hits(279, 0, {}));
  EXPECT_FALSE(hits(900, 321, {}));
  EXPECT_FALSE(hits(900, 0, {{-100, 40}, 50}));
}

TEST(SalvoMotion, TheHitTestAgreesWithPointsAlongTheTrack) {
  for_all(300, [](Draws& draws) {
    const Warship ship{{}, draws.between(-pi, pi), 80, 0, 0, 0, 0, 120, 30};
    const RunningTorpedo torpedo{vec2(draws.vector(70, 150, true)), draws.between(-pi, pi), 200, 999};
    const Warship after = sail_warship(ship, {}, TurnOrder::real_time, 1);
    double deepest = -1e9;
    for (int i = 0; i <= 1000; ++i) {
      const Vec2 at = torpedo.position + (direction_at(torpedo.angle) * 200 - after.position) * (i / 1000.0);
      const Vec2 ahead = direction_at(ship.angle);
      deepest = std::max(deepest, std::min(60 - std::fabs(dot(ahead, at)), 15 - std::fabs(cross(ahead, at))));
    }
    if (std::fabs(deepest) < 0.3) return;
    EXPECT_EQ(run_torpedo(torpedo, ship, after, nullptr, 0, TurnOrder::real_time, 1).hit, deepest > 0);
  });
}

TEST(SalvoMotion, ACombingCaptainTurnsParallelToTheTorpedo) {
  io::Engagement scene = beam_attack();
  scene.targets[0].captain = Captain::combing;
  scene.targets[0].steady_share = 1;
  scene.targets[0].ship.turn_rate = degrees(50);
  scene.targets[0].sight = 5000;
  const RunningTorpedo torpedo{{0, -3000}, degrees(80), 700, 5600};
  std::array<Warship, 4> states;
  Random random;
  ASSERT_EQ(draw_voyage(scene.battle(), 0, &torpedo, 1, states.data(), 4, random), Status::ok);
  EXPECT_NEAR(states[1].angle, degrees(50), 1e-9);
  EXPECT_NEAR(states[3].angle, degrees(80), 1e-9);
}

TEST(Defender, HoldsCourseWhenNothingThreatens) {
  const RunningTorpedo astern{{-500, -2000}, pi / 2, 700, 5600};
  const CombResult result = comb_torpedoes(beam_attack().targets[0].ship, &astern, 1, nullptr, 0);
  EXPECT_EQ(result.status, Status::ok);
  EXPECT_EQ(result.helm.rudder, 0);
  EXPECT_EQ(result.helm.throttle, 0);
  EXPECT_GT(result.survival, 0.999);
}

TEST(Defender, SaysWhenThereIsNoEscape) {
  const RunningTorpedo close{{0, -300}, pi / 2, 700, 5600};
  const CombResult result = comb_torpedoes(beam_attack().targets[0].ship, &close, 1, nullptr, 0);
  EXPECT_EQ(result.status, Status::unreachable);
  EXPECT_EQ(result.hits, 1);
}

TEST(Defender, DoesNotDodgeOntoLand) {
  const Warship ship = beam_attack().targets[0].ship;
  const RunningTorpedo ahead{{3000, 0}, pi, 700, 5600};
  for (const double side : {-1.0, 1.0}) {
    const Island island{{700, 420 * side}, 400};
    const CombResult result = comb_torpedoes(ship, &ahead, 1, &island, 1);
    EXPECT_EQ(result.status, Status::ok);
    EXPECT_LT(result.helm.rudder * side, 0);
  }
}

TEST(Defender, FollowingItsAdviceGivesTheStatedNumberOfHits) {
  for_all(20, [](Draws& draws) {
    io::Engagement scene = random_attack(draws, 2, 3);
    scene.turn_order = draws.chance(0.5) ? TurnOrder::ship_first : TurnOrder::torpedoes_first;
    auto torpedoes = tools::torpedoes_in_water(scene, tools::make_salvo(scene));
    Warship ship = scene.targets[0].ship;
    const CombResult advice = comb_torpedoes(ship, torpedoes.data(), static_cast<int32_t>(torpedoes.size()),
                                             nullptr, 0, {scene.turn_order});
    int hits = 0;
    for (int turn = 0; turn < 8; ++turn) {
      const Helm helm{turn < advice.hold_time ? advice.helm.rudder : 0, advice.helm.throttle};
      const Warship after = sail_warship(ship, helm, scene.turn_order, 1);
      for (RunningTorpedo& torpedo : torpedoes) {
        const TorpedoTurn run = run_torpedo(torpedo, ship, after, nullptr, 0, scene.turn_order, 1);
        hits += static_cast<int>(run.hit);
        torpedo = run.torpedo;
      }
      ship = after;
    }
    EXPECT_EQ(hits, advice.hits);
  });
}

}  // namespace
}  // namespace skua::test
