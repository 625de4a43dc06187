// Evading torpedoes ("combing the tracks"), by a grid search over rudder, throttle and how long the rudder is
// held.
//
// A torpedo's sideways position is taken to be normally distributed with deviation `doubt`. If it is
// predicted to pass with a gap g, it misses with the chance Phi(g / doubt), and the chance of survival is the
// product over all torpedoes. The gap comes from the separating axis test between the torpedo's path and the
// hull.
#include <array>

#include "salvo/hit_test.h"
#include "salvo/validate.h"

namespace skua {
namespace salvo_detail {
namespace {

/// The widest gap between one step of a track and a hull, along the hull's two axes and the track's normal.
/// It is negative if they overlap.
double separation_in_step(const TorpedoTrack& track, int32_t step, const HullPlacement& placement,
                          const HullBox& hull) {
  const RelativeSegment segment = relative_segment(track, step, placement);
  if (segment.armed_from >= segment.armed_to) return max_double;
  const Vec2 midpoint = to_local(
      placement.heading, segment.offset + segment.direction * ((segment.armed_from + segment.armed_to) / 2));
  const Vec2 half_segment =
      to_local(placement.heading, segment.direction) * ((segment.armed_to - segment.armed_from) / 2);
  const Vec2 direction = unit(half_segment, {1, 0});
  return std::max({std::fabs(midpoint.x) - std::fabs(half_segment.x) - hull.half_length,
                   std::fabs(midpoint.y) - std::fabs(half_segment.y) - hull.half_beam,
                   std::fabs(cross(direction, midpoint)) - std::fabs(direction.y) * hull.half_length -
                       std::fabs(direction.x) * hull.half_beam});
}

/// Keeps the best of the manoeuvres that it is given.
class EvasionSearch {
 public:
  EvasionSearch(const Warship& ship, std::span<const RunningTorpedo> torpedoes,
                std::span<const Island> islands, const Clock& clock, double deviation)
      : ship_(ship),
        torpedoes_(torpedoes),
        islands_(islands),
        clock_(clock),
        hull_(hull_of(ship)),
        deviation_(deviation) {
    assert(clock.steps <= max_steps);
    for (std::size_t i = 0; i < std::min(torpedoes.size(), cached_tracks_.size()); ++i) {
      cached_tracks_[i] = track_of(torpedoes[i], islands, clock.dt);
    }
  }

  /// The throttle is held throughout, and the rudder is centred after `rudder_steps`.
  void consider(const Helm& helm, int32_t rudder_steps) {
    // The score is the chance of survival, less 1 for each predicted hit, and less these.
    constexpr double grounding_cost = 1e4;  // More than every torpedo hitting.
    constexpr double effort_cost = 1e-4;    // Only enough to prefer the gentlest of equally safe manoeuvres.
    // 1 / (1 + exp(-1.702 x)) is within 0.01 of the normal distribution's Phi(x).
    constexpr double logistic_slope = 1.702;

    const double grounding = simulate(helm, rudder_steps) ? grounding_cost : 0;
    const double held_fraction = static_cast<double>(rudder_steps) / clock_.steps;
    const double effort =
        effort_cost * (std::fabs(helm.rudder) * (1 + held_fraction) + std::fabs(helm.throttle));
    CombResult result{
        .helm = helm, .hold_time = helm.rudder == 0 ? 0 : rudder_steps * clock_.dt, .survival = 1};
    const auto score = [&] { return result.survival - effort - result.hits - grounding; };

    // Each torpedo can only lower the score, so stop once it is beaten.
    for (std::size_t i = 0; i < torpedoes_.size() && score() > best_score_; ++i) {
      const double gap = min_separation(i);
      result.hits += static_cast<int32_t>(gap <= 0);
      result.survival /= 1 + exp(-logistic_slope * gap / deviation_);
    }
    if (score() <= best_score_) return;
    result.status = grounding > 0 || result.hits > 0 ? Status::unreachable : Status::ok;
    best_score_ = score();
    best_ = result;
  }

  [[nodiscard]] const CombResult& best() const { return best_; }

 private:
  /// Fills `placements_`. Returns whether the ship runs aground in the first half of the torpedoes' run;
  /// there is time to steer round any land that it would reach later.
  bool simulate(const Helm& helm, int32_t rudder_steps) {
    ShipStepper stepper(ship_, clock_);
    Pose pose = pose_of(ship_);
    bool aground = false;
    for (int32_t step = 0; step < clock_.steps; ++step) {
      const Pose next = stepper.step(pose, {step < rudder_steps ? helm.rudder : 0, helm.throttle});
      aground = aground || (2 * step < clock_.steps && runs_aground(pose.position, next.position, islands_));
      placements_[static_cast<std::size_t>(step)] = placement_between(pose, next, clock_.turn_order);
      pose = next;
    }
    return aground;
  }

  [[nodiscard]] double min_separation(std::size_t torpedo) const {
    const TorpedoTrack track = torpedo < cached_tracks_.size()
                                   ? cached_tracks_[torpedo]
                                   : track_of(torpedoes_[torpedo], islands_, clock_.dt);
    double gap = max_double;
    for (int32_t step = 0; step < clock_.steps; ++step) {
      gap =
          std::min(gap, separation_in_step(track, step, placements_[static_cast<std::size_t>(step)], hull_));
    }
    return gap;
  }

  const Warship& ship_;
  std::span<const RunningTorpedo> torpedoes_;
  std::span<const Island> islands_;
  Clock clock_;
  HullBox hull_;
  double deviation_;
  /// Of the first torpedoes. Any more are recomputed each time.
  std::array<TorpedoTrack, 32> cached_tracks_;
  std::array<HullPlacement, max_steps> placements_;
  CombResult best_;
  double best_score_ = -max_double;
};

}  // namespace
}  // namespace salvo_detail

CombResult comb_torpedoes(const Warship& ship, const RunningTorpedo* torpedoes, int32_t torpedo_count,
                          const Island* islands, int32_t island_count, const CombSettings& settings) {
  using namespace salvo_detail;
  // Settings to each side of zero. The rudder matters more, so its grid is finer.
  constexpr int rudder_levels = 8;
  constexpr int throttle_levels = 3;

  if (!is_valid_warship(ship) || !is_valid_list(torpedoes, torpedo_count, is_valid_torpedo) ||
      !is_valid_list(islands, island_count, is_valid_island) || !is_valid_turn_order(settings.turn_order) ||
      !all_non_negative(settings.doubt)) {
    return {};
  }
  const Clock clock =
      clock_for({.running = torpedoes, .running_count = torpedo_count, .turn_order = settings.turn_order});
  if (clock.steps == 0) return {};

  EvasionSearch search(ship, as_span(torpedoes, torpedo_count), as_span(islands, island_count), clock,
                       settings.doubt > 0 ? settings.doubt : ship.beam / 2);
  search.consider({}, 0);
  for (int32_t rudder_steps = clock.steps; rudder_steps > 0; rudder_steps /= 2) {
    for (int rudder = -rudder_levels; rudder <= rudder_levels; ++rudder) {
      for (int throttle = -throttle_levels; throttle <= throttle_levels; ++throttle) {
        search.consider({rudder / double{rudder_levels}, throttle / double{throttle_levels}}, rudder_steps);
      }
    }
  }
  return search.best();
}

}  // namespace skua
