// follow() behind a leader that a player flies, beside a spring and damper.
#include <gtest/gtest.h>

#include "sim/world.h"
#include "tests/conditions/ship_game.h"
#include "tests/support/expect.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

constexpr Vec3 flat_normal{0, 0, 1};

/// Holds the stick one way for a few seconds at a time.
class PlayerLeader {
 public:
  explicit PlayerLeader(uint64_t seed) : draws_(seed) {}

  void advance(double dt, bool manoeuvres) {
    held_for_ -= dt;
    if (held_for_ < 0) {
      held_for_ = draws_.between(1, 4);
      wanted_angle_ = angle_ + draws_.between(-1.3, 1.3);
      is_thrusting_ = draws_.chance(0.65);
    }
    turn_rate = manoeuvres ? std::clamp((wanted_angle_ - angle_) / dt, -2.0, 2.0) : 0;
    angle_ += turn_rate * dt;
    Vec3 velocity = goal.velocity + nose() * (manoeuvres && is_thrusting_ ? 45 * dt : 0);
    if (length(velocity) > 130) velocity = unit(velocity) * 130;
    goal = {goal.position + (goal.velocity + velocity) * (dt / 2), velocity, (velocity - goal.velocity) / dt};
  }
  [[nodiscard]] Quat frame() const { return rotation(flat_normal * angle_); }
  [[nodiscard]] Vec3 nose() const { return vec3(direction_at(angle_)); }

  Goal goal;
  double turn_rate = 0;

 private:
  Draws draws_;
  double angle_ = 0;
  double wanted_angle_ = 0;
  double held_for_ = 0;
  bool is_thrusting_ = false;
};

/// It faces the wanted thrust, or else the leader's way if that is small.
Manoeuvre spring_and_damper(const Craft& wing, const PlayerLeader& leader, Vec3 slot) {
  const Vec3 wanted =
      (slot - wing.position) + (leader.goal.velocity - wing.velocity) * 1.8 + leader.goal.acceleration;
  if (length(wanted) < wing.acceleration / 4) return {.facing = leader.nose()};
  const bool is_lined_up = angle_between(wanted, wing.heading) < 0.5;
  return {.facing = unit(wanted),
          .throttle = is_lined_up ? std::min(length(wanted) / wing.acceleration, 1.0) : 0};
}

ShipGame wingman_at(Vec3 offset, const GameKind& kind, uint64_t seed) {
  return {
      kind, {.position = offset, .acceleration = 70, .turn_rate = 3.3, .plane_normal = flat_normal}, seed};
}

Manoeuvre follow_player(ShipGame& game, const PlayerLeader& leader, Vec3 offset) {
  return follow(game.craft, leader.goal, offset, leader.frame(), flat_normal * leader.turn_rate, game.memory,
                game.dt);
}

/// Means over time.
struct WingFigures {
  double error = 0;
  double backwards = 0;
  double turn_rate = 0;
  double flickers = 0;
};

WingFigures fly_wingmen(const GameKind& kind, bool uses_follow) {
  constexpr uint64_t flights = 12;
  constexpr double duration = 60;
  WingFigures mean;
  for (uint64_t seed = 0; seed < flights; ++seed) {
    const Vec3 offset{-30, seed % 2 == 0 ? 25.0 : -25.0, 0};
    ShipGame game = wingman_at(offset, kind, seed);
    PlayerLeader leader(seed);
    while (game.time < duration) {
      const Vec3 slot = leader.goal.position + rotate(leader.frame(), offset);
      const double error = length(slot - game.craft.position);
      const double step = game.advance(uses_follow ? follow_player(game, leader, offset)
                                                   : spring_and_damper(game.craft, leader, slot));
      leader.advance(step, true);
      const double weight = step / (flights * duration);
      mean.error += error * weight;
      mean.backwards += dot(game.craft.heading, leader.nose()) < 0 ? weight : 0;
      mean.turn_rate += length(game.craft.angular_velocity) * weight;
    }
    mean.flickers += game.restlessness.flickers / (flights * duration);
  }
  return mean;
}

TEST(Wingman, KeepsItsPlaceBetterAndMoreCalmlyThanASpring) {
  for (const GameKind& kind : game_kinds()) {
    const WingFigures ours = fly_wingmen(kind, true);
    const WingFigures spring = fly_wingmen(kind, false);
    std::printf(
        "follow     %.1f off (spring %.1f), %.2f flickers a second (%.2f), backwards %.0f%% (%.0f%%): %s\n",
        ours.error, spring.error, ours.flickers, spring.flickers, 100 * ours.backwards,
        100 * spring.backwards, kind.name.c_str());
    EXPECT_LT(ours.error, spring.error) << kind.name;
    EXPECT_LT(ours.turn_rate, spring.turn_rate) << kind.name;
    EXPECT_LT(ours.backwards, 0.2) << kind.name;
    EXPECT_LT(ours.flickers, 0.8) << kind.name;
  }
}

TEST(Wingman, ClosesUpAndRestsOnceItsLeaderFliesStraight) {
  for_all(10, [](Draws& draws) {
    const Vec3 offset = draws.vector(20, 60, true);
    ShipGame game = wingman_at(offset, {.delay = draws.below(4)}, 1);
    PlayerLeader leader(static_cast<uint64_t>(draws.below(1000)));
    while (game.time < 70) leader.advance(game.advance(follow_player(game, leader, offset)), game.time < 20);
    const Manoeuvre last = follow_player(game, leader, offset);
    EXPECT_TRUE(last.arrived);
    EXPECT_EQ(last.throttle, 0);
    EXPECT_TRUE(is_near(game.craft.position, leader.goal.position + rotate(leader.frame(), offset), 1));
    EXPECT_GT(dot(game.craft.heading, leader.nose()), 0);
  });
}

TEST(Wingman, HoldsItsSlotOnACirclingLeaderThatIsSeenPoorly) {
  for (const char* conditions : {"delay = 2, frame_jitter = 0.6, power = 0.8",
                                 "position_noise = 0.2, velocity_noise = 0.4, track = true"}) {
    sim::Scenario scenario = io::load_scenario(shipped("formation.toml"));
    scenario.conditions =
        scenario_from(std::string("duration = 1\nconditions = {") + conditions + "}").conditions;
    sim::World world(scenario);
    world.run_to_end();
    int steady_ships = 0;
    for (const sim::Total& total : world.totals())
      steady_ships += total.name == "on_station" && total.value > 0.9 ? 1 : 0;
    EXPECT_EQ(steady_ships, 3) << conditions;
  }
}

}  // namespace
}  // namespace skua::test
