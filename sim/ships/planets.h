// The scenario's planets as the library sees them.
#pragma once

#include <vector>

#include "sim/ships/fleet.h"

namespace skua::sim {

/// The rate at which a body's velocity turned in its last step: axis times radians a second.
Vec3 path_angular_velocity(const Body& body);

/// The live planets nearest to a place, up to the library's limit, as an array to pass to it.
class NearbyPlanets {
 public:
  /// `required` is included however far away it is, if it is a live planet.
  NearbyPlanets(const World& world, Vec3 place, BodyIndex required = no_body);

  [[nodiscard]] const skua::Planet* data() const { return planets_.data(); }
  [[nodiscard]] int32_t count() const { return static_cast<int32_t>(planets_.size()); }
  /// -1 for a body that is not among them.
  [[nodiscard]] int32_t index_of(BodyIndex body) const;
  [[nodiscard]] BodyIndex body_at(int32_t index) const;
  /// The index of the one that pulls hardest at a point, or -1 if none pulls.
  [[nodiscard]] int32_t strongest_at(Vec3 point) const;

 private:
  std::vector<skua::Planet> planets_;
  std::vector<BodyIndex> bodies_;
};

/// In a wrapped world, it is round the copy of the planet that is nearest to `near_to`.
ArcadeOrbit arcade_orbit_of(const World& world, const Planet& planet, Vec3 near_to);

}  // namespace skua::sim
