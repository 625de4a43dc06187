#include "tests/navigation/voyage.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

/// A landing under plain gravity, which is along -y.
struct Touchdown {
  Craft ship;
  Goal pad;
  LandingSettings settings;
  double dt = 0.05;

  Manoeuvre last;
  bool was_refused = false;
  double fuel = 0;
  double most_tilt = 0;
  double least_slope = pi / 2;  ///< Seen from the pad, while outside the landing distance.

  [[nodiscard]] Vec3 offset() const { return ship.position - pad.position - Vec3{0, ship.radius, 0}; }

  void fly() {
    PilotMemory memory;
    for (double time = 0; time < 300; time += dt) {
      last = land(ship, pad, memory, dt, settings);
      was_refused = was_refused || last.status == Status::unreachable;
      if (last.arrived || offset().y < 0) return;
      fuel += length(last.thrust) * dt;
      ship = move_craft(ship, last, dt);
      pad.position += pad.velocity * dt;
      most_tilt = std::max(most_tilt, angle_between(ship.heading, {0, 1, 0}));
      if (const double outside = std::hypot(offset().x, offset().z) - settings.distance; outside > 0)
        least_slope = std::min(least_slope, std::atan2(offset().y, outside));
    }
  }

  void expect_gentle() const {
    EXPECT_NEAR(offset().y, 0, settings.speed * dt);
    EXPECT_LE(length(ship.velocity - pad.velocity), settings.speed);
    EXPECT_LE(angle_between(ship.heading, {0, 1, 0}), settings.angle_tolerance);
  }

  void expect_on_pad() const {
    EXPECT_TRUE(last.arrived);
    EXPECT_LE(length(offset()), settings.distance);
    expect_gentle();
  }
};

Touchdown draw_touchdown(Draws& draws) {
  const double gravity = draws.between(1.5, 10);
  return {{.position = {0, gravity * draws.between(100, 400), 0},
           .velocity = {0, -gravity * draws.between(0, 4), 0},
           .heading = {0, 1, 0},
           .acceleration = gravity * draws.between(1.8, 4),
           .turn_rate = degrees(draws.between(30, 90)),
           .radius = 2,
           .gravity = {0, -gravity, 0}}};
}

Vec3 draw_level(Draws& draws, double longest) {
  const Vec3 flat = draws.vector(0, longest, true);
  return {flat.x, 0, flat.y};
}

TEST(Landing, ADropTakesLittleMoreThanASuicideBurn) {
  double worst = 0;
  for_all(30, [&](Draws& draws) {
    Touchdown drop = draw_touchdown(draws);
    const Craft start = drop.ship;
    drop.fly();
    drop.expect_on_pad();
    const double gravity = -start.gravity.y;
    const double suicide_burn =
        std::sqrt((dot(start.velocity, start.velocity) + 2 * gravity * start.position.y) /
                  (1 - gravity / start.acceleration));
    worst = std::max(worst, drop.fuel / suicide_burn);
  });
  EXPECT_LT(worst, 1.1);
  std::printf("A landing from a fall takes at most %.2f of a suicide burn's fuel\n", worst);
}

TEST(Landing, AMovingDeckIsReachedWithinATiltLimitAndAGlideSlope) {
  for_all(30, [](Draws& draws) {
    Touchdown drop = draw_touchdown(draws);
    drop.pad = {draw_level(draws, drop.ship.position.y), draw_level(draws, 10)};
    drop.ship.velocity += drop.pad.velocity + draw_level(draws, 5);
    drop.settings = {.distance = 3, .max_tilt = degrees(draws.between(15, 45)), .glide_slope = degrees(25)};
    drop.fly();
    drop.expect_on_pad();
    EXPECT_LE(drop.most_tilt, drop.settings.max_tilt + 1e-6);
    EXPECT_GE(drop.least_slope, degrees(24));
  });
}

