// A tug in a low orbit moves to a higher one.
#include <skua/navigation.h>
#include <skua/vector.h>

#include <cstdio>

int main() {
  constexpr double dt = 0.02;
  // [setup]
  const skua::Planet planet{.mu = 1e7, .radius = 500};
  skua::Craft tug{
      .position = {1000, 0, 0}, .velocity = {0, 100, 0}, .acceleration = 10, .turn_rate = skua::degrees(60)};
  skua::OrbitMemory memory;
  // [/setup]

  double fuel = 0;
  for (int tick = 0; tick < 10000; ++tick) {
    // [tick]
    tug.gravity = skua::gravity_for(tug, &planet, 1, dt);
    const skua::Manoeuvre order = skua::enter_orbit(tug, &planet, 1, {.radius = 2000}, memory, dt);
    tug = skua::move_craft(tug, order, dt);
    // [/tick]
    fuel += skua::length(order.thrust) * dt;
    if (!order.arrived) continue;
    const skua::OrbitElements orbit = skua::orbit_elements({tug.position, tug.velocity}, planet.mu);
    std::printf("%.0f by %.0f after %.0f s, for a change of speed of %.1f\n", orbit.periapsis, orbit.apoapsis,
                tick * dt, fuel);
    return orbit.periapsis > 1980 && orbit.apoapsis < 2020 && fuel < 30 ? 0 : 1;
  }
  return 1;
}
