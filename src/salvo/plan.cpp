#include <limits>

#include "math/validate.h"
#include "salvo/planners.h"
#include "salvo/usable.h"

namespace skua {
namespace salvo_detail {
namespace {

int32_t loaded_count(const Battle& battle) {
  int32_t count = 0;
  for (const Launcher& launcher : view(battle.launchers, battle.launcher_count)) count += launcher.torpedoes;
  return count;
}

/// Turns each mount's whole spread by an error of its own, in proportion to how widely the target can stray.
/// The error shrinks until the shot is within the arcs and safe for friends.
void misjudge(const Battle& battle, const SalvoSettings& settings, std::span<SalvoShot> shots) {
  const Clock clock = clock_for(battle);
  for (std::size_t i = 0; i < shots.size();) {
    SalvoShot centre = shots[i];
    const Launcher& launcher = battle.launchers[centre.launcher];
    const Warship& ship = battle.targets[centre.target].ship;
    const double spread = std::max(salvo_sectors(launcher, ship, battle.turn_order).sectors[1].width,
                                   2 * atan2(ship.length, length(ship.position - launcher.position)));
    Random random{settings.seed ^ (0x2545f4914f6cdd1dU * (static_cast<uint64_t>(centre.launcher) + 1))};
    double error = (1 - settings.skill) * spread * random_normal(random);
    centre.angle -= fan_offset(launcher, 0);
    for (int tries = 0; tries < 4; ++tries, error /= 2) {
      const double angle = nearest_bearing(launcher, centre.angle + error);
      if (!is_safe_volley(battle, clock, launcher, angle, settings.clearance)) continue;
      centre.angle = angle;
      break;
    }
    i += static_cast<std::size_t>(write_volley(battle, centre, shots.subspan(i)));
  }
}

bool is_permitted(const Battle& battle, const SalvoShot& shot, double clearance) {
  const Launcher& launcher = battle.launchers[shot.launcher];
  const double beyond = std::fabs(nearest_bearing(launcher, shot.angle) - shot.angle);
  return beyond <= std::fabs(fan_offset(launcher, 0)) + 1e-9 &&
         !endangers_friend(battle, clock_for(battle), fired(launcher, shot.angle), clearance);
}

}  // namespace

int32_t write_volley(const Battle& battle, const SalvoShot& centre, std::span<SalvoShot> shots) {
  const Launcher& launcher = battle.launchers[centre.launcher];
  for (int32_t i = 0; i < volley_size(launcher); ++i) {
    const double angle = wrap_angle(centre.angle + fan_offset(launcher, i));
    shots[static_cast<std::size_t>(i)] = {centre.launcher, centre.target, angle, centre.sector};
  }
  return volley_size(launcher);
}

}  // namespace salvo_detail

int32_t salvo_scratch_count(const Battle& battle, const SalvoSettings& settings) {
  using namespace salvo_detail;
  if (!is_usable(battle) || !is_usable(settings)) return 0;
  Arena arena;
  const Oddsmaker oddsmaker(battle, settings, loaded_count(battle), arena);
  if (settings.method == SalvoMethod::sectors) {
    const SectorPlanner planner(battle, settings, arena);
  } else {
    const CoveragePlanner planner(battle, settings, loaded_count(battle), arena);
  }
  return arena.used() <= std::numeric_limits<int32_t>::max() ? static_cast<int32_t>(arena.used()) : 0;
}

SalvoPlan plan_salvo(const Battle& battle, SalvoShot* shots, int32_t shot_count, double* scratch,
                     int32_t scratch_count, const SalvoSettings& settings) {
  using namespace salvo_detail;
  const int32_t needed = salvo_scratch_count(battle, settings);
  if (needed == 0 || scratch == nullptr || scratch_count < needed) return {};
  const int32_t loaded = loaded_count(battle);
  const int32_t most = settings.count > 0 ? std::min(settings.count, loaded) : loaded;
  if (!is_array(shots, shot_count) || shot_count < most) return {};

  Arena arena(scratch);
  Oddsmaker oddsmaker(battle, settings, loaded, arena);
  const Firing firing =
      settings.method == SalvoMethod::sectors
          ? SectorPlanner(battle, settings, arena).plan(oddsmaker, view(shots, most))
          : CoveragePlanner(battle, settings, loaded, arena).plan(oddsmaker, view(shots, most));
  if (settings.skill < 1) misjudge(battle, settings, view(shots, firing.shot_count));
  const SalvoOdds odds = oddsmaker.measure(view(shots, firing.shot_count));

  SalvoPlan plan{Status::ok,  firing.reason,      firing.shot_count,
                 odds.chance, odds.expected_hits, firing.best_chance};
  if (plan.reason == HoldReason::none && plan.shot_count == 0) {
    plan.reason = has_goal(settings) ? HoldReason::already_covered : HoldReason::no_torpedoes;
  }
  if (plan.reason != HoldReason::none && plan.reason != HoldReason::already_covered) {
    plan.status = plan.shot_count > 0 ? Status::limited : Status::unreachable;
  }
  return plan;
}

SalvoOdds salvo_odds(const Battle& battle, const SalvoShot* shots, int32_t shot_count, SalvoOdds* each,
                     int32_t each_count, double* scratch, int32_t scratch_count,
                     const SalvoSettings& settings) {
  using namespace salvo_detail;
  if (!is_usable(battle) || !is_usable(settings) || !is_array(shots, shot_count) ||
      !is_array(each, each_count) || each_count > battle.target_count || scratch == nullptr) {
    return {};
  }
  bool permitted = true;
  for (const SalvoShot& shot : view(shots, shot_count)) {
    if (shot.launcher < 0 || shot.launcher >= battle.launcher_count || !is_valid(shot.angle)) return {};
    permitted = permitted && is_permitted(battle, shot, settings.clearance);
  }
  Arena counter;
  const Oddsmaker counted(battle, settings, shot_count, counter);
  if (scratch_count < counter.used()) return {};

  Arena arena(scratch);
  Oddsmaker oddsmaker(battle, settings, shot_count, arena);
  SalvoOdds odds = oddsmaker.measure(view(shots, shot_count));
  for (int32_t target = 0; target < each_count; ++target) each[target] = oddsmaker.against(target);
  if (!permitted) odds.status = Status::limited;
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
