#include <array>

#include "tests/pilot/flight.h"
#include "tests/support/allocations.h"

namespace skua::test {
namespace {

/// The earliest time at which a ship that turns instantly could reach the goal, found by small steps.
double earliest_intercept_time(const Flight& f) {
  for (int step = 0;; ++step) {
    const double t = step * 0.01;
    const Vec3 miss = f.goal.position - f.craft.position + (f.goal.velocity - f.craft.velocity) * t +
                      f.goal.acceleration * (t * t / 2);
    if (length(miss) <= f.craft.acceleration * t * t / 2 + 5) return t;
  }
}

TEST(Intercept, MeetsAnAcceleratingGoalNearlyAsSoonAsPhysicsAllows) {
  for_all(40, [](Draws& draws) {
    Flight flight = draw_flight(draws, 8000, 60);
    flight.goal.acceleration = draws.vector(0, 0.3, flight.is_flat()) * flight.craft.acceleration;
    const double least = earliest_intercept_time(flight);
    EXPECT_LT(flight.fly(intercept_order(), 200).arrival, least * 1.03 + 1.6 * pi / flight.craft.turn_rate);
  });
}

TEST(Intercept, HitsUnderEveryKindOfLimit) {
  for_all(60, [](Draws& draws) {
    Flight flight = draw_flight(draws);
    Craft& craft = flight.craft;
    const int kind = draws.below(5);
    if (kind == 0) craft.max_speed = 160;
    if (kind == 1) craft.drag = craft.acceleration / 200;
    if (kind == 2) craft.light_speed = 170;
    if (kind == 3) craft.turn_acceleration = 2;
    if (kind == 4) craft.world_size = {2500, 2500, 2500};
    EXPECT_LT(flight.fly(intercept_order(), 300).arrival, never) << kind;
    EXPECT_TRUE(kind != 2 || length(flight.craft.velocity) < 170);
  });
}

TEST(Intercept, AFasterGoalIsMetOnlyIfItComesNear) {
  const Craft craft{.acceleration = 50, .turn_rate = pi, .max_speed = 100};
  EXPECT_LT((Flight{craft, {{2000, 300, 0}, {-150, 0, 0}}}.fly(intercept_order(), 30).arrival), 14);
  EXPECT_EQ((Flight{craft, {{2000, 300, 0}, {150, 0, 0}}}.fly(intercept_order(), 1).last.status),
            Status::unreachable);
}

TEST(Intercept, ArrivesOnAHeadingOrPassesAtAClearance) {
  const Flight start{{.velocity = {0, 30, 0}, .acceleration = 20, .turn_rate = 2},
                     {{1500, 0, 200}, {0, -10, 0}, {}, 20},
                     0.01};
  const Flight turned = Flight(start).fly(intercept_order({.heading = {0, 0, 1}}), 60);
  EXPECT_LT(turned.arrival, 16);
  EXPECT_LT(angle_between(turned.craft.heading, {0, 0, 1}), 0.01);
  const Flight passed = Flight(start).fly(intercept_order({.clearance = 40}), 60, 1);
  EXPECT_LT(passed.arrival, 16);
  EXPECT_GT(passed.nearest, 60);
  EXPECT_LT(passed.nearest, 85);
}

TEST(Route, PassesEveryPointInOrderAndSoonerThanByStoppingAtEach) {
  for_all(20, [](Draws& draws) {
    Flight flight = draw_flight(draws, 500, 30);
    flight.dt = 0.025;
    std::array<Vec3, 5> points;
    for (Vec3& point : points) point = draws.vector(200, 1500, flight.is_flat());
    Flight stop_at_each = flight;
    for (const Vec3 point : points) {
      stop_at_each.goal = {point};
      stop_at_each.memory = {};
      stop_at_each.arrival = never;
      stop_at_each.fly(rendezvous_order({.distance = 15}), 900);
    }
    std::size_t passed = 0;
    flight.fly(
        [&](Flight& f) {
          if (passed < points.size() &&
              length(f.craft.position - points[passed]) < 15 + length(f.craft.velocity) * f.dt)
            ++passed;
          return fly_route(f.craft, points.data(), points.size(), f.memory, f.dt, {{.distance = 15}});
        },
        900);
    EXPECT_EQ(passed, points.size());
    EXPECT_LT(flight.arrival, stop_at_each.arrival * 1.05);
  });
}

TEST(Route, ALoopGoesOnAndAStraightLineIsNotSlowedFor) {
  const std::array<Vec2, 3> line{{{300, 0}, {600, 0}, {1000, 0}}};
  for (const bool loop : {false, true}) {
    Craft2D craft{.acceleration = 20, .turn_rate = pi};
    PilotMemory memory;
    Manoeuvre2D last;
    int changes = 0;
    for (int tick = 0; tick < (loop ? 3000 : 505); ++tick) {
      const Manoeuvre2D next =
          fly_route_2d(craft, line.data(), 3, memory, 0.02, {{.distance = 5}, loop, false});
      changes += next.index != last.index ? 1 : 0;
      craft = move_craft_2d(craft, last = next, 0.02);
    }
    EXPECT_EQ(last.arrived, !loop);
    EXPECT_GE(changes, loop ? 6 : 4);
  }
}

TEST(Flee, EscapesARammerThatStartsFaster) {
  for_all(15, [](Draws& draws) {
    Flight fleeing{{.heading = draws.direction(true), .acceleration = 25, .turn_rate = 2}};
    const Vec3 from = draws.direction(true);
    Flight pursuer{{from * 700, from * -draws.between(0, 150), -from, 12, 1}};
    while (fleeing.time < 60 && fleeing.arrival == never) {
      fleeing.goal = {pursuer.craft.position, pursuer.craft.velocity};
      pursuer.goal = {fleeing.craft.position, fleeing.craft.velocity, fleeing.last.thrust};
      fleeing.step([](Flight& f) { return flee(f.craft, f.goal, f.memory, f.dt, {3000}); });
      pursuer.step(intercept_order());
    }
    EXPECT_LT(fleeing.arrival, never);
    EXPECT_GT(fleeing.nearest, 50);
  });
}

TEST(Dock, ComesDownTheCorridorSlowlyAndNoseFirstFromAnySide) {
  for_all(20, [](Draws& draws) {
    Flight flight = draw_flight(draws, 3000, 20);
    flight.craft.radius = 3;
    flight.goal.radius = 40;
    if (draws.chance(0.5)) flight.craft.side_acceleration = flight.craft.reverse_acceleration = 2;
    const Vec3 axis = draws.direction(flight.is_flat());
    flight.fly([&](Flight& f) { return dock(f.craft, f.goal, axis * 44, axis, f.memory, f.dt); }, 300);
    EXPECT_LT(flight.arrival, never);
    EXPECT_GT(flight.nearest, 43);
    EXPECT_TRUE(is_near(flight.craft.position, flight.goal.position + axis * 44, 0.6));
    EXPECT_TRUE(is_near(flight.craft.velocity, flight.goal.velocity, 1));
    EXPECT_LT(angle_between(flight.craft.heading, -axis), degrees(12));
  });
}

TEST(Dock, UnderGravityDocksOrSaysThatItCannot) {
  const auto outcome = [](double gravity, double tilt, double strafe) {
    Flight flight{{.position = {100, 80, 30},
                   .acceleration = 10,
                   .turn_rate = 2,
                   .reverse_acceleration = strafe,
                   .side_acceleration = strafe,
                   .radius = 1,
                   .gravity = vec3(direction_at(degrees(tilt))) * gravity},
                  {.radius = 10}};
    flight.fly([](Flight& f) { return dock(f.craft, f.goal, {12, 0, 0}, {1, 0, 0}, f.memory, f.dt); }, 40);
    EXPECT_GT(flight.nearest, 11);
    return flight.arrival < never ? "docks" : status_name(flight.last.status);
  };
  for (const double tilt : {45, 90, 180}) {
    EXPECT_STREQ(outcome(3, tilt, 0), "unreachable");
    EXPECT_STREQ(outcome(3, tilt, 5), "docks");
    EXPECT_STREQ(outcome(0.01, tilt, 0), "docks");
  }
  EXPECT_STREQ(outcome(3, 0, 0), "docks");
}

TEST(Face, TheStrongestShieldTurnsAndRollsToTheWorseDanger) {
  const std::array<Face, 3> faces{{{{1, 0, 0}, 0.3}, {{0, 0, 1}, 0.9}, {{0, 1, 0}, 0.5}}};
  const std::array<Danger, 2> dangers{{{{0, -500, 0}, 3}, {{0, 500, 0}, 2}}};
  Flight flight{{.turn_rate = 1, .up = {0, 0, 1}}};
  flight.fly(
      [&](Flight& f) { return face_dangers(f.craft, faces.data(), 3, dangers.data(), 2, f.memory, f.dt); }, 5,
      5);
  EXPECT_EQ(flight.last.index, 1);
  EXPECT_NEAR(flight.arrival, pi / 2, 0.15);
  EXPECT_TRUE(is_near(flight.craft.up, {0, -1, 0}, 1e-9));
}

TEST(Face, AFlatShipTurnsTheRightSide) {
  const Face port{{0, 1, 0}};
  const Danger east{{500, 0, 0}};
  PilotMemory memory;
  EXPECT_NEAR(face_dangers_2d({.angle = 1}, &port, 1, &east, 1, memory, 0.02).facing_angle, -pi / 2, 1e-12);
}

TEST(MoveCraft, FollowsTheClosedFormsOfDragAndLightSpeed) {
  Craft dragged{.acceleration = 10, .drag = 0.5};
  Craft fast{.acceleration = 10, .light_speed = 30};
  for (int tick = 0; tick < 200; ++tick) {
    dragged = move_craft(dragged, make_burn(dragged, {1e3, 0, 0}, 0.02), 0.02);
    fast = move_craft(fast, make_burn(fast, {1e3, 0, 0}, 0.02), 0.02);
  }
  EXPECT_NEAR(dragged.velocity.x, 20 * (1 - std::exp(-2.0)), 1e-9);
  EXPECT_NEAR(fast.velocity.x, 24, 1e-9);
  EXPECT_NEAR(fast.position.x, 60, 1e-3);
}

TEST(Pilot, HostileInputGivesFiniteAnswersWithoutAllocating) {
  for_all(3000, [](Draws& draws) {
    Craft c = draw_flight(draws).craft;
    for (Vec3* v : {&c.position, &c.velocity, &c.heading, &c.angular_velocity, &c.gravity, &c.up}) {
      if (draws.chance(0.3)) *v = draws.hostile(*v);
    }
    for (double* field :
         {&c.acceleration, &c.turn_rate, &c.turn_acceleration, &c.reverse_acceleration, &c.side_acceleration,
          &c.max_speed, &c.drag, &c.light_speed, &c.radius, &c.turn_lag, &c.engine_lag}) {
      *field = draws.hostile(*field);
    }
    const Goal goal{draws.hostile(Vec3{9, 2, 0}), draws.hostile(Vec3{1, 0, 0}), {}, draws.hostile(2)};
    const double dt = draws.hostile(0.02);
    const ApproachSettings near{draws.hostile(9), 1,  draws.hostile(0),
                                draws.hostile(0), {}, PilotMethod{draws.below(2)}};
    const std::array points{goal.position, goal.velocity};
    const WeaponArc arc;
    const Face face;
    const Danger danger{goal.position};
    const Obstacle rock{c.position + c.velocity, goal.velocity, {}, goal.radius};
    PilotMemory m;
    AvoidMemory dodge;
    std::array<Manoeuvre, 9> all;
    std::array<PathPoint, 4> path;
    EXPECT_EQ(allocations_during([&] {
                all = {intercept(c, goal, m, dt, near),
                       follow(c, goal, {9, 9, 0}, {}, {}, m, dt, near),
                       fly_route(c, points.data(), 2, m, dt),
                       flee(c, goal, m, dt),
                       dock(c, goal, {3, 0, 0}, {1, 0, 0}, m, dt),
                       broadside(c, goal, &arc, 1, m, dt),
                       face_dangers(c, &face, 1, &danger, 1, m, dt),
                       keep_clear(c, make_burn(c, goal.velocity, dt), &rock, 1, dodge, dt),
                       rendezvous(c, goal, m, dt, near)};
                if (draws.chance(0.05)) preview_flight(c, m, path.data(), path.size());
              }),
              0U);
    for (const Manoeuvre& each : all) {
      EXPECT_TRUE(is_finite(each.thrust) && is_finite(each.first_burn.change) &&
                  std::isfinite(each.time_to_go));
      EXPECT_NEAR(length(each.heading), 1, 1e-9);
      EXPECT_LE(std::fabs(each.throttle), 1);
    }
    for (const PathPoint& point : path) EXPECT_TRUE(is_finite(point.position));
  });
}

}  // namespace
}  // namespace skua::test
