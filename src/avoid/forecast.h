// Predicts the paths of the obstacles that matter most, and scores a pair of burns against them.
#pragma once

#include <array>
#include <span>

#include "avoid/margins.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua::avoid_detail {

/// Bounds on the unforeseen sideways speed that margins allow for, as fractions of the relative speed.
inline constexpr double min_drift_share = 1.0 / 16;
inline constexpr double max_drift_share = 1.0 / 4;

/// The gap to keep from an obstacle's hull, before any allowance for its swerves or the ship's lag.
inline double clearance_for(const Avoider& ship, double obstacle_radius, const AvoidSettings& settings) {
  return settings.clearance > 0 ? settings.clearance : default_clearance(ship.radius, obstacle_radius);
}

/// Seconds to look ahead for an obstacle of this radius and relative speed.
double horizon_for(const Avoider& ship, double obstacle_radius, double relative_speed,
                   const AvoidSettings& settings);

/// How far a burn has moved the ship from its coasting path by a time.
inline Vec3 displacement_by(const Burn& burn, double time) {
  const double elapsed = time - burn.start;
  if (elapsed <= 0 || burn.duration <= 0) return {};
  if (elapsed < burn.duration) return burn.change * (elapsed * elapsed / (2 * burn.duration));
  return burn.change * (elapsed - burn.duration / 2);
}

/// How dangerous a path is.
struct Risk {
  double cost = 0;           ///< Summed over the obstacles; 0 if it keeps every margin.
  double worst_cost = 0;     ///< The largest term of that sum.
  int32_t obstacle = -1;     ///< The caller's index of the obstacle with that term, or -1.
  double contact_time = -1;  ///< Seconds to the first contact; negative for none.
};

class Forecast {
 public:
  /// The ship must be valid, and must outlive the forecast. Invalid obstacles are skipped.
  Forecast(const Avoider& ship, std::span<const Obstacle> obstacles, double dt, const Margins& margins);

  /// Seconds of thrust to move sideways past the largest obstacle that matters.
  [[nodiscard]] double sidestep_time() const { return sidestep_time_; }

  /// The risk of making both burns, with every margin multiplied by `margin_scale`. To save time, it stops
  /// adding obstacles once the cost has reached `max_cost`.
  [[nodiscard]] Risk risk_of(const Burn& first, const Burn& second, double margin_scale,
                             double max_cost) const;

 private:
  // These bound the work of scoring one burn.
  static constexpr std::size_t segment_count = 10;
  static constexpr std::size_t max_hazards = 20;

  /// A position at each of `times_`, relative to where the ship would be if it coasted.
  using Path = std::array<Vec3, segment_count + 1>;

  /// An obstacle that is near enough to be scored.
  struct Hazard {
    Path path;
    double contact_distance;  ///< The sum of the two radii.
    double margin;            ///< The gap to keep beyond that.
    double certain_until;  ///< Seconds. A later contact is not reported, since another ship may yet avoid it.
    double slack;          ///< Ranks the hazards: the lowest is the most urgent.
    int32_t index;         ///< In the caller's list.
  };

  [[nodiscard]] double margin_for(const Obstacle& obstacle, const Margins& margins) const;
  [[nodiscard]] double slack_of(const Hazard& hazard) const;
  void add_hazard(const Obstacle& obstacle, int32_t index, const Margins& margins);
  void insert_by_slack(const Hazard& hazard);
  void add_risk(const Hazard& hazard, const Path& ship_path, double margin_scale, Risk& risk) const;

  const Avoider& ship_;
  double horizon_ = 0;  ///< Seconds.
  double sidestep_time_ = 0;
  std::array<double, segment_count + 1> times_{};
  std::array<Hazard, max_hazards> hazards_;  ///< The most urgent first.
  std::size_t hazard_count_ = 0;
};

}  // namespace skua::avoid_detail
