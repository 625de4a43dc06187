// Human failings that gunners and projectiles share: seeing late, and an error that wanders.
#pragma once

#include <algorithm>

#include "math/validate.h"
#include "skua/vector.h"

namespace skua {

/// A few of the latest sightings of a target, spread over a reaction delay. Part of a caller's memory.
template <typename Target>
struct Sightings {
  struct Sighting {
    double time = 0;
    Target target;
  };
  static constexpr uint64_t count = 8;

  uint64_t seen = 0;
  double clock = 0;
  Sighting ring[count];

  void watch(const Target& target, double dt, double delay) {
    if (seen > 0) clock += std::min(dt, max_clock_step);
    if (!all_non_negative(clock)) *this = {};
    if (seen == 0 || clock - ring[(seen - 1) % count].time >= delay / (count - 1))
      ring[seen++ % count] = {clock, target};
  }

  /// The latest that is at least a delay old, or else the oldest.
  [[nodiscard]] const Sighting& known(double delay) const {
    const Sighting* found = ring;
    for (uint64_t back = 1; back <= std::min(seen, count); ++back) {
      found = &ring[(seen - back) % count];
      if (clock - found->time >= delay) break;
    }
    return *found;
  }
};

/// What a seed decides once for a gunner or projectile.
struct Character {
  double delay;
  double weave_start;  ///< A share of the period.
  uint64_t error_stream;
};

inline Character character_of(uint64_t seed, double reaction_delay, double reaction_spread) {
  Random random{seed};
  return {reaction_delay * (1 + reaction_spread * (2 * random_share(random) - 1)), random_share(random),
          static_cast<uint64_t>(random_share(random) * 0x1p53)};
}

/// Two bell-curve numbers that drift smoothly to new ones as `phase` grows by 1. They depend on the time
/// alone, so the frame rate does not change them.
inline Vec2 drifting_error(uint64_t stream, double phase) {
  const double wrapped = std::fmod(phase, 0x1p40);
  const double whole = std::floor(wrapped);
  const auto knot = [&](double index) {
    Random random{stream + static_cast<uint64_t>(index) * 0xd1342543de82ef95U};
    return Vec2{random_normal(random), random_normal(random)};
  };
  // Blending by cosine and sine keeps the deviation constant between knots.
  const double share = wrapped - whole;
  const Vec2 blend = direction_at(share * share * (3 - 2 * share) * pi / 2);
  return knot(whole) * blend.x + knot(whole + 1) * blend.y;
}

}  // namespace skua
