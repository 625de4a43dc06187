// Tries changes of velocity, and keeps the one with the lowest score: its risk, plus a small penalty for
// departing from the change that the ship would prefer.
#pragma once

#include "avoid/forecast.h"

namespace skua::avoid_detail {

/// A dodge aims wider than the plan has to be, so that it ends clear.
inline constexpr double dodge_margin_scale = 1.1;

/// The burn that makes a change of velocity as soon as the ship has turned to it. `lag` is as in Margins.
Burn burn_for(const Avoider& ship, Vec3 change, double lag);

class BurnSearch {
 public:
  /// `threat` is the obstacle that most endangers the plan. The samples are laid out about the approach to
  /// it.
  BurnSearch(const Avoider& ship, const Forecast& forecast, const Obstacle& threat, const Margins& margins);

  /// Tries one change of velocity. The dodge that is under way is favoured, so that the ship does not dither.
  void try_change(Vec3 change, bool is_under_way = false);

  /// Tries a fixed pattern of 46 changes in a plane, or 78 in 3D, and then a few random ones near the best.
  void try_all(uint32_t seed);

  [[nodiscard]] Vec3 best_change() const { return best_change_; }
  [[nodiscard]] const Risk& best_risk() const { return best_risk_; }

 private:
  void prefer_way_to_goal(double impatience);
  [[nodiscard]] Vec3 way_past_ship(Vec3 to_point) const;
  void try_ring(double size);
  void try_near_best(uint32_t seed);
  [[nodiscard]] double penalty_for(Vec3 change, const Burn& burn, bool is_under_way) const;

  const Avoider& ship_;
  const Forecast& forecast_;
  double lag_;
  bool sees_only_rocks_;
  Vec3 threat_velocity_;
  Vec3 heading_;           ///< Unit.
  Vec3 plane_normal_;      ///< Unit, or zero to search in 3D.
  double sidestep_speed_;  ///< The change of speed in one sidestep: the scale of the samples.
  Vec3 ahead_;             ///< Unit: the ship's velocity relative to the threat.
  Vec3 right_;             ///< Unit, across that.
  Vec3 preferred_change_;
  Vec3 preferred_side_;  ///< To the right, with a length up to 1 for how much it matters.
  double best_score_ = max_double;
  Vec3 best_change_;
  Risk best_risk_;
};

}  // namespace skua::avoid_detail
