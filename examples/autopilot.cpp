// A tug with one rear engine goes round a rock and stops beside a drifting wreck.
#include <skua/pilot.h>
#include <skua/vector.h>

#include <cstdio>

int main() {
  constexpr double dt = 1.0 / 60;
  // [setup]
  skua::Craft2D tug{.velocity = {0, -40}, .acceleration = 20, .turn_rate = skua::degrees(90), .radius = 3};
  skua::Goal2D wreck{.position = {2000, 0}, .velocity = {0, 5}, .radius = 10};
  const skua::Obstacle rock{.position = {1000, 0, 0}, .radius = 150};
  skua::PilotMemory pilot;  // one of each per ship; zero is fresh
  skua::AvoidMemory avoidance;
  // [/setup]

  for (int tick = 0; tick < 60 * 60; ++tick) {
    // [tick]
    auto move = skua::rendezvous_2d(tug, wreck, pilot, dt, {.distance = 25, .speed = 1});
    move = skua::keep_clear_2d(tug, move, &rock, 1, avoidance, dt);
    tug = skua::move_craft_2d(tug, move, dt);  // or turn to move.angle and apply move.throttle yourself
    // [/tick]
    wreck.position += wreck.velocity * dt;
    if (length(tug.position - skua::vec2(rock.position)) < rock.radius + tug.radius) return 1;
    if (move.arrived) {
      std::printf("Alongside after %.1f s\n", tick * dt);
      return 0;
    }
  }
  return 1;
}
