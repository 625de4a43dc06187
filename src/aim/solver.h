// Finds the times at which a shot can hit.
//
// At each time the shot can be anywhere on one sphere (see motion.h), so a hit is a root of
//
//   gap(t) = (distance from the sphere's centre to the target) - (the sphere's radius)
//
// If both paths are straight, squaring that gives the usual quadratic. Otherwise the method is conservative
// advancement: bound the gap from below by a parabola, step to that parabola's root, and repeat. Such a step
// can never jump over a hit, and near one it is Newton's step.
#pragma once

#include "aim/motion.h"

namespace skua::aim_detail {

struct HitTime {
  MissReason reason = MissReason::none;  ///< `none` if there is a hit.
  double time = 0;
};

/// How `time_of_least_miss` measures a miss.
enum class MissMeasure {
  distance,     ///< The gap.
  speed_ratio,  ///< Distance over radius: the factor by which the shot would have to be faster.
};

class InterceptSolver {
 public:
  /// Keeps references to the first three arguments.
  InterceptSolver(const Shooter& shooter, const Shot& shot, const AimTarget& target, Vec3 gravity);

  /// The sphere and the target at one time.
  struct Sample {
    double time = 0;
    Vec3 offset;             ///< From the sphere's centre to the target.
    Vec3 velocity;           ///< The offset's rate of change.
    Vec3 circling_velocity;  ///< As in TargetMotion.
    double distance = 0;     ///< The offset's length.
    double radius = 0;
    Reach reach;
    double decay = 1;  ///< As in DragFactors.

    [[nodiscard]] double gap() const { return distance - radius; }
  };
  [[nodiscard]] Sample at(double time) const;

  /// The first hit. The target must start outside the sphere.
  [[nodiscard]] HitTime earliest() const;

  /// The last hit, which is the lob, given the first. If the target never leaves the sphere, the first again.
  [[nodiscard]] HitTime latest(double first) const;

  [[nodiscard]] double time_of_least_miss(MissMeasure measure) const;

 private:
  // `direction` is 1 to go forwards in time, and -1 to go backwards.
  [[nodiscard]] HitTime solve_quadratic() const;
  [[nodiscard]] HitTime advance(double time, double direction) const;
  [[nodiscard]] double safe_step(const Sample& now, double direction) const;
  [[nodiscard]] double rounding_error(const Sample& now) const;

  const Shooter& shooter_;
  const Shot& shot_;
  const AimTarget& target_;
  Vec3 gravity_;
  Vec3 offset_;     ///< From the pivot to the target, at time 0.
  Vec3 inherited_;  ///< The velocity that the shot takes from the shooter.
  double distance_;
  double off_axis_;  ///< The muzzle's distance from the barrel's line through the pivot.
};

}  // namespace skua::aim_detail
