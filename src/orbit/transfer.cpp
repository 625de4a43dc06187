// Lambert's problem in the variables of Lancaster and Blanchard, as Izzo (2015) arranges them. Every conic
// through the two points has a number x: an ellipse from -1 to 1, a hyperbola above. Lambda, from -1 to 1, is
// the shape of the triangle that the points make with the centre.
#include <algorithm>

#include "orbit/conic.h"

namespace skua {
namespace orbit_detail {
namespace {

/// (acos x - x sqrt(1 - x²)) / (1 - x²)^1.5, carried on past 1. `rest` is 1 - x², known more exactly.
double sweep(double x, double rest) {
  if (std::fabs(1 - x) < 0.05) {
    double sum = 1;
    for (int n = 10; n >= 0; --n) sum = 1 + sum * ((3.0 + n) / (5 + 2 * n)) * (1 - x);
    return sum * (2.0 / 3);
  }
  const double root = std::sqrt(std::fabs(rest));
  return ((rest > 0 ? atan2(root, x) : log(x + root)) / root - x) / rest;
}

/// The time of flight, without units, and its first two derivatives by x.
struct Timing {
  double time = 0;
  double slope = 0;
  double bend = 0;
  double y = 0;
};

class TimeCurve {
 public:
  TimeCurve(double lambda, int32_t revolutions) : lambda_(lambda), laps_(pi * revolutions) {}

  [[nodiscard]] Timing at(double x) const {
    const double rest = (1 - x) * (1 + x);
    const double square = lambda_ * lambda_;
    const double cube = square * lambda_;
    const double y = std::sqrt(1 - square * rest);
    double time = sweep(x, rest) - cube * sweep(y, square * rest);
    if (laps_ > 0) time += laps_ / (rest * std::sqrt(rest));
    if (laps_ == 0 && std::fabs(1 - x) < 1e-5) return {time, -0.4 * (1 - square * cube), 0, y};
    const double slope = (3 * time * x - 2 + 2 * cube * x / y) / rest;
    return {time, slope, (3 * time + 5 * x * slope + 2 * (1 - square) * cube / (y * y * y)) / rest, y};
  }

  /// With revolutions the time has one least value, between two branches.
  [[nodiscard]] double quickest() const {
    return root(0.1, -1, 1, [&](double x) {
      const Timing timing = at(x);
      return Step{timing.slope < 0, -timing.slope / timing.bend};
    });
  }

  /// The x that takes a time, on a stretch where the time only falls or only rises.
  [[nodiscard]] double solve(double time, double guess, double low, double high, bool falling) const {
    return root(guess, low, high, [&](double x) {
      const Timing timing = at(x);
      const double newton = (time - timing.time) / timing.slope;
      const double halley = std::clamp(1 + newton * timing.bend / (2 * timing.slope), 0.25, 4.0);
      return Step{(timing.time > time) == falling, newton / halley};
    });
  }

  [[nodiscard]] double first_guess(double time) const {
    const double cube = lambda_ * lambda_ * lambda_;
    const double least_energy = at(0).time;
    const double parabolic = 2 * (1 - cube) / 3;
    if (time >= least_energy) return two_thirds_power(least_energy / time) - 1;
    if (time >= parabolic) return parabolic * (least_energy - time) / (time * (least_energy - parabolic));
    return 1 + 2.5 * parabolic * (parabolic - time) / (time * (1 - cube * lambda_ * lambda_));
  }

  [[nodiscard]] double branch_guess(double time, bool falling) const {
    const double ratio = two_thirds_power(falling ? (laps_ + pi) / (8 * time) : 8 * time / laps_);
    return (ratio - 1) / (ratio + 1);
  }

 private:
  struct Step {
    bool root_is_above;
    double change;
  };

  static double two_thirds_power(double x) { return exp(log(x) * (2.0 / 3)); }

  /// Takes the proposed steps while they stay within the bracket, and halves it otherwise.
  template <typename Propose>
  static double root(double x, double low, double high, const Propose& propose) {
    for (int i = 0; i < 80; ++i) {
      if (!(x > low && x < high)) x = high < max_double ? (low + high) / 2 : 2 * low + 3;
      const Step step = propose(x);
      // Near a pole of the time, a step is small only against the distance to the pole.
      if (std::fabs(step.change) <= 1e-8 * std::min(1 + x, x < 1 ? std::max(1 - x, 1e-5) : x))
        return x + step.change;
      (step.root_is_above ? low : high) = x;
      x += step.change;
    }
    return (low + high) / 2;
  }

  double lambda_;
  double laps_;
};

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
  const Vec3 start = request.from / start_radius;
  const Vec3 end = request.to / end_radius;
  const double chord = length(request.to - request.from);
  const double semiperimeter = (start_radius + end_radius + chord) / 2;
  const double mean_radius = std::sqrt(start_radius * end_radius);

  // Points in line with the centre leave the plane open, and the asked normal settles it.
  const Vec3 spin = cross(start, end);
  const bool in_line = dot(spin, spin) < 1e-20;
  const double way = !in_line && dot(spin, request.normal) < 0 ? -1 : 1;
  const Vec3 normal = in_line ? cross(start, any_across(start, unit(request.normal))) : unit(spin) * way;
  const double lambda = way * std::min(mean_radius * length(start + end) / (2 * semiperimeter), 1.0);
  const double rise = chord > 0 ? (start_radius - end_radius) / chord : 0;
  const double run = chord > 0 ? mean_radius * length(start - end) / chord : 1;

  const TimeCurve curve(lambda, request.revolutions);
  const double unit_time = radian_time(2 * request.mu, semiperimeter);
  const double time = request.time / unit_time;
  Transfer result{Status::ok, 0, request.time};
  const auto add_path = [&](double x) {
    const double y = std::sqrt(1 - lambda * lambda * (1 - x) * (1 + x));
    const double spin_scale = std::sqrt(request.mu * semiperimeter / 2);
    const double minus = lambda * y - x;
    const double plus = rise * (lambda * y + x);
    const double onward = run * (y + lambda * x);
    result.departures[result.path_count] =
        (start * (minus - plus) + cross(normal, start) * onward) * (spin_scale / start_radius);
    result.arrivals[result.path_count++] =
        (cross(normal, end) * onward - end * (minus + plus)) * (spin_scale / end_radius);
  };
  if (request.revolutions == 0) {
    add_path(curve.solve(time, curve.first_guess(time), -1, max_double, true));
  } else if (const double split = curve.quickest(); curve.at(split).time * (1 - 1e-14) > time) {
    result.status = Status::unreachable;
    result.time = curve.at(split).time * unit_time;
    add_path(split);
  } else {
    add_path(curve.solve(time, curve.branch_guess(time, true), -1, split, true));
    add_path(curve.solve(time, curve.branch_guess(time, false), split, 1, false));
  }
  const bool finite = is_finite({result.departures[0], result.arrivals[0]}) &&
                      is_finite({result.departures[1], result.arrivals[1]}) && result.time < max_double;
  return finite ? result : Transfer{};
}

}  // namespace skua
