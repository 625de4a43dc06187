// Docking with a station that spins, long steps, and a tank, in open space.
#include <cmath>

#include "tests/pilot/flight.h"

namespace skua::test {
namespace {

/// A dock with a station that may spin, judged in the axes that turn with it.
struct WheelDock {
  Flight flight;
  Vec3 axis;  ///< At time 0.
  DockSettings settings{.corridor = 30, .speed = 1, .distance = 0.5};
  double fastest_run_in = 0;  ///< Since it last came within half a corridor of the berth.
  double miss = 0;            ///< From the berth, when last ordered.

  [[nodiscard]] double contact() const { return flight.goal.radius + flight.craft.radius; }

  /// Stop, cross, and go half way round, each from rest to rest with a flip; then run down the corridor.
  [[nodiscard]] double plain_time() const {
    const Craft& ship = flight.craft;
    const double speed = length(ship.velocity - flight.goal.velocity);
    const double way = length(ship.position) + speed * speed / (2 * ship.acceleration);
    const double side = ship.side_acceleration > 0 ? ship.side_acceleration : ship.acceleration;
    return speed / ship.acceleration + 2 * std::sqrt(way / ship.acceleration) +
           2 * std::sqrt(pi * (contact() + settings.corridor) / side) + 3 * pi / ship.turn_rate +
           settings.corridor / settings.speed;
  }

  void fly(double limit) {
    flight.fly(
        [&](Flight& f) {
          const Vec3 out = rotate(rotation(settings.angular_velocity * f.time), axis);
          const Vec3 offset = f.craft.position - f.goal.position;
          const Vec3 drift = f.craft.velocity - f.goal.velocity - cross(settings.angular_velocity, offset);
          miss = length(offset - out * contact());
          fastest_run_in = miss < settings.corridor / 2 ? std::max(fastest_run_in, length(drift)) : 0;
          return dock(f.craft, f.goal, out * contact(), out, f.memory, f.dt, settings);
        },
        limit);
  }

  void expect_docked() const {
    EXPECT_TRUE(flight.last.arrived);
    EXPECT_LE(miss, settings.distance);
    EXPECT_LE(fastest_run_in, 1.1 * settings.speed);
  }
};

WheelDock draw_wheel_dock(Draws& draws, double spin_rate, double small_thrust) {
  WheelDock wheel{draw_flight(draws, 2000, 15)};
  Craft& ship = wheel.flight.craft;
  const bool flat = wheel.flight.is_flat();
  ship.position += unit(ship.position) * 200;
  ship.acceleration = draws.between(5, 20);
  ship.side_acceleration = ship.reverse_acceleration = small_thrust;
  ship.radius = 2;
  wheel.flight.goal.radius = draws.between(15, 60);
  wheel.axis = draws.direction(flat);
  wheel.settings.angular_velocity = (flat ? Vec3{0, 0, 1} : draws.direction()) * spin_rate;
  return wheel;
}

TEST(Wheel, AStationThatSpinsIsDockedWithInAboutThePlainTime) {
  double worst = 0;
  for_all(24, [&](Draws& draws) {
    WheelDock wheel = draw_wheel_dock(draws, degrees(draws.between(0.5, 5)), 2.5);
    const double plain_time = wheel.plain_time();
    wheel.fly(3 * plain_time);
    wheel.expect_docked();
    EXPECT_GT(wheel.flight.nearest, wheel.contact() - wheel.settings.distance);
    worst = std::max(worst, wheel.flight.arrival / plain_time);
  });
  EXPECT_LT(worst, 1.3);
  std::printf("A dock with a station that spins takes at most %.2f of a plain approach's time\n", worst);
}

TEST(Wheel, OneThatSpinsTooFastForTheSmallThrustersIsRefused) {
  for_all(6, [](Draws& draws) {
    WheelDock wheel = draw_wheel_dock(draws, degrees(20), 0.5);
    wheel.fly(120);
    EXPECT_EQ(wheel.flight.last.status, Status::unreachable);
    EXPECT_EQ(wheel.flight.arrival, never);
    EXPECT_GT(wheel.flight.nearest, wheel.contact());
  });
}

TEST(LongSteps, ADockIsMadeAtAnyStep) {
  for (const double step : {0.05, 1.0, 3.0, 10.0, 30.0, 100.0}) {
    for_all(step < 1 ? 6 : 20, [&](Draws& draws) {
      WheelDock wheel = draw_wheel_dock(draws, 0, draws.chance(0.5) ? 2 : 0);
      wheel.flight.dt = step;
      wheel.fly(1.5 * (wheel.plain_time() + 12 * step));
      wheel.expect_docked();
    });
  }
}

TEST(Tank, AShipFliesMoreSlowlyToKeepWithinItOrSpendsNothing) {
  for_all(12, [](Draws& draws) {
    Flight full = draw_flight(draws, 3000, 0);
    full.craft.velocity = draws.vector(20, 40, full.is_flat());
    const double speed = length(full.craft.velocity);
    Flight dry = full;
    full.craft.delta_v = 3.5 * speed;
    dry.craft.delta_v = 0.8 * speed;
    EXPECT_TRUE(full.fly(rendezvous_order(), 400).last.arrived);
    EXPECT_LE(full.delta_v, 3.5 * speed);
    EXPECT_EQ(dry.fly(rendezvous_order(), 20).last.status, Status::unreachable);
    EXPECT_EQ(dry.delta_v, 0);
  });
}

}  // namespace
}  // namespace skua::test
