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
  EXPECT_EQ(in_3d.status, Status::unreachable);
  EXPECT_EQ(in_2d.status, in_3d.status);
  EXPECT_TRUE(in_2d.collision_warning);
  EXPECT_TRUE(in_2d.arrived);
  EXPECT_EQ(in_2d.index, 2);
  EXPECT_EQ(in_2d.obstacle, 3);
}

}  // namespace
}  // namespace skua::test
