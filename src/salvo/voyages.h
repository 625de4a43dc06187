// Samples what a target may do. A voyage is one possible path of a target until the last torpedo is spent.
#pragma once

#include "salvo/hit_test.h"

namespace skua::salvo_detail {

/// Three numbers from 0 up to 1 that pick one voyage from a target's model.
struct VoyageSample {
  double rudder = 0;  ///< Also picks among the game's own voyages.
  double throttle = 0;
  double timing = 0;  ///< Scales the captain's sight and the legs of a zigzag.
};

/// Randomised quasi-Monte Carlo: a randomly shifted lattice covers the samples' cube far more evenly than
/// independent draws. The rudder is stratified, and the other two step by irrational fractions.
class SampleLattice {
 public:
  SampleLattice(int32_t count, Random& random)
      : count_(count), shift_{random_share(random), random_share(random), random_share(random)} {}

  [[nodiscard]] VoyageSample sample(int32_t index) const {
    constexpr double golden_fraction = 0.6180339887498949;
    constexpr double sqrt2_fraction = 0.4142135623730951;
    const auto fraction = [](double x) { return x - static_cast<int32_t>(x); };
    return {(index + shift_.rudder) / count_, fraction(index * golden_fraction + shift_.throttle),
            fraction(index * sqrt2_fraction + shift_.timing)};
  }

 private:
  int32_t count_;
  VoyageSample shift_;
};

/// Generates one target's voyages: from the game's own list if it gave one, and otherwise from its Captain.
class VoyageGenerator {
 public:
  VoyageGenerator() = default;
  VoyageGenerator(const Battle& battle, int32_t target, const Clock& clock);

  /// Writes the hull's placement in each step. A combing captain turns parallel to `wakes`, the tracks of the
  /// torpedoes. Bearings are not known while a plan is being made, so a wake with no direction stands for one
  /// that comes straight at the target.
  void write_placements(const VoyageSample& sample, std::span<const TorpedoTrack> wakes,
                        std::span<HullPlacement> placements);

  /// Writes the ship's state now and after each step.
  void write_states(const VoyageSample& sample, std::span<const RunningTorpedo> torpedoes,
                    std::span<Warship> states);

 private:
  /// The game's voyage at a fraction of the target's total weight, or null if it gave none for this target.
  const Voyage* pick_custom_voyage(double fraction);

  /// Each calls `visit(step, pose_before, pose_after)` for each step.
  template <typename Tracks, typename Visit>
  void simulate(const VoyageSample& sample, const Tracks& wakes, int32_t steps, const Visit& visit);
  template <typename Tracks, typename Visit>
  void follow_captain(const VoyageSample& sample, const Tracks& wakes, int32_t steps,
                      const Visit& visit) const;
  template <typename Visit>
  void follow_points(const Voyage& voyage, int32_t steps, const Visit& visit) const;

  const Battle* battle_ = nullptr;
  int32_t target_ = 0;
  Clock clock_;
  Pose start_;
  double total_weight_ = 0;
  // Samples mostly come in rising order, so each pick resumes from the last.
  int32_t last_pick_ = 0;
  double weight_before_last_pick_ = 0;
};

}  // namespace skua::salvo_detail
