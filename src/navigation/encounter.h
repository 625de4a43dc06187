// Where a coast among all the planets passes the planet that it is meant for, and by how much that is off.
#pragma once

#include "navigation/navigator_state.h"

namespace skua::navigation_detail {

/// The pass that a hop aims for.
struct Aim {
  const Planet* planet = nullptr;
  double periapsis = 0;
  double apoapsis = 0;      ///< Of the orbit to brake into; 0 if the ship is not to brake.
  Vec3 normal;              ///< Unit: of the plane to pass in. Zero for any.
  double conic_radius = 0;  ///< Within this, the rest of the way is taken as a conic round the planet.

  /// The burn at the periapsis, for a ship that has this orbital energy there for each unit of mass.
  [[nodiscard]] double capture_delta_v(double energy) const;
};

struct Encounter {
  double time = 0;      ///< Of the closest pass, in seconds from now.
  double distance = 0;  ///< From the planet, where the integration ended.
  /// The error in the angular momentum about the planet, over the speed at the periapsis. It is about the
  /// error in the periapsis, and stays nearly linear in the burn even for a wide miss.
  Vec3 miss;
  Vec3 normal;  ///< Of the plane that it does pass in.
  double capture_delta_v = 0;
  double min_radius_ratio = 0;  ///< The least distance from any planet's centre on the way, in its radii.
};

/// In the unit of OrbitSettings::work.
inline int64_t encounter_work(std::span<const Planet> planets) {
  constexpr int64_t work_per_planet = 25;
  return work_per_planet * std::ssize(planets);
}

/// Integrates from a ship in the world. Times are in seconds from now.
Encounter find_encounter(std::span<const Planet> planets, const OrbitState& ship, double start_time,
                         double end_time, const Aim& aim);

}  // namespace skua::navigation_detail
