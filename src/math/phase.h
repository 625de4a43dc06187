// Spreads the periodic work of agents that start together over the ticks.
#pragma once

#include <cstdint>

namespace skua {

/// From 0 to 1, and 0 for a seed of 0. Multiples of the golden ratio spread any run of seeds evenly.
inline double phase_of_seed(uint64_t seed) {
  constexpr uint64_t golden_fraction = 0x9e3779b97f4a7c15;
  return static_cast<double>(seed * golden_fraction) * 0x1p-64;
}

}  // namespace skua
