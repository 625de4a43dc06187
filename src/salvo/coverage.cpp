#include "math/validate.h"
#include "salvo/planners.h"

namespace skua::salvo_detail {
namespace {

template <typename Item>
Item& item(std::span<Item> items, int32_t index) {
  return items[static_cast<std::size_t>(index)];
}

constexpr int32_t every_target = -1;

}  // namespace

CoveragePlanner::CoveragePlanner(const Battle& battle, const SalvoSettings& settings, int64_t most_shots,
                                 Arena& arena)
    : battle_(battle),
      settings_(settings),
      clock_(clock_for(battle)),
      options_(arena.take<Option>(int64_t{battle.launcher_count} * battle.target_count)),
      quarries_(arena.take<Quarry>(battle.target_count)),
      loaded_(arena.take<int32_t>(battle.launcher_count)),
      hits_(arena.take<int32_t>(int64_t{battle.target_count} * settings.sample_count)),
      worths_(arena.take<int32_t>(int64_t{battle.target_count} * settings.sample_count)),
      picks_(arena.take<Pick>(most_shots)),
      kept_picks_(arena.take<Pick>(most_shots)),
      wakes_(arena.take<Run>(int64_t{battle.running_count} + battle.launcher_count)),
      berths_(arena.take<Berth>(clock_.steps)) {
  for (int32_t i = 0; i < battle.launcher_count * battle.target_count; ++i) {
    const int32_t launcher = i % battle.launcher_count;
    const int32_t target = i / battle.launcher_count;
    const Chart chart(battle, launcher, target, settings.sample_count, arena);
    if (!options_.empty()) item(options_, i) = {chart, launcher, target};
  }
}

std::span<int32_t> CoveragePlanner::row(std::span<int32_t> table, int32_t target) const {
  const auto count = static_cast<std::size_t>(settings_.sample_count);
  return table.subspan(static_cast<std::size_t>(target) * count, count);
}

/// For a chance only the first hit on a voyage matters, and later ones merely settle ties. For a number of
/// hits each matters nearly as much as the first. Whole numbers keep the running sums exact.
int32_t CoveragePlanner::worth_after(int32_t hits) const {
  constexpr int32_t first = 1 << 16;
  if (hits == 0) return first;
  if (settings_.hits > 0) return settings_.chance > 0 ? first / 4 : first - first / 64;
  return std::max(first / 64 / hits / hits, 1);
}

int32_t CoveragePlanner::size_of(const Option& option) const {
  return volley_size(battle_.launchers[option.launcher]);
}

void CoveragePlanner::chart_voyages(int32_t target) {
  std::size_t wake_count = 0;
  for (const RunningTorpedo& torpedo : view(battle_.running, battle_.running_count)) {
    wakes_[wake_count++] = run_of(torpedo, view(battle_.islands, battle_.island_count), clock_.dt);
  }
  const auto running = wakes_.first(wake_count);
  for (const Launcher& launcher : view(battle_.launchers, battle_.launcher_count)) {
    if (launcher.torpedoes == 0) continue;
    wakes_[wake_count++] = {launcher.position, {}, launcher.speed * clock_.dt, 0, launcher.range};
  }

  const auto mounts = static_cast<std::size_t>(battle_.launcher_count);
  const auto own = options_.subspan(static_cast<std::size_t>(target) * mounts, mounts);
  const Hull hull = hull_of(battle_.targets[target].ship);
  Random random{settings_.seed};
  const Whims whims(settings_.sample_count, random);
  Voyages voyages(battle_, target, clock_);
  for (Option& option : own) option.chart.begin(clock_, settings_.clearance);
  for (int32_t voyage = 0; voyage < settings_.sample_count; ++voyage) {
    voyages.sail(whims.at(voyage), wakes_.first(wake_count), berths_);
    for (Option& option : own) option.chart.add(voyage, berths_, hull);
    int32_t hits = 0;
    for (const Run& run : running) hits += static_cast<int32_t>(first_strike(run, berths_, hull) != no_hit);
    item(row(hits_, target), voyage) = hits;
    item(row(worths_, target), voyage) = worth_after(hits);
  }
  for (Option& option : own) option.chart.finish();
}

void CoveragePlanner::count_hits(const Pick& pick, int32_t change) {
  const auto hits = row(hits_, pick.option->target);
  const auto worths = row(worths_, pick.option->target);
  pick.option->chart.for_each_caught(pick.bin, [&](std::size_t voyage) {
    hits[voyage] += change;
    worths[voyage] = worth_after(hits[voyage]);
  });
  const int32_t torpedoes = change * size_of(*pick.option);
  item(loaded_, pick.option->launcher) -= torpedoes;
  item(quarries_, pick.option->target).allowed -= torpedoes;
  shots_left_ -= torpedoes;
}

void CoveragePlanner::place(const Pick& pick) {
  picks_[pick_count_++] = pick;
  count_hits(pick, 1);
}

CoveragePlanner::Pick CoveragePlanner::withdraw(std::size_t index) {
  const Pick pick = picks_[index];
  picks_[index] = picks_[--pick_count_];
  count_hits(pick, -1);
  return pick;
}

void CoveragePlanner::start_over(int32_t most_shots) {
  while (pick_count_ > 0) withdraw(pick_count_ - 1);
  shots_left_ = most_shots;
  for (int32_t i = 0; i < battle_.launcher_count; ++i) item(loaded_, i) = battle_.launchers[i].torpedoes;
  for (int32_t i = 0; i < battle_.target_count; ++i) {
    Quarry& quarry = item(quarries_, i);
    quarry.allowed = doctrine_count(battle_, i, settings_);
    quarry.wanted = !quarry.given_up && !looks_met(i);
  }
  for (Option& option : options_) {
    option.gain = max_double;
    option.asked_at = -1;
  }
}

bool CoveragePlanner::is_open(const Option& option) const {
  const Quarry& quarry = item(quarries_, option.target);
  const int32_t size = std::max(size_of(option), 1);
  return option.gain > 0 && quarry.wanted && quarry.allowed > 0 && size <= shots_left_ &&
         size <= item(loaded_, option.launcher);
}

/// On the voyages that it plans on.
bool CoveragePlanner::looks_met(int32_t target) const {
  if (!has_goal(settings_)) return false;
  double caught = 0;
  double total = 0;
  for (const int32_t hits : row(hits_, target)) {
    caught += hits > 0 ? 1 : 0;
    total += hits;
  }
  return meets_goal({Status::ok, caught / settings_.sample_count, total / settings_.sample_count}, settings_);
}

// An option's last gain bounds its present one, so only the leaders need asking again. Asking no more than a
// few keeps a fleet's cost in proportion to its size.
bool CoveragePlanner::add_best() {
  constexpr int most_asked = 4;
  const auto now = static_cast<int32_t>(pick_count_);
  Option* chosen = nullptr;
  for (int asked = 0;;) {
    Option* leader = nullptr;
    for (Option& option : options_) {
      if (is_open(option) && (leader == nullptr || option.gain > leader->gain)) leader = &option;
    }
    if (leader == nullptr) break;
    const bool known = leader->gain < max_double;
    if (leader->asked_at == now) chosen = leader;
    if (leader == chosen || (known && asked >= most_asked && chosen != nullptr)) break;

    const Chart::Choice choice = leader->chart.best(row(worths_, leader->target));
    leader->gain = choice.worth * battle_.targets[leader->target].value / size_of(*leader);
    leader->bin = choice.bin;
    leader->asked_at = now;
    if (leader->gain > 0 && (chosen == nullptr || leader->gain > chosen->gain)) chosen = leader;
    asked += static_cast<int>(known);
  }
  if (chosen == nullptr) return false;
  place({chosen, chosen->bin});
  if (looks_met(chosen->target)) item(quarries_, chosen->target).wanted = false;
  return true;
}

void CoveragePlanner::polish(int32_t target) {
  constexpr int most_passes = 3;
  bool moved = true;
  for (int pass = 0; pass < most_passes && moved; ++pass) {
    moved = false;
    for (Pick& pick : picks_.first(pick_count_)) {
      if (target != every_target && pick.option->target != target) continue;
      count_hits(pick, -1);
      const int32_t bin = pick.option->chart.best(row(worths_, pick.option->target)).bin;
      moved = moved || bin != pick.bin;
      pick.bin = bin;
      count_hits(pick, 1);
    }
  }
}

std::span<SalvoShot> CoveragePlanner::write(std::span<SalvoShot> shots) const {
  std::size_t count = 0;
  for (const Pick& pick : picks_.first(pick_count_)) {
    const SalvoShot centre{pick.option->launcher, pick.option->target, pick.option->chart.bearing(pick.bin)};
    count += static_cast<std::size_t>(write_volley(battle_, centre, shots.subspan(count)));
  }
  return shots.first(count);
}

/// Adds shots until the measured odds meet the goal. Returns the target furthest short of it, or -1.
int32_t CoveragePlanner::pursue_goal(Oddsmaker& oddsmaker, std::span<SalvoShot> shots) {
  while (add_best()) {
  }
  for (;;) {
    polish(every_target);
    oddsmaker.measure(write(shots));
    int32_t worst = -1;
    double least = max_double;
    for (int32_t i = 0; i < battle_.target_count; ++i) {
      Quarry& quarry = item(quarries_, i);
      const SalvoOdds odds = oddsmaker.against(i);
      quarry.wanted = !quarry.given_up && !meets_goal(odds, settings_);
      const double promise =
          (settings_.chance > 0 ? odds.chance : odds.expected_hits) * battle_.targets[i].value;
      if (quarry.wanted && promise < least) {
        least = promise;
        worst = i;
      }
    }
    if (worst < 0 || !add_best()) return worst;
    while (add_best()) {
    }
  }
}

/// Does without the target's least useful shot, if the rest can be moved to meet the goal.
bool CoveragePlanner::drop_one(int32_t target, Oddsmaker& oddsmaker, std::span<SalvoShot> shots) {
  std::size_t weakest = pick_count_;
  double least = max_double;
  const auto hits = row(hits_, target);
  for (std::size_t i = 0; i < pick_count_; ++i) {
    const Option& option = *picks_[i].option;
    if (option.target != target) continue;
    double loss = 0;
    option.chart.for_each_caught(picks_[i].bin,
                                 [&](std::size_t voyage) { loss += worth_after(hits[voyage] - 1); });
    if (loss < least) {
      least = loss;
      weakest = i;
    }
  }
  if (weakest == pick_count_) return false;

  const auto kept = kept_picks_.first(pick_count_);
  std::copy_n(picks_.begin(), pick_count_, kept.begin());
  withdraw(weakest);
  polish(target);
  oddsmaker.measure(write(shots));
  bool holds = true;
  for (int32_t i = 0; i < battle_.target_count; ++i) {
    holds = holds && (item(quarries_, i).given_up || meets_goal(oddsmaker.against(i), settings_));
  }
  if (holds) return true;
  while (pick_count_ > 0) withdraw(pick_count_ - 1);
  for (const Pick& pick : kept) place(pick);
  return false;
}

/// The reason of the loaded mount that came nearest to firing, among those that found nothing to fire on.
HoldReason CoveragePlanner::why_idle() const {
  HoldReason reason = HoldReason::none;
  for (const Option& option : options_) {
    if (item(loaded_, option.launcher) == 0 || option.gain > 0) continue;
    HoldReason own = option.chart.obstacle();
    if (own == HoldReason::none) {
      own = salvo_sectors(battle_.launchers[option.launcher], battle_.targets[option.target].ship,
                          clock_.turn_order)
                .reason;
    }
    reason = std::max(reason, own == HoldReason::none ? HoldReason::poor_odds : own);
  }
  return reason;
}

Firing CoveragePlanner::plan(Oddsmaker& oddsmaker, std::span<SalvoShot> shots) {
  for (int32_t target = 0; target < battle_.target_count; ++target) chart_voyages(target);
  const auto most_shots = static_cast<int32_t>(shots.size());
  start_over(most_shots);
  Firing firing;
  if (!has_goal(settings_)) {
    while (add_best()) {
    }
    polish(every_target);
    const bool room = shots_left_ > 0 && std::any_of(quarries_.begin(), quarries_.end(),
                                                     [](const Quarry& quarry) { return quarry.allowed > 0; });
    if (room) firing.reason = why_idle();
  } else {
    // Torpedoes spread too thinly meet the goal nowhere: give up the worst target and share them again.
    for (int32_t worst = 0; (worst = pursue_goal(oddsmaker, shots)) >= 0; start_over(most_shots)) {
      firing.reason = pick_count_ > 0 ? HoldReason::poor_odds : std::max(firing.reason, why_idle());
      firing.best_chance = std::max(firing.best_chance, oddsmaker.against(worst).chance);
      item(quarries_, worst).given_up = true;
      if (firing.reason == HoldReason::none) firing.reason = HoldReason::no_torpedoes;
    }
    for (int32_t target = 0; target < battle_.target_count; ++target) {
      while (drop_one(target, oddsmaker, shots)) {
      }
    }
  }
  firing.shot_count = static_cast<int32_t>(write(shots).size());
  return firing;
}

}  // namespace skua::salvo_detail
