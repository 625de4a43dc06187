// assign_targets against brute force and "nearest first", scored by an independent copy of its objective.
#include "skua/assign.h"

#include <gtest/gtest.h>

#include <vector>

#include "skua/aim.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

struct Fight {
  std::vector<Attacker> attackers;
  std::vector<AssignTarget> targets;
  std::vector<Assignment> assignments;

  AssignResult assign(const AssignSettings& settings = {}) {
    const auto guns = static_cast<int32_t>(attackers.size());
    const auto count = static_cast<int32_t>(targets.size());
    assignments.resize(attackers.size());
    std::vector<double> scratch(assign_scratch_count(guns, count));
    return assign_targets(attackers.data(), guns, targets.data(), count, assignments.data(), guns,
                          scratch.data(), static_cast<int32_t>(scratch.size()), settings);
  }

  [[nodiscard]] std::vector<int> choices() const {
    std::vector<int> result(assignments.size());
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = assignments[i].target;
    return result;
  }
};

/// By aim(); negative if it cannot hit.
double time_to_hit(const Attacker& gun, const AssignTarget& target) {
  const AimResult shot =
      aim({gun.position}, {.speed = gun.speed, .range = gun.range}, {target.position, target.velocity});
  const double time =
      shot.time + std::max(gun.ready_time, angle_between(gun.heading, shot.direction) / gun.turn_rate);
  return shot.status == Status::ok && (target.time_left == 0 || time <= target.time_left) ? time : -1;
}

class Scorer {
 public:
  explicit Scorer(const Fight& fight) : fight_(fight) {
    for (const Attacker& gun : fight.attackers) {
      for (const AssignTarget& target : fight.targets) times_.push_back(time_to_hit(gun, target));
    }
  }

  [[nodiscard]] double time(std::size_t gun, std::size_t target) const {
    return times_[gun * fight_.targets.size() + target];
  }

  [[nodiscard]] double score(const std::vector<int>& choices) const {
    double total = 0;
    for (std::size_t j = 0; j < fight_.targets.size(); ++j) {
      const AssignTarget& target = fight_.targets[j];
      const double whole = std::max(target.hit_points - target.incoming_damage, 0.0);
      double points = whole;
      double survival = 1;
      double cost = 0;
      for (std::size_t i = 0; i < choices.size(); ++i) {
        if (choices[i] != static_cast<int>(j) || time(i, j) < 0) continue;
        const Attacker& gun = fight_.attackers[i];
        survival *= gun.damage >= whole ? 1 - gun.hit_chance : 1;
        points -= gun.damage >= whole ? 0 : gun.hit_chance * gun.damage;
        cost += gun.hit_chance * std::min(gun.damage, whole) / 4 * time(i, j) / (time(i, j) + 3);
      }
      total += (whole - std::max(points, 0.0) * survival - cost) * target.worth / target.hit_points;
    }
    return total;
  }

 private:
  const Fight& fight_;
  std::vector<double> times_;
};

Fight draw_fight(Draws& draws, int guns, int targets) {
  Fight fight;
  for (int i = 0; i < guns; ++i) {
    fight.attackers.push_back({.position = draws.vector(0, 100),
                               .heading = draws.direction(),
                               .turn_rate = draws.between(0.5, 3),
                               .speed = draws.between(150, 400),
                               .range = draws.between(400, 900),
                               .ready_time = draws.between(0, 1),
                               .damage = draws.chance(0.7) ? 1.0 : 3.0,
                               .hit_chance = draws.between(0.4, 1)});
  }
  for (int j = 0; j < targets; ++j) {
    fight.targets.push_back({.id = static_cast<uint32_t>(j + 1),
                             .position = draws.vector(150, 700),
                             .velocity = draws.vector(0, 120),
                             .worth = draws.between(1, 3),
                             .hit_points = draws.chance(0.6) ? 1.0 : 3.0,
                             .incoming_damage = draws.chance(0.2) ? 1.0 : 0.0,
                             .time_left = draws.chance(0.5) ? draws.between(2, 8) : 0});
  }
  return fight;
}

double brute_force(const Fight& fight, const Scorer& scorer) {
  std::vector<int> choices(fight.attackers.size(), -1);
  double best = 0;
  for (std::size_t digit = 0; digit < choices.size();) {
    best = std::max(best, scorer.score(choices));
    for (digit = 0; digit < choices.size() && ++choices[digit] == static_cast<int>(fight.targets.size());
         ++digit)
      choices[digit] = -1;
  }
  return best;
}

