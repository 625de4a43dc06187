// Generated from the C++ headers by ./dev bindings. Do not edit.
// Landing on flat ground, a moving deck or a planet, and launching from a planet.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_LANDING_H
#define SKUA_C_LANDING_H

#include <skua/c/navigation.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What counts as a landing, and the limits on the way down. Speeds are relative to the ground.
typedef struct SkuaLandingSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double distance;  ///< From the site, to touch down within; above 0.
  double speed;  ///< To touch down under; above 0.
  double angle_tolerance;  ///< Radians from upright, to touch down within; above 0.
  /// The most radians that the ship leans from upright, up to pi / 2; 0 for no limit. It does not apply to
  /// braking from an orbit.
  double max_tilt;
  /// The ship stays above a cone that rises from the site at this angle: 0 or more radians, below pi / 2.
  /// From outside the cone, it keeps its height until it is inside.
  double glide_slope;
  double hurry;  ///< For land_on_planet(): from 0, the least fuel, to 1, the least time.
  int32_t work;  ///< For land_on_planet(): search effort in each tick, as in OrbitSettings.
  uint8_t padding1[4];
} SkuaLandingSettings;
SKUA_API void skua_landing_settings_init(SkuaLandingSettings* value, uint32_t size);
static inline SkuaLandingSettings skua_landing_settings_defaults(void) {
  SkuaLandingSettings value;
  skua_landing_settings_init(&value, sizeof value);
  return value;
}

/// A place on a planet. Update it every tick if the planet spins. In 2D, the direction has z = 0 and the
/// angular velocity is along z.
typedef struct SkuaLandingSite {
  int32_t planet;  ///< An index into the planets. Its `mu` and its `radius` must be positive.
  uint8_t padding0[4];
  SkuaVec3 direction;  ///< From the planet's centre, now; any length but 0.
  SkuaVec3 angular_velocity;  ///< The planet's spin: axis times radians a second.
  double height;  ///< Of the ground there, above the planet's radius; 0 or more.
  uint8_t padding1[64];
} SkuaLandingSite;
SKUA_API SkuaLandingSite skua_landing_site_defaults(void);

/// Lands on level ground or a deck, under the ship's own `gravity`, which must not be zero. The pad's
/// position is the point to stand on, and it may be moving. Its `radius` is not used. The status is
/// `unreachable` if the engine cannot hold the ship up, or the tank cannot pay for the way to the pad. The
/// ship then comes down where it is, as gently as it can.
SKUA_API SkuaManoeuvre skua_land(const SkuaCraft* craft, const SkuaGoal* pad, SkuaPilotMemory* memory,
    double dt, const SkuaLandingSettings* settings);

/// In 2D. Lands on level ground or a deck, under the ship's own `gravity`, which must not be zero. The pad's
/// position is the point to stand on, and it may be moving. Its `radius` is not used. The status is
/// `unreachable` if the engine cannot hold the ship up, or the tank cannot pay for the way to the pad. The
/// ship then comes down where it is, as gently as it can.
SKUA_API SkuaManoeuvre2D skua_land_2d(const SkuaCraft2D* craft, const SkuaGoal2D* pad,
    SkuaPilotMemory* memory, double dt, const SkuaLandingSettings* settings);

/// Lands on a planet, on little fuel. The ship may start in an orbit, in a fall, on the ground elsewhere, or
/// at another planet. If its engine or its tank is not enough, the status is `unreachable` and a ship in
/// orbit stays there. preview_orbit() draws the way down.
SKUA_API SkuaManoeuvre skua_land_on_planet(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaLandingSite* site, SkuaOrbitMemory* memory, double dt,
    const SkuaLandingSettings* settings);

/// In 2D. Lands on a planet, on little fuel. The ship may start in an orbit, in a fall, on the ground
/// elsewhere, or at another planet. If its engine or its tank is not enough, the status is `unreachable` and
/// a ship in orbit stays there. preview_orbit() draws the way down.
SKUA_API SkuaManoeuvre2D skua_land_on_planet_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaLandingSite* site, SkuaOrbitMemory* memory, double dt,
    const SkuaLandingSettings* settings);

/// Lifts off from the goal's planet, climbs, and then goes on as enter_orbit() does. The ship's velocity must
/// include the ground's. With no `normal`, it flies the way that the ground is moving. If its engine or its
/// tank is not enough, the status is `unreachable` and it does not lift off.
SKUA_API SkuaManoeuvre skua_launch(const SkuaCraft* craft, const SkuaPlanet* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

/// In 2D. Lifts off from the goal's planet, climbs, and then goes on as enter_orbit() does. The ship's
/// velocity must include the ground's. With no `normal`, it flies the way that the ground is moving. If its
/// engine or its tank is not enough, the status is `unreachable` and it does not lift off.
SKUA_API SkuaManoeuvre2D skua_launch_2d(const SkuaCraft2D* craft, const SkuaPlanet2D* planets,
    int32_t planet_count, const SkuaOrbitGoal* goal, SkuaOrbitMemory* memory, double dt,
    const SkuaOrbitSettings* settings);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
