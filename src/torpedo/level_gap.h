// How near a path comes to a Level's shapes and ground.
#pragma once

#include "skua/torpedo.h"

namespace skua::torpedo_detail {

bool is_valid_level(const Level& level, const HomingSettings& settings);

class LevelGap {
 public:
  /// The level must be valid, and must outlive this. `up` is a unit vector, if it has heights.
  LevelGap(const Level& level, Vec3 up);

  /// A point of a path.
  struct Point {
    Vec3 position;
    double time;  ///< Seconds from now.
  };

  /// The least gap along a line segment, or `max_gap` if that is less. It is negative inside a solid.
  [[nodiscard]] double along(const Point& from, const Point& to, double max_gap) const;

 private:
  [[nodiscard]] double height_above_ground(Vec3 point) const;

  const Level& level_;
  Vec3 up_;
  // The dual basis: its dot product with an offset from the origin is a number of columns, or of rows.
  Vec3 per_column_;
  Vec3 per_row_;
};

}  // namespace skua::torpedo_detail
