// Whether a decoy fools a seeker, and for how long. Both are drawn from the seed and the decoy's id, so they
// depend neither on the frame rate nor on how often the seeker scans.
#pragma once

#include <algorithm>
#include <iterator>

#include "math/validate.h"
#include "skua/seeker.h"

namespace skua::torpedo_detail {

inline bool is_decoy(const Contact& contact, const SeekerSettings& settings) {
  return settings.decoy_signature > 0 && contact.signature >= settings.decoy_signature;
}

/// What a seeker has learnt of decoys. It is stored in the seeker's memory; zero is fresh.
class DecoyRecord {
 public:
  [[nodiscard]] bool is_fooled_by(uint32_t id, const SeekerSettings& settings) const {
    Random random = stream_for(id, settings);
    return random_share(random) < settings.fooled_chance &&
           std::find(std::begin(seen_through_), std::end(seen_through_), id) == std::end(seen_through_);
  }

  /// Counts a step of chasing a decoy, and returns whether the seeker has now seen through it. With a chance
  /// p in each second, it is still fooled after a time t with the chance (1 - p)^t.
  bool sees_through(uint32_t id, double dt, const SeekerSettings& settings) {
    if (id != chased_id_ || !all_non_negative(chase_time_)) chase_time_ = 0;
    chased_id_ = id;
    chase_time_ += std::min(dt, max_clock_step);
    const double chance = settings.see_through_chance;
    const double still_fooled = chance < 1 ? exp(chase_time_ * log(1 - chance)) : 0;
    Random random = stream_for(id, settings);
    random_share(random);  // the first draw is for being fooled
    if (random_share(random) < still_fooled) return false;
    seen_through_[seen_through_count_++ % capacity] = id;
    return true;
  }

 private:
  static constexpr uint32_t capacity = 16;  ///< Beyond this, the earliest is forgotten.

  static Random stream_for(uint32_t id, const SeekerSettings& settings) {
    constexpr uint64_t stream_spacing = 0x2545f4914f6cdd1dU;  // arbitrary: a stream for each decoy
    return {settings.seed ^ (stream_spacing * id)};
  }

  double chase_time_ = 0;
  uint32_t chased_id_ = 0;
  uint32_t seen_through_count_ = 0;
  uint32_t seen_through_[capacity] = {};
};

}  // namespace skua::torpedo_detail
