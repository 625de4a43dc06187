#include "skua/pilot.h"

#include "tests/determinism/workload.h"
#include "tests/support/draws.h"

namespace skua::test {
namespace {

constexpr double pilot_step = 0.1;
const std::array<WeaponArc, 2> beam_arcs{{{{0, 1, 0}}, {{0, -1, 0}}}};
const std::array<Face, 2> two_shields{{{{0, 1, 1}, 1}, {{-1, 0, 0}, 0.5}}};

Manoeuvre give_order(int order, const Craft& craft, const Goal& goal, PilotMemory& memory) {
  const ApproachSettings near{.distance = 12,
                              .method = order == 0 ? PilotMethod::classic : PilotMethod::planned};
  const std::array points{Vec3{100, 0, 0}, Vec3{100, 200, 30}, Vec3{}};
  const Danger danger{goal.position};
  switch (order) {
    case 0:
    case 1:
      return rendezvous(craft, goal, memory, pilot_step, near);
    case 2:
      return intercept(craft, goal, memory, pilot_step);
    case 3:
      return arrive(craft, {}, memory, pilot_step);
    case 4:
      return follow(craft, goal, {-20, 20, 0}, rotation({0, 0, 1}), {}, memory, pilot_step);
    case 5:
      return fly_route(craft, points.data(), 3, memory, pilot_step, {near});
    case 6:
      return flee(craft, goal, memory, pilot_step);
    case 7:
      return dock(craft, goal, {8, 0, 0}, {1, 0, 0}, memory, pilot_step);
    case 8:
      return broadside(craft, goal, beam_arcs.data(), 2, memory, pilot_step);
    case 9:
      return face_dangers(craft, two_shields.data(), 2, &danger, 1, memory, pilot_step);
    default:
      return make_burn(craft, goal.velocity - craft.velocity, pilot_step);
  }
}

void add_flat_orders(Hash& hash, const Craft2D& craft, const ShipLimits& limits) {
  const Goal2D goal{{90, 20}, {1, 2}, {}, 3};
  const std::array points{Vec2{100, 0}, Vec2{100, 200}};
  const Danger danger{{5, 5, 0}};
  const Obstacle rock{.position = {30, 8, 0}, .radius = 9};
  PilotMemory m;
  AvoidMemory dodge;
  std::array<PathPoint, 4> path;
  for (const Manoeuvre2D& each :
       {intercept_2d(craft, goal, m, pilot_step), follow_2d(craft, goal, {9, 9}, 1, 0.1, m, pilot_step),
        fly_route_2d(craft, points.data(), 2, m, pilot_step), flee_2d(craft, goal, m, pilot_step),
        dock_2d(craft, goal, {4, 0}, {1, 0}, m, pilot_step),
        broadside_2d(craft, goal, beam_arcs.data(), 2, m, pilot_step),
        face_dangers_2d(craft, two_shields.data(), 2, &danger, 1, m, pilot_step),
        make_burn_2d(craft, {3, 4}, pilot_step), arrive_2d(craft, {9, 9}, m, pilot_step),
        rendezvous_2d(craft, goal, m, pilot_step)}) {
    const Manoeuvre2D made = keep_clear_2d(craft, each, &rock, 1, dodge, pilot_step);
    hash.add(move_craft_2d(craft, made, pilot_step).velocity, keep_clear_range_2d(craft, each, 1, 9));
    hash.add(effort_for_2d({}, limits, craft, made, pilot_step).torque);
  }
  hash.add(1.0 * preview_flight_2d(craft, m, path.data(), 4).point_count, path[1].position);
}

}  // namespace

const bool pilot_workload = add_workload("pilot", [](Hash& hash) {
  Draws draws(6);
  const ShipLimits limits{.force = {{20, 2, 3}, {4, 2, 1}}, .torque = {{1, 2, 3}, {2, 2, 4}}};
  for (int flight = 0; flight < 44; ++flight) {
    Craft craft{draws.vector(100, 400), draws.vector(0, 40), draws.direction(), 20, 2};
    const RigidBody body{.attitude = draws.attitude(), .velocity = craft.velocity};
    if (flight % 4 == 1) craft = craft_of(body, limits, craft.position, {1, 0, 0});
    craft.drag = flight % 4 == 2 ? 0.1 : 0;
    craft.light_speed = flight % 4 == 3 ? 90 : 0;
    craft.radius = 2;
    Goal goal{{}, draws.vector(0, 5), {}, 4};
    const Obstacle rock{.position = craft.position / 2, .radius = 15};
    PilotMemory memory;
    AvoidMemory dodge;
    for (int tick = 0; tick < 150; ++tick) {
      const Manoeuvre made =
          keep_clear(craft, give_order(flight % 11, craft, goal, memory), &rock, 1, dodge, pilot_step);
      craft = move_craft(craft, made, pilot_step);
      goal.position += goal.velocity * pilot_step;
      hash.add(made.status, made.time_to_go, craft.position, craft.up);
      if (tick != 5) continue;
      std::array<PathPoint, 4> path;
      hash.add(1.0 * preview_flight(craft, memory, path.data(), 4).point_count, path[1].position,
               keep_clear_range(craft, made, 1, 15));
      hash.add(effort_for(body, limits, craft, made, pilot_step).torque);
    }
  }
  add_flat_orders(hash, craft_of_2d({.angle = 1, .velocity = {9, 2}}, limits, {}, {1, 0}), limits);
});

}  // namespace skua::test
