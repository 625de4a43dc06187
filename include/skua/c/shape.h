// Generated from the C++ headers by ./dev bindings. Do not edit.
// The shapes of a level: walls, stations and ground. In 2D, z is 0.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_SHAPE_H
#define SKUA_C_SHAPE_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t SkuaShapeKind;
enum {
  /// All within `radius` of a line segment. It is also a sphere, or with no radius a thin 2D wall.
  SKUA_SHAPE_KIND_CAPSULE = 0,
  SKUA_SHAPE_KIND_BOX = 1,  ///< A box or a rectangle, with `radius` added all round.
  SKUA_SHAPE_KIND_PLANE = 2,  ///< Everything behind a plane, or in 2D behind a line.
};

/// A solid that does not dodge. The defaults make a point, which is passed over.
typedef struct SkuaShape {
  SkuaShapeKind kind;  ///< Says which of the last four fields count.
  uint8_t padding0[4];
  SkuaVec3 position;  ///< Of its centre; for a plane, of any point on it.
  SkuaVec3 velocity;  ///< Length per second.
  SkuaVec3 angular_velocity;  ///< About `position`: the axis times radians per second.
  double radius;  ///< 0 or more.
  SkuaVec3 half_axis;  ///< capsule: from the centre to either end of the segment.
  SkuaVec3 half_size;  ///< box: half of its size along each of its own axes; 0 or more.
  SkuaQuat attitude;  ///< box: rotates its own axes into the world's.
  SkuaVec3 normal;  ///< plane: points out to the open side; any length but 0.
  uint8_t padding1[32];
} SkuaShape;
SKUA_API SkuaShape skua_shape_defaults(void);

/// A ray or a sweep for the game to cast. probe_level() sets the first three fields, and the game the rest.
typedef struct SkuaProbe {
  SkuaVec3 from;  ///< Where it starts.
  SkuaVec3 to;  ///< Where it ends. If that is `from`, there is nothing to cast.
  double radius;  ///< Of the sphere to sweep, if the engine can; a plain ray also works.
  bool hit;  ///< Whether it met the level.
  uint8_t padding0[7];
  SkuaVec3 point;  ///< Where it first touched the surface.
  SkuaVec3 normal;  ///< Of the surface there; zero if not known.
  SkuaVec3 velocity;  ///< Of the surface there.
  uint8_t padding1[32];
} SkuaProbe;
SKUA_API SkuaProbe skua_probe_defaults(void);

/// The ship or missile that probes.
typedef struct SkuaProbeSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double radius;  ///< Of its hull; 0 or more.
  double range;  ///< The length of each probe; above 0. It should cover the distance to stop or turn.
  SkuaVec3 plane_normal;  ///< Of a flat game, to keep the probes in its plane; zero in a 3D game.
} SkuaProbeSettings;
SKUA_API void skua_probe_settings_init(SkuaProbeSettings* value, uint32_t size);
static inline SkuaProbeSettings skua_probe_settings_defaults(void) {
  SkuaProbeSettings value;
  skua_probe_settings_init(&value, sizeof value);
  return value;
}

/// How far probe_level() has got in its sweep. Keep one for each ship or missile; zero is fresh.
typedef struct SkuaProbeMemory {
  uint64_t opaque[8];
} SkuaProbeMemory;

/// Writes a thin wall for each edge of a 2D polygon, which may be concave. A ship can be inside or outside
/// it. It needs a shape for each corner. Returns how many it wrote, or 0 for an invalid argument.
SKUA_API int32_t skua_polygon_walls(const SkuaVec2* corners, int32_t corner_count, SkuaVec2 velocity,
    SkuaShape* shapes, int32_t shape_count);

/// Maps the level near a ship or a missile. It turns the hits of the last tick's probes into flat boxes among
/// the `shapes`, in place of the furthest, and then writes new probes: along `velocity`, along `wanted`,
/// which is the way that it would like to go, and in a sweep all round. Keep both lists from tick to tick,
/// starting with defaults. 4 probes and 48 shapes suit most levels. An invalid hit is passed over.
SKUA_API SkuaStatus skua_probe_level(SkuaVec3 position, SkuaVec3 velocity, SkuaVec3 wanted,
    SkuaProbe* probes, int32_t probe_count, SkuaShape* shapes, int32_t shape_count,
    SkuaProbeMemory* memory, double dt, const SkuaProbeSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