std::vector<int> nearest_first(const Fight& fight, const Scorer& scorer) {
  std::vector<int> choices(fight.attackers.size(), -1);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    double least = 1e300;
    for (std::size_t j = 0; j < fight.targets.size(); ++j) {
      const double distance = length(fight.targets[j].position - fight.attackers[i].position);
      if (scorer.time(i, j) < 0 || distance >= least) continue;
      least = distance;
      choices[i] = static_cast<int>(j);
    }
  }
  return choices;
}

TEST(Assign, IsWithinTwoPercentOfBruteForceAndWellAheadOfNearestFirst) {
  Draws draws(1);
  constexpr int cases = 150;
  double ours = 0;
  double nearest = 0;
  int within = 0;
  for (int i = 0; i < cases; ++i) {
    Fight fight = draw_fight(draws, 5, 3 + i % 3);
    fight.assign();
    const Scorer scorer(fight);
    const double best = brute_force(fight, scorer) + 1e-12;
    const double share = (scorer.score(fight.choices()) + 1e-12) / best;
    EXPECT_LE(share, 1 + 1e-9);
    ours += share / cases;
    within += share >= 0.98 ? 1 : 0;
    nearest += scorer.score(nearest_first(fight, scorer)) / best / cases;
  }
  std::printf(
      "5 on 3 to 5: %.1f%% of brute force's score, and within 2%% in %d of %d; nearest first gets %.0f%%\n",
      ours * 100, within, cases, nearest * 100);
  EXPECT_GT(ours, 0.99);
  EXPECT_GT(within, cases * 9 / 10);
  EXPECT_LT(nearest, 0.8);
}

TEST(Assign, TimesAreThoseOfAimAndNothingIsOutOfReach) {
  for_all(20, [](Draws& draws) {
    Fight fight = draw_fight(draws, 12, 9);
    fight.assign();
    for (std::size_t i = 0; i < fight.attackers.size(); ++i) {
      const Assignment& given = fight.assignments[i];
      if (given.target < 0) continue;
      EXPECT_EQ(given.target_id, fight.targets[given.target].id);
      EXPECT_NEAR(given.time, time_to_hit(fight.attackers[i], fight.targets[given.target]), 1e-3);
    }
  });
}

TEST(Assign, AVolleyDoesNoMoreDamageThanIsNeeded) {
  Fight fight{std::vector<Attacker>(8, {.speed = 100}),
              {{.id = 7, .position = {100, 0, 0}, .hit_points = 3},
               {.id = 8, .position = {300, 0, 0}, .hit_points = 4, .incoming_damage = 2}}};
  const AssignResult result = fight.assign();
  const std::vector<int> choices = fight.choices();
  EXPECT_EQ(std::count(choices.begin(), choices.end(), 0), 3);
  EXPECT_EQ(std::count(choices.begin(), choices.end(), 1), 2);
  EXPECT_EQ(result.status, Status::ok);
  EXPECT_NEAR(result.expected_worth, 1.5, 1e-6);
}

TEST(Assign, KeepsToArcsAndSaysWhenATargetIsLeft) {
  Fight fight{{{.arc_axis = {0, 1, 0}, .cone = 1}},
              {{.id = 1, .position = {10, 0, 0}, .worth = 9}, {.id = 2, .position = {10, 50, 0}}}};
  EXPECT_EQ(fight.assign().status, Status::limited);
  EXPECT_EQ(fight.assignments[0].target_id, 2U);
}

TEST(Assign, DoesNotFlapUnderNoiseOrWhenTheListIsReordered) {
  Draws draws(3);
  Fight fight = draw_fight(draws, 40, 40);
  for (AssignTarget& target : fight.targets) target.time_left = 0;
  for (Attacker& gun : fight.attackers) gun.range = 0;
  const auto changes_with = [&](Fight moving, double loyalty) {
    int changes = 0;
    for (int tick = 0; tick < 130; ++tick) {
      const std::vector<Assignment> before = moving.assignments;
      for (AssignTarget& target : moving.targets)
        target.position = fight.targets[target.id - 1].position + draws.vector(0, 40);
      std::rotate(moving.targets.begin(), moving.targets.begin() + 1, moving.targets.end());
      moving.assign({.loyalty = loyalty});
      for (std::size_t i = 0; tick >= 30 && i < before.size(); ++i)
        changes += before[i].target_id != moving.assignments[i].target_id ? 1 : 0;
    }
    return changes;
  };
  const int loyal = changes_with(fight, AssignSettings{}.loyalty);
  const int fickle = changes_with(fight, 0);
  std::printf("40 on 40 under noise: %d changes of target in 100 ticks, and %d with no loyalty\n", loyal,
              fickle);
  EXPECT_LE(loyal, 5);
  EXPECT_GT(fickle, 20);
}

}  // namespace
}  // namespace skua::test
