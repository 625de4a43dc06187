// A missile flown through the library alone, as a game would fly it.
#pragma once

#include <functional>
#include <limits>

#include "skua/homing.h"
#include "skua/spatial.h"
#include "skua/vector.h"

namespace skua::test {

inline constexpr double never = std::numeric_limits<double>::infinity();

struct Chase {
  Chaser chaser{.heading = {1, 0, 0}, .speed = 100, .turn_rate = degrees(90)};
  HomingTarget target{.radius = 2};
  Vec3 target_spin;
  HomingSettings settings;
  HomingMemory memory;
  double time = 0;
  double hit_time = never;
  Steer steer;

  /// Moves both on by a step, the chaser by a steer that is already chosen.
  void follow(const Steer& chosen, double dt) {
    steer = chosen;
    const Vec3 velocity = rotate(rotation(target_spin * dt), target.velocity);
    const Vec3 mean_velocity = (target.velocity + velocity) / 2;
    const Touch touch = first_touch({chaser.position, steer.displacement / dt},
                                    {target.position, mean_velocity, target.radius, target.half_axis}, dt);
    if (touch.status == Status::ok && hit_time == never) hit_time = time + touch.time;
    chaser = {chaser.position + steer.displacement,
              steer.heading,
              steer.speed,
              chaser.turn_rate,
              {},
              steer.angular_velocity};
    target.position += mean_velocity * dt;
    target.velocity = velocity;
    time += dt;
  }

  void step(double dt) { follow(home(chaser, target, memory, dt, settings), dt); }

  /// The time of the hit, or never.
  double fly(
      double duration, double dt = 0.02, const std::function<void()>& after_each_step = [] {}) {
    while (time < duration - dt / 2 && hit_time == never) {
      step(dt);
      after_each_step();
    }
    return hit_time;
  }
};

inline Chase chase_of(Vec3 target_position, Vec3 target_velocity = {}, HomingLaw law = HomingLaw::automatic) {
  return {.target = {target_position, target_velocity, 2}, .settings = {.law = law}};
}

inline constexpr HomingLaw every_law[] = {HomingLaw::automatic, HomingLaw::pursuit, HomingLaw::lead,
                                          HomingLaw::intercept, HomingLaw::pn,      HomingLaw::zem,
                                          HomingLaw::curve};

}  // namespace skua::test
