// The obstacles that a ship may have to find its way round: the shapes and rocks that keep still.
#pragma once

#include "avoid/obstacles.h"

namespace skua::avoid_detail {

class Walls {
 public:
  /// Only obstacles with no agility, and no faster than `max_speed`, count.
  Walls(const Obstacles& obstacles, double max_speed) : obstacles_(obstacles), max_speed_(max_speed) {}

  struct Nearest {
    double distance = max_double;  ///< To the surface; negative inside.
    Vec3 normal;                   ///< Out from it.
    int32_t index = -1;
  };
  [[nodiscard]] Nearest nearest_to(Vec3 point) const;

  struct Hit {
    double share = 1;    ///< Of the way along the step.
    int32_t index = -1;  ///< -1 if the way is clear.
  };
  /// Sweeps a sphere along a step. It may leave a wall that it starts too near to.
  [[nodiscard]] Hit sweep(Vec3 from, Vec3 step, double radius) const;

 private:
  template <typename Visit>
  void for_each(const Visit& visit) const;

  const Obstacles& obstacles_;
  double max_speed_;
};

}  // namespace skua::avoid_detail
