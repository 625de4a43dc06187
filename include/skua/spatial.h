// Swept hit tests, wrapped worlds, and a grid for neighbour searches.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// A sphere or capsule that moves in a straight line without turning.
struct Capsule {
  Vec3 position = {};   ///< Of its centre.
  Vec3 velocity = {};   ///< Units a second.
  double radius = 0;    ///< 0 or more.
  Vec3 half_axis = {};  ///< From the centre to the centre of either round end; zero for a sphere.
};

/// When and where two shapes first touch.
struct Touch {
  Status status = Status::ok;  ///< ok when they touch, unreachable when they do not.
  double time = 0;             ///< Seconds; 0 when they overlap already, the duration when they never touch.
  Vec3 point = {};             ///< On the second shape's surface, nearest to the first.
  Vec3 normal = {};            ///< Unit, from the second shape towards the first; zero if their axes cross.
};

/// A swept test: the first time within `duration` seconds at which two shapes touch, at any speed. Two shapes
/// of radius 0 never touch.
Touch first_touch(const Capsule& first, const Capsule& second, double duration);

/// In a world that wraps at its edges, the copy of `point` that is nearest to `near_to`. A size of 0 leaves
/// that axis unwrapped. Wrap each position near the chaser's own, and any function of Skua works across the
/// edges. To bring a body back inside the world, wrap it near the world's centre.
Vec3 wrap_near(Vec3 point, Vec3 near_to, Vec3 world_size);

/// How many doubles a grid of this many points needs.
int32_t grid_scratch_count(int32_t point_count);

/// Sorts points into a grid in the caller's scratch. Cells about as wide as the usual search radius work
/// best. A point that is not a number is left out, and the status is then limited.
Status build_grid(const Vec3* points, int32_t point_count, double cell_size, Vec3 world_size, double* scratch,
                  int32_t scratch_count);

/// Writes the indices of the grid's points that lie within a radius, in the same order on every machine.
/// Returns how many there are, which may be more than fit.
int32_t find_near(const double* grid, int32_t grid_count, Vec3 position, double radius, int32_t* found,
                  int32_t found_count);

struct Capsule2D {
  Vec2 position = {};   ///< Of its centre.
  Vec2 velocity = {};   ///< Units a second.
  double radius = 0;    ///< 0 or more.
  Vec2 half_axis = {};  ///< From the centre to the centre of either round end; zero for a circle.
};

struct Touch2D {
  Status status = Status::ok;  ///< ok when they touch, unreachable when they do not.
  double time = 0;             ///< Seconds; 0 when they overlap already, the duration when they never touch.
  Vec2 point = {};             ///< On the second shape's edge, nearest to the first.
  Vec2 normal = {};            ///< Unit, from the second shape towards the first; zero if their axes cross.
};

/// `first_touch` in 2D. For a grid, use the 3D functions with z = 0.
Touch2D first_touch_2d(const Capsule2D& first, const Capsule2D& second, double duration);

/// `wrap_near` in 2D.
Vec2 wrap_near_2d(Vec2 point, Vec2 near_to, Vec2 world_size);

}  // namespace skua
