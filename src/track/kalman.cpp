#include "track/kalman.h"

#include <algorithm>

namespace skua::track_detail {

void KalmanFilter::predict(double time) {
  auto& [position, velocity, acceleration] = state;
  // Targets bank through turns more often than they hold one acceleration, so the acceleration rotates with
  // the velocity, at (v x a) / v². The second term of the divisor fades that out as the target comes to a
  // stop.
  constexpr double stopping_weight = 4;
  const double divisor =
      dot(velocity, velocity) + stopping_weight * dot(acceleration, acceleration) * time * time;
  const Vec3 jerk = divisor > 0 ? cross(cross(velocity, acceleration) / divisor, acceleration) : Vec3{};
  position += (velocity + (acceleration + jerk * (time / 3)) * (time / 2)) * time;
  velocity += (acceleration + jerk * (time / 2)) * time;
  acceleration += jerk * time;

  auto& p = covariance;
  for (int column = 0; column < 3; ++column) {
    p[0][column] += (p[1][column] + p[2][column] * (time / 2)) * time;
    p[1][column] += p[2][column] * time;
  }
  for (auto& row : p) {
    row[0] += (row[1] + row[2] * (time / 2)) * time;
    row[1] += row[2] * time;
  }
  // Rounding leaves the matrix slightly asymmetric, and that error would grow from step to step.
  p[1][0] = p[0][1];
  p[2][0] = p[0][2];
  p[2][1] = p[1][2];
}

void KalmanFilter::add_jerk_noise(double density, double time) {
  const double g[3] = {time * time / 2, time, 1};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column)
      covariance[row][column] += density * g[row] * g[column] * time / (5 - row - column);
  }
}

void KalmanFilter::update(Component component, Vec3 measured, double variance) {
  // A measurement that is taken as perfect would make the covariance singular, and the filter could then
  // diverge.
  constexpr double min_variance_ratio = 1e-3;
  variance = std::max(variance, covariance[component][component] * min_variance_ratio);
  const double total = covariance[component][component] + variance;
  if (!(total > 0)) {
    state[component] = measured;
    return;
  }
  const Vec3 innovation = measured - state[component];
  const double shared[3] = {covariance[0][component], covariance[1][component], covariance[2][component]};
  for (int row = 0; row < 3; ++row) {
    const double gain = shared[row] / total;
    state[row] += innovation * gain;
    for (int column = 0; column < 3; ++column) covariance[row][column] -= gain * shared[column];
  }
  // The subtraction cancels for a precise measurement; this form of the same row and column does not.
  for (int other = 0; other < 3; ++other) {
    covariance[other][component] = covariance[component][other] = shared[other] * (variance / total);
    covariance[other][other] = std::max(covariance[other][other], 0.0);
  }
}

}  // namespace skua::track_detail
