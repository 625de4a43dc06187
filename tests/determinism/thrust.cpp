#include "skua/attitude.h"
#include "tests/determinism/workload.h"
#include "tests/support/ships.h"

namespace skua::test {

const bool thrust_workload = add_workload("thrust", [](Hash& hash) {
  Draws draws(4);
  for (int round = 0; round < 30; ++round) {
    std::vector<Thruster> thrusters =
        draw_thrusters(draws, round == 0 ? 120 : 4 + round, round % 2 == 0, round % 3 == 1);
    thrusters[0] = {.position = {-2, 0, 0},
                    .direction = {1, 0, 0},
                    .max = 9,
                    .gimbal = 0.1 * (round % 4),
                    .spool_time = 0.2};
    thrusters[1].on_off = true;
    BuiltShip ship(thrusters);
    const AllocationSettings settings{AllocationMode{round % 5}, Sharing{round / 5 % 2}};
    for (int tick = 0; tick < 10; ++tick) {
      const Allocation result = ship.ask(draw_wrench(draws, thrusters, 0.3 * tick), settings, 0.05);
      hash.add(result.status, result.force, result.torque, result.scale, result.fuel, 1.0 * result.rounds);
      for (const Firing& firing : ship.firings) hash.add(firing.throttle, firing.force);
    }
    const ShipLimits limits = ship.limits();
    hash.add(limits.strongest, limits.torque.positive, limits.force.together[26], ship.most({{1, 1, 0}, {}}));
  }
  BuiltShip prepared(draw_thrusters(draws, 24, false, false));
  prepared.prepare();
  for (int tick = 0; tick < 30; ++tick)
    hash.add(
        prepared.ask_prepared(draw_wrench(draws, prepared.thrusters, 0.1 * tick), {AllocationMode{tick % 3}})
            .fuel);
  const std::array<Thruster2D, 2> flat{
      {{.position = {-2, 0}, .direction = {1, 0}, .max = 9, .gimbal = 0.4}, {{1, 0}, {0, 1}, 3, -1}}};
  const Layout2D layout{flat.data(), 2};
  const int32_t room = thrust_scratch_count_2d(layout);
  std::vector<double> scratch(static_cast<std::size_t>(room));
  std::array<Firing2D, 2> firings;
  AllocationMemory memory;
  hash.add(allocate_2d(layout, {9, 1}, 2, firings.data(), 2, scratch.data(), room, memory, 0).force);
  hash.add(most_thrust_2d(layout, {3, 1}, 0, scratch.data(), room).multiple);
  hash.add(measure_limits_2d(layout, scratch.data(), room).strongest);
});

const bool attitude_workload = add_workload("attitude", [](Hash& hash) {
  Draws draws(5);
  const ShipLimits limits{.force = {{9, 2, 3}, {4, 2, 1}}, .torque = {{1, 2, 3}, {2, 2, 4}}};
  for (int i = 0; i < 200; ++i) {
    const RigidBody body{
        2, {2, 3, 4}, {0.2, 0.1, 0}, draws.attitude(), draws.vector(0, 5), draws.vector(0, 1)};
    const RigidBody2D flat{2, 3, draws.between(-4, 4), vec2(body.velocity), body.angular_velocity.z};
    const Vec3 way = draws.direction();
    const StickSettings stick{StickMode{i % 2}, Controller{i / 2 % 2}};
    hash.add(turn_to(body, limits, draws.attitude(), {}, 0.02, {Controller{i % 2}}).torque);
    hash.add(point_along(body, limits, {1, 0, 0}, way, way / 9, 0.02).torque);
    hash.add(follow_stick(body, limits, way, -way, 0.02, stick).force,
             turn_to_2d(flat, limits, way.x, 0, 0.02).torque);
    hash.add(follow_stick_2d(flat, limits, vec2(way), way.z, 0.02, stick).torque);
  }
});

}  // namespace skua::test
