// Ships with side thrusters, under gravity and drag, arrive in a fair time or say that they cannot.
#include "tests/pilot/flight.h"

namespace skua::test {
namespace {

Flight draw_strafer(Draws& draws) {
  Flight flight = draw_flight(draws, 800, 10);
  Craft& craft = flight.craft;
  craft.position += unit(craft.position) * 300;
  craft.acceleration = draws.between(10, 40);
  craft.turn_rate = degrees(draws.between(20, 120));
  craft.side_acceleration = craft.acceleration * draws.between(0.05, 1);
  craft.reverse_acceleration = draws.chance(0.5) ? craft.side_acceleration : 0;
  craft.drag = draws.chance(0.5) ? draws.between(0.02, 0.3) : 0;
  craft.gravity = draws.direction(flight.is_flat()) * (craft.acceleration * draws.between(0.02, 0.3));
  return flight;
}

/// Seconds for a plain flight on the thrust that gravity leaves: a stop, a run from rest to rest, and turns.
double plain_time(const Flight& flight) {
  const Craft& craft = flight.craft;
  const double flip = pi / craft.turn_rate;
  const double spare = craft.acceleration - length(craft.gravity) - craft.drag * length(flight.goal.velocity);
  const double speed = length(craft.velocity - flight.goal.velocity) + length(craft.gravity) * flip;
  const double distance = length(craft.position) + speed * flip + speed * speed / (2 * spare);
  return 3 * flip + (speed + distance * craft.drag) / spare + 2 * std::sqrt(distance / spare);
}

TEST(SideThrusters, AShipArrivesSoonerThanAPlainFlightAndHoldsStill) {
  for_all(60, [](Draws& draws) {
    Flight flight = draw_strafer(draws);
    const double fair = 1.2 * plain_time(flight);
    const auto order = rendezvous_order({.distance = 1, .speed = 0.5});
    flight.fly(order, fair + 10, never);
    EXPECT_LT(flight.last_unmet, fair);
    flight.turned = 0;
    EXPECT_LT(flight.fly(order, fair + 15, never).turned, degrees(10));
  });
}

TEST(SideThrusters, AShipDocksFromBehindTheStationOrSaysThatItCannotButNeverBoth) {
  for_all(40, [](Draws& draws) {
    Flight flight = draw_strafer(draws);
    flight.goal.radius = 25;
    flight.craft.radius = 2;
    const Vec3 axis = unit(draws.direction(flight.is_flat()) - unit(flight.craft.position) * 2);
    const Vec3 pull = flight.craft.gravity - flight.goal.velocity * flight.craft.drag;
    const bool is_borne =
        std::min(flight.craft.side_acceleration, flight.craft.reverse_acceleration) > 1.5 * length(pull);
    bool refused = false;
    flight.fly(
        [&](Flight& f) {
          refused = refused || (f.last.status == Status::unreachable);
          return dock(f.craft, f.goal, axis * 27, axis, f.memory, f.dt, {.corridor = 20});
        },
        2 * plain_time(flight) + 40);
    EXPECT_NE(refused, flight.arrival < never);
    EXPECT_FALSE(refused && is_borne);
    EXPECT_GT(flight.nearest, 26.5);
  });
}

TEST(SideThrusters, ReverseThrustersStopAShipUnderDragWithoutAFlipOrAnOvershoot) {
  for_all(40, [](Draws& draws) {
    Flight flight{{.position = {-draws.between(80, 600), 0, 0},
                   .acceleration = 32,
                   .turn_rate = 0.5,
                   .reverse_acceleration = 16,
                   .side_acceleration = 3,
                   .drag = draws.between(0.1, 0.7)}};
    double furthest = -never;
    flight.fly(
        [&](Flight& f) {
          furthest = std::max(furthest, f.craft.position.x);
          return rendezvous(f.craft, f.goal, f.memory, f.dt);
        },
        60, 5);
    EXPECT_LT(flight.arrival, never);
    EXPECT_LT(furthest, 1);
    EXPECT_LT(flight.turned, 0.5);
  });
}

}  // namespace
}  // namespace skua::test
