#include "io/scenario/conditions.h"

namespace skua::io {

sim::Conditions read_conditions(Table& keys) {
  constexpr Range delay_steps{0, 60};
  constexpr Range power_ratio{0.01, 100};
  constexpr Range jitter_fraction{0, 0.95};
  constexpr Range latency_seconds{0, 10};

  sim::Conditions conditions;
  keys.read("delay", conditions.delay, delay_steps);
  keys.read("power", conditions.power, power_ratio);
  keys.read("frame_jitter", conditions.frame_jitter, jitter_fraction);
  keys.read("snapshot_interval", conditions.snapshot_interval, not_negative);
  keys.read("latency", conditions.latency, latency_seconds);
  keys.read("latency_jitter", conditions.latency_jitter, not_negative);
  if (conditions.latency_jitter > conditions.latency)
    keys.fail("latency_jitter", "cannot be more than the latency");
  keys.read("dead_reckoning", conditions.dead_reckoning);
  keys.read("position_noise", conditions.position_noise, not_negative);
  keys.read("velocity_noise", conditions.velocity_noise, not_negative);
  keys.read("track", conditions.track);
  return conditions;
}

}  // namespace skua::io
