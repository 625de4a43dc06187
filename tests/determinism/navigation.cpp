#include "tests/determinism/workload.h"
#include "tests/navigation/voyage.h"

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

void add_voyages(Hash& hash) {
  const Planet planet = planet_with(600, 10);
  Trip trip{{.ship = {{602, 0, 0}, {}, {1, 0, 0}, 25, 1},
             .planets = {planet, moon_round(planet, 4000, 1, planet_with(150, 4))}}};
  add_flight(hash, trip.launch_to(100, {0, 800}));
  add_flight(hash, trip.land_at(800, {1, {0, 1, 0.1}, {0, 0, 0.01}, 2}));
  add_flight(hash, Flight{{{900, 0, 0}, {0, 20, 5}, {1, 0, 0}, 60, 1.5}}.fly(15, [](Flight& f) {
    return meet_planet(f.ship, f.planets.data(), 1, 0, f.memory, f.dt, {.distance = 560});
  }));

  Craft lander{.position = {80, 300, 30}, .acceleration = 6, .turn_rate = 1, .gravity = {0, -2, 0}};
  Craft docker{.position = {150, 40, 20}, .acceleration = 10, .turn_rate = 1, .radius = 2};
  docker.side_acceleration = docker.reverse_acceleration = 3;
  docker.delta_v = 60;
  Craft warped = docker;
  PilotMemory memories[3];
  const DockSettings wheel{.angular_velocity = {0, 0.02, 0.05}};
  for (int tick = 0; tick < 400; ++tick) {
    lander = move_craft(lander, land(lander, {}, memories[0], 0.05), 0.05);
    const Vec3 axis = rotate(rotation(wheel.angular_velocity * (tick * 0.1)), {0, 1, 0});
    docker = move_craft(docker, dock(docker, {.radius = 20}, axis * 22, axis, memories[1], 0.1, wheel), 0.1);
    if (tick < 10)
      warped = move_craft(warped, dock(warped, {.radius = 20}, {-22, 0, 0}, {-1, 0, 0}, memories[2], 10), 10);
  }
  hash.add(lander.position, docker.position, docker.delta_v, warped.position);
}

void add_flat_voyages(Hash& hash) {
  const Planet2D planet{{}, 1e7, 500};
  for (int kind = 0; kind < 4; ++kind) {
    Craft2D ship{{kind == 0 ? 502.0 : 900.0, 0}, {0, kind == 0 ? 5.0 : 105.0}, 0, 90, 1.5};
    OrbitMemory memory;
    PilotMemory pilot;
    for (int tick = 0; tick < 60; ++tick) {
      ship.gravity = gravity_for_2d(ship, &planet, 1, 0.2);
      Manoeuvre2D manoeuvre;
      if (kind == 0) manoeuvre = launch_2d(ship, &planet, 1, {0, 800}, memory, 0.2);
      if (kind == 1) manoeuvre = land_on_planet_2d(ship, &planet, 1, {0, {-1, 0, 0}}, memory, 0.2);
      if (kind == 2) manoeuvre = meet_planet_2d(ship, &planet, 1, 0, memory, 0.2, {.distance = 600});
      if (kind == 3) manoeuvre = land_2d(ship, {{500, 0}}, pilot, 0.2);
      hash.add(longest_step_2d(ship, manoeuvre, &planet, 1));
      ship = move_craft_2d(ship, manoeuvre, 0.2);
    }
    hash.add(ship.position);
  }
}

}  // namespace

const bool voyage_workload = add_workload("voyage", [](Hash& hash) {
  add_voyages(hash);
  add_flat_voyages(hash);
});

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
