// A missile hits a turning target. It needs nothing but Skua, so it also proves an installation.
// [program]
#include <skua/homing.h>
#include <skua/spatial.h>
#include <skua/vector.h>

#include <cstdio>

int main() {
  constexpr double dt = 1.0 / 60;
  skua::Chaser missile{.heading = {1, 0, 0}, .speed = 60, .turn_rate = skua::degrees(90)};
  skua::HomingTarget target{.position = {200, 150, 40}, .velocity = {25, 0, 0}, .radius = 2};
  skua::HomingMemory memory;  // what this missile has learnt about its target

  for (int tick = 0; tick < 600; ++tick) {
    // Ask Skua how to turn in this tick.
    const skua::Steer steer = skua::home(missile, target, memory, dt);

    // Does the missile touch the target at any moment of the tick?
    const skua::Touch touch = skua::first_touch({missile.position, steer.displacement / dt},
                                                {target.position, target.velocity, target.radius}, dt);
    if (touch.status == skua::Status::ok) {
      std::printf("hit after %.3f s\n", tick * dt + touch.time);
      return 0;
    }

    // Move the missile as Skua said, and fly the target in a circle.
    missile.position += steer.displacement;
    missile.heading = steer.heading;
    target.position += target.velocity * dt;
    target.velocity = rotate(skua::rotation({0, 0, 0.6 * dt}), target.velocity);
  }
  std::puts("missed");
  return 1;
}
// [/program]