TEST(Landing, AShipThatCannotPayForTheWayToThePadComesDownWhereItIs) {
  Touchdown drop{{.position = {0, 200, 0},
                  .heading = {0, 1, 0},
                  .acceleration = 6,
                  .turn_rate = 1,
                  .gravity = {0, -2, 0},
                  .delta_v = 60},
                 {{5000, 0, 0}}};
  drop.fly();
  EXPECT_EQ(drop.last.status, Status::unreachable);
  EXPECT_FALSE(drop.last.arrived);
  EXPECT_LT(std::fabs(drop.ship.position.x), 5);
  drop.expect_gentle();
}

TEST(Landing, ATankWithALittleToSpareIsEnough) {
  for_all(10, [](Draws& draws) {
    Touchdown unlimited = draw_touchdown(draws);
    Touchdown drop = unlimited;
    unlimited.fly();
    drop.ship.delta_v = 1.1 * unlimited.fuel;
    drop.fly();
    drop.expect_on_pad();
    EXPECT_EQ(drop.fuel, unlimited.fuel);
    EXPECT_FALSE(drop.was_refused);
  });
}

TEST(Landing, ItNeedsGravity) {
  PilotMemory memory;
  EXPECT_EQ(land({.position = {0, 9, 0}, .acceleration = 5}, {}, memory, 0.1).status, Status::invalid);
}

/// Checks the ship as it was when the order said that it had arrived. The planet is at rest.
void expect_landed(const Trip& trip, const LandingSite& site) {
  const Vec3 up = unit(rotate(rotation(site.angular_velocity * (trip.time - trip.dt)), site.direction));
  const Craft& ship = trip.before;
  ASSERT_TRUE(trip.last.arrived);
  EXPECT_FALSE(trip.ever_unreachable);
  EXPECT_TRUE(is_near(ship.position, up * (trip.planets[0].radius + site.height + ship.radius), 5));
  EXPECT_TRUE(is_near(ship.velocity, cross(site.angular_velocity, ship.position), 2));
  EXPECT_LE(angle_between(ship.heading, up), degrees(10.5));
}

Trip trip_round(const Planet& planet, double radius, double acceleration) {
  Trip trip{{.ship = craft_round(planet, radius, 0, acceleration), .planets = {planet}}};
  trip.ship.radius = 2;
  return trip;
}

TEST(PlanetLanding, FromOrbitToASiteThatSpins) {
  double worst = 0;
  for_all(6, [&](Draws& draws) {
    const double gravity = draws.between(2, 10);
    const Planet planet = planet_with(gravity * draws.between(1500, 4000), gravity);
    const double radius = planet.radius * draws.between(1.15, 1.6);
    Trip trip = trip_round(planet, radius, gravity * draws.between(1.6, 4));
    const double ground_speed = circular_speed(planet, planet.radius) * draws.between(-0.1, 0.1);
    const LandingSite site{0, draws.direction(true), {0, 0, ground_speed / planet.radius}};
    expect_landed(trip.land_at(3 * lap_time(planet, radius), site), site);
    const double hover_while_turning = gravity * pi / trip.ship.turn_rate;
    worst = std::max(worst, trip.fuel / (ground_to_orbit_fuel(planet, radius, trip.ship.acceleration) -
                                         ground_speed + hover_while_turning));
  });
  EXPECT_LT(worst, 1.1);
  std::printf("A landing from orbit takes at most %.2f of the fuel of a burn along the ground\n", worst);
}

TEST(PlanetLanding, OnTheMoonAndOnMarsAtTheirRealSizes) {
  for (const Planet& planet : {real_moon, real_mars}) {
    const double radius = planet.radius * 1.07;
    const double gravity = planet.mu / planet.radius / planet.radius;
    Trip trip = trip_round(planet, radius, 2.2 * gravity);
    const LandingSite site{0, {-1, 1, 0.005}, {0, 0, planet.mu == real_mars.mu ? 7.09e-5 : 2.66e-6}, 1500};
    expect_landed(trip.land_at(3 * lap_time(planet, radius), site), site);
    const double least = ground_to_orbit_fuel(planet, radius, trip.ship.acceleration) -
                         site.angular_velocity.z * planet.radius;
    EXPECT_LT(trip.fuel, 1.1 * least);
    std::printf("A landing on %s takes %.0f m/s, and a burn along the ground %.0f\n",
                planet.mu == real_mars.mu ? "Mars, without its air," : "the Moon", trip.fuel, least);
  }
}

