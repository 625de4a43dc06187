// The 2D steering behaviours, as the 3D ones in the plane z = 0.
#include "pilot/convert_2d.h"
#include "pilot/route.h"
#include "skua/steering.h"

namespace skua {

Manoeuvre2D wander_2d(const Craft2D& craft, Vec2 centre, PilotMemory& memory, double dt,
                      const WanderSettings& settings) {
  return to_2d(wander(to_3d(craft), vec3(centre), memory, dt, settings));
}

Manoeuvre2D patrol_2d(const Craft2D& craft, const Vec2* points, int32_t point_count, PilotMemory& memory,
                      double dt, const PatrolSettings& settings) {
  PatrolSettings flat = settings;
  flat.approach.heading.z = 0;
  return to_2d(
      pilot_detail::fly_patrol(to_3d(craft), {.points_2d = points, .count = point_count}, memory, dt, flat));
}

Manoeuvre2D flock_2d(const Craft2D& craft, const Obstacle* neighbours, int32_t neighbour_count,
                     PilotMemory& memory, double dt, const FlockSettings& settings) {
  FlockSettings flat = settings;
  flat.heading.z = 0;
  return to_2d(flock(to_3d(craft), neighbours, neighbour_count, memory, dt, flat));
}

Manoeuvre2D circle_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                      const CircleSettings& settings) {
  CircleSettings flat = settings;
  flat.axis = {0, 0, settings.axis.z};
  return to_2d(circle(to_3d(craft), to_3d(goal), memory, dt, flat));
}

}  // namespace skua
