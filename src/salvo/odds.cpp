#include "salvo/odds.h"

#include "salvo/launcher.h"
#include "salvo/validate.h"

namespace skua::salvo_detail {

OddsEstimator::OddsEstimator(const Battle& battle, const SalvoSettings& settings, int64_t max_shots,
                             Arena& arena)
    : battle_(battle),
      settings_(settings),
      clock_(clock_for(battle)),
      tracks_(arena.allocate<TorpedoTrack>(max_shots + battle.running_count)),
      first_hits_(arena.allocate<FirstHit>(max_shots + battle.running_count)),
      tallies_(arena.allocate<TargetTally>(battle.target_count)),
      placements_(arena.allocate<HullPlacement>(clock_.steps)) {}

std::span<const TorpedoTrack> OddsEstimator::make_tracks(std::span<const SalvoShot> shots) {
  assert(shots.size() + static_cast<std::size_t>(battle_.running_count) <= tracks_.size());
  const auto islands = islands_of(battle_);
  std::size_t count = 0;
  for (const RunningTorpedo& torpedo : as_span(battle_.running, battle_.running_count)) {
    tracks_[count++] = track_of(torpedo, islands, clock_.dt);
  }
  for (const SalvoShot& shot : shots) {
    tracks_[count++] =
        track_of(torpedo_from(battle_.launchers[shot.launcher], shot.angle), islands, clock_.dt);
  }
  return tracks_.first(count);
}

void OddsEstimator::reset_tallies() {
  // Its powers share no factor with any count of trials, so each stride visits every sample once.
  constexpr int32_t prime = 8209;
  static_assert(prime > 2 * max_sample_count);

  int32_t stride = 1;
  for (int32_t target = 0; target < battle_.target_count; ++target) {
    at(tallies_, target) = {VoyageGenerator(battle_, target, clock_), hull_of(battle_.targets[target].ship),
                            stride};
    stride = stride * prime % trial_count();
  }
}

/// Sails one voyage of every target, adds the hits to their tallies, and returns the number of hits.
int32_t OddsEstimator::run_trial(int32_t trial, const SampleLattice& lattice,
                                 std::span<const TorpedoTrack> tracks) {
  const auto first_hits = first_hits_.first(tracks.size());
  std::fill(first_hits.begin(), first_hits.end(), FirstHit{});
  for (TargetTally& tally : tallies_) {
    tally.voyages.write_placements(lattice.sample(trial * tally.sample_stride % trial_count()), tracks,
                                   placements_);
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      const double distance = first_hit_distance(tracks[i], placements_, tally.hull);
      if (distance != no_hit && (first_hits[i].target == nullptr || distance < first_hits[i].distance)) {
        first_hits[i] = {distance, &tally};
      }
    }
  }
  int32_t hits = 0;
  for (const FirstHit& hit : first_hits) {
    if (hit.target == nullptr) continue;
    ++hits;
    ++hit.target->hits;
    hit.target->trials_hit += static_cast<int32_t>(hit.target->last_trial_hit != trial);
    hit.target->last_trial_hit = trial;
  }
  return hits;
}

SalvoOdds OddsEstimator::measure(std::span<const SalvoShot> shots) {
  const auto tracks = make_tracks(shots);
  reset_tallies();
  Random random{~settings_.seed};  // The planner's samples use the seed itself.
  const int32_t count = trial_count();
  const SampleLattice lattice(count, random);
  int32_t trials_hit = 0;
  int64_t total_hits = 0;
  for (int32_t trial = 0; trial < count; ++trial) {
    const int32_t hits = run_trial(trial, lattice, tracks);
    total_hits += hits;
    trials_hit += static_cast<int32_t>(hits > 0);
  }
  return {Status::ok, static_cast<double>(trials_hit) / count, static_cast<double>(total_hits) / count};
}

SalvoOdds OddsEstimator::against(int32_t target) const {
  const TargetTally& tally = at(tallies_, target);
  const double count = trial_count();
  return {Status::ok, tally.trials_hit / count, static_cast<double>(tally.hits) / count};
}

}  // namespace skua::salvo_detail
