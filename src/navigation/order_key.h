// Tells a new order from the same one given again. A game may work its goal out afresh on each tick, or keep
// it in floats, so goals are compared by their tolerance and never exactly.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "skua/vector.h"

namespace skua::navigation_detail {

enum class OrderKind : int64_t {
  none,  ///< The memory is fresh.
  orbit,
  aerobrake,
  leave,
  meet,
  slingshot,
  open_space,  ///< Crossing to a distant planet, on the way to an orbit.
  transfer,    ///< Going from one planet or moon to another.
  land,
  launch,
  hover,
  refusal,  ///< Waiting in a safe orbit, for an order that cannot be met.
};

/// What defines an order. It has no padding.
struct OrderKey {
  OrderKind kind = OrderKind::none;
  int64_t planet = 0;                ///< An index into the planets.
  double hurry = 0;                  ///< From 0 to 1.
  std::array<double, 3> sizes{};     ///< Lengths, speeds or times; 0 or more.
  std::array<Vec3, 2> directions{};  ///< Each up to unit length.
};

/// Whether two orders differ by no more than a fraction of each size, and as many radians in each direction.
inline bool is_same_order(const OrderKey& a, const OrderKey& b, double tolerance) {
  const auto is_same_size = [&](double x, double y) {
    return std::fabs(x - y) <= tolerance * std::max(x, y);
  };
  const auto is_same_direction = [&](Vec3 x, Vec3 y) { return length(x - y) <= tolerance; };
  return a.kind == b.kind && a.planet == b.planet && std::fabs(a.hurry - b.hurry) <= tolerance &&
         std::equal(a.sizes.begin(), a.sizes.end(), b.sizes.begin(), is_same_size) &&
         std::equal(a.directions.begin(), a.directions.end(), b.directions.begin(), is_same_direction);
}

}  // namespace skua::navigation_detail
