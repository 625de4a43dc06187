// Flies several ships under keep_clear_of_shapes(), and records their contacts.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "sim/level/geometry.h"
#include "tests/pilot/flight.h"

namespace skua::test {

inline constexpr Craft freighter{
    .acceleration = 25, .turn_rate = degrees(100), .max_speed = 70, .radius = 4, .plane_normal = {0, 0, 1}};
inline constexpr Craft drone{
    .acceleration = 300, .turn_rate = degrees(1000), .max_speed = 15, .radius = 4, .plane_normal = {0, 0, 1}};

using sim::cast;
using sim::distance_to;

struct Member {
  Craft craft;
  Vec3 goal;
  AvoidSettings settings;
  PilotMemory pilot;
  AvoidMemory avoidance;
  Manoeuvre last;
  double stuck_at = never;
};

struct Fleet {
  std::vector<Member> ships;
  std::vector<Obstacle> rocks;
  std::vector<Shape> shapes;
  double dt = 0.05;
  double time = 0;
  double least_gap = never;

  using Order = std::function<Manoeuvre(Member&, const std::vector<Obstacle>&)>;

  void add(Craft craft, Vec3 from, Vec3 to, Vec3 heading = {1, 0, 0}) {
    craft.position = from;
    craft.heading = heading;
    ships.push_back({craft, to});
  }

  /// `seen` is what the ships know of the shapes.
  void step(const Order& order, const std::vector<Shape>& seen) {
    std::vector<Obstacle> all = rocks;
    for (const Member& ship : ships)
      all.push_back(
          {ship.craft.position, ship.craft.velocity, {}, ship.craft.radius, ship.craft.acceleration});
    for (std::size_t i = 0; i < ships.size(); ++i) {
      Member& ship = ships[i];
      std::vector<Obstacle> others = all;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(rocks.size() + i));
      note_gaps(ship.craft, others);
      ship.last = keep_clear_of_shapes(ship.craft, order(ship, others), others.data(),
                                       static_cast<int32_t>(others.size()), seen.data(),
                                       static_cast<int32_t>(seen.size()), ship.avoidance, dt, ship.settings);
      ship.craft = move_craft(ship.craft, ship.last, dt);
      if (ship.last.stuck) ship.stuck_at = std::min(ship.stuck_at, time);
    }
    for (Shape& shape : shapes) shape = sim::moved_by(shape, dt);
    time += dt;
  }

  [[nodiscard]] Order to_goals() const {
    return [step = dt](Member& ship, const std::vector<Obstacle>& /*others*/) {
      return arrive(ship.craft, ship.goal, ship.pilot, step, {.distance = 3, .speed = 1});
    };
  }

  [[nodiscard]] bool has_settled() const {
    return std::all_of(ships.begin(), ships.end(), [](const Member& ship) {
      return length(ship.craft.position - ship.goal) < 4 && length(ship.craft.velocity) < 1.5;
    });
  }

  /// Returns whether all of the ships are at rest at their goals within the time.
  bool settles_within(double limit) {
    while (time < limit && !has_settled()) step(to_goals(), shapes);
    return has_settled();
  }

 private:
  void note_gaps(const Craft& craft, const std::vector<Obstacle>& others) {
    for (const Obstacle& other : others)
      least_gap = std::min(least_gap, length(other.position - craft.position) - other.radius - craft.radius);
    for (const Shape& shape : shapes)
      least_gap = std::min(least_gap, distance_to(shape, craft.position) - craft.radius);
  }
};

/// The worst of several flights, which the manual quotes.
struct Worst {
  double time = 0;
  double gap = never;

  void note(const Fleet& fleet) {
    time = std::max(time, fleet.time);
    gap = std::min(gap, fleet.least_gap);
  }

  void expect_no_contact(const std::string& what) const {
    EXPECT_GT(gap, 0);
    std::printf("%s: at rest within %.0f s, least gap %.1f\n", what.c_str(), time, gap);
  }
};

}  // namespace skua::test
