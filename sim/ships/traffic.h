// What the ships of a run share: the bodies and walls that they can hit, and their formations.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/scenario.h"
#include "sim/ships/formations.h"
#include "skua/vector.h"

namespace skua::sim {

inline double bounding_radius(const Body& body) { return std::max(body.radius, body.length / 2); }

/// The broad phase: the bodies that a ship can collide with, and a grid to find those near it.
class Colliders {
 public:
  void gather(const World& world) {
    bodies_.clear();
    planets_.clear();
    points_.clear();
    max_speed = max_radius = 0;
    for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
      const Body& body = world.body(index);
      if (!body.alive || body.kind == BodyKind::projectile || body.kind == BodyKind::decoy) continue;
      (body.kind == BodyKind::planet ? planets_ : bodies_).push_back(index);
      if (body.kind == BodyKind::planet) continue;
      points_.push_back(body.position);
      max_speed = std::max(max_speed, length(body.velocity));
      max_radius = std::max(max_radius, bounding_radius(body));
    }
    has_grid_ = false;
  }

  /// The bodies that the ship could touch: every planet, and at least the others that are within a range.
  const std::vector<BodyIndex>& near(const World& world, BodyIndex ship, double range) {
    constexpr std::size_t max_without_grid = 200;  // For so few, testing them all is simple and cheap.
    const Body& body = world.body(ship);
    near_ = planets_;
    if (max_radius > 0 && bodies_.size() <= max_without_grid) {
      near_.insert(near_.end(), bodies_.begin(), bodies_.end());
    } else if (max_radius > 0) {
      const auto count = static_cast<int32_t>(points_.size());
      grid_.resize(static_cast<std::size_t>(grid_scratch_count(count)));
      found_.resize(points_.size());
      const auto size = static_cast<int32_t>(grid_.size());
      if (!has_grid_) build_grid(points_.data(), count, range, world.scenario().wrap, grid_.data(), size);
      has_grid_ = true;
      const int32_t found = find_near(grid_.data(), size, body.position, range, found_.data(), count);
      for (int32_t i = 0; i < found; ++i)
        near_.push_back(bodies_[static_cast<std::size_t>(found_[static_cast<std::size_t>(i)])]);
    }
    std::erase_if(
        near_, [&](BodyIndex other) { return other == ship || body.radius + world.body(other).radius == 0; });
    return near_;
  }

  // Over all the bodies but planets.
  double max_speed = 0;
  double max_radius = 0;

 private:
  std::vector<BodyIndex> bodies_;
  std::vector<BodyIndex> planets_;
  std::vector<Vec3> points_;
  std::vector<double> grid_;
  bool has_grid_ = false;
  std::vector<int32_t> found_;
  std::vector<BodyIndex> near_;
};

struct Traffic {
  Colliders colliders;
  Formations formations;
  std::vector<Shape> walls;  ///< As they are at the start of the step.
};

}  // namespace skua::sim
