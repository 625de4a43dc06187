#include <vector>

#include "skua/aim.h"
#include "tests/support/draws.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

struct GunRow {
  Shooter shooter;
  AimTarget target;
  double speed = 0;
  double status = -1;
  AimResult result;
};

/// Mostly straight shots, with some targets that are too fast, too near, accelerating or not numbers.
GunRow draw_gun_row(Draws& draws) {
  GunRow row{{draws.vector(0, 100), draws.vector(0, 20), draws.chance(0.5) ? 0 : draws.between(0, 5)},
             {draws.vector(0, 400), draws.vector(0, draws.chance(0.9) ? 50 : 300)},
             draws.between(80, 200)};
  if (draws.chance(0.05)) row.target.acceleration = draws.vector(0, 10);
  if (draws.chance(0.02)) row.target.position = row.shooter.position;
  if (draws.chance(0.01)) row.target.velocity.y = std::nan("");
  return row;
}

TEST(AimBatch, GivesTheBitsOfSingleCalls) {
  for_all(60, [](Draws& draws) {
    std::vector<GunRow> rows(static_cast<std::size_t>(1 + draws.below(100)));
    for (GunRow& row : rows) row = draw_gun_row(draws);
    Shot shot{.speed = 120, .range = draws.chance(0.5) ? 0.0 : 300.0, .inherit_share = draws.between(0, 1)};
    const AimSettings settings{.gravity = {0, 0, draws.chance(0.2) ? -10.0 : 0.0}};
    const auto of = [](const auto& field) { return column(&field, sizeof(GunRow)); };
    const GunRow& first = rows[0];
    AimInputs inputs{of(first.shooter.position),       of(first.shooter.velocity),
                     of(first.shooter.muzzle_forward), of(first.speed),
                     of(first.target.position),        of(first.target.velocity),
                     of(first.target.acceleration)};
    if (draws.chance(0.5)) {
      inputs.velocity = inputs.speed = inputs.target_acceleration = {};
      for (GunRow& row : rows) {
        row.shooter.velocity = row.target.acceleration = {};
        row.speed = shot.speed;
      }
    }
    const AimOutputs outputs{of(first.status), of(first.result.direction), of(first.result.time),
                             of(first.result.point)};
    const Status status = aim_batch(inputs, outputs, static_cast<int32_t>(rows.size()), shot, settings);
    bool any_invalid = false;
    for (const GunRow& row : rows) {
      shot.speed = row.speed;
      const AimResult single = aim(row.shooter, shot, row.target, settings);
      any_invalid = any_invalid || single.status == Status::invalid;
      EXPECT_EQ(row.status, static_cast<double>(single.status));
      EXPECT_EQ(row.result.time, single.time);
      EXPECT_TRUE(row.result.direction == single.direction && row.result.point == single.point);
    }
    EXPECT_EQ(status, any_invalid ? Status::invalid : Status::ok);
  });
}

TEST(AimBatch, TakesFlatFloatsOneSharedTargetAndAnOutputInPlace) {
  struct Float2 {
    float x, y;
  };
  std::vector<Float2> guns(70, {0, -30});
  const Vec2 target{40, 0};
  const AimInputs inputs{.position = column(guns.data()), .target_position = column(&target, 0)};
  EXPECT_EQ(aim_batch(inputs, {.direction = column(guns.data())}, 69, {100}), Status::ok);
  for (std::size_t i = 0; i < 69; ++i) EXPECT_TRUE(is_near({guns[i].x, guns[i].y, 0}, {0.8, 0.6, 0}, 1e-7));
  EXPECT_EQ(guns[69].y, -30);
  EXPECT_EQ(aim_batch({.position = inputs.position}, {}, 69, {100}), Status::invalid);
}

TEST(Aim, AStraightShotMeetsItsTargetAtEveryScale) {
  for_all(500, [](Draws& draws) {
    const double scale = std::ldexp(1.0, draws.below(400) - 200);
    const Shooter shooter{draws.vector(0, 9) * scale, draws.vector(0, 9) * scale,
                          draws.between(0, 9) * scale};
    const AimTarget target{draws.vector(20, 400) * scale, draws.vector(0, 90) * scale};
    const AimResult result = aim(shooter, {100 * scale}, target);
    ASSERT_EQ(result.status, Status::ok);
    EXPECT_NEAR(length(result.direction), 1, 1e-13);
    EXPECT_TRUE(is_near((result.muzzle + result.velocity * result.time) / scale,
                        (target.position + target.velocity * result.time) / scale, 1e-8));
  });
}

}  // namespace
}  // namespace skua::test
