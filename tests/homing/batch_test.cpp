#include <cstring>
#include <vector>

#include "tests/support/allocations.h"
#include "tests/support/chase.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

struct Floats3 {
  float x, y, z;
};

struct Row {
  Chaser chaser;
  HomingTarget target;
  Steer steer;
  double status = 0;
};

Status steer_rows(std::vector<Row>& rows, std::vector<HomingMemory>& memories, double dt,
                  const HomingSettings& settings, int32_t max_lanes) {
  const auto of = [](const auto& field) { return column(&field, sizeof(Row)); };
  const auto& [chaser, target, steer, status] = rows[0];
  return home_batch(
      {of(chaser.position), of(chaser.heading), of(chaser.speed), of(chaser.turn_rate), of(chaser.velocity),
       of(chaser.angular_velocity), of(target.position), of(target.velocity), of(target.radius),
       of(target.half_axis), max_lanes},
      {of(status), of(steer.heading), of(steer.speed), of(steer.displacement), of(steer.angular_velocity),
       of(steer.angular_acceleration), of(steer.acceleration), of(steer.aim_point), of(steer.time_to_go)},
      memories.data(), static_cast<int32_t>(rows.size()), dt, settings);
}

/// Bytes, so that the sign of a zero counts too.
bool same_bits(const void* a, const void* b, std::size_t size) { return std::memcmp(a, b, size) == 0; }

bool is_finite(const Steer& steer) {
  using test::is_finite;
  return is_finite(steer.heading) && is_finite(steer.displacement) && is_finite(steer.angular_velocity) &&
         is_finite(steer.angular_acceleration) && is_finite(steer.acceleration) &&
         is_finite(steer.aim_point) && std::isfinite(steer.speed) && std::isfinite(steer.time_to_go);
}

HomingSettings draw_settings(Draws& draws, HomingLaw law) {
  HomingSettings settings{.law = law};
  if (draws.chance(0.4)) settings.world_up = draws.direction();
  if (draws.chance(0.15)) settings.plane_normal = draws.direction();
  if (draws.chance(0.3))
    settings = {.law = law, .max_speed = 120, .acceleration = 60, .min_speed = 40, .deceleration = 90};
  settings.turn_acceleration = 5 * draws.below(2);
  settings.angular_drag = draws.below(2);
  settings.cone = draws.below(2);
  settings.softness = 0.1 * draws.below(2);
  return settings;
}

Row draw_row(Draws& draws) {
  const bool flat = draws.chance(0.3);
  Row row{{draws.vector(0, 100, flat), draws.direction(flat), draws.between(60, 120), draws.between(0.3, 9)},
          {draws.vector(0, 200, flat), draws.vector(0, 110, flat), draws.between(0, 4)}};
  if (draws.chance(0.1)) row.chaser.velocity = row.chaser.heading * 90 + draws.vector(0, 10);
  if (draws.chance(0.1)) row.target.half_axis = draws.vector(0, 30);
  if (draws.chance(0.1)) row.target = {row.chaser.position - row.chaser.heading * 200};
  return row;
}

Row spoilt(Row row, Draws& draws) {
  for (Vec3* v :
       {&row.chaser.position, &row.chaser.heading, &row.chaser.velocity, &row.chaser.angular_velocity,
        &row.target.position, &row.target.velocity, &row.target.half_axis}) {
    *v = draws.hostile(*v);
  }
  for (double* number : {&row.chaser.speed, &row.chaser.turn_rate, &row.target.radius})
    *number = draws.hostile(*number);
  if (draws.chance(0.1)) row.target.position = row.chaser.position;
  return row;
}

void move_on(Row& row, std::size_t index, int tick, double dt) {
  row.chaser.position += row.steer.displacement;
  row.chaser.heading = row.steer.heading;
  row.chaser.angular_velocity = row.steer.angular_velocity;
  const double sense = (static_cast<std::size_t>(tick) / (9 + index % 7)) % 2 == 0 ? 1 : -1;
  if (tick % (1 + index % 3) == 0) row.target.velocity += cross({0, 0, sense * dt}, row.target.velocity);
  row.target.position += row.target.velocity * dt;
}

