// When the sphere of places that a shot could be (see motion.h) touches the target.
#pragma once

#include "aim/motion.h"

namespace skua::aim_detail {

/// The outcome of a search: a time, or `outrun` or `unresolved`.
struct Found {
  MissReason reason = MissReason::none;
  double time = 0;
};

class Meeting {
 public:
  /// Keeps references to the first three.
  Meeting(const Shooter& shooter, const Shot& shot, const AimTarget& target, Vec3 gravity);

  /// The sphere and the target at one time.
  struct Moment {
    double time = 0;
    Vec3 offset;  ///< From the sphere's centre to the target.
    Vec3 velocity;
    Vec3 circling_velocity;
    double distance = 0;  ///< The offset's length.
    double radius = 0;
    Reach reach;
    double fade = 1;
  };
  [[nodiscard]] Moment at(double time) const;

  /// The target must start outside the sphere.
  [[nodiscard]] Found earliest() const;

  /// The last meeting, given the first. It is the first again if the sphere never lets the target go.
  [[nodiscard]] Found latest(double first) const;

  /// The time of the least miss: as a distance, or as a share of the shot's reach.
  [[nodiscard]] double nearest(bool as_share) const;

 private:
  [[nodiscard]] Found straight_line() const;
  [[nodiscard]] Found march(double time, double way) const;
  [[nodiscard]] double safe_step(const Moment& now, double way) const;
  [[nodiscard]] double rounding(const Moment& now) const;

  const Shooter& shooter_;
  const Shot& shot_;
  const AimTarget& target_;
  Vec3 gravity_;
  Vec3 offset_;
  Vec3 inherited_;
  double distance_;
  double off_axis_;  ///< The muzzle's distance from the line through the pivot.
};

}  // namespace skua::aim_detail
