// A flat world that wraps, full of ships that keep clear of each other through a grid.
#pragma once

#include <array>
#include <vector>

#include "skua/pilot.h"
#include "skua/spatial.h"
#include "tests/support/draws.h"

namespace skua::bench {

class Crowd {
 public:
  struct Ship {
    Craft craft;
    Vec3 goal;
    PilotMemory pilot;
    AvoidMemory avoidance;
  };

  /// There is one ship for each square of side `spacing`. Each flies to a point 1,000 to 2,000 away.
  Crowd(int32_t count, double spacing)
      : ships(static_cast<std::size_t>(count)),
        cell_size_(2 * spacing),
        points_(ships.size()),
        obstacles_(ships.size()),
        grid_(static_cast<std::size_t>(grid_scratch_count(count))) {
    const double side = spacing * std::sqrt(count);
    world = {side, side, 0};
    test::Draws draws(2);
    for (Ship& ship : ships) {
      ship.craft = {.position = {draws.between(0, side), draws.between(0, side), 0},
                    .velocity = draws.vector(0, 30, true),
                    .heading = draws.direction(true),
                    .acceleration = 20,
                    .turn_rate = degrees(180)};
      ship.craft.radius = radius;
      ship.craft.max_speed = max_speed;
      ship.craft.plane_normal = {0, 0, 1};
      ship.craft.world_size = world;
      ship.goal = ship.craft.position + draws.vector(1000, 2000, true);
    }
  }

  /// Call it at the start of each tick. After it, each ship's work is independent of the others'.
  void sort_into_grid() {
    for (std::size_t i = 0; i < ships.size(); ++i) {
      const Craft& craft = ships[i].craft;
      points_[i] = craft.position;
      obstacles_[i] = {craft.position, craft.velocity, {}, craft.radius, craft.acceleration};
    }
    build_grid(points_.data(), static_cast<int32_t>(ships.size()), cell_size_, world, grid_.data(),
               static_cast<int32_t>(grid_.size()));
  }

  /// Room for one ship's neighbours. Each thread needs its own.
  struct Neighbours {
    std::array<int32_t, 256> indices;
    std::array<Obstacle, 256> obstacles;
  };

  /// Keeps one ship's order clear of its neighbours, and moves the ship.
  void fly(std::size_t index, const Manoeuvre& order, Neighbours& near, double dt) {
    Ship& ship = ships[index];
    const auto capacity = static_cast<int32_t>(near.indices.size());
    const int32_t found =
        find_near(grid_.data(), static_cast<int32_t>(grid_.size()), ship.craft.position,
                  keep_clear_range(ship.craft, order, max_speed, radius), near.indices.data(), capacity);
    int32_t count = 0;
    for (int32_t k = 0; k < std::min(found, capacity); ++k) {
      const auto other = static_cast<std::size_t>(near.indices[static_cast<std::size_t>(k)]);
      if (other == index) continue;
      Obstacle& obstacle = near.obstacles[static_cast<std::size_t>(count++)];
      obstacle = obstacles_[other];
      obstacle.position = wrap_near(obstacle.position, ship.craft.position, world);
    }
    const Manoeuvre move = keep_clear(ship.craft, order, near.obstacles.data(), count, ship.avoidance, dt);
    ship.craft = move_craft(ship.craft, move, dt);
  }

  static constexpr double radius = 5;
  static constexpr double max_speed = 40;
  Vec3 world;
  std::vector<Ship> ships;

 private:
  double cell_size_;  ///< A few ships to a cell is the quickest.
  std::vector<Vec3> points_;
  std::vector<Obstacle> obstacles_;
  std::vector<double> grid_;
};

}  // namespace skua::bench
