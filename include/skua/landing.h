// Landing on flat ground, a moving deck or a planet, and launching from a planet.
//
// These are orders like those of skua/pilot.h: call one on each tick, and apply the Manoeuvre that it
// returns. A ship stands on its engine, with its centre one `radius` above the ground. The phase is `docking`
// once it is about to touch down gently. When it has `arrived`, the game should attach it to the ground.
#pragma once

#include <cstdint>

#include "skua/navigation.h"

namespace skua {

/// What counts as a landing, and the limits on the way down. Speeds are relative to the ground.
struct LandingSettings {
  double distance = 5;                   ///< From the site, to touch down within; above 0.
  double speed = 2;                      ///< To touch down under; above 0.
  double angle_tolerance = degrees(10);  ///< Radians from upright, to touch down within; above 0.
  /// The most radians that the ship leans from upright, up to pi / 2; 0 for no limit. It does not apply to
  /// braking from an orbit.
  double max_tilt = 0;
  /// The ship stays above a cone that rises from the site at this angle: 0 or more radians, below pi / 2.
  /// From outside the cone, it keeps its height until it is inside.
  double glide_slope = degrees(3);
  double hurry = 0;     ///< For land_on_planet(): from 0, the least fuel, to 1, the least time.
  int32_t work = 1000;  ///< For land_on_planet(): search effort in each tick, as in OrbitSettings.
};

/// Lands on level ground or a deck, under the ship's own `gravity`, which must not be zero. The pad's
/// position is the point to stand on, and it may be moving. Its `radius` is not used.
///
/// The status is `unreachable` if the engine cannot hold the ship up, or the tank cannot pay for the way to
/// the pad. The ship then comes down where it is, as gently as it can.
Manoeuvre land(const Craft& craft, const Goal& pad, PilotMemory& memory, double dt,
               const LandingSettings& settings = {});
Manoeuvre2D land_2d(const Craft2D& craft, const Goal2D& pad, PilotMemory& memory, double dt,
                    const LandingSettings& settings = {});

/// A place on a planet. Update it every tick if the planet spins. In 2D, the direction has z = 0 and the
/// angular velocity is along z.
struct LandingSite {
  int32_t planet = 0;          ///< An index into the planets. Its `mu` and its `radius` must be positive.
  Vec3 direction = {1, 0, 0};  ///< From the planet's centre, now; any length but 0.
  Vec3 angular_velocity = {};  ///< The planet's spin: axis times radians a second.
  double height = 0;           ///< Of the ground there, above the planet's radius; 0 or more.
};

/// Lands on a planet, on little fuel. The ship may start in an orbit, in a fall, on the ground elsewhere, or
/// at another planet. If its engine or its tank is not enough, the status is `unreachable` and a ship in
/// orbit stays there. preview_orbit() draws the way down.
Manoeuvre land_on_planet(const Craft& craft, const Planet* planets, int32_t planet_count,
                         const LandingSite& site, OrbitMemory& memory, double dt,
                         const LandingSettings& settings = {});
Manoeuvre2D land_on_planet_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                              const LandingSite& site, OrbitMemory& memory, double dt,
                              const LandingSettings& settings = {});

/// Lifts off from the goal's planet, climbs, and then goes on as enter_orbit() does. The ship's velocity must
/// include the ground's. With no `normal`, it flies the way that the ground is moving. If its engine or its
/// tank is not enough, the status is `unreachable` and it does not lift off.
Manoeuvre launch(const Craft& craft, const Planet* planets, int32_t planet_count, const OrbitGoal& goal,
                 OrbitMemory& memory, double dt, const OrbitSettings& settings = {});
Manoeuvre2D launch_2d(const Craft2D& craft, const Planet2D* planets, int32_t planet_count,
                      const OrbitGoal& goal, OrbitMemory& memory, double dt,
                      const OrbitSettings& settings = {});

}  // namespace skua
