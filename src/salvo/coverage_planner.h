// The `coverage` method: choosing bearings as a weighted maximum-coverage problem over sampled voyages.
//
// 1. Sample each target's voyages, and map which of them each bearing of each launcher hits (coverage_map.h).
// 2. Greedy cover: keep adding the volley that gains most per torpedo. Voyages already hit count for less.
// 3. Local search: take each volley out in turn, and put it back on the bearing where it gains most.
// 4. With a goal: add volleys until the measured odds meet it, then drop any that turn out not to be needed.
#pragma once

#include "salvo/coverage_map.h"
#include "salvo/odds.h"
#include "salvo/planning.h"

namespace skua::salvo_detail {

class CoveragePlanner {
 public:
  CoveragePlanner(const Battle& battle, const SalvoSettings& settings, int64_t max_shots, Arena& arena);

  /// It fires no more torpedoes than `shots` has room for.
  PlannerResult plan(OddsEstimator& estimator, std::span<SalvoShot> shots);

 private:
  /// One launcher against one target.
  struct Pairing {
    CoverageMap map;
    int32_t launcher = 0;
    int32_t target = 0;
    double gain = 0;        ///< Of its best volley, per torpedo, when last evaluated; max_double before that.
    int32_t best_bin = -1;  ///< That volley's bin.
    int32_t evaluated_at = -1;  ///< The number of volleys that had been chosen then.
  };
  struct Volley {
    Pairing* pairing = nullptr;
    int32_t bin = 0;
  };
  struct TargetState {
    int32_t allowance = 0;   ///< Torpedoes that the doctrine still allows for it.
    bool needs_more = true;  ///< Its goal is not met yet.
    bool given_up = false;   ///< Its goal cannot be met, so nothing is fired at it.
  };

  // The sampled voyages.
  void map_voyages(int32_t target);
  [[nodiscard]] std::span<int32_t> row(std::span<int32_t> table, int32_t target) const;
  [[nodiscard]] int32_t weight_after(int32_t hits) const;
  [[nodiscard]] bool samples_meet_goal(int32_t target) const;

  // The chosen volleys.
  [[nodiscard]] int32_t torpedoes_in(const Pairing& pairing) const;
  void apply_volley(const Volley& volley, int32_t sign);
  void add_volley(const Volley& volley);
  void remove_volley(std::size_t index);
  void remove_all_volleys();
  void restart(int32_t max_shots);
  [[nodiscard]] std::span<SalvoShot> write_shots(std::span<SalvoShot> shots) const;

  // Greedy cover and local search.
  [[nodiscard]] bool can_fire(const Pairing& pairing) const;
  Pairing* find_leader();
  void evaluate(Pairing& pairing);
  bool add_best_volley();
  bool add_volleys();
  void refine_bearings(int32_t target);
  [[nodiscard]] HoldReason reason_for_idle_launchers() const;
  PlannerResult fire_all_that_may_hit();

  // Meeting a goal with the fewest torpedoes.
  int32_t update_needs(const OddsEstimator& estimator);
  int32_t pursue_goal(OddsEstimator& estimator, std::span<SalvoShot> shots);
  [[nodiscard]] std::size_t least_useful_volley(int32_t target) const;
  bool try_dropping_volley(int32_t target, OddsEstimator& estimator, std::span<SalvoShot> shots);
  PlannerResult fire_fewest_for_goal(OddsEstimator& estimator, std::span<SalvoShot> shots);

  static constexpr int32_t all_targets = -1;

  const Battle& battle_;
  const SalvoSettings& settings_;
  Clock clock_;
  std::span<Pairing> pairings_;  ///< By target, then launcher.
  std::span<TargetState> targets_;
  std::span<int32_t> torpedoes_left_;  ///< By launcher.
  std::span<int32_t> hits_;            ///< By target, then voyage.
  std::span<int32_t> weights_;         ///< The value of one more hit, in the same order.
  std::span<Volley> volleys_;
  std::span<Volley> saved_volleys_;  ///< To undo a drop that fails.
  std::span<TorpedoTrack> wakes_;
  std::span<HullPlacement> placements_;  ///< Of the voyage being mapped.
  std::size_t volley_count_ = 0;
  int32_t shots_left_ = 0;
};

}  // namespace skua::salvo_detail