TEST(Batch, GivesTheSameBitsAsSingleCallsAtEveryWidth) {
  for (const HomingLaw law : every_law) {
    for_all(law == HomingLaw::automatic ? 16 : 4, [law](Draws& draws) {
      const HomingSettings settings = draw_settings(draws, law);
      std::vector<Row> rows(61);
      for (Row& row : rows) row = draws.chance(0.1) ? spoilt(draw_row(draws), draws) : draw_row(draws);
      std::vector<HomingMemory> together(rows.size());
      std::vector<HomingMemory> singly(rows.size());
      for (int tick = 0; tick < 50; ++tick) {
        const double dt = tick == 7 ? 0 : draws.between(0.02, 0.06);
        steer_rows(rows, together, dt, settings, 16 >> tick % 4);
        for (std::size_t i = 0; i < rows.size(); ++i) {
          const Steer steer = home(rows[i].chaser, rows[i].target, singly[i], dt, settings);
          ASSERT_EQ(rows[i].status, static_cast<double>(steer.status));
          ASSERT_TRUE(
              same_bits(&steer.heading, &rows[i].steer.heading, sizeof steer - offsetof(Steer, heading)))
              << "law " << static_cast<int>(law) << ", row " << i << ", tick " << tick;
          ASSERT_TRUE(same_bits(&singly[i], &together[i], sizeof(HomingMemory)))
              << "row " << i << ", tick " << tick;
          move_on(rows[i], i, tick, dt);
        }
      }
    });
  }
}

TEST(Batch, ReadsPackedFloatsPlanesAndSharedValuesAndWritesInPlace) {
  constexpr int count = 45;
  Draws draws(3);
  std::vector<Floats3> positions(count);
  std::vector<Floats3> headings(count);
  std::vector<Floats3> aims(count);
  float target_axes[2][count];
  for (int i = 0; i < count; ++i) {
    positions[i] = to<Floats3>(draws.vector(0, 100));
    headings[i] = to<Floats3>(draws.direction());
    for (auto& axis : target_axes) axis[i] = static_cast<float>(draws.between(-300, 300));
  }
  const std::vector<Floats3> launched = headings;
  const double speed = 100;
  const float turn_rate = 2;
  std::vector<HomingMemory> memories(count);
  const auto steer_all = [&] {
    EXPECT_EQ(home_batch({.position = column(positions.data()),
                          .heading = column(headings.data()),
                          .speed = column(&speed, 0),
                          .turn_rate = column(&turn_rate, 0),
                          .target_position = {target_axes, sizeof(float), sizeof target_axes[0],
                                              NumberType::float32, 2}},
                         {.heading = column(headings.data()), .aim_point = column(aims.data())},
                         memories.data(), count, 0.02),
              Status::ok);
  };
  EXPECT_EQ(allocations_during(steer_all), 0U);
  for (int i = 0; i < count; ++i) {
    HomingMemory memory;
    const Steer steer = home({vec3(positions[i]), vec3(launched[i]), speed, turn_rate},
                             {{target_axes[0][i], target_axes[1][i], 0}}, memory, 0.02);
    EXPECT_EQ(vec3(headings[i]), steer.heading);
    EXPECT_EQ(vec3(aims[i]), vec3(to<Floats3>(steer.aim_point)));
  }
}

TEST(Batch, RefusesAMissingColumn) {
  HomingMemory memory;
  EXPECT_EQ(home_batch({}, {}, &memory, 1, 0.02), Status::invalid);
  EXPECT_EQ(home_batch({}, {}, nullptr, 0, 0.02), Status::ok);
  static_assert(sizeof memory <= 192);
}

TEST(Homing, HostileNumbersGiveFiniteResultsAndLeaveTheMemoryUsable) {
  for (const HomingLaw law : every_law) {
    for_all(60, [law](Draws& draws) {
      Chase chase = chase_of({300, 50, 0}, {}, law);
      for (int i = 0; i < 30; ++i) {
        HomingSettings s = draw_settings(draws, law);
        for (double* number :
             {&s.max_speed, &s.acceleration, &s.min_speed, &s.deceleration, &s.turn_acceleration,
              &s.angular_drag, &s.sideways_drag, &s.cone, &s.softness, &s.filter_time, &s.gain}) {
          if (draws.chance(0.3)) *number = draws.hostile(*number);
        }
        const Row row = spoilt(draw_row(draws), draws);
        const double dt = draws.hostile(0.02);
        const Steer steer = home(row.chaser, row.target, chase.memory, dt, s);
        ASSERT_TRUE(is_finite(steer));
        ASSERT_NEAR(length(steer.heading), 1, 1e-4);
        ASSERT_TRUE(is_finite(steer_by(row.chaser, row.target.velocity, dt, s)));
      }
      EXPECT_LT(chase.fly(20), 20);
    });
  }
}

TEST(Homing, TurnsInOnceItIsAbleToTurn) {
  Chase chase = chase_of({-300, 50, 0});
  chase.chaser.turn_rate = 0;
  chase.fly(0.1);
  chase.chaser.turn_rate = degrees(90);
  EXPECT_LT(chase.fly(20), 6);
}

TEST(Homing, ACopyOfTheMemoryReplaysTheSameFlight) {
  Chase chase = chase_of({-200, 90, 40}, {10, 50, 0});
  chase.target_spin = {0.4, 0, 0.5};
  chase.fly(1);
  Chase replay = chase;
  EXPECT_EQ(chase.fly(15), replay.fly(15));
  EXPECT_EQ(chase.chaser.position, replay.chaser.position);
}

}  // namespace
}  // namespace skua::test
