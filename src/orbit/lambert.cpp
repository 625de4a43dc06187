// Lambert's problem (which conics join two points in a given time?), in the variables of Lancaster and
// Blanchard, as Izzo (2015) arranges them.
//
// The two points and the planet's centre make a triangle with chord c and semiperimeter s. Its shape enters
// only through lambda = ±sqrt(1 - c / s), which is negative if the path goes more than half-way round. Each
// conic through the points has a number x, with x² = 1 - s / 2a: an ellipse from -1 to 1, a hyperbola
// above 1. With y = sqrt(1 - lambda² (1 - x²)), Lagrange's equation gives the time for M whole revolutions,
// in units of sqrt(s³ / 2 mu):
//   T(x) = g(x) - lambda³ g(y) + M pi / (1 - x²)^1.5,  g(x) = (acos x - x sqrt(1 - x²)) / (1 - x²)^1.5.
// For M = 0, T falls all the way, so there is one solution. For M > 0 it has one minimum, so there are two
// solutions or none. They are found by Halley's method within a bracket.
#include <algorithm>

#include "orbit/conic.h"

namespace skua {
namespace orbit_detail {
namespace {

/// g(x), continued past x = 1. The caller knows 1 - x² more exactly than it could be computed here.
double lagrange_term(double x, double one_minus_x2) {
  // Near the parabola, x = 1, the closed form cancels to 0 / 0, so its hypergeometric series is used.
  constexpr double series_range = 0.05;
  constexpr int last_series_term = 10;
  if (std::fabs(1 - x) < series_range) {
    double sum = 1;
    for (int n = last_series_term; n >= 0; --n) sum = 1 + sum * ((3.0 + n) / (5 + 2 * n)) * (1 - x);
    return sum * (2.0 / 3);
  }
  const double sine = std::sqrt(std::fabs(one_minus_x2));
  const double angle = one_minus_x2 > 0 ? atan2(sine, x) : log(x + sine);  // acos x, or acosh x.
  return (angle / sine - x) / one_minus_x2;
}

double two_thirds_power(double x) { return exp(log(x) * (2.0 / 3)); }

/// Within this of x = 1, the formulas for T's derivatives are 0 / 0.
constexpr double parabolic_range = 1e-5;

struct Bracket {
  double low;
  double high;  ///< max_double if there is no upper bound.
};

struct RootStep {
  bool root_is_above;
  double change;
};

/// Takes the steps that `step_from(x)` proposes while they stay in the bracket, and bisects otherwise.
template <typename StepFrom>
double find_root(double x, Bracket bracket, const StepFrom& step_from) {
  constexpr int max_iterations = 80;       // Enough for bisection alone to reach rounding.
  constexpr double step_tolerance = 1e-8;  // The error after such a step is about its square, or less.
  auto [low, high] = bracket;
  for (int i = 0; i < max_iterations; ++i) {
    // With no upper bound, step outwards; the 3 makes that work from low = -1 too.
    if (!(x > low && x < high)) x = high < max_double ? (low + high) / 2 : 2 * low + 3;
    const RootStep step = step_from(x);
    // T has a pole at -1, and with revolutions at 1. A step is small only against the distance to those.
    const double scale = std::min(1 + x, x < 1 ? std::max(1 - x, parabolic_range) : x);
    if (std::fabs(step.change) <= step_tolerance * scale) return x + step.change;
    (step.root_is_above ? low : high) = x;
    x += step.change;
  }
  return (low + high) / 2;
}

/// T(x) for one triangle and one number of revolutions.
class FlightTimeCurve {
 public:
  struct Sample {
    double time = 0;
    double derivative = 0;
    double second_derivative = 0;
  };

  FlightTimeCurve(double lambda, int32_t revolutions) : lambda_(lambda), m_pi_(pi * revolutions) {}

