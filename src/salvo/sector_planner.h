// The `sectors` method, steps 4 to 6 in docs/salvo.md: deal the torpedoes out among the sectors that
// salvo_sectors() gives, and fire each on a random bearing within its sector.
#pragma once

#include <optional>

#include "salvo/odds.h"
#include "salvo/planning.h"

namespace skua::salvo_detail {

class SectorPlanner {
 public:
  SectorPlanner(const Battle& battle, const SalvoSettings& settings, Arena& arena);

  /// It fires no more torpedoes than `shots` has room for.
  PlannerResult plan(OddsEstimator& estimator, std::span<SalvoShot> shots);

 private:
  /// One launcher's target.
  struct Assignment {
    SalvoSectors solution;
    int32_t target = -1;
    int32_t torpedoes_left = 0;
  };

  void assign_targets();
  std::optional<double> random_bearing(const Launcher& launcher, const SalvoSectors& solution, Sector sector);
  int32_t fire_volley(int32_t target, Sector sector, std::span<SalvoShot> shots);
  int32_t fire_at(int32_t target, int32_t count, std::span<SalvoShot> shots);
  int32_t fire_with_a_chance(int32_t target, int32_t count, OddsEstimator& estimator,
                             std::span<SalvoShot> shots);
  void fire_fewest_at(int32_t target, int32_t max_count, OddsEstimator& estimator, std::span<SalvoShot> shots,
                      PlannerResult& result);
  void note_hold_reason(HoldReason reason) { hold_reason_ = later_reason(hold_reason_, reason); }

  const Battle& battle_;
  const SalvoSettings& settings_;
  Clock clock_;
  std::span<Assignment> assignments_;  ///< By launcher.
  Random random_;
  uint64_t redraw_offset_ = 0;  ///< Added to the seed, to draw a different spread.
  int32_t next_launcher_ = 0;
  HoldReason hold_reason_ = HoldReason::no_torpedoes;  ///< The latest check that any shot has failed.
};

}  // namespace skua::salvo_detail
