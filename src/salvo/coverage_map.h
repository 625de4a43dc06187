// For one launcher and one target: which sampled voyages each bearing would hit.
//
// Each voyage is hit on a few intervals of bearing. The bearings are cut into bins, and the value of every
// bin is found at once with a difference array: add a voyage's weight where each of its intervals starts,
// subtract it where the interval ends, and take the running sum.
#pragma once

#include <array>

#include "salvo/arena.h"
#include "salvo/bearings.h"

namespace skua::salvo_detail {

class CoverageMap {
 public:
  struct Choice {
    int32_t bin = -1;
    int32_t value = 0;  ///< The sum of the weights of the voyages that it hits.
  };

  CoverageMap() = default;
  CoverageMap(const Battle& battle, int32_t launcher, int32_t target, int32_t sample_count, Arena& arena);

  /// To build the map, call begin(), then add_voyage() for each voyage in order, then finish().
  void begin(const Clock& clock, double clearance);
  void add_voyage(int32_t voyage, std::span<const HullPlacement> placements, const HullBox& hull);
  void finish();

  /// The most valuable bin that the launcher may fire on, given a weight for each voyage. Its bin is -1 if no
  /// such bin has any value.
  Choice best_bin(std::span<const int32_t> weights);

  /// The bearing to fire on for a bin.
  [[nodiscard]] double bearing(int32_t bin) const;

  /// Calls `visit` with the index of each voyage that a bin hits.
  template <typename Visit>
  void for_each_hit(int32_t bin, const Visit& visit) const {
    for (const HitInterval& interval : intervals_.first(interval_count_)) {
      if (interval.first_bin <= bin && bin < interval.end_bin)
        visit(static_cast<std::size_t>(interval.voyage));
    }
  }

  /// If best_bin() finds nothing, the reason; `none` if no bearing at all would reach the target.
  [[nodiscard]] HoldReason hold_reason() const { return hold_reason_; }

 private:
  /// They span only the bearings that hit some voyage. More bins aim more finely, and make each search
  /// slower.
  static constexpr int32_t bin_count = 512;

  /// It is small and has no default values, so that a map stays in cache and its unused room is never
  /// written.
  struct HitInterval {
    float low;  ///< Radians from `reference_`.
    float high;
    int16_t voyage;
    int16_t first_bin;
    int16_t end_bin;  ///< One past the last.
  };
  enum class Permission : uint8_t { unknown, allowed, forbidden };

  void add_unblocked_parts(BearingInterval bearings, int32_t voyage);
  void add_for_volley(double low, double high, int32_t voyage);
  void add_merged(double low, double high, int32_t voyage);
  [[nodiscard]] double bin_centre(int32_t bin) const { return first_bearing_ + (bin + 1.0 / 2) * bin_width_; }
  bool is_allowed(int32_t bin);
  Choice best_allowed(std::span<const int32_t> values);

  const Battle* battle_ = nullptr;
  const Launcher* launcher_ = nullptr;
  Clock clock_;
  double clearance_ = 0;
  Vec2 reference_;  ///< Towards where the target is now.
  double first_bearing_ = 0;
  double bin_width_ = 0;
  HoldReason hold_reason_ = HoldReason::none;
  std::span<BearingInterval> islands_;  ///< Sorted by bearing.
  std::span<HitInterval> intervals_;
  std::size_t interval_count_ = 0;
  std::array<Permission, bin_count> permissions_{};  ///< Filled on demand, since checking friends is slow.
};

}  // namespace skua::salvo_detail
