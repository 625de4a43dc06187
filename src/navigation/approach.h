// Conics round a planet only hold where its gravity dominates. This brings a ship there through open space,
// when the planet is in no system with the ship's own, and so no transfer leads to it. Arguments have been
// checked.
#pragma once

#include <optional>

#include "navigation/orders.h"

namespace skua::navigation_detail {

/// A flight straight to the point on the ship's side of a planet.
struct Crossing {
  double radius = 0;  ///< Of the point, from the planet's centre.
  ApproachSettings approach;
  double headroom = 0;
};

Manoeuvre cross_open_space(const Craft& craft, std::span<const Planet> planets, int32_t planet_index,
                           const Crossing& crossing, OrbitMemory& memory, double dt);

/// This tick's manoeuvre towards the goal's planet. None once the ship is near enough to plan its orbit.
std::optional<Manoeuvre> approach_planet(const Craft& craft, std::span<const Planet> planets,
                                         const OrbitGoal& goal, OrbitMemory& memory, double dt,
                                         double headroom);

/// This tick's manoeuvre towards a hover, while gravity is too weak for a fall to get the ship there in good
/// time.
std::optional<Manoeuvre> fly_to_hover(const Craft& craft, std::span<const Planet> planets,
                                      int32_t planet_index, const Shell& shell,
                                      const ApproachSettings& settings, OrbitMemory& memory, double dt);

}  // namespace skua::navigation_detail