  [[nodiscard]] Sample at(double x) const {
    const double one_minus_x2 = (1 - x) * (1 + x);
    const double lambda2 = lambda_ * lambda_;
    const double lambda3 = lambda2 * lambda_;
    const double y = std::sqrt(1 - lambda2 * one_minus_x2);
    double time = lagrange_term(x, one_minus_x2) - lambda3 * lagrange_term(y, lambda2 * one_minus_x2);
    if (m_pi_ > 0) time += m_pi_ / (one_minus_x2 * std::sqrt(one_minus_x2));
    if (m_pi_ == 0 && std::fabs(1 - x) < parabolic_range)
      return {time, -(2.0 / 5) * (1 - lambda2 * lambda3), 0};
    const double derivative = (3 * time * x - 2 + 2 * lambda3 * x / y) / one_minus_x2;
    return {time, derivative,
            (3 * time + 5 * x * derivative + 2 * (1 - lambda2) * lambda3 / (y * y * y)) / one_minus_x2};
  }

  /// With no revolutions: the one x that takes a time.
  [[nodiscard]] double solve_direct(double time) const {
    return solve(time, guess_direct(time), {-1, max_double}, Slope::falling);
  }

  /// With revolutions: the x of the least time, by Newton's method on T'.
  [[nodiscard]] double fastest_x() const {
    constexpr double guess = 0.1;  // The minimum lies a little above 0.
    return find_root(guess, {-1, 1}, [&](double x) {
      const Sample sample = at(x);
      return RootStep{sample.derivative < 0, -sample.derivative / sample.second_derivative};
    });
  }

  /// With revolutions: the x that takes a time on each side of the fastest. The guesses come from how T grows
  /// towards each pole.
  [[nodiscard]] double solve_left(double time, double fastest) const {
    return solve(time, guess_near_pole((m_pi_ + pi) / (8 * time)), {-1, fastest}, Slope::falling);
  }
  [[nodiscard]] double solve_right(double time, double fastest) const {
    return solve(time, guess_near_pole(8 * time / m_pi_), {fastest, 1}, Slope::rising);
  }

 private:
  enum class Slope { falling, rising };

  [[nodiscard]] double solve(double time, double guess, Bracket bracket, Slope slope) const {
    // Halley's step is Newton's divided by a correction, which far from the root could vanish or change sign.
    constexpr double max_correction = 4;
    return find_root(guess, bracket, [&](double x) {
      const Sample sample = at(x);
      const double newton_step = (time - sample.time) / sample.derivative;
      const double correction =
          std::clamp(1 + newton_step * sample.second_derivative / (2 * sample.derivative), 1 / max_correction,
                     max_correction);
      return RootStep{(sample.time > time) == (slope == Slope::falling), newton_step / correction};
    });
  }

  /// Fitted through the minimum-energy ellipse, x = 0, and the parabola, x = 1.
  [[nodiscard]] double guess_direct(double time) const {
    const double lambda3 = lambda_ * lambda_ * lambda_;
    const double t0 = at(0).time;
    const double t1 = 2 * (1 - lambda3) / 3;
    if (time >= t0) return two_thirds_power(t0 / time) - 1;
    if (time >= t1) return t1 * (t0 - time) / (time * (t0 - t1));
    return 1 + (5.0 / 2) * t1 * (t1 - time) / (time * (1 - lambda3 * lambda_ * lambda_));
  }

  static double guess_near_pole(double time_ratio) {
    const double power = two_thirds_power(time_ratio);
    return (power - 1) / (power + 1);
  }

