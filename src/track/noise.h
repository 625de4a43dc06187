// Measures the noise in a target's sightings, without mistaking its manoeuvres for noise.
//
// Differencing a smooth signal leaves almost nothing, and differencing white noise of variance s leaves a
// zigzag: successive differences have a known negative correlation. So for each series d below, -d[k] .
// d[k-1] / c is a sample of s, while a manoeuvre gives a product that is 0 or positive.
//
//   noise in             d                                            c
//   position             change of position - mean velocity x time    1
//   velocity             second difference of velocity                4
//   position, if alone   third difference of position                 15
#pragma once

#include "skua/vector.h"

namespace skua::track_detail {

/// One variance, from one series of differences.
struct VarianceEstimate {
  Vec3 last_difference;
  double last_samples[2] = {};
  double mean = 0;
  double count = 0;

  void add(Vec3 difference, double correlation);
  [[nodiscard]] double variance() const { return mean > 0 ? mean : 0; }
};

struct NoiseEstimate {
  VarianceEstimate position;
  VarianceEstimate velocity;
  Vec3 last_position;
  Vec3 last_velocity;  ///< As given, or else the last two positions' difference.
  Vec3 last_acceleration;

  /// `earlier` is how many sightings have come before this one since the track started.
  void add(Vec3 new_position, const Vec3* new_velocity, double interval, double earlier);
};

}  // namespace skua::track_detail
