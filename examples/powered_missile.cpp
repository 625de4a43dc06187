// A missile with four seconds of fuel finds a circling ship with its seeker, and hits it.
#include <skua/powered.h>
#include <skua/seeker.h>
#include <skua/vector.h>

#include <algorithm>
#include <cstdio>

int main() {
  constexpr double dt = 1.0 / 60;
  skua::Craft missile{.velocity = {40, 0, 0}, .acceleration = 150, .turn_rate = 3};
  double fuel = 4 * missile.acceleration;
  skua::Contact ship{.id = 1, .position = {1500, 300, 200}, .velocity = {0, 120, 0}, .radius = 10};
  skua::SeekerMemory seeker;
  skua::PoweredMemory memory;
  for (int tick = 0; tick < 15 * 60; ++tick) {
    // [tick]
    const skua::Seeking seeking = skua::seek(skua::chaser_of(missile), {}, &ship, 1, seeker, dt);
    if (seeking.changed) memory = {};
    const skua::Manoeuvre controls = seeking.phase == skua::SeekerPhase::hunting
                                         ? skua::home_powered(missile, seeking.target, fuel, memory, dt)
                                         : skua::make_burn(missile, {}, dt);
    fuel = std::max(fuel - length(controls.thrust) * dt, 0.0);
    missile = skua::move_craft(missile, controls, dt);
    // [/tick]
    if (seeking.phase == skua::SeekerPhase::hunting && controls.arrived) {
      std::printf("Hit after %.1f s, with %.0f of fuel left\n", tick * dt, fuel);
      return 0;
    }
    ship.velocity = rotate(skua::rotation({0, 0, 0.4 * dt}), ship.velocity);
    ship.position += ship.velocity * dt;
  }
  return 1;
}
