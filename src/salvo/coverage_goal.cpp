// Step 4 of the coverage method: the fewest torpedoes that give each target the asked odds. A plan does
// better on the samples that it was fitted to than on new ones, so the OddsEstimator has the last word.
#include "math/validate.h"
#include "salvo/coverage_planner.h"

namespace skua::salvo_detail {

/// Marks the targets whose measured odds fall short. Returns the least promising of them, or -1.
int32_t CoveragePlanner::update_needs(const OddsEstimator& estimator) {
  int32_t worst = -1;
  double worst_score = max_double;
  for (int32_t i = 0; i < battle_.target_count; ++i) {
    TargetState& target = at(targets_, i);
    const SalvoOdds odds = estimator.against(i);
    target.needs_more = !target.given_up && !meets_goal(odds, settings_);
    const double score = (settings_.chance > 0 ? odds.chance : odds.expected_hits) * battle_.targets[i].value;
    if (target.needs_more && score < worst_score) {
      worst_score = score;
      worst = i;
    }
  }
  return worst;
}

/// Adds volleys until every target's goal is met, and returns -1; or until no more can be fired, and returns
/// the least promising target.
int32_t CoveragePlanner::pursue_goal(OddsEstimator& estimator, std::span<SalvoShot> shots) {
  add_volleys();
  for (;;) {
    refine_bearings(all_targets);
    estimator.measure(write_shots(shots));
    const int32_t worst = update_needs(estimator);
    if (worst < 0 || !add_volleys()) return worst;
  }
}

/// The index of the target's volley whose removal would lose least, or `volley_count_` if it has none.
std::size_t CoveragePlanner::least_useful_volley(int32_t target) const {
  const auto hits = row(hits_, target);
  std::size_t least_useful = volley_count_;
  double min_loss = max_double;
  for (std::size_t i = 0; i < volley_count_; ++i) {
    const Volley& volley = volleys_[i];
    if (volley.pairing->target != target) continue;
    double loss = 0;
    volley.pairing->map.for_each_hit(volley.bin,
                                     [&](std::size_t voyage) { loss += weight_after(hits[voyage] - 1); });
    if (loss < min_loss) {
      min_loss = loss;
      least_useful = i;
    }
  }
  return least_useful;
}

/// Removes the target's least useful volley, if the others can be re-aimed so that every goal is still met.
bool CoveragePlanner::try_dropping_volley(int32_t target, OddsEstimator& estimator,
                                          std::span<SalvoShot> shots) {
  const std::size_t index = least_useful_volley(target);
  if (index == volley_count_) return false;

  const auto saved = saved_volleys_.first(volley_count_);
  std::copy_n(volleys_.begin(), volley_count_, saved.begin());
  remove_volley(index);
  refine_bearings(target);
  estimator.measure(write_shots(shots));
  bool goals_met = true;
  for (int32_t i = 0; i < battle_.target_count && goals_met; ++i) {
    goals_met = at(targets_, i).given_up || meets_goal(estimator.against(i), settings_);
  }
  if (goals_met) return true;

  remove_all_volleys();
  for (const Volley& volley : saved) add_volley(volley);
  return false;
}

PlannerResult CoveragePlanner::fire_fewest_for_goal(OddsEstimator& estimator, std::span<SalvoShot> shots) {
  PlannerResult result;
  // Torpedoes spread too thinly meet the goal nowhere, so give up the worst target and share them out again.
  for (int32_t worst = pursue_goal(estimator, shots); worst >= 0; worst = pursue_goal(estimator, shots)) {
    result.reason =
        volley_count_ > 0 ? HoldReason::poor_odds : later_reason(result.reason, reason_for_idle_launchers());
    if (result.reason == HoldReason::none) result.reason = HoldReason::no_torpedoes;
    result.best_chance = std::max(result.best_chance, estimator.against(worst).chance);
    at(targets_, worst).given_up = true;
    restart(static_cast<int32_t>(shots.size()));
  }
  for (int32_t target = 0; target < battle_.target_count; ++target) {
    while (try_dropping_volley(target, estimator, shots)) {
    }
  }
  return result;
}

}  // namespace skua::salvo_detail
