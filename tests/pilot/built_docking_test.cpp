// A lopsided ship with side jets and no retro thrusters docks under a physics engine's step and damping.
#include <gtest/gtest.h>

#include <vector>

#include "skua/pilot.h"
#include "skua/thrust.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

std::vector<Thruster> lopsided_thrusters(bool flat) {
  std::vector<Thruster> thrusters{{{-2, 1.2, flat ? 0 : 0.15}, {1, 0, 0}, 1200},
                                  {{-2, -0.6, 0}, {1, 0, 0}, 500},
                                  {{-2, -1.5, 0}, {1, 0, 0}, 400},
                                  {{2, 0, 0}, {0, 1, 0}, 200, -1},
                                  {{-1.5, 0, 0}, {0, 1, 0}, 200, -1}};
  if (flat) return thrusters;
  for (const Vec3 place : {Vec3{2, 0, 0}, Vec3{-1.5, 1, 0}, Vec3{-1.5, -1, 0}})
    thrusters.push_back({place, {0, 0, 1}, 200, -1});
  return thrusters;
}

TEST(BuiltDocking, GoesDownTheCorridorAtItsSpeedWithoutTouching) {
  constexpr double dt = 1.0 / 60;
  constexpr double damping = 0.1;
  for_all(16, [&](Draws& draws) {
    const bool flat = draws.chance(0.5);
    const std::vector<Thruster> thrusters = lopsided_thrusters(flat);
    const Layout layout{thrusters.data(), static_cast<int32_t>(thrusters.size())};
    const int32_t scratch_count = thrust_scratch_count(layout);
    std::vector<double> scratch(scratch_count);
    std::vector<Firing> firings(thrusters.size());
    const ShipLimits limits = measure_limits(layout, scratch.data(), scratch_count);
    RigidBody body{.mass = 100, .inertia = {90, 90, 90}, .velocity = draws.vector(0, 10, flat)};
    Vec3 position = draws.vector(60, 200, flat);
    const Vec3 out = draws.direction(flat);
    PilotMemory pilot;
    AllocationMemory allocation;
    Manoeuvre manoeuvre;
    for (int tick = 0; tick < 40 * 60 && !manoeuvre.arrived; ++tick) {
      Craft craft = craft_of(body, limits, position, {1, 0, 0});
      craft.radius = 2;
      craft.drag = damping;
      manoeuvre = dock(craft, {.radius = 12}, out * 15, out, pilot, dt);
      ASSERT_GT(length(position), 14);
      if (manoeuvre.phase == PilotPhase::docking && !manoeuvre.arrived) {
        // In 3D, the strongest burn uses some of the jets, and no push is left at right angles to it.
        if (flat) {
          ASSERT_LT(angle_between(craft.heading, -out), degrees(25));
        }
        ASSERT_LT(length(body.velocity), DockSettings{}.speed);
      }
      const Effort effort = effort_for(body, limits, craft, manoeuvre, dt);
      const Allocation given = allocate(layout, effort.force, effort.torque, firings.data(),
                                        layout.thruster_count, scratch.data(), scratch_count, allocation, dt);
      body.velocity =
          body.velocity * (1 - damping * dt) + rotate(body.attitude, given.force) * (dt / body.mass);
      body.angular_velocity = body.angular_velocity * (1 - damping * dt) +
                              rotate(body.attitude, given.torque) * (dt / body.inertia.x);
      position += body.velocity * dt;
      body.attitude = rotation(body.angular_velocity * dt) * body.attitude;
    }
    EXPECT_TRUE(manoeuvre.arrived);
  });
}

}  // namespace
}  // namespace skua::test
