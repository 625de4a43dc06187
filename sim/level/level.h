// A scenario's walls and ground.
#pragma once

#include <optional>
#include <vector>

#include "skua/torpedo.h"

namespace skua::sim {

/// A height field over x and y, with heights along z. Beyond the grid, its edge goes on.
struct Ground {
  std::vector<double> heights;  ///< Row by row. A row runs along x.
  int32_t columns = 1;
  Vec3 origin;
  double spacing = 1;

  [[nodiscard]] double height_at(Vec3 point) const;
};

struct Scenery {
  std::vector<Shape> walls;  ///< At time 0.
  std::optional<Ground> ground;

  [[nodiscard]] bool is_empty() const { return walls.empty() && !ground; }
  [[nodiscard]] std::vector<Shape> walls_at(double time) const;
  /// The library's view of the ground, and of these shapes.
  [[nodiscard]] Level level_with(const std::vector<Shape>& shapes) const;
  /// Polylines that draw the walls and the ground. A plane is drawn as a square of the given half width.
  [[nodiscard]] std::vector<std::vector<Vec3>> outlines(double time, double plane_size) const;
};

/// The share of a straight move at which a sphere first touches a wall, if it does.
std::optional<double> share_to_wall(const std::vector<Shape>& walls, Vec3 from, Vec3 to, double radius);

/// What a ship or a projectile knows of the walls: all of them, or only what its rays have found.
class WallSensor {
 public:
  /// `walls` are as they are now. With a `ray_count` of 0, they are what it returns.
  const std::vector<Shape>& sense(const std::vector<Shape>& walls, int32_t ray_count, Vec3 position,
                                  Vec3 velocity, Vec3 wanted, double dt, const ProbeSettings& settings);

 private:
  std::vector<Probe> probes_;
  std::vector<Shape> patches_;
  ProbeMemory memory_;
};

}  // namespace skua::sim
