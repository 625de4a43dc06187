// Predicts the paths of the obstacles, and scores a pair of burns against them.
#pragma once

#include <array>
#include <utility>

#include "avoid/margins.h"

namespace skua::avoid_detail {

/// The most unforeseen sideways speed that margins allow for, as a fraction of the relative speed.
inline constexpr double max_drift_share = 0.15;

/// How dangerous a path is.
struct Risk {
  double cost = 0;           ///< Summed over the obstacles; 0 if it keeps every margin.
  double worst_cost = 0;     ///< The largest term of that sum.
  int32_t obstacle = -1;     ///< The caller's index of the obstacle with that term, or -1.
  double contact_time = -1;  ///< Seconds to the first contact; negative for none.
};

class Forecast {
 public:
  /// The ship must be valid. The arguments must outlive the forecast.
  Forecast(const Avoider& ship, const Obstacles& obstacles, double dt, const Margins& margins);

  /// Seconds of thrust to move sideways past the largest obstacle that matters.
  [[nodiscard]] double sidestep_time() const { return sidestep_time_; }
  /// Seconds to turn round and make that move.
  [[nodiscard]] double dodge_time() const { return ship_.flip_time + sidestep_time_; }

  /// How many fast ships of the shortlist will pass close by. Call shortlist() first.
  [[nodiscard]] int crossing_count() const;

  /// Whether the shortlist has neither a ship nor a shape. Call shortlist() first.
  [[nodiscard]] bool sees_only_rocks() const;

  /// The nearest ship that stands in the way to a point, which is given as an offset. Returns the offset to
  /// that ship and the distance to pass it at, which is 0 if there is none. Call shortlist() first.
  [[nodiscard]] std::pair<Vec3, double> ship_in_way(Vec3 to_point) const;

  /// The risk of making both burns, with every margin multiplied by `margin_scale`.
  [[nodiscard]] Risk risk_of(const Burn& first, const Burn& second, double margin_scale) const;

  /// Picks the most urgent obstacles, for quick_risk_of().
  void shortlist();

  /// As risk_of(), for one burn and the shortlist, plus a cost for crowding other ships. It stops once the
  /// cost has reached `max_cost`.
  [[nodiscard]] Risk quick_risk_of(const Burn& burn, double margin_scale, double max_cost) const;

 private:
  // These bound the work of scoring one burn.
  static constexpr std::size_t segment_count = 10;
  static constexpr std::size_t max_hazards = 20;

  template <typename Value>
  using AtEachTime = std::array<Value, segment_count + 1>;

  /// The ship's path, relative to where it would be if it coasted.
  struct Path {
    AtEachTime<Vec3> points;
    Vec3 mean_velocity;  ///< The path is within `deviation` of a flight at this steady velocity.
    double deviation;
    double top_speed;  ///< It is never faster than this.
  };

  /// An obstacle, relative to the ship as it coasts.
  struct Hazard {
    Vec3 offset;
    Vec3 velocity;
    Vec3 acceleration;
    const Shape* shape;  ///< Null for a sphere.
    double radius;       ///< Of its bounding sphere, plus the ship's.
    double clearance;
    double swerve_speed;  ///< The sideways speed that it could suddenly gain; above 0 only for a ship.
    double reach;         ///< The most that its acceleration moves it.
    double top_speed;     ///< It is never faster than this.
    int32_t index;        ///< In the caller's list.
  };

  /// A soft half-space of velocities: to move faster than `max_speed` along `direction` has a cost.
  struct SpeedLimit {
    Vec3 direction;
    double max_speed;
    double cost_per_speed;
  };

  /// The nearest that the hulls come in one segment.
  struct Pass {
    double share;  ///< Of the way along the segment.
    double gap;
    double distance;  ///< Travelled in the segment, relative to the obstacle.
  };

  void choose_horizon(double dt);
  void limit_closing(const Hazard& ship);
  void limit_crossing(const Hazard& ship);
  [[nodiscard]] double size_to_pass(const Obstacle& obstacle, const Shape* shape) const;
  [[nodiscard]] Path path_of(const Burn& first, const Burn& second) const;
  [[nodiscard]] double margin_for(const Hazard& hazard, double relative_speed) const;
  [[nodiscard]] Hazard hazard_for(const Obstacle& obstacle, const Shape* shape, int32_t index) const;
  [[nodiscard]] double present_gap(const Hazard& hazard) const;
  [[nodiscard]] double slack_of(const Obstacle& obstacle, const Shape* shape, Vec3 drift) const;
  [[nodiscard]] Pass pass_of_shape(std::size_t segment, const Shape& shape, Vec3 from, Vec3 to) const;
  [[nodiscard]] bool may_come_near(const Hazard& hazard, const Path& path, double safe_distance) const;
  [[nodiscard]] double cost_of(std::size_t segment, const Pass& pass, const Hazard& hazard,
                               double margin_scale, Risk& risk) const;
  void add_risk(const Hazard& hazard, const Path& path, double margin_scale, Risk& risk) const;

  const Avoider& ship_;
  const Obstacles& obstacles_;
  const Margins& margins_;
  double horizon_ = 0;       ///< Seconds; 0 if nothing is near.
  double ship_horizon_ = 0;  ///< The same for other ships.
  double sidestep_time_ = 0;
  double acceleration_time_ = 0;  ///< Seconds for which an obstacle's acceleration is taken to last.
  AtEachTime<double> times_;
  AtEachTime<double> acceleration_factors_;  ///< An obstacle's displacement for each unit of acceleration.
  std::array<Hazard, max_hazards> hazards_;  ///< The shortlist, with the most urgent first.
  std::size_t hazard_count_ = 0;
  std::array<SpeedLimit, 2 * max_hazards> limits_;
  std::size_t limit_count_ = 0;
};

}  // namespace skua::avoid_detail
