// Signed distances to shapes. A shape is convex, so its signed distance is a convex function of position.
#pragma once

#include "skua/shape.h"

namespace skua::shape_detail {

/// Whether its numbers are in range, and it is more than a point.
bool is_valid_shape(const Shape& shape);

/// The radius of a sphere about its centre that holds it; max_input for a plane.
double bounding_radius(const Shape& shape);

/// Where a point stands to a surface.
struct Separation {
  double distance;  ///< Negative inside.
  Vec3 normal;      ///< Unit: the way in which the distance grows fastest. Zero on a capsule's axis.
};

/// `offset` is from the shape's centre to the point.
Separation separation(const Shape& shape, Vec3 offset);

/// Where a line segment comes nearest to a surface.
struct NearestPass {
  double share;     ///< Of the way along the segment. It is 0 if the segment leads away.
  double distance;  ///< Negative inside. It may be a little too small, but is never too large.
};

/// `from` is from the shape's centre to the segment's start, and `step` from there to its end.
NearestPass nearest_pass(const Shape& shape, Vec3 from, Vec3 step);

}  // namespace skua::shape_detail
