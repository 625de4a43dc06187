// A missile hits a player whose state arrives ten times a second, while its own commands act three ticks
// late.
#include <skua/homing.h>
#include <skua/spatial.h>
#include <skua/track.h>
#include <skua/vector.h>

#include <cstdio>
#include <deque>

int main() {
  constexpr double dt = 1.0 / 60;
  skua::Chaser missile{.heading = {1, 0, 0}, .speed = 100, .turn_rate = skua::degrees(60)};
  skua::HomingTarget player{.position = {300, 200, 40}, .velocity = {0, -50, 0}, .radius = 2};
  skua::HomingTarget snapshot = player;
  skua::TrackMemory tracking;
  skua::HomingMemory homing;
  std::deque<skua::Vec3> commands(3);

  for (int tick = 0; tick < 900; ++tick) {
    if (tick % 6 == 0) snapshot = player;

    // [tick]
    const skua::Track seen = skua::track({snapshot.position, snapshot.velocity}, tracking, dt);
    if (seen.restarted) homing = {};
    const skua::Steer steer =
        skua::home(missile, {seen.position, seen.velocity, snapshot.radius}, homing, dt);
    // [/tick]

    commands.push_back(steer.angular_velocity);
    missile.heading = rotate(skua::rotation(commands.front() * dt), missile.heading);
    commands.pop_front();
    const skua::Vec3 velocity = missile.heading * missile.speed;
    if (skua::first_touch({missile.position, velocity}, {player.position, player.velocity, player.radius}, dt)
            .status == skua::Status::ok) {
      std::printf("hit after %.1f s\n", tick * dt);
      return 0;
    }
    missile.position += velocity * dt;
    player.position += player.velocity * dt;
    player.velocity = rotate(skua::rotation({0, 0, 0.7 * dt}), player.velocity);
  }
  std::puts("missed");
  return 1;
}
