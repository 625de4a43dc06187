// The public functions that plan a salvo and state its odds.
#include <limits>

#include "salvo/coverage_planner.h"
#include "salvo/launcher.h"
#include "salvo/sector_planner.h"
#include "salvo/validate.h"

namespace skua {
namespace salvo_detail {
namespace {

int32_t loaded_count(const Battle& battle) {
  int32_t count = 0;
  for (const Launcher& launcher : as_span(battle.launchers, battle.launcher_count))
    count += launcher.torpedoes;
  return count;
}

/// A launcher's error of bearing, in radians, the same for all its shots at one target. At a skill of 0 its
/// deviation is the width of the target's turning sector, or twice the angle of the ship's length if more.
double aiming_error(const Battle& battle, const SalvoSettings& settings, const SalvoShot& shot) {
  // Arbitrary: each launcher gets its own random stream.
  constexpr uint64_t stream_spacing = 0x2545f4914f6cdd1dU;

  const Launcher& launcher = battle.launchers[shot.launcher];
  const Warship& ship = battle.targets[shot.target].ship;
  const BearingArc turning =
      salvo_sectors(launcher, ship, battle.turn_order).sectors[static_cast<int32_t>(Sector::turning)];
  const double deviation =
      std::max(turning.width, 2 * atan2(ship.length, length(ship.position - launcher.position)));
  Random random{settings.seed ^ (stream_spacing * (static_cast<uint64_t>(shot.launcher) + 1))};
  return (1 - settings.skill) * deviation * random_normal(random);
}

/// Turns each volley by its launcher's error, keeping it within the arcs and clear of friends.
void add_aiming_errors(const Battle& battle, const SalvoSettings& settings, std::span<SalvoShot> shots) {
  // An unsafe error is halved. If it is still unsafe at an eighth, there is none.
  constexpr int max_attempts = 4;

  const Clock clock = clock_for(battle);
  for (std::size_t first = 0; first < shots.size();) {
    SalvoShot centre = shots[first];
    const Launcher& launcher = battle.launchers[centre.launcher];
    centre.angle -= fan_offset(launcher, 0);
    double error = aiming_error(battle, settings, centre);
    for (int attempt = 0; attempt < max_attempts; ++attempt, error /= 2) {
      const double angle = clamp_to_arcs(launcher, centre.angle + error);
      if (is_safe_volley(battle, clock, launcher, angle, settings.clearance)) {
        centre.angle = angle;
        break;
      }
    }
    first += static_cast<std::size_t>(write_volley(battle, centre, shots.subspan(first)));
  }
}

bool is_allowed_shot(const Battle& battle, const SalvoShot& shot, double clearance) {
  constexpr double rounding_margin = 1e-9;  // Radians, so that a planned shot on an arc's edge is allowed.

  // The arcs limit the middle of a fan, so its outer torpedoes may lie beyond them.
  const Launcher& launcher = battle.launchers[shot.launcher];
  const double outside_arcs = std::fabs(clamp_to_arcs(launcher, shot.angle) - shot.angle);
  return outside_arcs <= std::fabs(fan_offset(launcher, 0)) + rounding_margin &&
         !endangers_friend(battle, clock_for(battle), torpedo_from(launcher, shot.angle), clearance);
}

HoldReason final_reason(const PlannerResult& result, const SalvoSettings& settings) {
  if (result.reason != HoldReason::none || result.shot_count > 0) return result.reason;
  return has_goal(settings) ? HoldReason::already_covered : HoldReason::no_torpedoes;
}

Status plan_status(HoldReason reason, int32_t shot_count) {
  if (reason == HoldReason::none || reason == HoldReason::already_covered) return Status::ok;
  return shot_count > 0 ? Status::limited : Status::unreachable;
}

}  // namespace
}  // namespace salvo_detail

int32_t salvo_scratch_count(const Battle& battle, const SalvoSettings& settings) {
  using namespace salvo_detail;
  if (!is_valid_battle(battle) || !is_valid_salvo_settings(settings)) return 0;
  Arena counter;
  const OddsEstimator estimator(battle, settings, loaded_count(battle), counter);
  if (settings.method == SalvoMethod::sectors) {
    const SectorPlanner planner(battle, settings, counter);
  } else {
    const CoveragePlanner planner(battle, settings, loaded_count(battle), counter);
  }
  const int64_t count = counter.doubles_used();
  return count <= std::numeric_limits<int32_t>::max() ? static_cast<int32_t>(count) : 0;
}

SalvoPlan plan_salvo(const Battle& battle, SalvoShot* shots, int32_t shot_count, double* scratch,
                     int32_t scratch_count, const SalvoSettings& settings) {
  using namespace salvo_detail;
  // Also checks the battle and the settings.
  const int32_t scratch_needed = salvo_scratch_count(battle, settings);
  if (scratch_needed == 0 || scratch == nullptr || scratch_count < scratch_needed) return {};
  const int32_t loaded = loaded_count(battle);
  const int32_t max_shots = settings.count > 0 ? std::min(settings.count, loaded) : loaded;
  if (!is_valid_array(shots, shot_count) || shot_count < max_shots) return {};

  Arena arena(scratch);
  OddsEstimator estimator(battle, settings, loaded, arena);
  const auto room = as_span(shots, max_shots);
  const PlannerResult result = settings.method == SalvoMethod::sectors
                                   ? SectorPlanner(battle, settings, arena).plan(estimator, room)
                                   : CoveragePlanner(battle, settings, loaded, arena).plan(estimator, room);
  assert(arena.doubles_used() == scratch_needed);

  const auto fired = as_span(shots, result.shot_count);
  if (settings.skill < 1) add_aiming_errors(battle, settings, fired);
  const SalvoOdds odds = estimator.measure(fired);
  const HoldReason reason = final_reason(result, settings);
  return {.status = plan_status(reason, result.shot_count),
          .reason = reason,
          .shot_count = result.shot_count,
          .chance = odds.chance,
          .expected_hits = odds.expected_hits,
          .best_chance = result.best_chance};
}

SalvoOdds salvo_odds(const Battle& battle, const SalvoShot* shots, int32_t shot_count, SalvoOdds* each,
                     int32_t each_count, double* scratch, int32_t scratch_count,
                     const SalvoSettings& settings) {
  using namespace salvo_detail;
  if (!is_valid_battle(battle) || !is_valid_salvo_settings(settings) || !is_valid_array(shots, shot_count) ||
      !is_valid_array(each, each_count) || each_count > battle.target_count || scratch == nullptr) {
    return {};
  }
  bool all_allowed = true;
  for (const SalvoShot& shot : as_span(shots, shot_count)) {
    if (shot.launcher < 0 || shot.launcher >= battle.launcher_count || !is_valid(shot.angle)) return {};
    all_allowed = all_allowed && is_allowed_shot(battle, shot, settings.clearance);
  }
  Arena counter;
  const OddsEstimator counted(battle, settings, shot_count, counter);
  if (scratch_count < counter.doubles_used()) return {};

  Arena arena(scratch);
  OddsEstimator estimator(battle, settings, shot_count, arena);
  SalvoOdds odds = estimator.measure(as_span(shots, shot_count));
  for (int32_t target = 0; target < each_count; ++target) each[target] = estimator.against(target);
  if (!all_allowed) odds.status = Status::limited;
  return odds;
}

const char* hold_reason_name(HoldReason reason) {
  static constexpr const char* names[] = {"none",      "no_torpedoes",   "too_slow",   "out_of_range",
                                          "too_close", "island",         "out_of_arc", "friend_in_line",
                                          "poor_odds", "already_covered"};
  const auto index = static_cast<std::size_t>(reason);
  return index < std::size(names) ? names[index] : "bad_input";
}

}  // namespace skua
