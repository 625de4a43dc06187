// Steps 1 to 3 of the coverage method. coverage_goal.cpp has step 4.
#include "salvo/coverage_planner.h"

#include "math/validate.h"
#include "salvo/launcher.h"

namespace skua::salvo_detail {

CoveragePlanner::CoveragePlanner(const Battle& battle, const SalvoSettings& settings, int64_t max_shots,
                                 Arena& arena)
    : battle_(battle),
      settings_(settings),
      clock_(clock_for(battle)),
      pairings_(arena.allocate<Pairing>(int64_t{battle.launcher_count} * battle.target_count)),
      targets_(arena.allocate<TargetState>(battle.target_count)),
      torpedoes_left_(arena.allocate<int32_t>(battle.launcher_count)),
      hits_(arena.allocate<int32_t>(int64_t{battle.target_count} * settings.sample_count)),
      weights_(arena.allocate<int32_t>(int64_t{battle.target_count} * settings.sample_count)),
      volleys_(arena.allocate<Volley>(max_shots)),
      saved_volleys_(arena.allocate<Volley>(max_shots)),
      wakes_(arena.allocate<TorpedoTrack>(int64_t{battle.running_count} + battle.launcher_count)),
      placements_(arena.allocate<HullPlacement>(clock_.steps)) {
  for (int32_t i = 0; i < battle.launcher_count * battle.target_count; ++i) {
    const int32_t launcher = i % battle.launcher_count;
    const int32_t target = i / battle.launcher_count;
    // An arena that only counts has no pairings to fill, but must still see each map.
    const CoverageMap map(battle, launcher, target, settings.sample_count, arena);
    if (!pairings_.empty()) at(pairings_, i) = {map, launcher, target};
  }
}

PlannerResult CoveragePlanner::plan(OddsEstimator& estimator, std::span<SalvoShot> shots) {
  for (int32_t target = 0; target < battle_.target_count; ++target) map_voyages(target);
  restart(static_cast<int32_t>(shots.size()));
  PlannerResult result =
      has_goal(settings_) ? fire_fewest_for_goal(estimator, shots) : fire_all_that_may_hit();
  result.shot_count = static_cast<int32_t>(write_shots(shots).size());
  return result;
}

void CoveragePlanner::map_voyages(int32_t target) {
  std::size_t wake_count = 0;
  for (const RunningTorpedo& torpedo : as_span(battle_.running, battle_.running_count)) {
    wakes_[wake_count++] = track_of(torpedo, islands_of(battle_), clock_.dt);
  }
  const auto running = wakes_.first(wake_count);
  for (const Launcher& launcher : as_span(battle_.launchers, battle_.launcher_count)) {
    if (launcher.torpedoes == 0) continue;
    wakes_[wake_count++] = {
        .start = launcher.position, .step_length = launcher.speed * clock_.dt, .range = launcher.range};
  }

  const auto launcher_count = static_cast<std::size_t>(battle_.launcher_count);
  const auto pairings = pairings_.subspan(static_cast<std::size_t>(target) * launcher_count, launcher_count);
  const HullBox hull = hull_of(battle_.targets[target].ship);
  Random random{settings_.seed};
  const SampleLattice lattice(settings_.sample_count, random);
  VoyageGenerator voyages(battle_, target, clock_);
  for (Pairing& pairing : pairings) pairing.map.begin(clock_, settings_.clearance);
  for (int32_t voyage = 0; voyage < settings_.sample_count; ++voyage) {
    voyages.write_placements(lattice.sample(voyage), wakes_.first(wake_count), placements_);
    for (Pairing& pairing : pairings) pairing.map.add_voyage(voyage, placements_, hull);
    int32_t hits = 0;
    for (const TorpedoTrack& track : running)
      hits += static_cast<int32_t>(first_hit_distance(track, placements_, hull) != no_hit);
    at(row(hits_, target), voyage) = hits;
    at(row(weights_, target), voyage) = weight_after(hits);
  }
  for (Pairing& pairing : pairings) pairing.map.finish();
}

std::span<int32_t> CoveragePlanner::row(std::span<int32_t> table, int32_t target) const {
  const auto count = static_cast<std::size_t>(settings_.sample_count);
  return table.subspan(static_cast<std::size_t>(target) * count, count);
}

/// The value of one more hit on a voyage that is already hit so many times. It never rises with `hits`.
int32_t CoveragePlanner::weight_after(int32_t hits) const {
  // Whole numbers keep the running sums exact, and this many fit in 32 bits for every voyage at once.
  constexpr int32_t first_hit = 1 << 16;
  constexpr int32_t tie_break = first_hit / 64;  // Small, so it only decides between nearly equal bearings.

  if (hits == 0) return first_hit;
  // For a chance, only a voyage's first hit counts. For expected hits, all count alike. For both, in between.
  if (!(settings_.hits > 0)) return std::max(tie_break / hits / hits, 1);
  return settings_.chance > 0 ? first_hit / 4 : first_hit - tie_break;
}

bool CoveragePlanner::samples_meet_goal(int32_t target) const {
  if (!has_goal(settings_)) return false;
  double voyages_hit = 0;
  double total_hits = 0;
  for (const int32_t hits : row(hits_, target)) {
    voyages_hit += hits > 0 ? 1 : 0;
    total_hits += hits;
  }
  return meets_goal({Status::ok, voyages_hit / settings_.sample_count, total_hits / settings_.sample_count},
                    settings_);
}

int32_t CoveragePlanner::torpedoes_in(const Pairing& pairing) const {
  return volley_size(battle_.launchers[pairing.launcher]);
}

/// Counts a volley's hits and torpedoes in, with a sign of 1, or out again, with -1.
void CoveragePlanner::apply_volley(const Volley& volley, int32_t sign) {
  const Pairing& pairing = *volley.pairing;
  const auto hits = row(hits_, pairing.target);
  const auto weights = row(weights_, pairing.target);
  pairing.map.for_each_hit(volley.bin, [&](std::size_t voyage) {
    hits[voyage] += sign;
    assert(hits[voyage] >= 0);
    weights[voyage] = weight_after(hits[voyage]);
  });
  const int32_t torpedoes = sign * torpedoes_in(pairing);
  at(torpedoes_left_, pairing.launcher) -= torpedoes;
  at(targets_, pairing.target).allowance -= torpedoes;
  shots_left_ -= torpedoes;
  assert(shots_left_ >= 0);
}

void CoveragePlanner::add_volley(const Volley& volley) {
  assert(volley_count_ < volleys_.size());
  volleys_[volley_count_++] = volley;
  apply_volley(volley, 1);
}

void CoveragePlanner::remove_volley(std::size_t index) {
  apply_volley(volleys_[index], -1);
  volleys_[index] = volleys_[--volley_count_];
}

void CoveragePlanner::remove_all_volleys() {
  while (volley_count_ > 0) remove_volley(volley_count_ - 1);
}

void CoveragePlanner::restart(int32_t max_shots) {
  remove_all_volleys();
  shots_left_ = max_shots;
  for (int32_t i = 0; i < battle_.launcher_count; ++i)
    at(torpedoes_left_, i) = battle_.launchers[i].torpedoes;
  for (int32_t i = 0; i < battle_.target_count; ++i) {
    TargetState& target = at(targets_, i);
    target.allowance = doctrine_limit(battle_, i, settings_);
    target.needs_more = !target.given_up && !samples_meet_goal(i);
  }
  for (Pairing& pairing : pairings_) {
    pairing.gain = max_double;
    pairing.evaluated_at = -1;
  }
}

std::span<SalvoShot> CoveragePlanner::write_shots(std::span<SalvoShot> shots) const {
  std::size_t count = 0;
  for (const Volley& volley : volleys_.first(volley_count_)) {
    const Pairing& pairing = *volley.pairing;
    const SalvoShot centre{pairing.launcher, pairing.target, pairing.map.bearing(volley.bin)};
    count += static_cast<std::size_t>(write_volley(battle_, centre, shots.subspan(count)));
  }
  return shots.first(count);
}

bool CoveragePlanner::can_fire(const Pairing& pairing) const {
  const TargetState& target = at(targets_, pairing.target);
  const int32_t torpedoes = std::max(torpedoes_in(pairing), 1);
  return pairing.gain > 0 && target.needs_more && target.allowance > 0 && torpedoes <= shots_left_ &&
         torpedoes <= at(torpedoes_left_, pairing.launcher);
}

/// Of the pairings that can fire, the one with the greatest last known gain; or null.
CoveragePlanner::Pairing* CoveragePlanner::find_leader() {
  Pairing* leader = nullptr;
  for (Pairing& pairing : pairings_) {
    if (can_fire(pairing) && (leader == nullptr || pairing.gain > leader->gain)) leader = &pairing;
  }
  return leader;
}

void CoveragePlanner::evaluate(Pairing& pairing) {
  const CoverageMap::Choice choice = pairing.map.best_bin(row(weights_, pairing.target));
  pairing.gain = choice.value * battle_.targets[pairing.target].value / torpedoes_in(pairing);
  pairing.best_bin = choice.bin;
  pairing.evaluated_at = static_cast<int32_t>(volley_count_);
}

// Lazy greedy: gains only fall as volleys are added, so an old gain is an upper bound. Only the leader needs
// evaluating again, until the leader's gain is up to date.
bool CoveragePlanner::add_best_volley() {
  // After this many, the best up-to-date pairing is taken. That keeps a fleet's cost in proportion to its
  // size.
  constexpr int max_reevaluations = 4;

  Pairing* best = nullptr;
  int reevaluations = 0;
  while (Pairing* leader = find_leader()) {
    if (leader->evaluated_at == static_cast<int32_t>(volley_count_)) best = leader;
    if (leader == best) break;
    if (leader->gain < max_double) {
      if (reevaluations >= max_reevaluations && best != nullptr) break;
      ++reevaluations;
    }
    evaluate(*leader);
    if (leader->gain > 0 && (best == nullptr || leader->gain > best->gain)) best = leader;
  }
  if (best == nullptr) return false;
  add_volley({best, best->best_bin});
  if (samples_meet_goal(best->target)) at(targets_, best->target).needs_more = false;
  return true;
}

/// Adds volleys until no target needs one that can be fired. Returns whether it added any.
bool CoveragePlanner::add_volleys() {
  bool added = false;
  while (add_best_volley()) added = true;
  return added;
}

void CoveragePlanner::refine_bearings(int32_t target) {
  constexpr int max_passes = 3;  // Bounds the work. Each pass searches one map for every volley.

  bool moved = true;
  for (int pass = 0; pass < max_passes && moved; ++pass) {
    moved = false;
    for (Volley& volley : volleys_.first(volley_count_)) {
      if (target != all_targets && volley.pairing->target != target) continue;
      apply_volley(volley, -1);
      const int32_t bin = volley.pairing->map.best_bin(row(weights_, volley.pairing->target)).bin;
      assert(bin >= 0);  // Weights are never 0, so at least its old bin has some value.
      moved = moved || bin != volley.bin;
      volley.bin = bin;
      apply_volley(volley, 1);
    }
  }
}

/// Why loaded launchers found nothing to fire at; `none` if there are no such launchers.
HoldReason CoveragePlanner::reason_for_idle_launchers() const {
  const auto reason_for = [&](const Pairing& pairing) {
    if (pairing.map.hold_reason() != HoldReason::none) return pairing.map.hold_reason();
    // No bearing hits any voyage. The torpedo triangle can tell whether speed, range or arming is to blame.
    const Warship& ship = battle_.targets[pairing.target].ship;
    const HoldReason reason =
        salvo_sectors(battle_.launchers[pairing.launcher], ship, clock_.turn_order).reason;
    return reason != HoldReason::none ? reason : HoldReason::poor_odds;
  };
  HoldReason reason = HoldReason::none;
  for (const Pairing& pairing : pairings_) {
    if (at(torpedoes_left_, pairing.launcher) == 0 || pairing.gain > 0) continue;
    reason = later_reason(reason, reason_for(pairing));
  }
  return reason;
}

PlannerResult CoveragePlanner::fire_all_that_may_hit() {
  add_volleys();
  refine_bearings(all_targets);
  const bool may_fire_more =
      shots_left_ > 0 && std::any_of(targets_.begin(), targets_.end(),
                                     [](const TargetState& target) { return target.allowance > 0; });
  return {.reason = may_fire_more ? reason_for_idle_launchers() : HoldReason::none};
}

}  // namespace skua::salvo_detail
