#include "tests/determinism/workload.h"
#include "tests/navigation/flight.h"

namespace skua::test {
namespace {

void add_flight(Hash& hash, const Flight& flight) {
  Vec3 path[3];
  const OrbitPlan plan =
      preview_orbit(flight.ship, flight.planets.data(), flight.count(), flight.memory, path, 3);
  hash.add(flight.ship.position, flight.ship.velocity, flight.fuel, plan.delta_v, path[1]);
}

void add_flat_orders(Hash& hash) {
  const Planet2D planets[] = {{{}, 1e7, 500, {}, 0, 100, 0, 0.01}, {{2500, 0}, 1e5, 40, {0, 63}, 0.025}};
  for (int kind = 0; kind < 6; ++kind) {
    Craft2D ship{{1500, 0}, {0, 95}, 0, 30, 1.5};
    OrbitMemory memory;
    AloftMemory aloft;
    for (int tick = 0; tick < 30; ++tick) {
      ship.gravity = gravity_for_2d(ship, planets, 2, 0.2);
      Manoeuvre2D manoeuvre;
      if (kind == 0) manoeuvre = enter_orbit_2d(ship, planets, 2, {0, 900}, memory, 0.2);
      if (kind == 1) manoeuvre = aerobrake_2d(ship, planets, 2, {0, 700}, 20, memory, 0.2);
      if (kind == 2) manoeuvre = leave_orbit_2d(ship, planets, 2, {0, 30}, memory, 0.2);
      if (kind == 3)
        manoeuvre = meet_in_orbit_2d(ship, planets, 2, {0, {0, 1000, 0}, {-100, 0, 0}}, memory, 0.2);
      if (kind == 4)
        manoeuvre = slingshot_2d(ship, planets, 2, {1, {9000, 0, 0}, {}, {}, 10, 500}, memory, 0.2);
      if (kind == 5) manoeuvre = keep_aloft_2d(ship, {}, {{-1500, 0}}, planets, 2, aloft, 0.2);
      ship = move_craft_2d(ship, manoeuvre, 0.2);
    }
    hash.add(ship.position, preview_orbit_2d(ship, planets, 2, memory, nullptr, 0).delta_v);
  }
}

}  // namespace

const bool navigation_workload = add_workload("navigation", [](Hash& hash) {
  add_flight(hash, Flight{circular_orbit_craft(1000)}.enter(40, {0, 800, 2000, {0, 1, 2}}));
  add_flight(hash, Flight{circular_orbit_craft(1000, 2, rotation({0.3, 0, 0}))}.meet(60));
  add_flight(hash, Flight{circular_orbit_craft(1000)}.fly(30, [](Flight& f) {
    return leave_orbit(f.ship, f.planets.data(), 1, {0, 50, {1, 0, 0}}, f.memory, f.dt);
  }));
  add_flight(hash, incoming_flight(80).fly(90, [](Flight& f) {
    return aerobrake(f.ship, f.planets.data(), 1, {0, 800}, 20, f.memory, f.dt);
  }));
  add_flight(hash, solar_flight(4).fly(60, [](Flight& f) {
    return slingshot(f.ship, f.planets.data(), 2, {1, {0, 14000, 0}, {}, {}, 10, 600}, f.memory, f.dt);
  }));
  AloftMemory aloft;
  add_flight(hash, Flight{{{1000, 0, 0}, {}, {1, 0, 0}, 30, 1.5}}.fly(20, [&](Flight& f) {
    return keep_aloft(f.ship, {}, {{-1000, 0, 0}}, f.planets.data(), 1, aloft, f.dt);
  }));
  add_flat_orders(hash);
});

}  // namespace skua::test
