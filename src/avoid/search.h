// Tries changes of velocity, and keeps the one with the lowest score: its risk, plus a small penalty for
// departing from the ship's plan.
#pragma once

#include "avoid/forecast.h"

namespace skua::avoid_detail {

class BurnSearch {
 public:
  /// `threat` is the obstacle that most endangers the plan. The samples are laid out about the approach to
  /// it.
  BurnSearch(const Avoider& ship, const Forecast& forecast, const Obstacle& threat);

  /// Tries one change of velocity. `bonus` is taken off its penalty, and is in units of a sidestep's speed.
  void try_change(Vec3 change, double bonus = 0);

  /// Tries the whole pattern: 44 changes in a plane, or 76 in 3D.
  void try_all();

  [[nodiscard]] Vec3 best_change() const { return best_change_; }
  [[nodiscard]] const Risk& best_risk() const { return best_risk_; }

 private:
  void try_ring(double size);
  [[nodiscard]] Burn burn_for(Vec3 change) const;
  [[nodiscard]] double penalty_for(Vec3 change, const Burn& burn, double bonus) const;

  const Avoider& ship_;
  const Forecast& forecast_;
  Vec3 heading_;           ///< Unit.
  Vec3 plane_normal_;      ///< Unit, or zero to search in 3D.
  double sidestep_speed_;  ///< The change of speed in one sidestep: the scale of the samples.
  Vec3 planned_change_;    ///< The start of the ship's own first burn.
  Vec3 ahead_;             ///< Unit: the ship's velocity relative to the threat.
  Vec3 right_;             ///< Unit, across that: the side that every ship prefers.
  double best_score_ = max_double;
  Vec3 best_change_;
  Risk best_risk_;
};

}  // namespace skua::avoid_detail
