// The 2D orbit orders see all that the 3D ones do.
#include "tests/navigation/flight.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

constexpr Planet2D home_world_2d{.mu = home_world.mu, .radius = home_world.radius};

TEST(KeepAloft2D, PassesOnACollisionWarningAsThe3DFunctionDoes) {
  AloftMemory memory;
  const Manoeuvre in_3d = keep_aloft(
      {.position = {5000, 0, 0}, .acceleration = 30},
      {.status = Status::limited, .arrived = true, .index = 2, .obstacle = 3, .collision_warning = true},
      {.position = {6000, 0, 0}}, &home_world, 1, memory, 0.05);
  memory = {};
  const Manoeuvre2D in_2d = keep_aloft_2d(
      {.position = {5000, 0}, .acceleration = 30},
      {.status = Status::limited, .arrived = true, .index = 2, .obstacle = 3, .collision_warning = true},
      {.position = {6000, 0}}, &home_world_2d, 1, memory, 0.05);
  EXPECT_EQ(in_3d.status, Status::limited);
  EXPECT_EQ(in_2d.status, in_3d.status);
  EXPECT_TRUE(in_2d.collision_warning);
  EXPECT_TRUE(in_2d.arrived);
  EXPECT_EQ(in_2d.index, 2);
  EXPECT_EQ(in_2d.obstacle, 3);
}

// The way to a distant planet is flown by rendezvous(), which strafes if turning would take too long.
TEST(EnterOrbit2D, UsesSideThrustersAsThe3DFunctionDoes) {
  const Planet planets[] = {home_world, {.position = {0, 50000, 0}, .mu = 1e7, .radius = 500}};
  const Planet2D planets_2d[] = {home_world_2d, {.position = {0, 50000}, .mu = 1e7, .radius = 500}};
  const OrbitGoal goal{.planet = 1, .radius = 1000};
  const Craft ship{.position = {0, 10000, 0},
                   .acceleration = 30,
                   .turn_rate = 0.1,
                   .reverse_acceleration = 30,
                   .side_acceleration = 30,
                   .plane_normal = {0, 0, 1}};
  const Craft2D ship_2d{.position = {0, 10000},
                        .acceleration = 30,
                        .turn_rate = 0.1,
                        .reverse_acceleration = 30,
                        .side_acceleration = 30};
  OrbitMemory memory;
  const Manoeuvre in_3d = enter_orbit(ship, planets, 2, goal, memory, 0.05);
  memory = {};
  const Manoeuvre2D in_2d = enter_orbit_2d(ship_2d, planets_2d, 2, goal, memory, 0.05);
  EXPECT_GT(in_3d.thrust.y, 25);
  EXPECT_EQ(in_2d.thrust, vec2(in_3d.thrust));
}

TEST(EnterOrbit2D, ChecksEveryFieldOfTheShip) {
  OrbitMemory memory;
  const Craft2D ship{.position = {2000, 0}, .velocity = {0, 70}, .acceleration = 30, .side_acceleration = -1};
  EXPECT_EQ(enter_orbit_2d(ship, &home_world_2d, 1, {.radius = 1000}, memory, 0.05).status, Status::invalid);
}

}  // namespace
}  // namespace skua::test
