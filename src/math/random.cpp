#include <cmath>

#include "skua/math.h"

namespace skua {

// The SplitMix64 generator, with the constants published by Steele, Lea and Flood, and by Vigna.
double random_share(Random& random) {
  random.state += 0x9e3779b97f4a7c15U;
  uint64_t bits = random.state;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

// The Box-Muller transform.
double random_normal(Random& random) {
  const double radius = std::sqrt(-2 * log(1 - random_share(random)));
  return radius * cos(2 * pi * random_share(random));
}

}  // namespace skua
