// Ground collision avoidance, which overrides every order.
//
// Each tick it simulates a few pull-up manoeuvres from where the ship is about to be. While at least one
// would still clear the ground, the order may go on. When none would, the ship flies the best of them at
// once.
#pragma once

#include "navigation/ship_model.h"

namespace skua::navigation_detail {

/// What counts as being out of danger.
enum class Safety {
  orbit,  ///< Coasting will never take the ship below rescue_radius().
  hover,  ///< That, or it has stopped falling at a height where its engine can hold it.
};

/// The least distance from a planet's centre that the ship is allowed to reach.
inline double rescue_radius(const Planet& planet, const ShipModel& ship) {
  constexpr double radius_margin = 1.02;  // Covers the error of the simulated pull-ups.
  return planet.radius * radius_margin + ship.radius;
}

/// Whether the ship stands on the planet, or is as low and as slow as makes no difference.
bool is_on_ground(const ShipModel& ship, const Planet& planet);

bool is_safe(const ShipModel& ship, const Planet& planet, Safety safety);

/// The index of the planet that pulls hardest at a point. There must be at least one.
int64_t dominant_planet(std::span<const Planet> planets, Vec3 position);

struct Rescue {
  Vec3 facing;
  bool survives = false;
};

/// The full-thrust burn that makes the ship safe soonest; or, if none does, that keeps it highest.
Rescue plan_rescue(const ShipModel& ship, const Planet& planet, Safety safety);

/// The index of the first planet from which no pull-up would work if `thrust` were held for this tick and the
/// next, and for any delay, up to `max_delta_v` in all; or -1. It leaves a margin for a ship that is not yet
/// tested.
int32_t find_imminent_impact(const ShipModel& ship, std::span<const Planet> planets, Vec3 thrust, double dt,
                             Safety safety, double max_delta_v = max_input);

}  // namespace skua::navigation_detail
