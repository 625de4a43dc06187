#include "combat/attack_character.h"

#include "combat/attack_tuning.h"
#include "math/validate.h"

namespace skua::attack_detail {

// Each flaw runs from none to a novice's. The novice's are about those of someone new to a game.
Flaws flaws_of(double skill) {
  constexpr double novice_delay = 0.4;
  constexpr double novice_aim_error = 0.05;
  constexpr double novice_foresight = 0.4;
  constexpr double best_review_time = 0.05;
  constexpr double novice_review_time = 0.3;
  const double lack = 1 - skill;
  return {.reaction_delay = novice_delay * lack,
          .swerve_share = skill,
          .aim_error = novice_aim_error * lack,
          .foresight = 1 + (novice_foresight - 1) * lack,
          .review_time = best_review_time + (novice_review_time - best_review_time) * lack,
          .awareness = skill};
}

bool update_retreat(RaidState& raid, const AttackSettings& settings, double distance, double reach,
                    double horizon, double dt) {
  // A pass ends this near, in reaches, or after this many horizons within reach.
  constexpr double break_range = 0.25;
  constexpr double max_pass_time = 2.5;
  // A retreat ends this far away, or after this long if the enemy keeps up.
  constexpr double return_range = 1.3;
  constexpr double max_retreat_time = 4;
  if (settings.style != CombatStyle::hit_and_run || !all_non_negative(raid.time)) {
    raid = {};
    return settings.style == CombatStyle::break_off && settings.health <= settings.break_off_health;
  }
  const bool was_retreating = raid.is_retreating != 0;
  if (was_retreating || distance < reach) raid.time += dt;
  const bool is_pass_over =
      raid.time > horizon * (distance < break_range * reach ? max_pass_time / 2 : max_pass_time);
  const bool is_retreat_over = distance > return_range * reach || raid.time > max_retreat_time * horizon;
  if (was_retreating ? is_retreat_over : is_pass_over) raid = {0, was_retreating ? 0U : 1U};
  return raid.is_retreating != 0;
}

Priorities priorities_of(const AttackSettings& settings, bool is_retreating, double distance, double reach) {
  constexpr double default_kept_range = 0.7;  // In reaches.
  constexpr double firm_range_weight = 6;     // Enough to give up some shots for the sake of the range.
  constexpr double retreat_lead = 4;          // In reaches: further than any plan gets.
  if (is_retreating) return {0, distance + retreat_lead * reach, firm_range_weight};
  if (settings.style == CombatStyle::keep_range)
    return {1, settings.range > 0 ? settings.range : default_kept_range * reach, firm_range_weight};
  return {1, duelling_range * reach, 1};
}

}  // namespace skua::attack_detail
