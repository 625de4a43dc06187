#pragma once

namespace skua::aim_detail {

/// Golden-section search for a minimum from `low` to `high`, starting at a point and its value.
template <typename Function>
double golden_section(const Function& function, double low, double high, double best, double least) {
  constexpr double golden_fraction = 0.3819660112501051;  // (3 - sqrt 5) / 2
  constexpr int iterations = 24;                          // shrinks the interval to about 1e-5 of itself
  for (int i = 0; i < iterations; ++i) {
    const bool above = high - best > best - low;
    const double probe = best + ((above ? high : low) - best) * golden_fraction;
    if (const double value = function(probe); value < least) {
      (above ? low : high) = best;
      least = value;
      best = probe;
    } else {
      (above ? high : low) = probe;
    }
  }
  return best;
}

}  // namespace skua::aim_detail
