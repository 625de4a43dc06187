#include "combat/attack_character.h"

#include "combat/attack_tuning.h"
#include "math/validate.h"

namespace skua::attack_detail {

// Each flaw runs from none to a novice's. The novice's are about those of someone new to a game.
Flaws flaws_of(double skill) {
  constexpr double novice_delay = 0.5;
  constexpr double novice_aim_error = 0.12;
  constexpr double novice_foresight = 0.4;
  constexpr double novice_review_time = 0.3;
  // The first small flaws cost the most wins, so they come on slowly. This makes the win rate nearly linear.
  constexpr double linear_share = 0.35;
  const double short_by = 1 - skill;
  const double lack = short_by * (linear_share + (1 - linear_share) * short_by * short_by);
  return {.reaction_delay = novice_delay * lack,
          .swerve_share = 1 - lack,
          .aim_error = novice_aim_error * lack,
          .foresight = 1 + (novice_foresight - 1) * lack,
          .review_time = best_review_time + (novice_review_time - best_review_time) * lack,
          .awareness = 1 - lack};
}

void advance_raid(RaidState& raid, bool gun_bears, double distance, double tick) {
  // A pass ends after this many horizons of firing, or half as many once it is this near, in reaches.
  constexpr double max_pass_time = 1.6;
  constexpr double break_range = 0.25;
  // A retreat ends this far away, or after this long if the enemy keeps up.
  constexpr double return_range = 1.2;
  constexpr double max_retreat_time = 5;
  if (!all_non_negative(raid.time)) raid = {};
  const bool was_retreating = raid.is_retreating != 0;
  if (was_retreating || gun_bears) raid.time += tick;
  const bool is_pass_over = raid.time > (distance < break_range ? max_pass_time / 2 : max_pass_time);
  const bool is_retreat_over = distance > return_range || raid.time > max_retreat_time;
  if (was_retreating ? is_retreat_over : is_pass_over) raid = {0, was_retreating ? 0U : 1U};
}

bool is_retreating(const AttackSettings& settings, const RaidState& raid) {
  if (settings.style == CombatStyle::hit_and_run) return raid.is_retreating != 0;
  return settings.style == CombatStyle::break_off && settings.health <= settings.break_off_health;
}

}  // namespace skua::attack_detail
