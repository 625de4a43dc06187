// The pilot under a real game's conditions, of which it is told nothing.
#include <gtest/gtest.h>

#include "sim/world.h"
#include "skua/track.h"
#include "tests/conditions/ship_game.h"
#include "tests/support/expect.h"
#include "tests/support/scenes.h"

namespace skua::test {
namespace {

constexpr uint64_t voyage_count = 40;
constexpr double longest_voyage = 120;

struct Voyages {
  std::vector<double> times;  ///< Of those that finished.
  double seconds = 0;
  double flickers = 0;
  double reversals = 0;

  void add(const ShipGame& game, bool has_finished) {
    if (has_finished) times.push_back(game.time);
    seconds += game.time;
    flickers += game.restlessness.flickers;
    reversals += game.restlessness.reversals;
  }

  void expect_all_calm(const char* order, const std::string& conditions) const {
    std::printf("%-10s %zu of %d in %4.1f s, %.2f flickers and %.2f reversals a second: %s\n", order,
                times.size(), static_cast<int>(voyage_count), median_of(times), flickers / seconds,
                reversals / seconds, conditions.c_str());
    EXPECT_EQ(times.size(), voyage_count) << conditions;
    EXPECT_LT(flickers / seconds, 1) << conditions;
    EXPECT_LT(reversals / seconds, 0.8) << conditions;
  }
};

/// Flies to a drifting station. A touch is a failure. With `noise`, the station is seen through track().
Voyages fly_to_stations(const GameKind& kind, bool docks, double noise = 0) {
  constexpr double berth = 34;
  Voyages voyages;
  for (uint64_t seed = 0; seed < voyage_count; ++seed) {
    Draws draws(seed);
    const bool flat = seed % 2 == 0;
    ShipGame game(kind, draw_rear_engined(draws, flat), seed);
    Goal station{draws.vector(150, 1200, flat), draws.vector(0, 20, flat), {}, 30};
    const Vec3 axis = draws.direction(flat);
    TrackMemory tracking;
    bool is_there = false;
    while (!is_there && game.time < longest_voyage && length(game.craft.position - station.position) > 32) {
      Goal seen = station;
      if (noise > 0) {
        const Track estimate = track({station.position + draws.vector(0, noise, flat),
                                      station.velocity + draws.vector(0, 2 * noise, flat)},
                                     tracking, game.dt);
        seen = {estimate.position, estimate.velocity, {}, station.radius};
      }
      const Manoeuvre order =
          docks
              ? dock(game.craft, seen, axis * berth, axis, game.memory, game.dt, {.speed = 2, .distance = 1})
              : rendezvous(game.craft, seen, game.memory, game.dt, {.distance = 45, .speed = 1});
      station.position += station.velocity * game.advance(order);
      const Vec3 offset = game.craft.position - station.position;
      const double speed = length(game.craft.velocity - station.velocity);
      is_there = docks ? length(offset - axis * berth) < 1.1 && speed < 2.2 &&
                             angle_between(game.craft.heading, -axis) < degrees(10)
                       : length(offset) < 45 && speed < 1;
    }
    voyages.add(game, is_there);
  }
  return voyages;
}

TEST(ShipConditions, MeetsAndDocksCalmlyWithoutTouching) {
  for (const bool docks : {false, true}) {
    const char* order = docks ? "dock" : "rendezvous";
    const double clean_time = median_of(fly_to_stations({}, docks).times);
    for (const GameKind& kind : game_kinds()) {
      const Voyages voyages = fly_to_stations(kind, docks);
      voyages.expect_all_calm(order, kind.name);
      // A turn at a limited rate takes 1 / power as long, and a burn less than that.
      EXPECT_LT(median_of(voyages.times), 1.1 * clean_time / std::min(kind.power, 1.0)) << kind.name;
    }
    fly_to_stations({.delay = 1}, docks, 0.4).expect_all_calm(order, "1 late, noise, track");
  }
}

TEST(ShipConditions, KeepsClearOfDriftingRocks) {
  for (const GameKind& kind : game_kinds()) {
    Voyages voyages;
    for (uint64_t seed = 0; seed < voyage_count; ++seed) {
      Draws draws(seed);
      const bool flat = seed % 2 == 0;
      ShipGame game(kind, draw_rear_engined(draws, flat), seed);
      std::vector<Obstacle> rocks(12);
      for (Obstacle& rock : rocks) {
        const Vec3 scatter = draws.vector(0, 110, flat);
        rock = {Vec3{draws.between(300, 900), 0, 0} + scatter,
                draws.vector(0, 6, flat),
                {},
                draws.between(10, 35)};
      }
      AvoidMemory lookout;
      Manoeuvre order;
      bool has_touched = false;
      while (!order.arrived && !has_touched && game.time < longest_voyage) {
        order = arrive(game.craft, {1200, 0, 0}, game.memory, game.dt, {.distance = 5, .speed = 1});
        order =
            keep_clear(game.craft, order, rocks.data(), static_cast<int32_t>(rocks.size()), lookout, game.dt);
        const double step = game.advance(order);
        for (Obstacle& rock : rocks) {
          rock.position += rock.velocity * step;
          has_touched |= length(rock.position - game.craft.position) < rock.radius + game.craft.radius;
        }
      }
      voyages.add(game, order.arrived && !has_touched);
    }
    voyages.expect_all_calm("keep_clear", kind.name);
  }
}

TEST(ShipConditions, LearnsTheTrueDelayThrustAndTurn) {
  for_all(40, [](Draws& draws) {
    const GameKind kind{.delay = draws.below(13), .power = draws.between(0.6, 1.5)};
    const bool flat = draws.chance(0.5);
    ShipGame game(kind, draw_rear_engined(draws, flat), 1);
    const Vec3 point = draws.vector(500, 1000, flat);
    Manoeuvre order = arrive(game.craft, point, game.memory, game.dt);
    EXPECT_EQ(order.thrust_gain, 0);
    for (; !order.arrived && game.time < longest_voyage;
         order = arrive(game.craft, point, game.memory, game.dt))
      game.advance(order);
    EXPECT_NEAR(order.command_delay, kind.delay * kind.step, 1e-6);
    EXPECT_NEAR(order.thrust_gain, kind.power, 0.03);
    EXPECT_NEAR(order.turn_gain, kind.power, 0.05);
  });
}

TEST(ShipConditions, LearnsItsDelayFromBrakingAtItsTopSpeed) {
  ShipGame game({.delay = 3}, {.velocity = {50, 0, 0}, .acceleration = 10, .turn_rate = 2, .max_speed = 50},
                1);
  Manoeuvre order;
  while (order.throttle < 0.5 || game.craft.velocity.x > 40) {
    order = arrive(game.craft, {600, 0, 0}, game.memory, game.dt);
    game.advance(order);
    ASSERT_LT(game.time, longest_voyage);
  }
  EXPECT_NEAR(order.command_delay, 3 * game.dt, 1e-6);
}

TEST(ShipConditions, FixedStepsAreNotTakenForADelayOrAStrongerEngine) {
  for_all(20, [](Draws& draws) {
    const double step = draws.between(0.01, 0.025);
    const double frame = step * draws.between(0.3, 0.7);
    Craft craft{.acceleration = draws.between(5, 50), .turn_rate = 2};
    PilotMemory memory;
    Manoeuvre order;
    double owed = 0;
    for (int tick = 0; tick < 600; ++tick) {
      const double dt = frame * draws.between(0.7, 1.3);
      for (owed += dt; owed >= step; owed -= step) craft = move_craft(craft, order, step);
      order = arrive(craft, {1e5, 0, 0}, memory, dt);
    }
    EXPECT_NEAR(order.thrust_gain, 1, 0.02);
    EXPECT_NEAR(order.hold_time, step, step / 20);
    EXPECT_EQ(order.command_delay, 0);
  });
}

TEST(ShipConditions, ADodgeIsPlannedOnTheThrustThatTheShipHasShown) {
  const Craft told{.velocity = {60, 0, 0}, .acceleration = 40, .turn_rate = 2, .radius = 2};
  Craft real = told;
  real.acceleration *= 0.5;
  real.turn_rate *= 0.75;
  const Obstacle rock{.position = {200, 3, 0}, .radius = 20};
  const auto dodge_of = [&](const Craft& craft, double thrust_gain, double turn_gain) {
    AvoidMemory memory;
    return keep_clear(craft, {.thrust_gain = thrust_gain, .turn_gain = turn_gain}, &rock, 1, memory, 0.02);
  };
  const Manoeuvre learned = dodge_of(told, 0.5, 0.75);
  const Manoeuvre known = dodge_of(real, 1, 1);
  EXPECT_EQ(learned.phase, PilotPhase::avoiding);
  EXPECT_TRUE(is_near(learned.first_burn.change, known.first_burn.change, 1e-9));
  EXPECT_NEAR(learned.first_burn.duration, known.first_burn.duration, 1e-9);
  EXPECT_EQ(keep_clear_range(told, learned, 0, 20), keep_clear_range(real, known, 0, 20));
}

TEST(ShipConditions, AScenarioCanStateADelayTooLongToLearn) {
  const auto flown_with = [](const std::string& key) {
    const sim::Scenario scenario = scenario_from(R"(duration = 90
      step = 0.01
      conditions = {delay = 20}
      [[ship]]
      acceleration = 20
      turn_rate = 90
      turn_acceleration = 180
      order = {kind = "arrive", point = [300, 400], distance = 3, speed = 1}
      )" + key);
    sim::World world(scenario);
    world.run_to_end();
    const std::vector<sim::Total> totals = world.totals();
    return std::pair(time_of(world, "arrived"), totals.at(0).value);
  };
  const auto [told_time, told_fuel] = flown_with("command_delay = 0.2");
  const auto [untold_time, untold_fuel] = flown_with("");
  EXPECT_LT(told_time, 20);
  EXPECT_LT(told_time, untold_time);
  EXPECT_LT(told_fuel, untold_fuel);
}

TEST(TurnConditions, TheDefaultSettlesInLittleMoreThanTheLeastTime) {
  for_all(100, [](Draws& draws) {
    const double max_torque = draws.between(0.5, 10);
    const double goal = draws.between(0.6, 3);
    const double power = draws.between(0.8, 1.2);
    const double jitter = draws.between(0, 0.5);
    ShipLimits limits;
    limits.torque.positive = limits.torque.negative = {0, 0, max_torque};
    RigidBody2D body;
    sim::CommandDelay<double> torques(draws.below(4), 0);
    const double least_time = 2 * std::sqrt(goal / (max_torque * power));
    double torque = 0;
    for (double time = 0; time < 3 * least_time + 2;) {
      const double dt = (1 + draws.between(-jitter, jitter)) / 60;
      torque = torques.pass(turn_to_2d(body, limits, goal, 0, dt).torque);
      body.angular_velocity += torque * power * dt;
      body.angle += body.angular_velocity * dt;
      time += dt;
      if (time > 2.5 * least_time) {
        ASSERT_NEAR(body.angle, goal, degrees(1));
      }
    }
    EXPECT_LT(std::fabs(torque), max_torque / 100);
  });
}

}  // namespace
}  // namespace skua::test
