// A Kalman filter on position, velocity and acceleration, driven by white-noise jerk.
//
// Every axis has the same model and the same noise, so one 3x3 covariance serves them all. Variances here are
// sums over the axes, which makes them mean square distances and the same in 2D and 3D.
//
// Over a time h, with F = [1 h h²/2; 0 1 h; 0 0 1], the state x becomes F x and the covariance P becomes
// F P F' + q Q(h), where q is the jerk's spectral density and Q(h) is the integral of g g' for g = (t²/2, t,
// 1). A measurement z of component i, with variance r, then gives the usual update:
//
//   K = P[:, i] / (P[i, i] + r)        x += K (z - x[i])        P -= K P[i, :]
#pragma once

#include "skua/vector.h"

namespace skua::track_detail {

enum Component { position_index, velocity_index, acceleration_index };

struct KalmanFilter {
  Vec3 state[3];
  double covariance[3][3] = {};

  /// Moves the estimate on by a time, with no process noise.
  void predict(double time);
  void add_jerk_noise(double density, double time);
  void update(Component component, Vec3 measured, double variance);
};

}  // namespace skua::track_detail
