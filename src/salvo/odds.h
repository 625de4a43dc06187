// A Monte Carlo estimate of what some shots will do. It uses different voyages from those that the planner
// sampled, so a plan that only fits its own samples does not get flattering odds.
#pragma once

#include "salvo/arena.h"
#include "salvo/voyages.h"

namespace skua::salvo_detail {

class OddsEstimator {
 public:
  OddsEstimator(const Battle& battle, const SalvoSettings& settings, int64_t max_shots, Arena& arena);

  /// The odds of the shots and the running torpedoes, against all targets together.
  SalvoOdds measure(std::span<const SalvoShot> shots);

  /// The odds against one target, from the last measure().
  [[nodiscard]] SalvoOdds against(int32_t target) const;

 private:
  struct TargetTally {
    VoyageGenerator voyages;
    HullBox hull;
    /// Each target takes the samples in its own order, so they do not turn in unison.
    int32_t sample_stride = 1;
    int32_t last_trial_hit = -1;
    int32_t trials_hit = 0;
    int64_t hits = 0;
  };

  /// The first target that one torpedo meets in a trial.
  struct FirstHit {
    double distance = 0;
    TargetTally* target = nullptr;
  };

  [[nodiscard]] int32_t trial_count() const { return 2 * settings_.sample_count; }
  std::span<const TorpedoTrack> make_tracks(std::span<const SalvoShot> shots);
  void reset_tallies();
  int32_t run_trial(int32_t trial, const SampleLattice& lattice, std::span<const TorpedoTrack> tracks);

  const Battle& battle_;
  const SalvoSettings& settings_;
  Clock clock_;
  std::span<TorpedoTrack> tracks_;
  std::span<FirstHit> first_hits_;  ///< By track.
  std::span<TargetTally> tallies_;
  std::span<HullPlacement> placements_;  ///< Of the voyage being tested.
};

}  // namespace skua::salvo_detail