TEST(PlanetLanding, ThroughTheAirOfMars) {
  Planet mars = real_mars;
  mars.air_height = 1e5;
  mars.air_scale = 1.1e4;
  mars.air_drag = 5e-5;
  Trip trip = trip_round(mars, 3.7e6, 10);
  const LandingSite site{0, {-1, -1, 0}};
  expect_landed(trip.land_at(3e4, site), site);
  EXPECT_LT(trip.fuel, 1.2 * ground_to_orbit_fuel(mars, 3.7e6, 10));
}

TEST(PlanetLanding, AWeakEngineOrASmallTankIsRefusedInOrbit) {
  const Planet planet = planet_with(5000, 5);
  for (const bool is_weak : {true, false}) {
    Trip trip = trip_round(planet, 7000, is_weak ? 4.9 : 12);
    trip.ship.delta_v = is_weak ? 0 : 0.8 * ground_to_orbit_fuel(planet, 7000, 12);
    trip.land_at(2 * lap_time(planet, 7000), {0, {0, 1, 0}});
    EXPECT_EQ(trip.last.status, Status::unreachable);
    EXPECT_EQ(trip.fuel, 0);
  }
}

Trip trip_on_the_pad(const Planet& planet, double thrust_to_weight) {
  return {{.ship = {.position = {planet.radius + 2, 0, 0},
                    .acceleration = thrust_to_weight * planet.mu / planet.radius / planet.radius,
                    .turn_rate = degrees(45),
                    .radius = 2},
           .planets = {planet}}};
}

TEST(Launch, ReachesItsOrbitOnLittleMoreThanABurnAlongTheGround) {
  double worst = 0;
  const auto check = [&](const Planet& planet, Draws& draws) {
    Trip trip = trip_on_the_pad(planet, draws.between(1.6, 4));
    const OrbitGoal goal{.radius = planet.radius * draws.between(1.1, 1.6),
                         .normal = unit(across(draws.direction(), {1, 0, 0}))};
    trip.launch_to(3 * lap_time(planet, goal.radius), goal);
    ASSERT_TRUE(trip.last.arrived);
    EXPECT_NEAR(trip.orbit().periapsis / goal.radius, 1, 0.01);
    EXPECT_NEAR(trip.orbit().apoapsis / goal.radius, 1, 0.01);
    EXPECT_LT(angle_between(cross(trip.ship.position, trip.ship.velocity), goal.normal), 0.01);
    worst = std::max(worst, trip.fuel / ground_to_orbit_fuel(planet, goal.radius, trip.ship.acceleration));
  };
  for_all(6, [&](Draws& draws) { check(planet_with(draws.between(5000, 50000), 6), draws); });
  for_all(1, [&](Draws& draws) { check(real_moon, draws); });
  EXPECT_LT(worst, 1.15);
  std::printf("A launch takes at most %.2f of the fuel of a burn along the ground\n", worst);
}

TEST(Launch, AWeakEngineOrASmallTankDoesNotLiftOff) {
  const Planet planet = planet_with(5000, 5);
  for (const bool is_weak : {true, false}) {
    Trip trip = trip_on_the_pad(planet, is_weak ? 0.95 : 2);
    trip.ship.delta_v = is_weak ? 0 : 0.9 * ground_to_orbit_fuel(planet, 7000, 10);
    const Manoeuvre order = launch(trip.ship, &planet, 1, {.radius = 7000}, trip.memory, 0.1);
    EXPECT_EQ(order.status, Status::unreachable);
    EXPECT_EQ(order.throttle, 0);
  }
}

}  // namespace
}  // namespace skua::test
