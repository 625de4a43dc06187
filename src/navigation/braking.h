// The ground of a round planet as descent.h sees it, and the long braking burn that ends an orbit.
#pragma once

#include "navigation/descent.h"
#include "navigation/route.h"

namespace skua::navigation_detail {

/// A site on a planet that may spin. States are relative to the planet's centre.
struct Surface {
  Planet planet;      ///< At rest at the origin.
  double radius = 0;  ///< Of the ship's centre, when it stands there.
  Vec3 site;          ///< Unit: its direction at time 0.
  Vec3 spin;

  Surface(const Planet& moving, double standing_radius, Vec3 direction, Vec3 angular_velocity);

  [[nodiscard]] Vec3 site_at(double time) const { return rotate(rotation(spin * time), site); }
  [[nodiscard]] double gravity() const { return planet.mu / radius / radius; }
  [[nodiscard]] double circular_speed() const { return std::sqrt(planet.mu / radius); }

  /// `pull` is the ship's acceleration relative to the planet, with its engine off.
  [[nodiscard]] GroundMotion motion(const OrbitState& ship, Vec3 pull, double time, Vec3 plane_normal) const;
};

/// Where the braking burn ends: over the site, with room to turn upright while it falls.
struct Gate {
  double height = 0;
  double sink = 0;  ///< The speed downwards.
  Cost descent;     ///< From there to the ground.
};

/// What a braking burn must keep to.
struct BrakingLimits {
  Gate gate;
  double thrust = 0;
  double turn_rate = 0;  ///< Radians a second.
  double slope = 0;      ///< The tangent of the glide slope.
};

BrakingLimits braking_limits(const pilot_detail::ShipModel& ship, const Surface& surface,
                             const LandingSettings& settings);

/// The acceleration relative to the ground, `elapsed` seconds into a burn that reaches the gate in
/// `duration`.
Vec3 braking_acceleration(const GroundMotion& motion, const Gate& gate, double duration, double elapsed);

struct Braking {
  double delta_v = 0;
  double violation = 0;  ///< Above 0 if it breaks a limit: roughly by what fraction.
  Vec3 first_thrust;
};

/// `position` is the ship's at the start of the burn.
Braking predict_braking(const Surface& surface, Vec3 position, const GroundMotion& motion,
                        const BrakingLimits& limits, double duration);

}  // namespace skua::navigation_detail
