#include "salvo/coverage_map.h"

#include <tuple>

#include "salvo/launcher.h"

namespace skua::salvo_detail {
namespace {

/// Room for each voyage's intervals, on average: one for each torpedo of a volley, and two more for a voyage
/// that an island or a second step splits. Intervals beyond the room are dropped.
int64_t intervals_per_voyage(const Launcher& launcher) { return volley_size(launcher) + 2; }

}  // namespace

CoverageMap::CoverageMap(const Battle& battle, int32_t launcher, int32_t target, int32_t sample_count,
                         Arena& arena)
    : battle_(&battle),
      launcher_(&battle.launchers[launcher]),
      reference_(unit(battle.targets[target].ship.position - launcher_->position, {1, 0})),
      islands_(arena.allocate<BearingInterval>(battle.island_count)),
      intervals_(arena.allocate<HitInterval>(sample_count * intervals_per_voyage(*launcher_))) {}

void CoverageMap::begin(const Clock& clock, double clearance) {
  clock_ = clock;
  clearance_ = clearance;
  for (std::size_t i = 0; i < islands_.size(); ++i) {
    islands_[i] = island_bearings(launcher_->position, reference_, battle_->islands[i]);
  }
  // Comparing every field makes the order the same with every standard library.
  std::sort(islands_.begin(), islands_.end(), [](const BearingInterval& a, const BearingInterval& b) {
    return std::tie(a.low, a.high, a.distance) < std::tie(b.low, b.high, b.distance);
  });
}

void CoverageMap::add_voyage(int32_t voyage, std::span<const HullPlacement> placements, const HullBox& hull) {
  // Taken off each end, against overfitting: a bearing that only just clips a sample would miss its
  // neighbours.
  constexpr double edge_fraction = 0.03;

  if (launcher_->torpedoes == 0) return;
  for (int32_t step = 0; step < clock_.steps; ++step) {
    const BearingInterval bearings =
        hit_bearings(*launcher_, reference_, clock_, step, at(placements, step), hull);
    if (bearings.empty()) continue;
    const double edge = (bearings.high - bearings.low) * edge_fraction;
    add_unblocked_parts({bearings.low + edge, bearings.high - edge, bearings.distance}, voyage);
  }
}

void CoverageMap::add_unblocked_parts(BearingInterval bearings, int32_t voyage) {
  for (const BearingInterval& island : islands_) {
    if (island.distance >= bearings.distance || island.high <= bearings.low || island.low >= bearings.high)
      continue;
    hold_reason_ = HoldReason::island;
    add_for_volley(bearings.low, island.low, voyage);
    bearings.low = island.high;
  }
  add_for_volley(bearings.low, bearings.high, voyage);
}

/// Adds every bearing of the launcher that puts some torpedo of its volley between `low` and `high`.
void CoverageMap::add_for_volley(double low, double high, int32_t voyage) {
  if (!(low < high)) return;
  for (int32_t i = 0; i < volley_size(*launcher_); ++i) {
    add_merged(low - fan_offset(*launcher_, i), high - fan_offset(*launcher_, i), voyage);
  }
}

/// A voyage's overlapping intervals are merged, so that no bearing counts it twice.
void CoverageMap::add_merged(double low, double high, int32_t voyage) {
  HitInterval added{static_cast<float>(low), static_cast<float>(high), static_cast<int16_t>(voyage), 0, 0};
  for (std::size_t i = interval_count_; i-- > 0 && intervals_[i].voyage == voyage;) {
    if (intervals_[i].low > added.high || intervals_[i].high < added.low) continue;
    added.low = std::min(added.low, intervals_[i].low);
    added.high = std::max(added.high, intervals_[i].high);
    intervals_[i] = intervals_[--interval_count_];
  }
  if (interval_count_ < intervals_.size()) intervals_[interval_count_++] = added;
}

void CoverageMap::finish() {
  constexpr double min_span = 1e-12;  // Radians. Keeps the bins' width above 0.

  if (interval_count_ == 0) return;
  const auto intervals = intervals_.first(interval_count_);
  double low = intervals[0].low;
  double high = intervals[0].high;
  for (const HitInterval& interval : intervals) {
    low = std::min<double>(low, interval.low);
    high = std::max<double>(high, interval.high);
  }
  first_bearing_ = angle_of(reference_) + low;
  bin_width_ = std::max(high - low, min_span) / bin_count;

  const double bins_per_radian = 1 / bin_width_;
  const auto centres_below = [&](double angle) {
    return static_cast<int16_t>(std::floor((angle - low) * bins_per_radian + 1.0 / 2));
  };
  for (HitInterval& interval : intervals) {
    interval.first_bin = centres_below(interval.low);
    interval.end_bin = centres_below(interval.high);
    assert(0 <= interval.first_bin && interval.first_bin <= interval.end_bin &&
           interval.end_bin <= bin_count);
  }
  // Some bearing hits, so only the arcs can forbid a shot, unless is_allowed() finds a friend in the way.
  hold_reason_ = HoldReason::out_of_arc;
}

double CoverageMap::bearing(int32_t bin) const { return clamp_to_arcs(*launcher_, bin_centre(bin)); }

bool CoverageMap::is_allowed(int32_t bin) {
  // Some part of the bin is within an arc, allowing for rounding.
  constexpr double max_bins_outside_arc = 0.501;

  Permission& permission = permissions_[static_cast<std::size_t>(bin)];
  if (permission == Permission::unknown) {
    const double angle = bearing(bin);
    const bool in_arc = std::fabs(angle - bin_centre(bin)) <= bin_width_ * max_bins_outside_arc;
    const bool allowed = in_arc && is_safe_volley(*battle_, clock_, *launcher_, angle, clearance_);
    if (in_arc && !allowed) hold_reason_ = HoldReason::friend_in_line;
    permission = allowed ? Permission::allowed : Permission::forbidden;
  }
  return permission == Permission::allowed;
}

CoverageMap::Choice CoverageMap::best_allowed(std::span<const int32_t> values) {
  // The peak is usually allowed, and trying it first saves checking every bin on the slope up to it.
  const auto peak = static_cast<int32_t>(std::max_element(values.begin(), values.end()) - values.begin());
  if (at(values, peak) > 0 && is_allowed(peak)) return {peak, at(values, peak)};
  Choice choice;
  for (int32_t bin = 0; bin < bin_count; ++bin) {
    if (at(values, bin) > choice.value && is_allowed(bin)) choice = {bin, at(values, bin)};
  }
  return choice;
}

CoverageMap::Choice CoverageMap::best_bin(std::span<const int32_t> weights) {
  if (interval_count_ == 0) return {};
  std::array<int32_t, bin_count + 1> storage{};
  int32_t* values = storage.data();
  for (const HitInterval& interval : intervals_.first(interval_count_)) {
    const int32_t weight = at(weights, interval.voyage);
    values[interval.first_bin] += weight;
    values[interval.end_bin] -= weight;
  }
  for (int32_t bin = 1; bin < bin_count; ++bin) values[bin] += values[bin - 1];

  Choice choice = best_allowed(as_span(values, bin_count));
  if (choice.bin < 0) return choice;
  // The middle of a plateau does best against voyages that were not sampled.
  int32_t plateau_end = choice.bin;
  while (plateau_end + 1 < bin_count && values[plateau_end + 1] == choice.value) ++plateau_end;
  if (const int32_t middle = (choice.bin + plateau_end) / 2; is_allowed(middle)) choice.bin = middle;
  return choice;
}

}  // namespace skua::salvo_detail
