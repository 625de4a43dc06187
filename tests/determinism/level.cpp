#include <array>

#include "skua/formation.h"
#include "skua/steering.h"
#include "skua/torpedo.h"
#include "tests/determinism/workload.h"
#include "tests/support/draws.h"

namespace skua::test {
namespace {

constexpr double level_step = 0.05;

/// A box, a spinning beam and a plane, all ahead of the origin along x.
std::array<Shape, 3> draw_shapes(Draws& draws) {
  return {Shape{.kind = ShapeKind::box,
                .position = Vec3{150, 0, 0} + draws.vector(0, 20),
                .half_size = {10, 60, 60},
                .attitude = rotation(draws.vector(0, 0.5))},
          Shape{.position = Vec3{300, 0, 0} + draws.vector(0, 40),
                .angular_velocity = draws.vector(0, 0.2),
                .radius = 5,
                .half_axis = draws.vector(30, 60)},
          Shape{.kind = ShapeKind::plane, .position = {0, 0, -50}, .normal = {0, 0, 1}}};
}

Craft draw_craft(Draws& draws) {
  return {.position = draws.vector(0, 40),
          .velocity = draws.vector(0, 20),
          .heading = draws.direction(),
          .acceleration = 25,
          .turn_rate = 2,
          .radius = 3};
}

}  // namespace

const bool level_workload = add_workload("level", [](Hash& hash) {
  Draws draws(1);
  for (int flight = 0; flight < 4; ++flight) {
    const auto shapes = draw_shapes(draws);
    const Vec3 goal{450, 0, 0};
    Craft craft = draw_craft(draws);
    PilotMemory pilot;
    AvoidMemory avoidance;
    Chaser missile{{}, {1, 0, 0}, 60, 2};
    HomingMemory homing;
    for (int tick = 0; tick < 150; ++tick) {
      const Manoeuvre order = arrive(craft, goal, pilot, level_step);
      craft = move_craft(
          craft, keep_clear_of_shapes(craft, order, nullptr, 0, shapes.data(), 3, avoidance, level_step),
          level_step);
      const Steer steer = keep_clear_of_level(missile, home(missile, {goal}, homing, level_step),
                                              {.shapes = shapes.data(), .shape_count = 3}, level_step);
      missile.position += steer.displacement;
      missile.heading = steer.heading;
      hash.add(craft.position, missile.position, circle_target(missile, {goal}, 80, level_step).heading);
    }
  }
});

const bool fleet_workload = add_workload("fleet", [](Hash& hash) {
  Draws draws(1);
  const std::array<Vec3, 3> route{draws.vector(100, 200), draws.vector(100, 200), draws.vector(100, 200)};
  std::array<Craft, 5> ships;
  for (Craft& ship : ships) ship = draw_craft(draws);
  std::array<PilotMemory, 5> pilots;
  std::array<Wingman, 4> wingmen;
  std::array<double, 512> scratch{};
  FormationMemory memory;
  for (int tick = 0; tick < 200; ++tick) {
    const Obstacle neighbour{ships[0].position, ships[0].velocity};
    const std::array moves{wander(ships[0], {}, pilots[0], level_step),
                           patrol(ships[1], route.data(), 3, pilots[1], level_step),
                           flock(ships[2], &neighbour, 1, pilots[2], level_step),
                           circle(ships[3], {route[0]}, pilots[3], level_step),
                           fly_route(ships[4], route.data(), 3, pilots[4], level_step, {.corridor = 30})};
    for (std::size_t i = 0; i < ships.size(); ++i) ships[i] = move_craft(ships[i], moves[i], level_step);
    for (std::size_t i = 0; i < wingmen.size(); ++i) wingmen[i].position = ships[i + 1].position;
    const Formation formation = arrange_formation(ships[0].position, ships[0].velocity, ships[0].heading,
                                                  wingmen.data(), 4, scratch.data(), 512, memory, level_step);
    hash.add(formation.status, formation.frame_angular_velocity, formation.pace);
    for (const Wingman& wingman : wingmen) hash.add(wingman.position, wingman.offset);
  }
});

}  // namespace skua::test
