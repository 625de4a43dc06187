#pragma once

#include <vector>

#include "sim/world.h"

namespace skua::sim {

/// A broad phase: finds the bodies near a point, with the library's grid.
class BodyGrid {
 public:
  /// Indexes those of some bodies that are alive, as they are now. The grid is kept if none has moved.
  void rebuild(const World& world, const std::vector<BodyIndex>& among, double usual_radius);
  /// Every body whose hull may come within a radius of a point, now or in the step just moved.
  const std::vector<BodyIndex>& near(Vec3 centre, double radius);

 private:
  std::vector<BodyIndex> members_;
  std::vector<Vec3> points_;
  std::vector<Vec3> earlier_points_;
  std::vector<double> grid_;
  std::vector<int32_t> found_;
  std::vector<BodyIndex> result_;
  double largest_reach_ = 0;
};

}  // namespace skua::sim
