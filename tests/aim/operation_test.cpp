#include <gmock/gmock.h>

#include "tests/support/expect.h"
#include "tests/support/replies.h"

namespace skua::test {
namespace {

TEST(AimOperation, LobsAndPreviewsAndSlews) {
  const io::Value reply = tools::solve(R"({"op": "aim", "speed": 50, "target": {"position": [100, 50]},
      "gravity": [0, -10], "trajectory": "high", "preview": 3, "turret": {"yaw_rate": 10, "step": 2}})");
  EXPECT_TRUE(is_near(as_vec3(item_of(reply, "direction")), {0.233816, 0.972281, 0}, 1e-6));
  EXPECT_TRUE(is_near(as_vec3(item_of(reply, "path").items.at(2)), {100, 50, 0}, 1e-9));
  EXPECT_NEAR(item_of(item_of(reply, "turret"), "yaw").number, 20, 1e-9);
}

TEST(AimOperation, TakesABeamEitherWay) {
  for (const std::string shot : {R"("speed": 1e300)", R"("instant": true)"}) {
    const io::Value reply = tools::solve(
        R"({"op": "aim", "target": {"position": [300, 0], "velocity": [0, 100]}, "preview": 2, )" + shot +
        "}");
    EXPECT_EQ(as_vec3(item_of(reply, "direction")), (Vec3{1, 0, 0}));
    EXPECT_EQ(as_vec3(item_of(reply, "path").items.at(1)), (Vec3{300, 0, 0}));
  }
}

TEST(AimOperation, MeetsATargetThatCirclesTheShooter) {
  const io::Value reply = tools::solve(R"({"op": "aim", "speed": 100,
      "target": {"position": [100, 0], "velocity": [0, 52.35987755982988], "angular_velocity": 30}})");
  EXPECT_TRUE(is_near(as_vec3(item_of(reply, "direction")), vec3(direction_at(degrees(30))), 1e-9));
}

TEST(AimOperation, AGunnerErrsWithinThePlaneAndWaitsToReact) {
  const std::string start = R"({"op": "aim", "speed": 9, "target": {"position": [9, 0]},
      "gunner": {"error_angle": 5, "reaction_delay": 1, "time": )";
  EXPECT_EQ(item_of(tools::solve(start + "0.9}}"), "status").text, "limited");
  const io::Value reply = tools::solve(start + "1.1}}");
  EXPECT_EQ(item_of(reply, "status").text, "ok");
  EXPECT_NE(as_vec3(item_of(reply, "direction")).y, 0);
  EXPECT_EQ(as_vec3(item_of(reply, "direction")).z, 0);
}

TEST(AimOperation, NamesTheKeyAtFault) {
  using testing::HasSubstr;
  EXPECT_THAT(error_of(R"({"op": "aim", "speed": 0, "target": {"position": [1, 0]}})"), HasSubstr("speed"));
  EXPECT_THAT(error_of(R"({"op": "aim", "speed": 1, "target": {"position": [1, 0]},
      "turret": {"min_yaw": 9, "max_yaw": 0}})"),
              HasSubstr("turret.max_yaw"));
}

}  // namespace
}  // namespace skua::test
