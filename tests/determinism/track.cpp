#include "skua/track.h"

#include "tests/determinism/workload.h"
#include "tests/support/draws.h"

namespace skua::test {

const bool track_workload = add_workload("track", [](Hash& hash) {
  Draws draws(1);
  TrackMemory noisy;
  TrackMemory held;
  Sighting truth{{}, {30, 0, 5}};
  Sighting snapshot = truth;
  for (int tick = 0; tick < 300; ++tick) {
    const double dt = draws.between(0.01, 0.03);
    if (tick % 6 == 0) snapshot = {truth.position, {}, 0, true};
    const Sighting seen{truth.position + draws.vector(0, 1), truth.velocity + draws.vector(0, 2)};
    for (const Track& estimate : {track(seen, noisy, dt), track(snapshot, held, dt)})
      hash.add(estimate.position, estimate.velocity, estimate.acceleration, estimate.position_error);
    truth.position += truth.velocity * dt;
    truth.velocity = rotate(rotation({0, 0, tick < 150 ? dt : -dt}), truth.velocity);
  }
});

}  // namespace skua::test
