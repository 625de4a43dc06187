// Exact line search on a convex, piecewise quadratic function.
//
// At the start of a step, the function's derivative along it is -(residual . direction). While a column is
// between its bounds, it makes that derivative rise at the rate gain * slope^2. So each column adds a ramp,
// and the minimum is where the ramps together have raised the derivative to 0.
#include "math/validate.h"
#include "thrust/solver_steps.h"

namespace skua::thrust_detail {
namespace {

/// How the derivative rises along a step. The ramps are kept in the problem's working space.
struct Rise {
  Ramp* first;
  Ramp* end;
  double steady_rate;  ///< From what has no breakpoints: the compliance, and the columns that stay free.

  /// A distant ramp's end is rounded, so its rate is set from its rounded length, to keep its height exact.
  void add_ramp(double start, double length, double height) {
    constexpr double min_end_ratio = 1 + 1e-15;  // Keeps a very short ramp from rounding to nothing.
    const double ramp_end = std::max(start + length, start * min_end_ratio);
    if (ramp_end > start && height > 0) *end++ = {start, ramp_end, height / (ramp_end - start)};
  }
};

void add_fixed_columns(const Problem& problem, Rise& rise) {
  constexpr double min_slope = 1e-150;  // A column that changes more slowly is ignored, to avoid overflow.
  for (const Column& column : problem.fixed_columns()) {
    if (column.is_free) {
      rise.steady_rate += column.gain * column.slope * column.slope;
      continue;
    }
    const double to_far_bound = column.slope > 0 ? column.band - column.reduced_cost : column.reduced_cost;
    const double slope = std::fabs(column.slope);
    if (to_far_bound <= 0 || slope < min_slope) continue;
    const double inverse_slope = 1 / slope;
    rise.add_ramp((to_far_bound - column.band) * inverse_slope, column.band * inverse_slope,
                  column.gain * column.band * slope);
  }
}

bool stays_free(const Column& column, FanColumns mode) {
  return mode == FanColumns::stay_free && column.is_free;
}
bool is_on_at_trial(const Column& column, FanColumns mode) {
  return column.trial_cost > 0 || stays_free(column, mode);
}

/// The rate at which the fan's own dual value changes, to keep its total force fixed.
double mean_slope(const Fan& fan, FanColumns mode) {
  double gain = 0;
  double sum = 0;
  for (const Column& column : fan.columns()) {
    if (!is_on_at_trial(column, mode)) continue;
    gain += column.gain;
    sum += column.gain * column.slope;
  }
  return gain > 0 ? sum / gain : 0;
}

/// The part of a step until one of a fan's columns turns on or off.
struct FanInterval {
  double rate = 0;
  double length = max_input;
  Column* switching = nullptr;  ///< Null if none ever does.
};

FanInterval next_interval(const Fan& fan, double mean, FanColumns mode) {
  FanInterval interval;
  for (Column& column : fan.columns()) {
    const double slope = column.slope - mean;
    const bool is_on = is_on_at_trial(column, mode);
    if (is_on) interval.rate += column.gain * slope * slope;
    const bool nears_zero = !stays_free(column, mode) && (is_on ? slope < 0 : slope > 0);
    if (nears_zero && std::fabs(column.trial_cost) < interval.length * std::fabs(slope)) {
      interval.length = -column.trial_cost / slope;
      interval.switching = &column;
    }
  }
  return interval;
}

/// Follows a fan along the step, one interval at a time. The fan's dual value is convex along the step, so
/// each reduced cost is concave, and each column turns on and off at most once.
void add_fan(const Fan& fan, FanColumns mode, Rise& rise) {
  constexpr double barely_on = 1e-200;
  for (Column& column : fan.columns()) column.trial_cost = column.reduced_cost;
  double start = 0;
  for (std::size_t count = 1; count < 2 * fan.count; ++count) {
    const double mean = mean_slope(fan, mode);
    const FanInterval interval = next_interval(fan, mean, mode);
    rise.add_ramp(start, interval.length, interval.rate * interval.length);
    if (interval.switching == nullptr) break;
    start += interval.length;
    const bool turns_on = interval.switching->trial_cost <= 0;
    for (Column& column : fan.columns()) column.trial_cost += (column.slope - mean) * interval.length;
    interval.switching->trial_cost = turns_on ? barely_on : 0;
  }
}

/// The distance at which the derivative has risen by `needed`; negative if it never does. It narrows a
/// bracket as quickselect does, without sorting, so the work is usually linear in the number of ramps.
double distance_to_rise(const Rise& rise, double needed) {
  constexpr int max_passes = 200;
  std::span<Ramp> ramps(rise.first, static_cast<std::size_t>(rise.end - rise.first));
  double steady_rate = rise.steady_rate;
  double low = 0;
  double high = max_double;
  // The answer is usually on the first ramp to end.
  double trial = high;
  for (const Ramp& ramp : ramps) trial = std::min(trial, ramp.end);
  for (int pass = 0; pass < max_passes && !ramps.empty(); ++pass) {
    double risen = steady_rate * (trial - low);
    for (const Ramp& ramp : ramps) risen += ramp.rate * std::max(std::min(trial, ramp.end) - ramp.start, 0.0);
    if (risen >= needed) {
      high = trial;
    } else {
      low = trial;
      needed -= risen;
    }
    // Drop the ramps outside the bracket, and fold those that cover all of it into the steady rate.
    std::size_t kept = 0;
    for (Ramp ramp : ramps) {
      ramp.start = std::max(ramp.start, low);
      if (ramp.end <= low || ramp.start >= high) continue;
      if (ramp.start == low && ramp.end >= high) {
        steady_rate += ramp.rate;
      } else {
        ramps[kept++] = ramp;
      }
    }
    ramps = ramps.first(kept);
    if (kept > 0) trial = ramps[kept / 2].end < high ? ramps[kept / 2].end : ramps[kept / 2].start;
  }
  if (steady_rate > 0) return std::min(low + needed / steady_rate, high);
  return high < max_double ? high : -1;
}

}  // namespace

bool set_slopes(const Problem& problem, const Vec6& direction) {
  bool keeps_free_set = true;
  const auto set_slope = [&, direction](Column& column, double fan_slope) {
    column.slope = dot(column.wrench, direction) - fan_slope;
    const double after = column.reduced_cost + column.slope;
    keeps_free_set = keeps_free_set && (column.is_free || std::max(column.reduced_cost, after) <= 0 ||
                                        std::min(column.reduced_cost, after) >= column.band);
  };
  for (Column& column : problem.fixed_columns()) set_slope(column, 0);
  for (const Fan& fan : problem.fans) {
    const double fan_slope = dot(fan.mean_wrench, direction);
    for (Column& column : fan.columns()) set_slope(column, fan_slope);
  }
  return keeps_free_set;
}

double line_search(const Problem& problem, const Residual& residual, const Vec6& direction, FanColumns fans) {
  Rise rise{problem.ramps, problem.ramps, dot(multiply(direction, problem.compliance), direction)};
  add_fixed_columns(problem, rise);
  for (const Fan& fan : problem.fans) add_fan(fan, fans, rise);
  assert(rise.end <= problem.ramps + 2 * problem.columns.size());

  // It stops a rounding error short. Otherwise a target on the very edge of the ship's reach could seem
  // beyond it.
  constexpr double relative_rounding = 2e-15;
  const double descent = dot(residual.rows, direction);
  const double rounding =
      (residual.scale + residual.bound_violation) * relative_rounding * max_abs(direction);
  return distance_to_rise(rise, std::max(descent - rounding, descent / 2));
}

}  // namespace skua::thrust_detail
