#include "navigation/search.h"

#include <algorithm>
#include <cmath>

#include "math/validate.h"

namespace skua::navigation_detail {

Genes Search::propose(std::size_t gene_count, int64_t spread_count) {
  Genes genes{};
  if (trials_ < spread_count) {
    // Multiples of unrelated square roots fill the cube evenly.
    constexpr Genes strides{0.6180339887498949, 0.4142135623730951, 0.7320508075688772,
                            0.6457513110645906, 0.3166247903553998, 0.1231056256176606};
    for (std::size_t i = 0; i < gene_count; ++i) {
      const double along = 0.5 + static_cast<double>(trials_) * strides[i];
      genes[i] = along - std::floor(along);
    }
    return genes;
  }
  const auto among = [&](std::size_t count) {
    return static_cast<std::size_t>(random_share(random_) * static_cast<double>(count));
  };
  const Genes& own = genes_[parent()];
  const std::size_t first = among(population);
  const std::size_t second = (first + 1 + among(population - 1)) % population;
  const std::size_t rival = among(population);
  const std::size_t other = among(population);
  const Genes& leader =
      random_share(random_) < 0.3 ? best() : genes_[costs_[rival] < costs_[other] ? rival : other];
  const double stride = 0.3 + 0.6 * random_share(random_);
  for (std::size_t i = 0; i < gene_count; ++i) {
    genes[i] =
        std::clamp(own[i] + (leader[i] - own[i] + genes_[first][i] - genes_[second][i]) * stride, 0.0, 1.0);
  }
  return genes;
}

void Search::report(const Genes& genes, double cost, int64_t spread_count) {
  if (!(cost < max_double)) cost = max_double;
  const bool filling = trials_ < int64_t{population};
  std::size_t slot = parent();
  if (!filling && trials_ < spread_count) {
    slot = static_cast<std::size_t>(std::max_element(costs_.begin(), costs_.end()) - costs_.begin());
  }
  if (filling || cost < costs_[slot]) {
    genes_[slot] = genes;
    costs_[slot] = cost;
    if (cost < costs_[static_cast<std::size_t>(best_) % population]) best_ = slot;
  }
  ++trials_;
}

void Search::report_side(const Genes& genes, bool too_low) {
  if (trials_++ == 0) genes_[0][0] = 1;
  genes_[too_low ? 1 : 0] = genes;
}

}  // namespace skua::navigation_detail
