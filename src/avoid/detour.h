// Wall following, for a ship whose way to its goal is closed by something that it cannot just dodge.
#pragma once

#include "avoid/walls.h"
#include "math/packed.h"

namespace skua::avoid_detail {

/// A detour, from tick to tick. It has no padding.
struct DetourState {
  Vec3 carrot;         ///< The point on the wall that leads the ship.
  PackedVec3 axis;     ///< Unit: to turn about it is to turn away from the wall. Zero if there is no detour.
  PackedVec3 heading;  ///< Unit: of the carrot's last step.
  float turned = 0;    ///< Radians about the axis that the carrot has turned in all.

  [[nodiscard]] bool is_active() const { return axis.value() != Vec3{}; }
};

/// A ship and its goal.
struct Journey {
  Vec3 position;
  Vec3 to_goal;
  Vec3 plane_normal;  ///< Unit, or zero in 3D.
  double radius;
  double clearance;  ///< Above 0.
  double sight;      ///< How far off the caller is sure to have listed the walls.
};

/// Starts a detour if the line to the goal is blocked, and either no opening is near that line or the ship
/// `is_held_up`. It then lowers `least_distance` to the distance from the blocked point to the goal.
void start_detour(const Journey& journey, const Obstacles& obstacles, const Walls& walls, bool is_held_up,
                  DetourState& state, double& least_distance);

/// Moves the carrot on, and returns the point to fly to. It ends the detour once the ship can fly straight to
/// a point that is nearer to the goal than `least_distance`.
Vec3 follow_wall(const Journey& journey, const Walls& walls, double least_distance, DetourState& state);

}  // namespace skua::avoid_detail
