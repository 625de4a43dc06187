// The shapes of a level: walls, stations and ground. In 2D, z is 0.
//
// A ship avoids them with keep_clear_of_shapes(), and a missile with keep_clear_of_level(). If only the
// game's physics engine knows the level, probe_level() builds the shapes from a few ray casts.
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

enum class ShapeKind : int32_t {
  capsule,  ///< All within `radius` of a line segment. It is also a sphere, or with no radius a thin 2D wall.
  box,      ///< A box or a rectangle, with `radius` added all round.
  plane,    ///< Everything behind a plane, or in 2D behind a line.
};

/// A solid that does not dodge. The defaults make a point, which is passed over.
struct Shape {
  ShapeKind kind = ShapeKind::capsule;  ///< Says which of the last four fields count.
  Vec3 position = {};                   ///< Of its centre; for a plane, of any point on it.
  Vec3 velocity = {};                   ///< Length per second.
  Vec3 angular_velocity = {};           ///< About `position`: the axis times radians per second.
  double radius = 0;                    ///< 0 or more.
  Vec3 half_axis = {};                  ///< capsule: from the centre to either end of the segment.
  Vec3 half_size = {};                  ///< box: half of its size along each of its own axes; 0 or more.
  Quat attitude = {};                   ///< box: rotates its own axes into the world's.
  Vec3 normal = {};                     ///< plane: points out to the open side; any length but 0.
  uint64_t : 64, : 64, : 64, : 64;      // Room to grow, since C shares arrays of these.
};

/// Writes a thin wall for each edge of a 2D polygon, which may be concave. A ship can be inside or outside
/// it. It needs a shape for each corner. Returns how many it wrote, or 0 for an invalid argument.
int32_t polygon_walls(const Vec2* corners, int32_t corner_count, Vec2 velocity, Shape* shapes,
                      int32_t shape_count);

/// A ray or a sweep for the game to cast. probe_level() sets the first three fields, and the game the rest.
struct Probe {
  Vec3 from = {};                   ///< Where it starts.
  Vec3 to = {};                     ///< Where it ends. If that is `from`, there is nothing to cast.
  double radius = 0;                ///< Of the sphere to sweep, if the engine can; a plain ray also works.
  bool hit = false;                 ///< Whether it met the level.
  Vec3 point = {};                  ///< Where it first touched the surface.
  Vec3 normal = {};                 ///< Of the surface there; zero if not known.
  Vec3 velocity = {};               ///< Of the surface there.
  uint64_t : 64, : 64, : 64, : 64;  // Room to grow, since C shares arrays of these.
};

/// The ship or missile that probes.
struct ProbeSettings {
  double radius = 0;   ///< Of its hull; 0 or more.
  double range = 100;  ///< The length of each probe; above 0. It should cover the distance to stop or turn.
  Vec3 plane_normal = {};  ///< Of a flat game, to keep the probes in its plane; zero in a 3D game.
};

/// How far probe_level() has got in its sweep. Keep one for each ship or missile; zero is fresh.
struct ProbeMemory {
  uint64_t opaque[8] = {};
};

/// Maps the level near a ship or a missile. It turns the hits of the last tick's probes into flat boxes
/// among the `shapes`, in place of the furthest, and then writes new probes: along `velocity`, along
/// `wanted`, which is the way that it would like to go, and in a sweep all round. Keep both lists from tick
/// to tick, starting with defaults. 4 probes and 48 shapes suit most levels. An invalid hit is passed over.
Status probe_level(Vec3 position, Vec3 velocity, Vec3 wanted, Probe* probes, int32_t probe_count,
                   Shape* shapes, int32_t shape_count, ProbeMemory& memory, double dt,
                   const ProbeSettings& settings = {});

}  // namespace skua
