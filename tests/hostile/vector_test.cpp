// The arithmetic of vector.h passes a NaN on, as a game's own would. These are what it promises beyond that.
#include <gtest/gtest.h>

#include <limits>

#include "tests/support/expect.h"

namespace skua::test {
namespace {

using Limits = std::numeric_limits<double>;

constexpr double finite_parts[] = {
    0, -0.0, 1, -3, 1e-9, 1e-160, -1e160, 1e-300, 1e300, Limits::min(), Limits::denorm_min()};
constexpr double other_parts[] = {
    0, 1, Limits::max(), Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()};

std::vector<Vec3> vectors_of(const auto& parts) {
  std::vector<Vec3> all;
  for (const double x : parts)
    for (const double y : parts)
      for (const double z : parts) all.push_back({x, y, z});
  return all;
}

TEST(HostileVector, LengthIsRightAtEveryScale) {
  for (const Vec3 v : vectors_of(finite_parts))
    EXPECT_DOUBLE_EQ(length(v), std::hypot(std::hypot(v.x, v.y), v.z)) << v;
}

TEST(HostileVector, DirectionsAreUnitAndAnglesInRange) {
  for (const auto& vectors : {vectors_of(finite_parts), vectors_of(other_parts)}) {
    for (const Vec3 v : vectors) {
      const Vec3 direction = unit(v, {0, 0, 1});
      ASSERT_NEAR(length(direction), 1, 1e-15) << v;
      for (const Vec3 normal : {Vec3{}, Vec3{0, 1, 0}, direction, -direction, v}) {
        const Vec3 side = any_across(direction, normal);
        EXPECT_NEAR(length(side), 1, 1e-15) << v << normal;
        EXPECT_NEAR(dot(side, direction), 0, 1e-12) << v << normal;
        const Quat half_turn = rotation(turn_between(direction, -direction, normal));
        EXPECT_TRUE(is_near(rotate(half_turn, direction), -direction, 1e-12)) << v << normal;
      }
      const double angle = angle_between(v, {1, 2, 3});
      EXPECT_TRUE(angle >= 0 && angle <= pi) << v;
      EXPECT_LE(std::fabs(angle_of(vec2(v))), pi) << v;
      EXPECT_NEAR(length(direction_at(v.x)), 1, 1e-9) << v;
    }
  }
}

TEST(HostileVector, AnyFiniteTurnIsARotation) {
  for (const Vec3 v : vectors_of(finite_parts)) {
    EXPECT_NEAR(length(rotate(rotation(v), {0.6, 0, 0.8})), 1, 1e-9) << v;
    EXPECT_LE(std::fabs(wrap_angle(v.x)), pi) << v;
  }
}

}  // namespace
}  // namespace skua::test
