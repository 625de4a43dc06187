// Everyday orders for a ship: wander, patrol, flock and circle. They are the classic steering behaviours,
// flown within the limits of a Craft, and are used like the orders of skua/pilot.h.
#pragma once

#include <cstdint>

#include "skua/pilot.h"

namespace skua {

struct WanderSettings {
  double range = 500;  ///< It stays about this near to the centre; above 0.
  double speed = 0;    ///< The most that it flies at; 0 to suit the range.
  uint64_t seed = 0;   ///< The same seed takes the same turns; give each ship its own.
};

struct PatrolSettings {
  ApproachSettings approach = {};  ///< For every point.
  double pause = 0;                ///< Seconds to stop at each point; 0 to pass through.
  bool loop = false;  ///< After the last point, it goes to the first, and not back the way it came.
};

struct FlockSettings {
  double spacing = 30;  ///< The distance to keep between the centres of neighbours; above 0.
  double speed = 0;     ///< The speed to cruise at; 0 to suit the spacing.
  Vec3 heading = {};    ///< The way that the flock should go; zero to leave that to it. In 2D, only x and y.
};

struct CircleSettings {
  double range = 100;  ///< The radius of the circle, between centres; above 0.
  double speed = 0;    ///< Round the circle, relative to the goal. It is capped, and 0 asks for the cap.
  /// It circles anticlockwise about this axis, or if it is zero the way that it is already going. In 2D, only
  /// z.
  Vec3 axis = {};
};

/// Drifts about in smooth random curves, near a centre.
Manoeuvre wander(const Craft& craft, Vec3 centre, PilotMemory& memory, double dt,
                 const WanderSettings& settings = {});
Manoeuvre2D wander_2d(const Craft2D& craft, Vec2 centre, PilotMemory& memory, double dt,
                      const WanderSettings& settings = {});

/// Flies to each point in turn, and back again, for ever. It needs at least one point. `index` is the point
/// that it is flying to, and `arrived` is true while it pauses there.
Manoeuvre patrol(const Craft& craft, const Vec3* points, int32_t point_count, PilotMemory& memory, double dt,
                 const PatrolSettings& settings = {});
Manoeuvre2D patrol_2d(const Craft2D& craft, const Vec2* points, int32_t point_count, PilotMemory& memory,
                      double dt, const PatrolSettings& settings = {});

/// Flies with its neighbours as one of a flock: apart, aligned and together. Pass the other ships within
/// about four spacings, and the same list to keep_clear(). Invalid neighbours are skipped. In 2D, they have z
/// = 0.
Manoeuvre flock(const Craft& craft, const Obstacle* neighbours, int32_t neighbour_count, PilotMemory& memory,
                double dt, const FlockSettings& settings = {});
Manoeuvre2D flock_2d(const Craft2D& craft, const Obstacle* neighbours, int32_t neighbour_count,
                     PilotMemory& memory, double dt, const FlockSettings& settings = {});

/// Circles a moving goal under power. `arrived` is true within a tenth of the range from the circle.
Manoeuvre circle(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                 const CircleSettings& settings = {});
Manoeuvre2D circle_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                      const CircleSettings& settings = {});

}  // namespace skua
