// attack() against hand-written bots. The lines that these tests print are the manual's figures.
#include <gtest/gtest.h>

#include <cstdio>
#include <limits>

#include "tests/combat/arena.h"

namespace skua::test::arena {
namespace {

struct Series {
  double fights = 0, won = 0, hits_given = 0, shots_fired = 0, seconds = 0, reversals = 0, switches = 0;

  void add(const Outcome& outcome) {
    ++fights;
    won += outcome.won ? 1 : 0;
    hits_given += outcome.hits_given;
    shots_fired += outcome.shots_fired;
    seconds += outcome.ticks * tick;
    reversals += outcome.turn_reversals;
    switches += outcome.engine_switches;
  }
  [[nodiscard]] double win_rate() const { return won / fights; }
  [[nodiscard]] double accuracy() const { return hits_given / shots_fired; }
};

/// Fights against each bot in turn. Every four seeds cover 2D and 3D, with and without turning inertia.
Series against_all(int fights, const std::function<void(Match&)>& prepare, int bot_count = 1) {
  Series series;
  for (int i = 0; i < fights; ++i) {
    Match match(static_cast<uint64_t>(i), all_bots[i / 4 % 6], bot_count);
    prepare(match);
    series.add(match.play());
  }
  return series;
}

/// A fight that nobody can win, against a bot with a third of the ship's thrust and speed.
Outcome long_fight(uint64_t seed, const AttackSettings& settings) {
  Match match(seed, Bot::charger);
  match.settings = settings;
  match.duration = 30;
  match.bots[0].craft.position = match.pilot.craft.position + Vec3{350, 0, 0};
  match.pilot.craft.velocity = {};
  match.pilot.health = match.bots[0].health = 100000;
  match.bots[0].craft.acceleration /= 3;
  match.bots[0].craft.max_speed /= 3;
  return match.play();
}

TEST(Attack, BeatsALikeShipFlownByEachBot) {
  for (const Bot bot : all_bots) {
    Series series;
    for (uint64_t seed = 0; seed < 120; ++seed) series.add(Match(seed, bot).play());
    const char* name = bot_names[static_cast<int>(bot)];
    std::printf("against the %s: %.0f%% of 120 fights won, %.0f%% of shots hit\n", name,
                100 * series.win_rate(), 100 * series.accuracy());
    EXPECT_GT(series.win_rate(), bot == Bot::marksman ? 0.7 : 0.78) << name;
    EXPECT_LT(series.reversals / series.seconds, 1.5) << name;
    EXPECT_LT(series.switches / series.seconds, 2) << name;
  }
}

TEST(Attack, SkillRaisesTheWinRateWithNoJumpAndNoDithering) {
  std::vector<double> rates;
  std::printf("won at skill 0, 0.2 ... 1, of 192 fights each:");
  for (int step = 0; step <= 5; ++step) {
    const Series series = against_all(192, [&](Match& match) { match.settings.skill = step / 5.0; });
    rates.push_back(series.win_rate());
    std::printf(" %.0f%%", 100 * rates.back());
    EXPECT_LT(series.reversals / series.seconds, 1.5) << step;
  }
  std::printf("\n");
  EXPECT_LT(rates.front(), 0.2);
  EXPECT_GT(rates.back(), 0.82);
  for (std::size_t i = 1; i < rates.size(); ++i) {
    EXPECT_GT(rates[i], rates[i - 1] + 0.03) << i;
    EXPECT_LT(rates[i], rates[i - 1] + 0.28) << i;
  }
}

TEST(Attack, HoldingFireRaisesTheShareOfShotsThatHit) {
  const auto with = [](double chance) {
    return against_all(48, [&](Match& match) {
      match.settings = {.style = CombatStyle::keep_range, .min_hit_chance = chance};
      match.pilot.health = match.bots[0].health = 1000;
      match.duration = 15;
      match.bot = Bot::weaver;
    });
  };
  const Series eager = with(0.01);
  const Series thrifty = with(0.8);
  std::printf("shots that hit: %.0f%% with min_hit_chance 0.01, %.0f%% with 0.8\n", 100 * eager.accuracy(),
              100 * thrifty.accuracy());
  EXPECT_GT(thrifty.accuracy(), 0.8);
  EXPECT_LT(1 - thrifty.accuracy(), 0.7 * (1 - eager.accuracy()));
}

TEST(Attack, BeatsThreeWeakerEnemiesAtOnce) {
  const Series series = against_all(
      48,
      [](Match& match) {
        match.pilot.health = 30;
        for (Fighter& bot : match.bots) bot.health = 4;
      },
      3);
  EXPECT_GT(series.win_rate(), 0.8);
}

TEST(Attack, KeepRangeHoldsTheRangeThatItIsGiven) {
  for (const double range : {250.0, 400.0}) {
    double distance = 0;
    for (uint64_t seed = 0; seed < 8; ++seed) {
      const Outcome outcome = long_fight(seed, {.style = CombatStyle::keep_range, .range = range});
      distance += outcome.mean_distance / 8;
      EXPECT_GT(outcome.hits_given, 5) << seed;
    }
    EXPECT_NEAR(distance, range, 0.25 * range);
  }
}

TEST(Attack, HitAndRunSpendsAPartOfTheFightFlyingAwayAndComesBack) {
  for (uint64_t seed = 0; seed < 8; ++seed) {
    const Outcome raid = long_fight(seed, {.style = CombatStyle::hit_and_run});
    const Outcome duel = long_fight(seed, {});
    EXPECT_EQ(duel.ticks_retreating, 0);
    EXPECT_GT(raid.ticks_retreating, raid.ticks / 5) << seed;
    EXPECT_LT(raid.ticks_retreating, raid.ticks * 3 / 4) << seed;
    EXPECT_GT(raid.mean_distance, duel.mean_distance) << seed;
    EXPECT_GT(raid.hits_given, 15) << seed;
  }
}

TEST(Attack, BreakOffRunsOnlyOnceItIsHurt) {
  for (uint64_t seed = 0; seed < 8; ++seed) {
    EXPECT_EQ(long_fight(seed, {.style = CombatStyle::break_off}).ticks_retreating, 0);
    Match match(seed, Bot::charger);
    match.settings.style = CombatStyle::break_off;
    match.pilot.health = 4;
    match.bots[0].craft.max_speed /= 2;
    match.duration = 20;
    const Outcome outcome = match.play();
    EXPECT_EQ(outcome.ticks_retreating, outcome.ticks) << seed;
    EXPECT_TRUE(outcome.lost || outcome.last_distance > 1500) << seed;
  }
}

const Craft fighter{
    .acceleration = 100, .turn_rate = 3, .max_speed = 250, .radius = 10, .plane_normal = {0, 0, 1}};
const Shot cannon{.speed = 600, .lifetime = 1};

TEST(Attack, FiresOnlyWhenTheGunIsOnTheLeadAndInReach) {
  // The enemy is 300 ahead and crosses at 360, so the lead is at asin(360 / 600): a 3-4-5 triangle.
  const auto fires = [](Vec3 heading, double distance) {
    Craft craft = fighter;
    craft.heading = heading;
    CombatMemory memory;
    return attack(craft, cannon, {{distance, 0, 0}, {0, 360, 0}, {}, 10}, nullptr, 0, memory, tick).fire;
  };
  EXPECT_TRUE(fires({4, 3, 0}, 300));
  EXPECT_FALSE(fires({1, 0, 0}, 300));
  EXPECT_FALSE(fires({4, 3.6, 0}, 300));
  EXPECT_TRUE(fires({4, 3, 0}, 470));
  EXPECT_FALSE(fires({4, 3, 0}, 490));
}

TEST(Attack, NeverFiresAShotThatAFriendCouldFlyInto) {
  Random random{1};
  int fired = 0;
  int blocked = 0;
  for (int i = 0; i < 3000; ++i) {
    Craft craft = fighter;
    craft.velocity = any_direction(random, true) * 100;
    const Opponent enemy{{300, 0, 0}, craft.velocity, {}, 10};
    Obstacle wingman{{between(random, -100, 700), between(random, -150, 150), 0},
                     any_direction(random, true) * 150,
                     {},
                     10,
                     100};
    const Vec3 push = any_direction(random, true) * wingman.agility;
    CombatMemory memory;
    const Attack result = attack_among(craft, cannon, &enemy, 1, &wingman, 1, nullptr, 0, memory, tick);
    ASSERT_NE(result.fire, result.blocked);
    (result.fire ? fired : blocked) += 1;
    for (int step = 0; result.fire && step <= 500; ++step) {
      const double time = step / 500.0;
      const Vec3 shot = (craft.velocity + craft.heading * cannon.speed) * time;
      ASSERT_GT(length(wingman.position + (wingman.velocity + push * (time / 2)) * time - shot),
                wingman.radius);
    }
  }
  EXPECT_GT(fired, 2000);
  EXPECT_GT(blocked, 200);
}

TEST(Attack, KeepsItsTargetWhenTheListIsShuffledAndObeysAChoice) {
  std::vector<Opponent> enemies{{{400, 50, 0}, {}, {}, 10}, {{420, -50, 0}, {}, {}, 10}};
  CombatMemory memory;
  const auto target = [&](int32_t wanted) {
    return attack_among(fighter, cannon, enemies.data(), static_cast<int32_t>(enemies.size()), nullptr, 0,
                        nullptr, 0, memory, tick, {.target = wanted})
        .manoeuvre.index;
  };
  EXPECT_EQ(target(-1), 0);
  enemies[1].position.x = 380;
  std::swap(enemies[0], enemies[1]);
  EXPECT_EQ(target(-1), 1);
  EXPECT_EQ(target(0), 0);
  enemies[0].position.x = std::numeric_limits<double>::quiet_NaN();
  EXPECT_EQ(target(0), 1);
  enemies.clear();
  EXPECT_EQ(target(-1), -1);
}

TEST(Attack, SidestepsAShotWhenItHasTime) {
  Craft craft = fighter;
  Threat shot{.position = {500, 0, 0}, .velocity = {-600, 0, 0}, .time_left = 2};
  CombatMemory memory;
  for (int i = 0; i < 70; ++i) {
    craft = move_craft(
        craft, attack(craft, cannon, {{3000, 0, 0}, {}, {}, 10}, &shot, 1, memory, tick).manoeuvre, tick);
    shot.position += shot.velocity * tick;
    ASSERT_GT(length(shot.position - craft.position), craft.radius) << i;
  }
}

/// A ship of any size and pace, with any of the features that a Craft can have, hunts a drifting hulk.
TEST(Attack, AnyShipHitsAHulkWithAnyGun) {
  for (uint64_t seed = 0; seed < 120; ++seed) {
    Random random{seed};
    const auto sometimes = [&](double low, double high) {
      const double value = between(random, low, high);
      return random_share(random) < 0.4 ? value : 0;
    };
    const bool flat = seed % 2 == 0;
    const double pace = between(random, 0.25, 1.5);  // All rates are multiplied by it.
    Craft craft{.heading = any_direction(random, flat),
                .acceleration = between(random, 30, 200) * pace * pace,
                .turn_rate = between(random, 0.7, 5) * pace,
                .turn_acceleration = sometimes(2, 10) * pace * pace,
                .reverse_acceleration = sometimes(10, 60) * pace * pace,
                .side_acceleration = sometimes(10, 60) * pace * pace,
                .max_speed = sometimes(100, 400) * pace,
                .drag = sometimes(0.05, 0.3) * pace,
                .radius = 8,
                .plane_normal = {0, 0, flat ? 1.0 : 0.0}};
    const Shot gun{.speed = between(random, 300, 1500) * pace,
                   .range = between(random, 300, 900),
                   .inherit_share = seed % 3 == 0 ? 0.0 : 1.0,
                   .instant = seed % 7 == 0};
    const double bearing = flat ? sometimes(-pi, pi) : 0;
    const AttackSettings settings{.style = static_cast<CombatStyle>(seed / 2 % 3),
                                  .gun_direction = vec3(direction_at(bearing))};
    Opponent hulk{any_direction(random, flat) * 1500, {}, {}, 12};
    hulk.velocity = any_direction(random, flat) * (40 * pace);
    CombatMemory memory;
    double time_on_target = 0;
    int ticks = 0;
    for (; ticks * tick * pace < 90 && time_on_target * pace < 2; ++ticks) {
      const Attack result = attack(craft, gun, hulk, nullptr, 0, memory, tick, settings);
      const Vec3 barrel = rotate(rotation({0, 0, bearing}), craft.heading);
      const Vec3 shot =
          gun.instant ? barrel : barrel * gun.speed + craft.velocity * gun.inherit_share - hulk.velocity;
      if (result.fire && length(across(hulk.position - craft.position, unit(shot))) < hulk.radius)
        time_on_target += tick;
      craft = move_craft(craft, result.manoeuvre, tick);
      hulk.position += hulk.velocity * tick;
    }
    EXPECT_GE(time_on_target * pace, 2) << seed;
  }
}

TEST(Attack, AFightAtAnotherScaleIsTheSameFight) {
  // A power of two scales every number exactly.
  constexpr double scale = 1.0 / 64;
  Match match(3, Bot::weaver);
  match.settings.skill = 0.8;
  CombatMemory memory;
  match.on_tick = [&](const Craft&, Attack& result) {
    auto [craft, opponents, shots] = match.view();
    for (Vec3* v : {&craft.position, &craft.velocity, &opponents[0].position, &opponents[0].velocity})
      *v = *v * scale;
    for (double* x : {&craft.acceleration, &craft.max_speed, &craft.radius, &opponents[0].radius})
      *x *= scale;
    for (Threat& shot : shots) shot = {shot.position * scale, shot.velocity * scale, 0, 0, shot.time_left};
    const Attack small =
        attack(craft, {.speed = match.gun.speed * scale, .lifetime = 1}, opponents[0], shots.data(),
               static_cast<int32_t>(shots.size()), memory, tick, match.settings);
    ASSERT_LT(length(small.manoeuvre.heading - result.manoeuvre.heading), 1e-9);
    ASSERT_EQ(small.fire, result.fire);
  };
  EXPECT_GT(match.play().ticks, 100);
}

}  // namespace
}  // namespace skua::test::arena
