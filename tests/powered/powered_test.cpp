// home_powered against jinking ships, beside intercept() and a hand-written navigation law.
#include "skua/powered.h"

#include <gtest/gtest.h>

#include <functional>

#include "skua/spatial.h"
#include "skua/torpedo.h"
#include "tests/support/expect.h"

namespace skua::test {
namespace {

constexpr double tick = 1.0 / 60;

using Law = std::function<Manoeuvre(const Craft&, const HomingTarget&, double fuel)>;

/// A scale stretches lengths, and a pace slows time.
bool hits(uint64_t seed, double burn_seconds, const Law& law, double scale = 1, double pace = 1) {
  Draws draws(seed);
  const bool flat = draws.chance(0.5);
  const double speed = scale / pace;
  const double thrust = speed / pace;
  const Vec3 normal = flat ? Vec3{0, 0, 1} : Vec3{};
  Craft ship{.position = draws.vector(500, 2200, flat) * scale,
             .velocity = draws.vector(0, 160, flat) * speed,
             .heading = draws.direction(flat),
             .acceleration = draws.between(30, 90) * thrust,
             .turn_rate = draws.between(1.5, 4) / pace,
             .max_speed = draws.between(150, 280) * speed,
             .plane_normal = normal};
  Craft missile{.velocity = draws.vector(0, 80, flat) * speed,
                .heading = unit(ship.position) + draws.direction(flat) * 0.9,
                .acceleration = draws.between(110, 240) * thrust,
                .turn_rate = draws.between(1.3, 4.5) / pace,
                .plane_normal = normal};
  const double dt = tick * pace;
  double fuel = burn_seconds * pace * missile.acceleration;
  Vec3 jink;
  for (int step = 0, next_jink = 0; step < 16 * 60; ++step) {
    if (step == next_jink) {
      jink = draws.direction(flat) * ship.max_speed;
      next_jink += static_cast<int>(draws.between(20, 120));
    }
    const HomingTarget target{ship.position, ship.velocity, 10 * scale};
    Manoeuvre controls = law(missile, target, fuel);
    if (length(controls.thrust) * dt > fuel) controls.thrust = unit(controls.thrust) * (fuel / dt);
    fuel = std::max(fuel - length(controls.thrust) * dt, 0.0);
    if (first_touch({missile.position, missile.velocity}, {target.position, target.velocity, target.radius},
                    dt)
            .status == Status::ok)
      return true;
    missile = move_craft(missile, controls, dt);
    ship = move_craft(ship, make_burn(ship, jink, dt), dt);
  }
  return false;
}

Law powered(double dt = tick) {
  return [dt, memory = PoweredMemory{}](const Craft& craft, const HomingTarget& target, double fuel) mutable {
    const Manoeuvre result = home_powered(craft, target, fuel, memory, dt);
    EXPECT_LE(length(result.thrust) * dt, fuel * (1 + 1e-9));
    return result;
  };
}

Law burning_at_once() {
  return [memory = PilotMemory{}](const Craft& craft, const HomingTarget& target, double /*fuel*/) mutable {
    return intercept(craft, {target.position, target.velocity}, memory, tick, {.distance = target.radius});
  };
}

/// Proportional navigation, which pushes forwards until it closes at `cruise`.
Law by_hand(double cruise) {
  return [cruise](const Craft& craft, const HomingTarget& target, double /*fuel*/) {
    const Vec3 offset = target.position - craft.position;
    const Vec3 velocity = target.velocity - craft.velocity;
    const double closing = -dot(velocity, unit(offset));
    const Vec3 lateral = across(velocity, unit(offset)) * (4 * std::max(closing, 50.0) / length(offset));
    const Vec3 thrust = lateral + unit(offset) * (craft.acceleration * (closing < cruise ? 1 : 0.15));
    Manoeuvre result = make_burn(craft, thrust, tick);
    result.thrust = result.heading * std::clamp(dot(thrust, result.heading), 0.0, craft.acceleration);
    return result;
  };
}

double share_missed(double burn_seconds, const std::function<Law()>& make_law, double scale = 1,
                    double pace = 1) {
  constexpr int shots = 150;
  double missed = 0;
  for (uint64_t seed = 1; seed <= shots; ++seed)
    missed += hits(seed, burn_seconds, make_law(), scale, pace) ? 0 : 1;
  return missed / shots;
}

TEST(Powered, MissesLessThanTheAlternativesOnALittleFuel) {
  const double ours = share_missed(4, [] { return powered(); });
  const double at_once = share_missed(4, burning_at_once);
  double best_by_hand = 1;
  for (const double cruise : {200, 300, 450})
    best_by_hand = std::min(best_by_hand, share_missed(4, [&] { return by_hand(cruise); }));
  std::printf(
      "On 4 s of fuel, home_powered misses %.1f%%, the best hand-written navigation %.1f%%, and intercept "
      "%.1f%%\n",
      ours * 100, best_by_hand * 100, at_once * 100);
  EXPECT_LT(ours, 0.1);
  EXPECT_LT(ours, best_by_hand * 0.7);
  EXPECT_LT(ours, at_once * 0.3);
  EXPECT_NEAR(share_missed(
                  4, [] { return powered(tick * 8); }, 1.0 / 64, 8),
              ours, 0.02)
      << "at a submarine's scale";
}

TEST(Powered, HitsWithFeelThatMakesItLate) {
  const auto flawed = [](double delay) {
    return [=, law = powered(), memory = FeelMemory{}](const Craft& craft, const HomingTarget& target,
                                                       double fuel) mutable {
      return law(craft, apply_feel(chaser_of(craft), target, memory, tick, {.reaction_delay = delay}).target,
                 fuel);
    };
  };
  const double prompt = share_missed(7, [&] { return flawed(0); });
  EXPECT_LT(prompt, 0.03);
  EXPECT_GT(share_missed(7, [&] { return flawed(0.8); }), prompt + 0.1);
}

TEST(Powered, SaysWhenItsFuelCannotPutItOnCourse) {
  // It must cancel a drift of 30 across the line of sight.
  const Craft missile{.velocity = {100, 30, 0}, .acceleration = 50, .turn_rate = 2};
  PoweredMemory memory;
  EXPECT_EQ(home_powered(missile, {{1000, 0, 0}}, 29, memory, tick).status, Status::unreachable);
  EXPECT_EQ(home_powered(missile, {{1000, 0, 0}}, 31, memory, tick).status, Status::ok);
  const Manoeuvre coasting = home_powered(missile, {{1000, 300, 0}, {}, 1}, 0, memory, tick);
  EXPECT_EQ(coasting.status, Status::ok);
  EXPECT_EQ(coasting.throttle, 0);
  EXPECT_NEAR(coasting.time_to_go, 10, 1e-9);
}

}  // namespace
}  // namespace skua::test
