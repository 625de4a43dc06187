#include <array>

#include "tests/pilot/flight.h"

namespace skua::test {
namespace {

double flip_time(const Craft& craft) { return pi / craft.turn_rate; }

TEST(Rendezvous, TurnsToBrakeInTime) {
  Flight flight{
      {.velocity = {100, 0, 0}, .acceleration = 20, .turn_rate = degrees(30)}, {{1000, 0, 0}}, 0.02};
  while (flight.time < 40) {
    flight.step(rendezvous_order());
    ASSERT_LE(flight.craft.position.x, 1005);
  }
  EXPECT_LT(flight.last_unmet, 18);
}

TEST(Rendezvous, DoesNotOscillateAboutTheGoal) {
  Flight flight{{.acceleration = 10, .turn_rate = degrees(90)}, {{20, 0, 0}}, 0.02};
  flight.fly(rendezvous_order({.distance = 1, .speed = 0.1}), 120, 120);
  EXPECT_LT(flight.last_unmet, 10);
  EXPECT_LT(flight.turned, degrees(540));
}

// From rest, facing the goal, the best is to burn, coast through the flip and burn: T^2 = flip^2 + 4 d / a.
TEST(Rendezvous, AStraightRunIsWithinThreePercentOfTheLeastTime) {
  for_all(30, [](Draws& draws) {
    Flight flight{{.acceleration = draws.between(5, 80), .turn_rate = degrees(draws.between(30, 360))},
                  {{draws.between(500, 5000), 0, 0}},
                  0.02};
    const double flip = flip_time(flight.craft);
    const double least = std::sqrt(flip * flip + 4 * flight.goal.position.x / flight.craft.acceleration);
    EXPECT_LT(flight.fly(rendezvous_order(), 200).arrival, least * 1.03);
  });
}

TEST(Rendezvous, EveryKindOfShipArrivesNearItsEstimateAndStays) {
  using Change = void (*)(Flight&, Draws&);
  const std::array<std::pair<const char*, Change>, 10> kinds{{
      {"plain", [](Flight&, Draws&) {}},
      {"10 Hz", [](Flight& f, Draws&) { f.dt = 0.1; }},
      {"capped", [](Flight& f, Draws&) { f.craft.max_speed = 160; }},
      {"drag", [](Flight& f, Draws& d) { f.craft.drag = f.craft.acceleration / d.between(150, 600); }},
      {"slow to spin up", [](Flight& f, Draws& d) { f.craft.turn_acceleration = d.between(0.3, 3); }},
      {"gravity",
       [](Flight& f, Draws& d) { f.craft.gravity = d.vector(0, 0.5, f.is_flat()) * f.craft.acceleration; }},
      {"accelerating goal",
       [](Flight& f, Draws& d) {
         f.goal.acceleration = d.vector(0, 0.3, f.is_flat()) * f.craft.acceleration;
       }},
      {"light speed", [](Flight& f, Draws&) { f.craft.light_speed = 170; }},
      {"side thrust",
       [](Flight& f, Draws& d) {
         f.craft.side_acceleration = f.craft.reverse_acceleration = d.between(2, 10);
       }},
      {"wrapped",
       [](Flight& f, Draws&) {
         f.craft.world_size = {3000, 3000, 3000};
       }},
  }};
  for (const auto& kind : kinds) {
    SCOPED_TRACE(kind.first);
    for_all(15, [&](Draws& draws) {
      Flight flight = draw_flight(draws);
      kind.second(flight, draws);
      flight.fly(rendezvous_order(), 400, 30);
      EXPECT_LT(flight.arrival, flight.first_estimate * 2 + flip_time(flight.craft));
      EXPECT_LT(flight.last_unmet, flight.arrival + 3 * flip_time(flight.craft));
      EXPECT_TRUE(!flight.is_flat() || flight.craft.position.z == 0);
    });
  }
}

TEST(Rendezvous, StopsBesideALargeBodyWithItsClearanceAndHeading) {
  for_all(30, [](Draws& draws) {
    Flight flight = draw_flight(draws, 8000, 60);
    flight.craft.radius = 3;
    flight.goal.radius = draws.between(5, 80);
    const ApproachSettings settings{flight.goal.radius + 25, 1, 0, 10, draws.direction(flight.is_flat())};
    flight.fly(rendezvous_order(settings), 300, 15);
    EXPECT_TRUE(flight.last.arrived);
    EXPECT_GT(flight.nearest, flight.goal.radius + 13);
    EXPECT_LE(length(flight.goal.position - flight.craft.position), settings.distance);
    EXPECT_LT(angle_between(flight.craft.heading, settings.heading), 0.01);
  });
}

TEST(Rendezvous, KeepsUnderItsClosingSpeed) {
  Flight flight{{.heading = {0, 1, 0}, .acceleration = 20, .turn_rate = 2}, {{1000, 300, 0}, {10, 0, 5}}};
  flight.fly(rendezvous_order({.distance = 5, .speed = 1, .closing_speed = 40}), 60);
  EXPECT_LT(flight.arrival, 33);
  EXPECT_LT(flight.fastest_closing, 40.5);
}

TEST(Rendezvous, UsesReverseAndSideThrustOnlyWhereThatIsQuicker) {
  const Craft plain{.acceleration = 20, .turn_rate = degrees(30)};
  Craft fitted = plain;
  fitted.reverse_acceleration = fitted.side_acceleration = 5;
  for (const Vec3 near : {Vec3{60, 0, 0}, Vec3{0, 30, 0}}) {
    const Flight strafed = Flight{fitted, {near}}.fly(rendezvous_order({.distance = 1}), 60);
    EXPECT_LT(strafed.arrival,
              (Flight{plain, {near}}.fly(rendezvous_order({.distance = 1}), 60).arrival * 0.9));
    EXPECT_LT(strafed.turned, 0.2);
  }
  EXPECT_GT((Flight{fitted, {{9000, 0, 0}}}.fly(rendezvous_order(), 200).turned), 3);
}

TEST(Rendezvous, GoesTheShortWayRoundAWrappedWorld) {
  const Flight flight = Flight{
      {.position = {950, 0, 0}, .acceleration = 20, .turn_rate = pi, .world_size = {1000, 1000, 0}},
      {{50, 0, 0}}}.fly(rendezvous_order(), 60);
  EXPECT_LT(flight.arrival, 5);
}

TEST(Rendezvous, ReportsAnUnreachableGoal) {
  const auto status = [](const Craft& craft, const Goal& goal) {
    return Flight{craft, goal}.fly(rendezvous_order(), 1).last.status;
  };
  EXPECT_EQ(status({.acceleration = 5, .max_speed = 50}, {{100, 0, 0}, {60, 0, 0}}), Status::unreachable);
  EXPECT_EQ(status({.acceleration = 5}, {{100, 0, 0}, {}, {6, 0, 0}}), Status::unreachable);
  EXPECT_EQ(status({.acceleration = 5, .drag = 1}, {{100, 0, 0}, {6, 0, 0}}), Status::unreachable);
  EXPECT_EQ(status({}, {{100, 0, 0}}), Status::unreachable);
  EXPECT_EQ(status({.acceleration = -1}, {{100, 0, 0}}), Status::invalid);
}

TEST(Rendezvous, UnitsAndAxesDoNotMatter) {
  for_all(10, [](Draws& draws) {
    Flight flight = draw_flight(draws);
    flight.craft.plane_normal = {};
    Flight other = flight;
    const Quat turn = draws.attitude();
    for (Vec3* v : {&other.craft.position, &other.craft.velocity, &other.craft.heading, &other.goal.velocity})
      *v = rotate(turn, *v) * 1e-6;
    other.craft.acceleration *= 1e-6;
    EXPECT_NEAR(other.fly(rendezvous_order({.distance = 5e-6, .speed = 1e-6}), 200).arrival,
                flight.fly(rendezvous_order(), 200).arrival, 0.11);
  });
}

TEST(PreviewFlight, IsThePathThatIsFlown) {
  for_all(10, [](Draws& draws) {
    Flight flight = draw_flight(draws);
    flight.step(rendezvous_order());
    std::array<PathPoint, 40> points;
    const int32_t count =
        preview_flight(flight.craft, flight.memory, points.data(), points.size()).point_count;
    ASSERT_GT(count, 15);
    for (int32_t i = 0; i < count; ++i) {
      const PathPoint& point = points[static_cast<std::size_t>(i)];
      while (flight.time < point.time + flight.dt / 2) flight.step(rendezvous_order());
      EXPECT_TRUE(is_near(point.position, flight.craft.position, 20 + length(flight.craft.velocity) * 0.4));
    }
  });
}

struct Totals {
  int arrivals = 0;
  double time = 0;
  double fuel = 0;
};

void compare_with_classic(const char* name, Flight::Order (*order)(const ApproachSettings&), double cap) {
  constexpr int chases = 40;
  Totals planned;
  Totals classic;
  Draws draws(3);
  for (int chase = 0; chase < chases; ++chase) {
    Flight planned_flight = draw_flight(draws);
    planned_flight.craft.max_speed = cap;
    Flight classic_flight = planned_flight;
    planned_flight.fly(order({.distance = 5, .speed = 1}), 200);
    classic_flight.fly(order({.distance = 5, .speed = 1, .method = PilotMethod::classic}), 200);
    planned.arrivals += planned_flight.arrival < never ? 1 : 0;
    if (classic_flight.arrival == never) continue;
    planned = {planned.arrivals, planned.time + planned_flight.arrival,
               planned.fuel + planned_flight.delta_v};
    classic = {classic.arrivals + 1, classic.time + classic_flight.arrival,
               classic.fuel + classic_flight.delta_v};
  }
  std::printf(
      "%-10s cap %3.0f: %d and %d of %d arrive; classic takes %.2f of the time and %.2f of the fuel\n", name,
      cap, planned.arrivals, classic.arrivals, chases, classic.time / planned.time,
      classic.fuel / planned.fuel);
  EXPECT_EQ(planned.arrivals, chases);
  EXPECT_GE(classic.arrivals, chases * 3 / 4);
  EXPECT_LT(planned.time, classic.time);
  EXPECT_LT(planned.fuel, classic.fuel);
}

TEST(Classic, TheDefaultArrivesSoonerAndOnLessFuel) {
  for (const double cap : {0.0, 160.0}) {
    compare_with_classic("rendezvous", rendezvous_order, cap);
    compare_with_classic("intercept", intercept_order, cap);
  }
}

}  // namespace
}  // namespace skua::test
