// The flaws that gunners and projectiles share: a reaction delay, and an aiming error that drifts.
#pragma once

#include <algorithm>

#include "math/step_clock.h"
#include "math/validate.h"
#include "skua/vector.h"

namespace skua {

/// A delay line: a ring buffer of the target's past states, spread evenly over the delay. It is stored in a
/// caller's memory.
template <typename Target>
struct DelayLine {
  struct Sample {
    double time = 0;
    Target target;
  };
  static constexpr uint64_t capacity = 8;

  uint64_t sample_count = 0;  ///< Ever recorded.
  double clock = 0;           ///< Seconds since the first sample.
  StepClock steps;
  Sample ring[capacity];

  /// Call it every tick. It keeps a sample only as often as lets the ring span the delay.
  void record(const Target& target, double dt, double delay) {
    dt = std::min(dt, max_clock_step);
    if (sample_count == 0) steps.start(target.position, dt);
    if (sample_count > 0 && dt > 0)
      clock += std::min(steps.advance(target.position, target.velocity, dt), max_clock_step);
    if (!all_non_negative(clock)) *this = {};
    if (sample_count == 0 || clock - ring[(sample_count - 1) % capacity].time >= delay / (capacity - 1))
      ring[sample_count++ % capacity] = {clock, target};
  }

  /// The newest sample that is at least `delay` old, or else the oldest.
  [[nodiscard]] const Sample& delayed(double delay) const {
    const Sample* found = ring;
    for (uint64_t back = 1; back <= std::min(sample_count, capacity); ++back) {
      found = &ring[(sample_count - back) % capacity];
      if (clock - found->time >= delay) break;
    }
    return *found;
  }
};

/// What a seed fixes for one gunner or projectile.
struct SeededTraits {
  double reaction_delay;  ///< Seconds.
  double weave_phase;     ///< At time 0, as a fraction of the period.
  uint64_t noise_seed;
};

inline SeededTraits seeded_traits(uint64_t seed, double reaction_delay, double reaction_spread) {
  Random random{seed};
  return {reaction_delay * (1 + reaction_spread * (2 * random_share(random) - 1)), random_share(random),
          static_cast<uint64_t>(random_share(random) * 0x1p53)};
}

/// Value noise in two dimensions: normal samples at each whole `phase`, blended smoothly between. It is a
/// function of the phase alone, so it does not depend on the frame rate.
inline Vec2 smooth_noise(uint64_t seed, double phase) {
  constexpr double period = 0x1p40;                           // keeps the index within an integer
  constexpr uint64_t index_multiplier = 0xd1342543de82ef95U;  // odd, so each index has its own seed
  const double wrapped = std::fmod(phase, period);
  const double whole = std::floor(wrapped);
  const auto sample = [&](double index) {
    Random random{seed + static_cast<uint64_t>(index) * index_multiplier};
    return Vec2{random_normal(random), random_normal(random)};
  };
  // Weights of cos and sin of a smoothstep keep the standard deviation at 1, where a linear blend would dip.
  const double fraction = wrapped - whole;
  const Vec2 weights = direction_at(fraction * fraction * (3 - 2 * fraction) * pi / 2);
  return sample(whole) * weights.x + sample(whole + 1) * weights.y;
}

}  // namespace skua
