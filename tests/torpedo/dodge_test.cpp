// dodge against missiles with laws that it has to learn, within a sea's limits, and calling for decoys.
#include <gtest/gtest.h>

#include <functional>
#include <numeric>

#include "skua/evade.h"
#include "skua/spatial.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

constexpr double dodge_tick = 1.0 / 60;

struct Pass {
  Evader evader;
  Threat missile;
  double gain = 0;  ///< Of proportional navigation; 0 for pursuit.

  /// `helm` gives the evader's angular velocity.
  bool escapes(const std::function<Vec3(double time, const Pass&)>& helm) {
    for (double time = 0; time < 10; time += dodge_tick) {
      const Vec3 offset = evader.position - missile.position;
      const Vec3 drift = evader.velocity - missile.velocity;
      if (dot(offset, missile.velocity) < 0 && length(offset) > 100) return true;
      const Vec3 wanted = gain > 0 ? cross(offset, drift) * (gain / dot(offset, offset))
                                   : turn_between(unit(missile.velocity), unit(offset)) / dodge_tick;
      const Vec3 turn = unit(wanted) * std::min(length(wanted), missile.turn_rate);
      evader.velocity = rotate(rotation(helm(time, *this) * dodge_tick), evader.velocity);
      missile.velocity = rotate(rotation(turn * dodge_tick), missile.velocity);
      const Capsule hull{evader.position, evader.velocity, evader.radius};
      if (first_touch({missile.position, missile.velocity}, hull, dodge_tick).status == Status::ok)
        return false;
      evader.position += evader.velocity * dodge_tick;
      missile.position += missile.velocity * dodge_tick;
    }
    return true;
  }
};

Pass draw_pass(Draws& draws) {
  const Vec3 from = draws.direction(true);
  return {{{}, draws.vector(50, 100, true), draws.between(0.9, 1.6), 5},
          {from * draws.between(500, 900), from * -draws.between(160, 240), draws.between(0.4, 0.8)},
          draws.chance(0.3) ? 0 : draws.between(2.5, 6)};
}

bool a_break_escapes(const Pass& pass) {
  for (int plan = 0; plan < 2 * 8 * 6; ++plan) {
    const Vec3 turn{0, 0, pass.evader.turn_rate * (plan % 2 == 0 ? 1 : -1)};
    const double start = 0.5 * (plan / 2 % 8);         // NOLINT(bugprone-integer-division)
    const double end = start + 0.6 * (1 + plan / 16);  // NOLINT(bugprone-integer-division)
    if (Pass(pass).escapes([&](double time, const Pass&) {
          return turn * (time < start ? 0 : time < end ? 1 : -1);
        }))
      return true;
  }
  return false;
}

TEST(Dodge, EscapesMostOfWhatABreakFoundByBruteForceEscapes) {
  Draws draws(4);
  int possible = 0;
  int escaped = 0;
  for (int i = 0; i < 50; ++i) {
    Pass pass = draw_pass(draws);
    if (!a_break_escapes(pass)) continue;
    ++possible;
    DodgeMemory memory;
    const auto helm = [&](double, const Pass& now) {
      return dodge(now.evader, &now.missile, 1, memory, dodge_tick, {.plane_normal = {0, 0, 1}})
          .angular_velocity;
    };
    escaped += pass.escapes(helm) ? 1 : 0;
  }
  std::printf("dodge escapes %d of the %d attacks, of 50, that a break found by brute force escapes\n",
              escaped, possible);
  EXPECT_GE(possible, 25);
  EXPECT_GE(escaped, possible * 8 / 10);
}

TEST(Dodge, EvadersThatStartTogetherPlanOnDifferentTicks) {
  constexpr int evader_count = 600;
  constexpr int ticks_per_interval = 12;
  std::array<int, ticks_per_interval + 1> first_turns{};
  for (int i = 0; i < evader_count; ++i) {
    // All are the same encounter, in which a plan starts to turn at once.
    Evader evader{{0, 50.0 * i, 0}, {30, 0, 0}, 0.1, 4};
    Threat shot{evader.position + Vec3{900, 0, 0}, {-300, 0, 0}};
    DodgeMemory memory;
    for (int& count : first_turns) {
      const Dodge result = dodge(evader, &shot, 1, memory, dodge_tick);
      ASSERT_EQ(result.threat, 0);
      if (result.angular_velocity != Vec3{}) {
        ++count;
        break;
      }
      evader.position += evader.velocity * dodge_tick;
      shot.position += shot.velocity * dodge_tick;
    }
  }
  EXPECT_EQ(std::accumulate(first_turns.begin(), first_turns.end(), 0), evader_count);
  EXPECT_LT(*std::max_element(first_turns.begin(), first_turns.end()), 2 * evader_count / ticks_per_interval);
}

TEST(Dodge, KeepsBetweenAFloorAndACeilingAndWithinItsPitch) {
  const DodgeSettings sea{.world_up = {0, 0, 1},
                          .has_floor = true,
                          .has_ceiling = true,
                          .floor = -25,
                          .ceiling = 20,
                          .max_pitch = degrees(30)};
  double most_height = 0;
  for_all(12, [&](Draws& draws) {
    Pass pass = draw_pass(draws);
    pass.missile.position.z = draws.between(-200, 200);
    DodgeMemory memory;
    pass.escapes([&](double, const Pass& now) {
      EXPECT_LE(now.evader.position.z + now.evader.radius, sea.ceiling + 0.1);
      EXPECT_GE(now.evader.position.z - now.evader.radius, sea.floor - 0.1);
      EXPECT_LE(std::fabs(unit(now.evader.velocity).z), 0.5 + 1e-6);
      most_height = std::max(most_height, std::fabs(now.evader.position.z));
      const Vec3 turn = dodge(now.evader, &now.missile, 1, memory, dodge_tick, sea).angular_velocity;
      EXPECT_LE(length(turn), now.evader.turn_rate * (1 + 1e-9));
      return turn;
    });
  });
  EXPECT_GT(most_height, 10) << "it does use the room that it has";
}

TEST(Dodge, CallsForOneDecoyShortlyBeforeAHitThatItCannotEscape) {
  for (const double missile_turn_rate : {6.0, 0.05}) {
    Pass pass{{{}, {0, 30, 0}, 0.5, 5}, {{900, 0, 0}, {-200, 30, 0}, missile_turn_rate}, 4};
    DodgeMemory memory;
    std::vector<double> times_left;
    const bool escaped = pass.escapes([&](double, const Pass& now) {
      const Vec3 turn = dodge(now.evader, &now.missile, 1, memory, dodge_tick).angular_velocity;
      if (should_drop_decoy(memory))
        times_left.push_back(length(now.missile.position - now.evader.position) / 200);
      return turn;
    });
    EXPECT_EQ(escaped, missile_turn_rate < 1);
    EXPECT_EQ(times_left.empty(), escaped);
    if (!times_left.empty()) {
      EXPECT_NEAR(times_left[0], DodgeSettings{}.decoy_time, 0.35);
      EXPECT_LE(times_left.size(), 2U);
    }
  }
}

}  // namespace
}  // namespace skua::test
