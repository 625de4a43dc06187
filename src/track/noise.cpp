#include "track/noise.h"

#include <algorithm>

namespace skua::track_detail {

void VarianceEstimate::add(Vec3 difference, double correlation) {
  constexpr double window = 60;  // sightings; enough to hold the variance within about a quarter
  // A bounce or a sudden start gives one large sample, which the median of three removes. The median of these
  // skewed samples is lower than their mean, by a factor measured on Gaussian noise.
  constexpr double median_correction = 1.3;
  const double sample = -dot(difference, last_difference) / correlation;
  const auto [before_last, last] = last_samples;
  const double median = std::clamp(sample, std::min(last, before_last), std::max(last, before_last));
  count = std::min(count + 1, window);
  mean += (median * median_correction - mean) / count;
  last_difference = difference;
  last_samples[0] = last;
  last_samples[1] = sample;
}

void NoiseEstimate::add(Vec3 new_position, const Vec3* new_velocity, double interval, double earlier) {
  if (earlier == 0) {
    last_position = new_position;
    last_velocity = new_velocity != nullptr ? *new_velocity : Vec3{};
    position.last_difference = velocity.last_difference = {};
    return;
  }
  const Vec3 moved = new_position - last_position;
  const Vec3 raw_velocity = new_velocity != nullptr ? *new_velocity : moved / interval;
  const Vec3 acceleration = (raw_velocity - last_velocity) / interval;
  const Vec3 second_difference = (acceleration - last_acceleration) * interval;
  if (new_velocity != nullptr) {
    position.add(moved - (raw_velocity + last_velocity) * (interval / 2), 1);
    if (earlier >= 2) velocity.add(second_difference, 4);
  } else if (earlier >= 3) {
    position.add(second_difference * interval, 15);
  }
  last_position = new_position;
  last_velocity = raw_velocity;
  last_acceleration = acceleration;
}

}  // namespace skua::track_detail
