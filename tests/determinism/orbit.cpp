#include "skua/orbit.h"

#include "tests/determinism/workload.h"
#include "tests/support/draws.h"

namespace skua::test {

const bool orbit_workload = add_workload("orbit", [](Hash& hash) {
  Draws draws(1);
  for (int i = 0; i < 300; ++i) {
    const OrbitState state{draws.vector(600, 3000), draws.vector(0, 200)};
    const Vec3 goal = draws.vector(600, 3000);
    const double time = draws.between(1, 400);
    const OrbitElements elements = orbit_elements(state, 1e7);
    const Transfer paths = transfer({1e7, state.position, goal, time, elements.normal, i % 3});
    const Planet planet{{}, 1e7, 400, {3, 2, 1}, {0, 0, 0.01}, 200, 0, 0.01};
    const ArcadeOrbit arcade{{}, 400, elements.normal};
    const OrbitState strip = arcade_drift(arcade, to_arcade(arcade, state), 1);
    hash.add(
        elements.time_past_periapsis, elements.periapsis_angle, orbit_state(elements, 1e7).state.velocity,
        coast(state, 1e7, time).state.position, paths.departures[0], paths.arrivals[1],
        planet_pull(state, &planet, 1), predict_coast(state, &planet, 1, 30, nullptr, 0).state.position,
        from_arcade(arcade, strip).position, arcade_target(arcade, strip, {goal, state.velocity}).position);

    const OrbitState2D flat{vec2(state.position), vec2(state.velocity)};
    const Planet2D flat_planet{{}, 1e7, 400};
    const ArcadeOrbit2D flat_arcade{{}, 400};
    const OrbitState2D flat_strip = arcade_drift_2d(flat_arcade, to_arcade_2d(flat_arcade, flat), 1);
    hash.add(orbit_state_2d(orbit_elements_2d(flat, 1e7), 1e7).state.position,
             coast_2d(flat, 1e7, time).state.position,
             transfer_2d({1e7, flat.position, vec2(goal), time}).departures[0],
             planet_pull_2d(flat, &flat_planet, 1),
             predict_coast_2d(flat, &flat_planet, 1, 9, nullptr, 0).time,
             from_arcade_2d(flat_arcade, arcade_target_2d(flat_arcade, flat, flat_strip)).position);
  }
});

}  // namespace skua::test
