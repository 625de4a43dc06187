// The autopilot flies a lopsided ship with thrusters round a rock, under the game's own physics.
#include <skua/pilot.h>
#include <skua/thrust.h>
#include <skua/vector.h>

#include <array>
#include <cstdio>
#include <vector>

int main() {
  constexpr double dt = 1.0 / 60;
  constexpr int32_t count = 4;
  const std::array<skua::Thruster2D, count> thrusters{{
      {.position = {-3, 1.5}, .direction = {1, 0}, .max = 1600},
      {.position = {-3, -2}, .direction = {1, 0}, .max = 800},
      {.position = {3, 0}, .direction = {0, 1}, .max = 150, .min = -1},
      {.position = {-2, 0}, .direction = {0, 1}, .max = 150, .min = -1},
  }};
  const skua::Layout2D layout{thrusters.data(), count};
  const int32_t scratch_count = skua::thrust_scratch_count_2d(layout);
  std::vector<double> scratch(scratch_count);
  std::array<skua::Firing2D, count> firings{};
  const skua::ShipLimits limits = skua::measure_limits_2d(layout, scratch.data(), scratch_count);
  const skua::Obstacle rock{.position = {400, 0}, .radius = 60};
  skua::RigidBody2D body{.mass = 100, .inertia = 400, .angle = 2};
  skua::Vec2 position;
  skua::PilotMemory pilot;
  skua::AvoidMemory avoidance;
  skua::AllocationMemory allocation;

  for (int tick = 0; tick < 90 * 60; ++tick) {
    // [tick]
    skua::Craft2D craft = skua::craft_of_2d(body, limits, position, {1, 0});
    craft.radius = 4;
    auto move = skua::arrive_2d(craft, {800, 0}, pilot, dt, {.distance = 5});
    move = skua::keep_clear_2d(craft, move, &rock, 1, avoidance, dt);
    const skua::Effort2D effort = skua::effort_for_2d(body, limits, craft, move, dt);
    const skua::Allocation2D given = skua::allocate_2d(layout, effort.force, effort.torque, firings.data(),
                                                       count, scratch.data(), scratch_count, allocation, dt);
    // [/tick]
    const skua::Vec2 ahead = skua::direction_at(body.angle);
    body.velocity +=
        (ahead * given.force.x + skua::Vec2{-ahead.y, ahead.x} * given.force.y) * (dt / body.mass);
    body.angular_velocity += given.torque * dt / body.inertia;
    position += body.velocity * dt;
    body.angle += body.angular_velocity * dt;
    if (length(position - skua::vec2(rock.position)) < rock.radius + craft.radius) return 1;
    if (move.arrived) {
      std::printf("There after %.1f s\n", tick * dt);
      return 0;
    }
  }
  return 1;
}
