// Generated from the C++ headers by ./dev bindings. Do not edit.
// Swept hit tests, wrapped worlds, and a grid for neighbour searches.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_SPATIAL_H
#define SKUA_C_SPATIAL_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A sphere or capsule that moves in a straight line without turning.
typedef struct SkuaCapsule {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Units a second.
  double radius;  ///< 0 or more.
  SkuaVec3 half_axis;  ///< From the centre to the centre of either round end; zero for a sphere.
} SkuaCapsule;
SKUA_API SkuaCapsule skua_capsule_defaults(void);

/// When and where two shapes first touch.
typedef struct SkuaTouch {
  SkuaStatus status;  ///< ok when they touch, unreachable when they do not.
  uint8_t padding0[4];
  double time;  ///< Seconds; 0 when they overlap already, the duration when they never touch.
  SkuaVec3 point;  ///< On the second shape's surface, nearest to the first.
  SkuaVec3 normal;  ///< Unit, from the second shape towards the first; zero if their axes cross.
} SkuaTouch;
SKUA_API SkuaTouch skua_touch_defaults(void);

typedef struct SkuaCapsule2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Units a second.
  double radius;  ///< 0 or more.
  SkuaVec2 half_axis;  ///< From the centre to the centre of either round end; zero for a circle.
} SkuaCapsule2D;
SKUA_API SkuaCapsule2D skua_capsule_2d_defaults(void);

typedef struct SkuaTouch2D {
  SkuaStatus status;  ///< ok when they touch, unreachable when they do not.
  uint8_t padding0[4];
  double time;  ///< Seconds; 0 when they overlap already, the duration when they never touch.
  SkuaVec2 point;  ///< On the second shape's edge, nearest to the first.
  SkuaVec2 normal;  ///< Unit, from the second shape towards the first; zero if their axes cross.
} SkuaTouch2D;
SKUA_API SkuaTouch2D skua_touch_2d_defaults(void);

/// A swept test: the first time within `duration` seconds at which two shapes touch, at any speed. Two shapes
/// of radius 0 never touch.
SKUA_API SkuaTouch skua_first_touch(const SkuaCapsule* first, const SkuaCapsule* second, double duration);

/// In a world that wraps at its edges, the copy of `point` that is nearest to `near_to`. A size of 0 leaves
/// that axis unwrapped. Wrap each position near the chaser's own, and any function of Skua works across the
/// edges. To bring a body back inside the world, wrap it near the world's centre.
SKUA_API SkuaVec3 skua_wrap_near(SkuaVec3 point, SkuaVec3 near_to, SkuaVec3 world_size);

/// How many doubles a grid of this many points needs.
SKUA_API int32_t skua_grid_scratch_count(int32_t point_count);

/// Sorts points into a grid in the caller's scratch. Cells about as wide as the usual search radius work
/// best. A point that is not a number is left out, and the status is then limited.
SKUA_API SkuaStatus skua_build_grid(const SkuaVec3* points, int32_t point_count, double cell_size,
    SkuaVec3 world_size, double* scratch, int32_t scratch_count);

/// Writes the indices of the grid's points that lie within a radius, in the same order on every machine.
/// Returns how many there are, which may be more than fit.
SKUA_API int32_t skua_find_near(const double* grid, int32_t grid_count, SkuaVec3 position, double radius,
    int32_t* found, int32_t found_count);

/// `first_touch` in 2D. For a grid, use the 3D functions with z = 0.
SKUA_API SkuaTouch2D skua_first_touch_2d(const SkuaCapsule2D* first, const SkuaCapsule2D* second,
    double duration);

/// `wrap_near` in 2D.
SKUA_API SkuaVec2 skua_wrap_near_2d(SkuaVec2 point, SkuaVec2 near_to, SkuaVec2 world_size);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
