// Kepler's problem (where is a coasting body after a time?) in universal variables.
//
// Units are the starting radius and the circular speed there, so mu = 1. With alpha = 2 - v² (one over the
// semi-major axis), sigma = r . v at the start, and the universal anomaly x, define
//   u3 = x³ c3(alpha x²),  u2 = x² c2(alpha x²),  u1 = x - alpha u3.
// The time and the radius are then
//   t(x) = u1 + sigma u2 + u3,  r(x) = dt/dx = 1 + sigma u1 + (1 - alpha) u2.
// As r > 0, t only grows with x, so Laguerre's method can be kept within a bracket. Lagrange's coefficients
// give the new state from the old:
//   position = (1 - u2) r0 + (u1 + sigma u2) v0,  velocity = (-u1 r0 + (r - u2) v0) / r.
#include <algorithm>

#include "orbit/conic.h"
#include "orbit/stumpff.h"

namespace skua {
namespace orbit_detail {
namespace {

struct KeplerSolution {
  double u1 = 0;
  double u2 = 0;
  double radius = 1;
};

/// At first x grows as t. Later it grows as alpha t on an ellipse, as the cube root of t on a parabola, and
/// as the logarithm of t on a hyperbola.
double guess_anomaly(double alpha, double sqrt_alpha, double time) {
  const double x = time < 1 ? time : std::max(cube_root(time), time * alpha);
  if (alpha < 0 && sqrt_alpha * x > 1) {
    return std::min(x, log(3 + 2 * time * sqrt_alpha * sqrt_alpha * sqrt_alpha) / sqrt_alpha);
  }
  return x;
}

/// What to subtract from x, by Laguerre's method with n = 5: n f / (f' + sqrt|(n - 1)² f'² - n (n - 1) f
/// f''|).
double laguerre_step(double value, double derivative, double second_derivative) {
  return 5 * value /
         (derivative + std::sqrt(std::fabs(16 * derivative * derivative - 20 * value * second_derivative)));
}

/// Solves t(x) = time, for a time of 0 or more.
KeplerSolution solve_kepler(double alpha, double sigma, double time) {
  constexpr int max_iterations = 100;  // Bounds the work if the steps fail and bisection takes over.
  // Convergence is cubic, so after a step this small, relative to x, the error is below rounding.
  constexpr double step_tolerance = 1e-7;

  const double sqrt_alpha = std::sqrt(std::fabs(alpha));
  double low = 0;
  double high = max_double;
  if (alpha > 0) {
    // Whole laps of an ellipse change nothing. One lap spans `high` in x, and takes high / alpha.
    high = 2 * pi / sqrt_alpha;
    if (time * alpha > high) time = std::fmod(time, high / alpha);
  }
  double x = guess_anomaly(alpha, sqrt_alpha, time);
  if (x >= high) x = high / 2;

  double u1 = 0;
  double u2 = 0;
  double radius = 1;
  bool converged = false;
  for (int i = 0; i < max_iterations; ++i) {
    const double x_squared = x * x;
    const Stumpff functions = stumpff(alpha * x_squared);
    const double u3 = x_squared * x * functions.c3;
    u2 = x_squared * functions.c2;
    u1 = x - alpha * u3;
    radius = 1 + sigma * u1 + (1 - alpha) * u2;
    const double time_error = u1 + sigma * u2 + u3 - time;
    if (converged || time_error == 0) break;

    (time_error < 0 ? low : high) = x;
    const double radius_derivative = sigma * (1 - alpha * u2) + (1 - alpha) * u1;
    const double step = laguerre_step(time_error, radius, radius_derivative);
    converged = std::fabs(step) <= step_tolerance * x;
    x -= step;
    const bool in_bracket = x > low && x < high;
    if (!converged && !in_bracket) x = high < max_double ? (low + high) / 2 : 2 * low;
  }
  return {u1, u2, radius};
}

}  // namespace

OrbitState propagate(const OrbitState& state, double mu, double time) {
  const double start_radius = length(state.position);
  const double time_unit = dynamical_time(mu, start_radius);
  // Going back in time is going forward with the velocity reversed.
  const double time_sign = time < 0 ? -1 : 1;
  const Vec3 outward = state.position / start_radius;
  const Vec3 velocity = state.velocity * (time_sign * time_unit / start_radius);
  const double sigma = dot(outward, velocity);

  const auto [u1, u2, radius] = solve_kepler(2 - dot(velocity, velocity), sigma, std::fabs(time) / time_unit);
  return {(outward * (1 - u2) + velocity * (u1 + sigma * u2)) * start_radius,
          (velocity * (radius - u2) - outward * u1) * (time_sign * start_radius / time_unit / radius)};
}

}  // namespace orbit_detail

Coast coast(const OrbitState& state, double mu, double time) {
  using namespace orbit_detail;
  if (!is_valid_state(state) || !all_positive(mu, length(state.position)) || !is_valid(time)) return {};
  const OrbitState end = propagate(state, mu, time);
  return is_finite(end) ? Coast{Status::ok, end, time} : Coast{Status::limited, state};
}

}  // namespace skua