  double lambda_;
  double m_pi_;
};

/// The triangle of the two points and the centre.
struct TransferGeometry {
  double start_radius = 0;
  double end_radius = 0;
  Vec3 start_direction;
  Vec3 end_direction;
  Vec3 normal;  ///< Along the transfer's angular momentum.
  double semiperimeter = 0;
  double lambda = 0;
  double rho = 0;    ///< (start radius - end radius) / chord.
  double sigma = 0;  ///< sqrt(1 - rho²).
};

TransferGeometry geometry_of(const TransferRequest& request, double start_radius, double end_radius) {
  // Points within 1e-10 radians of a line through the centre fix no plane, so the request's normal picks it.
  constexpr double collinear_sine_squared = 1e-20;

  const Vec3 start = request.from / start_radius;
  const Vec3 end = request.to / end_radius;
  const double chord = length(request.to - request.from);
  const double semiperimeter = (start_radius + end_radius + chord) / 2;
  const double mean_radius = std::sqrt(start_radius * end_radius);
  const Vec3 short_way = cross(start, end);
  const bool collinear = dot(short_way, short_way) < collinear_sine_squared;
  const double sign = !collinear && dot(short_way, request.normal) < 0 ? -1 : 1;
  // lambda and sigma come from half the transfer angle, which avoids the cancellation in their square roots.
  return {
      .start_radius = start_radius,
      .end_radius = end_radius,
      .start_direction = start,
      .end_direction = end,
      .normal = collinear ? cross(start, any_across(start, unit(request.normal))) : unit(short_way) * sign,
      .semiperimeter = semiperimeter,
      .lambda = sign * std::min(mean_radius * length(start + end) / (2 * semiperimeter), 1.0),
      .rho = chord > 0 ? (start_radius - end_radius) / chord : 0,
      .sigma = chord > 0 ? mean_radius * length(start - end) / chord : 1};
}

/// Appends the velocities at both ends of the conic x, from their radial and tangential parts.
void add_path(const TransferGeometry& geometry, double mu, double x, Transfer& result) {
  const double lambda = geometry.lambda;
  const double y = std::sqrt(1 - lambda * lambda * (1 - x) * (1 + x));
  const double momentum_unit = std::sqrt(mu * geometry.semiperimeter / 2);
  const double radial = lambda * y - x;
  const double radial_skew = geometry.rho * (lambda * y + x);
  const double tangential = geometry.sigma * (y + lambda * x);
  const Vec3 start = geometry.start_direction;
  const Vec3 end = geometry.end_direction;
  result.departures[result.path_count] =
      (start * (radial - radial_skew) + cross(geometry.normal, start) * tangential) *
      (momentum_unit / geometry.start_radius);
  result.arrivals[result.path_count] =
      (cross(geometry.normal, end) * tangential - end * (radial + radial_skew)) *
      (momentum_unit / geometry.end_radius);
  ++result.path_count;
}

Transfer solve_lambert(const TransferRequest& request, const TransferGeometry& geometry) {
  // Lets a caller ask again for the least time that an `unreachable` result gave, despite rounding.
  constexpr double min_time_tolerance = 1e-14;

  const FlightTimeCurve curve(geometry.lambda, request.revolutions);
  const double time_unit = dynamical_time(2 * request.mu, geometry.semiperimeter);
  const double time = request.time / time_unit;
  Transfer result{.status = Status::ok, .time = request.time};
  if (request.revolutions == 0) {
    add_path(geometry, request.mu, curve.solve_direct(time), result);
    return result;
  }
  const double fastest = curve.fastest_x();
  const double min_time = curve.at(fastest).time;
  if (min_time * (1 - min_time_tolerance) > time) {
    result.status = Status::unreachable;
    result.time = min_time * time_unit;
    add_path(geometry, request.mu, fastest, result);
    return result;
  }
  add_path(geometry, request.mu, curve.solve_left(time, fastest), result);
  add_path(geometry, request.mu, curve.solve_right(time, fastest), result);
  return result;
}

}  // namespace
}  // namespace orbit_detail

Transfer transfer(const TransferRequest& request) {
  using namespace orbit_detail;
  const double start_radius = length(request.from);
  const double end_radius = length(request.to);
  if (!all_valid(request.from, request.to, request.normal) || request.revolutions < 0 ||
      !all_positive(request.mu, request.time, start_radius, end_radius, length(request.normal))) {
    return {};
  }
  const Transfer result = solve_lambert(request, geometry_of(request, start_radius, end_radius));
  const bool finite = is_finite({result.departures[0], result.arrivals[0]}) &&
                      is_finite({result.departures[1], result.arrivals[1]}) && result.time < max_double;
  return finite ? result : Transfer{};
}

}  // namespace skua
