// The bearings on which a launcher's torpedo would hit a hull or an island.
#pragma once

#include "salvo/hit_test.h"

namespace skua::salvo_detail {

/// Radians anticlockwise from a reference direction, which keeps the interval clear of the wrap at pi.
struct BearingInterval {
  double low = 0;
  double high = -1;
  double distance = 0;  ///< Roughly, to the thing on those bearings.

  [[nodiscard]] bool empty() const { return !(low <= high); }
};

/// The bearings of the whole hull from a point, however far away it is.
BearingInterval hull_bearings(Vec2 origin, Vec2 reference, const HullPlacement& placement,
                              const HullBox& hull);

/// The bearings on which a torpedo fired now hits the hull during one step. They are exact in a turn-based
/// game, and a close approximation in real time.
BearingInterval hit_bearings(const Launcher& launcher, Vec2 reference, const Clock& clock, int32_t step,
                             const HullPlacement& placement, const HullBox& hull);

/// The bearings that an island blocks. From on the island, that is all of them.
BearingInterval island_bearings(Vec2 origin, Vec2 reference, const Island& island);

}  // namespace skua::salvo_detail
