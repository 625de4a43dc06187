#include "skua/attitude.h"

#include <algorithm>

#include "sim/conditions.h"
#include "src/attitude/turning.h"
#include "src/envelope/fit.h"
#include "tests/support/expect.h"
#include "tests/support/ships.h"

namespace skua::test {
namespace {

constexpr TurnSettings no_delay{.command_delay = 1e-9};

/// Euler's equations for a body with a diagonal tensor, in ten substeps.
void integrate_rotation(RigidBody& body, Vec3 torque, double dt) {
  for (int substep = 0; substep < 10; ++substep) {
    const Vec3 spin = rotate(inverse(body.attitude), body.angular_velocity);
    const Vec3 moment = body.inertia;
    const Vec3 net = torque - cross(spin, {moment.x * spin.x, moment.y * spin.y, moment.z * spin.z});
    const Vec3 change =
        rotate(body.attitude, {net.x / moment.x, net.y / moment.y, net.z / moment.z}) * (dt / 10);
    body.attitude = rotation((body.angular_velocity + change / 2) * (dt / 10)) * body.attitude;
    body.angular_velocity += change;
  }
}

double angle_to(Quat from, Quat to) {
  const Quat change = inverse(from) * to;
  return 2 * atan2(length(vec3(change)), std::fabs(change.w));
}

TEST(Attitude, AFlatTurnTakesNearlyTheLeastTimeAndNeverOvershoots) {
  for_all(100, [](Draws& draws) {
    const double push = draws.between(0.2, 2);
    const double brake = draws.between(0.2, 2);
    const double goal = draws.between(0.5, 3.1);
    const double dt = draws.chance(0.5) ? 0.02 : 0.005;
    // Physics engines move by the new spin; an exact integrator moves by the mean.
    const double new_spin_weight = draws.chance(0.5) ? 1 : 0.5;
    const ShipLimits limits{.torque = {{0, 0, push * 7}, {0, 0, brake * 7}}};
    RigidBody2D body{.inertia = 7};
    const double least = std::sqrt(2 * goal * (1 / push + 1 / brake));
    for (int tick = 0; tick * dt < least * 1.02 + 8 * dt; ++tick) {
      const double change = turn_to_2d(body, limits, goal, 0, dt, no_delay).torque / 7 * dt;
      body.angle += (body.angular_velocity + change * new_spin_weight) * dt;
      body.angular_velocity += change;
      ASSERT_LE(body.angle, goal + 1e-9);
    }
    EXPECT_NEAR(body.angle, goal, 1e-3);
  });
}

struct LateTurn {
  double time_over_least = 0;  ///< To stay within a degree.
  double overshoot = 0;        ///< Radians.
  double last_torque = 0;      ///< As a fraction of the limit.
};

LateTurn turn_late(Draws& draws, const sim::Conditions& conditions, double step,
                   const TurnSettings& settings) {
  const double limit = draws.between(0.5, 8);
  const double goal = draws.between(1, 3);
  const ShipLimits limits{.torque = {{0, 0, limit}, {0, 0, limit}}};
  const double least = 2 * std::sqrt(goal / (limit * conditions.power));
  sim::CommandDelay<double> torques(conditions.delay, 0);
  RigidBody2D body;
  LateTurn result;
  for (double time = 0; time < 15;) {
    const double dt = step * (1 + draws.between(-1, 1) * conditions.frame_jitter);
    result.last_torque = torques.pass(turn_to_2d(body, limits, goal, 0, dt, settings).torque) / limit;
    body.angular_velocity += result.last_torque * limit * conditions.power * dt;
    body.angle += body.angular_velocity * dt;
    time += dt;
    if (std::fabs(body.angle - goal) > degrees(1)) result.time_over_least = time / least;
    result.overshoot = std::max(result.overshoot, body.angle - goal);
  }
  return result;
}

TEST(Attitude, ByDefaultATurnSettlesWhenItsTorqueIsLateOrWrong) {
  for_all(40, [](Draws& draws) {
    const LateTurn clean = turn_late(draws, {}, 1.0 / 60, {});
    EXPECT_LT(clean.time_over_least, 1.35);
    EXPECT_LT(clean.overshoot, degrees(0.5));
    const sim::Conditions real{draws.below(4), draws.between(0.7, 1.3), draws.chance(0.5) ? 0.4 : 0};
    const LateTurn late = turn_late(draws, real, 1 / draws.between(40, 144), {});
    EXPECT_LT(late.time_over_least, 2.2);
    EXPECT_LT(std::fabs(late.last_torque), 1e-3);
  });
}

TEST(Attitude, ATurnThatIsToldOfALongDelaySettles) {
  for_all(20, [](Draws& draws) {
    const LateTurn late = turn_late(draws, {.delay = 12}, 1.0 / 60, {.command_delay = 0.2});
    EXPECT_LT(late.time_over_least, 3.5);
    EXPECT_LT(std::fabs(late.last_torque), 1e-3);
  });
}

TEST(Attitude, AnUnevenBodyTurnsOnItsThrustersWithoutOvershoot) {
  for_all(12, [](Draws& draws) {
    BuiltShip ship(draw_thrusters(draws, 30, false, false));
    const ShipLimits limits = ship.limits();
    RigidBody body{.inertia = {draws.between(20, 90), draws.between(60, 90), draws.between(60, 90)}};
    const Vec3 turn = draws.vector(1, 3);
    const double best = std::min(
        ship.most({{}, {turn.x * body.inertia.x, turn.y * body.inertia.y, turn.z * body.inertia.z}}),
        ship.most({{}, {-turn.x * body.inertia.x, -turn.y * body.inertia.y, -turn.z * body.inertia.z}}));
    double error = pi;
    for (int tick = 0; tick * 0.02 < 2 / std::sqrt(best) * 1.6 + 0.5; ++tick) {
      integrate_rotation(
          body, ship.ask({{}, turn_to(body, limits, rotation(turn), {}, 0.02, no_delay).torque}).torque,
          0.02);
      ASSERT_LE(angle_to(body.attitude, rotation(turn)), error + 1e-3);
      error = std::min(error, angle_to(body.attitude, rotation(turn)));
    }
    EXPECT_LT(error, 1e-3);
  });
}

TEST(Attitude, SlowAndPulsedThrustersSettle) {
  for (const bool pulsed : {false, true}) {
    std::vector<Thruster> jets;
    for (const double end : {-1.0, 1.0}) {
      for (const double side : {-1.0, 1.0}) {
        jets.push_back({.position = {end, 0, 0},
                        .direction = {0, side, 0},
                        .max = 1,
                        .spool_time = pulsed ? 0 : 0.5,
                        .on_off = pulsed});
      }
    }
    BuiltShip ship(jets);
    const ShipLimits limits = ship.limits();
    RigidBody body{.inertia = {2, 2, 2}};
    for (int tick = 0; tick < 700; ++tick) {
      ship.ask({{}, turn_to(body, limits, rotation({0, 0, 2}), {}, 0.02).torque}, {}, 0.02);
      Vec3 torque;
      for (std::size_t i = 0; i < jets.size(); ++i) torque += cross(jets[i].position, ship.firings[i].force);
      integrate_rotation(body, torque, 0.02);
      ASSERT_LT(angle_to(body.attitude, {}), 2.01);
    }
    EXPECT_LT(angle_to(body.attitude, rotation({0, 0, 2})), 0.01);
  }
}

TEST(Attitude, ATumblingBodyTurnsToPointBackwardsEvenWithoutRollControl) {
  const ShipLimits limits{.torque = {{0, 2, 2}, {0, 2, 2}}};
  for (const Vec3 spin : {Vec3{}, Vec3{0.2, 2, -3}}) {
    RigidBody body{.inertia = {1, 3, 3}, .angular_velocity = spin};
    for (int tick = 0; tick < 1500; ++tick) {
      integrate_rotation(body, point_along(body, limits, {1, 0, 0}, {-1, 0, 0}, {}, 0.02).torque, 0.02);
    }
    EXPECT_TRUE(is_near(rotate(body.attitude, {1, 0, 0}), {-1, 0, 0}, 1e-3));
  }
  EXPECT_EQ(turn_to({}, limits, rotation({1, 0, 0}), {}, 0.02).status, Status::unreachable);
}

TEST(Attitude, ATurningGoalIsTrackedWithinTheSpinLimit) {
  const ShipLimits limits{.torque = {{1, 1, 1}, {1, 1, 1}}};
  RigidBody body;
  Quat goal = rotation({0, 2, 0});
  for (int tick = 0; tick < 600; ++tick) {
    integrate_rotation(body, turn_to(body, limits, goal, {0, 0, 0.2}, 0.02, {.turn_rate = 0.5}).torque, 0.02);
    goal = rotation({0, 0, 0.2 * 0.02}) * goal;
    ASSERT_LE(length(body.angular_velocity), 0.5001);
  }
  EXPECT_LT(angle_to(body.attitude, goal), 1e-4);
}

TEST(Stick, ForceModeScalesEachSideAndVelocityModeSettles) {
  const ShipLimits limits{.force = {{10, 2, 0}, {4, 2, 0}}, .torque = {{0, 0, 3}, {0, 0, 6}}};
  const Effort2D back = follow_stick_2d({}, limits, {-0.5, 1}, -1, 0.02);
  EXPECT_EQ(back.force, (Vec2{-2, 2}));
  EXPECT_EQ(back.torque, -6);
  for (const Controller controller : {Controller::least_time, Controller::proportional}) {
    RigidBody2D body{.mass = 2, .angle = pi / 2, .angular_velocity = 0};
    const StickSettings settings{.mode = StickMode::velocity, .controller = controller, .max_speed = 5};
    for (int tick = 0; tick < 51; ++tick) {
      body.velocity.y += follow_stick_2d(body, limits, {1, 0}, 0, 0.02, settings).force.x / 2 * 0.02;
    }
    EXPECT_NEAR(body.velocity.y, controller == Controller::least_time ? 5 : 4.1,
                controller == Controller::least_time ? 1e-9 : 0.1);
  }
}

TEST(Stick, ACentredStickSaysWhenItCannotStopTheShip) {
  const ShipLimits limits{.force = {{10, 2, 0}, {0, 2, 0}}, .torque = {{0, 0, 3}, {0, 0, 0}}};
  for (const Controller controller : {Controller::least_time, Controller::proportional}) {
    const auto status = [&](const RigidBody2D& body) {
      return follow_stick_2d(body, limits, {}, 0, 0.02, {StickMode::velocity, controller}).status;
    };
    EXPECT_EQ(status({.velocity = {20, 0}}), Status::unreachable);
    EXPECT_EQ(status({.angular_velocity = 1}), Status::unreachable);
    EXPECT_EQ(status({.angle = pi, .velocity = {20, 0}}), Status::limited);
    EXPECT_EQ(status({.angle = pi / 2, .velocity = {20, 0}}), Status::limited);
    EXPECT_NE(status({.velocity = {1e-9, 0}}), Status::unreachable);
    EXPECT_EQ(status({}), Status::ok);
  }
}

TEST(Attitude, TheProportionalControllerFollowsItsGains) {
  const ShipLimits limits{.torque = {{99, 99, 99}, {99, 99, 99}}};
  const TurnSettings settings{.controller = Controller::proportional, .angle_gain = 2, .turn_rate_gain = 3};
  EXPECT_NEAR(turn_to_2d({.inertia = 5, .angular_velocity = 0.25}, limits, 0.5, 0, 0.02, settings).torque,
              5 * 3 * 0.75, 1e-12);
}

TEST(Attitude, HostileInputGivesFiniteEffort) {
  for_all(3000, [](Draws& draws) {
    const RigidBody body{draws.hostile(1),
                         draws.hostile(Vec3{2, 3, 4}),
                         draws.hostile(Vec3{0.1, 0, 0}),
                         {draws.hostile(0), 0, 0, draws.hostile(1)},
                         draws.hostile(Vec3{1, 2, 3}),
                         draws.hostile(Vec3{1, 0, 2})};
    const ShipLimits limits{.force = {draws.hostile(Vec3{1, 1, 1}), {1, 1, 1}},
                            .torque = {draws.hostile(Vec3{1, 1, 1}), draws.hostile(Vec3{1, 1, 1})},
                            .turn_lag = draws.hostile(0)};
    const Vec3 direction = draws.hostile(Vec3{0, 1, 0});
    const double dt = draws.hostile(0.02);
    for (const Effort& effort :
         {turn_to(body, limits, {}, direction, dt), point_along(body, limits, {1, 0, 0}, direction, {}, dt),
          follow_stick(body, limits, direction, direction, dt, {.mode = StickMode::velocity})}) {
      EXPECT_TRUE(is_finite(effort.force) && is_finite(effort.torque));
    }
    EXPECT_TRUE(std::isfinite(turn_acceleration(body, limits, direction)));
  });
}

}  // namespace
}  // namespace skua::test
