// Generated from the C++ headers by ./dev bindings. Do not edit.
// Unpowered motion under gravity: orbits round one planet, transfers between two points, paths among several
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ORBIT_H
#define SKUA_C_ORBIT_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A position and a velocity. They are relative to the planet for a function that takes `mu`, and in the
/// world otherwise.
typedef struct SkuaOrbitState {
  SkuaVec3 position;  ///< Units.
  SkuaVec3 velocity;  ///< Units a second.
} SkuaOrbitState;
SKUA_API SkuaOrbitState skua_orbit_state_defaults(void);

/// The size, shape and orientation of an orbit, and a place on it. The five fields from `periapsis` to
/// `periapsis_direction` define it, and the rest are derived from them.
typedef struct SkuaOrbitElements {
  SkuaStatus status;  ///< `limited` for a vertical fall, whose plane is arbitrary.
  uint8_t padding0[4];
  double periapsis;  ///< The least distance from the planet's centre.
  double eccentricity;  ///< 0 is a circle, below 1 an ellipse, 1 a parabola, more a hyperbola.
  double anomaly;  ///< The true anomaly: radians past the periapsis, -pi to pi.
  SkuaVec3 normal;  ///< Unit, along position x velocity: the orbit's axis.
  SkuaVec3 periapsis_direction;  ///< Unit, from the centre; on a circle, towards the present position.
  bool closed;  ///< The orbit is a circle or an ellipse.
  uint8_t padding1[7];
  double apoapsis;  ///< The greatest distance; 0 unless closed.
  double period;  ///< Seconds; 0 unless closed.
  double energy;  ///< Kinetic plus potential, per unit of mass; below 0 if closed.
  double time_past_periapsis;  ///< Seconds; below 0 while approaching the periapsis.
  double inclination;  ///< The angle from +z to the normal, radians, 0 to pi.
  double node;  ///< Where it rises through z = 0, radians from +x; 0 if it lies there.
  double periapsis_angle;  ///< From the node to the periapsis along the motion, radians, -pi to pi.
} SkuaOrbitElements;
SKUA_API SkuaOrbitElements skua_orbit_elements_defaults(void);

/// Where a coast ends.
typedef struct SkuaCoast {
  SkuaStatus status;  ///< `limited` if it ended early: on the ground, or out of steps.
  uint8_t padding0[4];
  SkuaOrbitState state;  ///< At the end.
  double time;  ///< Seconds from the start to the end.
  int32_t planet;  ///< The index of the planet that it hit, or -1.
  uint8_t padding1[4];
} SkuaCoast;
SKUA_API SkuaCoast skua_coast_defaults(void);

/// Asks for the unpowered paths from one point to another in a given time.
typedef struct SkuaTransferRequest {
  double mu;  ///< Above 0.
  SkuaVec3 from;  ///< Relative to the planet's centre; not zero.
  SkuaVec3 to;  ///< Likewise.
  double time;  ///< The time of flight, seconds; above 0.
  SkuaVec3 normal;  ///< Picks the way round: position x velocity points to this side.
  int32_t revolutions;  ///< Whole laps to make on the way, 0 or more.
  uint8_t padding0[4];
} SkuaTransferRequest;
SKUA_API SkuaTransferRequest skua_transfer_request_defaults(void);

typedef struct SkuaTransfer {
  SkuaStatus status;  ///< `unreachable` if the time is too short for the revolutions.
  int32_t path_count;  ///< 1, or 2 with revolutions. If `unreachable`, 1: the quickest path.
  double time;  ///< Seconds: the time asked for, or if `unreachable` the least possible.
  SkuaVec3 departures[2];  ///< Each path's velocity at `from`.
  SkuaVec3 arrivals[2];  ///< Each path's velocity at `to`.
} SkuaTransfer;
SKUA_API SkuaTransfer skua_transfer_defaults(void);

/// A planet, moon or star. Predictions assume that it keeps its speed and its rate of turn. Its air moves
/// with it, and decelerates a ship by air_drag * e^(-altitude / air_scale) * speed².
typedef struct SkuaPlanet {
  SkuaVec3 position;  ///< Of its centre.
  double mu;  ///< 0 or more.
  double radius;  ///< Of the ground, 0 or more.
  SkuaVec3 velocity;  ///< Units a second.
  SkuaVec3 angular_velocity;  ///< How its velocity turns, not its spin: axis times radians a second.
  double air_height;  ///< The altitude at which the air ends; 0 for no air.
  double air_scale;  ///< The height that thins the air by a factor of e; 0 for air_height / 6.
  double air_drag;  ///< The drag coefficient at the ground, per unit of length; 0 or more.
} SkuaPlanet;
SKUA_API SkuaPlanet skua_planet_defaults(void);

/// Looks like orbiting, without orbital mechanics. Ships move on a flat strip that is drawn wrapped round a
/// planet. On the strip, x is the distance along the ground and wraps, y is the altitude, and z is the
/// distance along the normal. A coasting ship keeps its velocity on the strip, but its x changes more slowly
/// the higher it is, so a lower ship overtakes.
typedef struct SkuaArcadeOrbit {
  SkuaVec3 position;  ///< Of the planet, which is assumed not to move.
  double radius;  ///< At altitude 0; above 0. The strip is 2 pi times this long.
  SkuaVec3 normal;  ///< The planet's axis: +x on the strip runs anticlockwise about it.
} SkuaArcadeOrbit;
SKUA_API SkuaArcadeOrbit skua_arcade_orbit_defaults(void);

typedef struct SkuaOrbitState2D {
  SkuaVec2 position;  ///< Units.
  SkuaVec2 velocity;  ///< Units a second.
} SkuaOrbitState2D;
SKUA_API SkuaOrbitState2D skua_orbit_state_2d_defaults(void);

typedef struct SkuaOrbitElements2D {
  SkuaStatus status;  ///< `limited` for a vertical fall.
  uint8_t padding0[4];
  double periapsis;  ///< The least distance from the planet's centre.
  double eccentricity;  ///< 0 is a circle, below 1 an ellipse, 1 a parabola, more a hyperbola.
  double anomaly;  ///< Radians past the periapsis, along the motion, -pi to pi.
  double periapsis_angle;  ///< Where the periapsis lies, radians from +x towards +y.
  bool clockwise;  ///< The motion runs from +y towards +x.
  bool closed;  ///< The orbit is a circle or an ellipse.
  uint8_t padding1[6];
  double apoapsis;  ///< The greatest distance; 0 unless closed.
  double period;  ///< Seconds; 0 unless closed.
  double energy;  ///< Kinetic plus potential, per unit of mass; below 0 if closed.
  double time_past_periapsis;  ///< Seconds; below 0 while approaching the periapsis.
} SkuaOrbitElements2D;
SKUA_API SkuaOrbitElements2D skua_orbit_elements_2d_defaults(void);

typedef struct SkuaCoast2D {
  SkuaStatus status;  ///< `limited` if it ended early: on the ground, or out of steps.
  uint8_t padding0[4];
  SkuaOrbitState2D state;  ///< At the end.
  double time;  ///< Seconds from the start to the end.
  int32_t planet;  ///< The index of the planet that it hit, or -1.
  uint8_t padding1[4];
} SkuaCoast2D;
SKUA_API SkuaCoast2D skua_coast_2d_defaults(void);

typedef struct SkuaTransferRequest2D {
  double mu;  ///< Above 0.
  SkuaVec2 from;  ///< Relative to the planet's centre; not zero.
  SkuaVec2 to;  ///< Likewise.
  double time;  ///< The time of flight, seconds; above 0.
  bool clockwise;  ///< The motion runs from +y towards +x.
  uint8_t padding0[3];
  int32_t revolutions;  ///< Whole laps to make on the way, 0 or more.
} SkuaTransferRequest2D;
SKUA_API SkuaTransferRequest2D skua_transfer_request_2d_defaults(void);

typedef struct SkuaTransfer2D {
  SkuaStatus status;  ///< `unreachable` if the time is too short for the revolutions.
  int32_t path_count;  ///< 1, or 2 with revolutions. If `unreachable`, 1: the quickest path.
  double time;  ///< Seconds: the time asked for, or if `unreachable` the least possible.
  SkuaVec2 departures[2];  ///< Each path's velocity at `from`.
  SkuaVec2 arrivals[2];  ///< Each path's velocity at `to`.
} SkuaTransfer2D;
SKUA_API SkuaTransfer2D skua_transfer_2d_defaults(void);

typedef struct SkuaPlanet2D {
  SkuaVec2 position;  ///< Of its centre.
  double mu;  ///< 0 or more.
  double radius;  ///< Of the ground, 0 or more.
  SkuaVec2 velocity;  ///< Units a second.
  double angular_velocity;  ///< How its velocity turns, not its spin: radians a second.
  double air_height;  ///< The altitude at which the air ends; 0 for no air.
  double air_scale;  ///< The height that thins the air by a factor of e; 0 for air_height / 6.
  double air_drag;  ///< The drag coefficient at the ground, per unit of length; 0 or more.
} SkuaPlanet2D;
SKUA_API SkuaPlanet2D skua_planet_2d_defaults(void);

typedef struct SkuaArcadeOrbit2D {
  SkuaVec2 position;  ///< Of the planet. +x on the strip runs from +x towards +y in the world.
  double radius;  ///< At altitude 0; above 0.
} SkuaArcadeOrbit2D;
SKUA_API SkuaArcadeOrbit2D skua_arcade_orbit_2d_defaults(void);

/// The orbit that passes through a state. `mu` must be above 0, and the position must not be the centre.
SKUA_API SkuaOrbitElements skua_orbit_elements(const SkuaOrbitState* state, double mu);

/// The reverse of orbit_elements(). It reads only the five defining fields. The status is `invalid` for an
/// anomaly that a parabola or hyperbola never reaches.
SKUA_API SkuaCoast skua_orbit_state(const SkuaOrbitElements* elements, double mu);

/// The state after coasting round one planet for `time` seconds, which may be negative. It is exact for every
/// kind of orbit, and ignores the ground. If the result would overflow, it is `limited` and the state is
/// unchanged.
SKUA_API SkuaCoast skua_coast(const SkuaOrbitState* state, double mu, double time);

/// Solves Lambert's problem: the velocity to leave one point with, so as to coast to another on time. It
/// ignores the ground.
SKUA_API SkuaTransfer skua_transfer(const SkuaTransferRequest* request);

/// The acceleration that the gravity and air of up to 16 planets give a ship now. Zero if an argument is
/// invalid.
SKUA_API SkuaVec3 skua_planet_pull(const SkuaOrbitState* state, const SkuaPlanet* planets,
    int32_t planet_count);

/// Predicts `duration` seconds of coasting among up to 16 planets, and stops if it hits one. `points`, which
/// may be empty, receives positions at even times from now to `duration`; after an early end they repeat the
/// last position. The work is at most 4,096 integration steps, plus one for each point.
SKUA_API SkuaCoast skua_predict_coast(const SkuaOrbitState* state, const SkuaPlanet* planets,
    int32_t planet_count, double duration, SkuaVec3* points, int32_t point_count);

/// Converts a state from the world to the strip. Every arcade function returns zeros if an argument is
/// invalid.
SKUA_API SkuaOrbitState skua_to_arcade(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* world);

/// Converts a state from the strip to the world, for drawing. To convert a heading, pass it as the velocity.
SKUA_API SkuaOrbitState skua_from_arcade(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* strip);

/// A state on the strip after coasting for `dt` seconds.
SKUA_API SkuaOrbitState skua_arcade_drift(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* strip,
    double dt);

/// The target to pass to intercept() or rendezvous() for a ship on the strip. It is the target's nearest
/// wrapped copy, with its distance and speed along x rescaled to the ship's own altitude.
SKUA_API SkuaOrbitState skua_arcade_target(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* ship,
    const SkuaOrbitState* target);

/// The same functions for a 2D game.
SKUA_API SkuaOrbitElements2D skua_orbit_elements_2d(const SkuaOrbitState2D* state, double mu);

/// In 2D. The reverse of orbit_elements(). It reads only the five defining fields. The status is `invalid`
/// for an anomaly that a parabola or hyperbola never reaches.
SKUA_API SkuaCoast2D skua_orbit_state_2d(const SkuaOrbitElements2D* elements, double mu);

/// In 2D. The state after coasting round one planet for `time` seconds, which may be negative. It is exact
/// for every kind of orbit, and ignores the ground. If the result would overflow, it is `limited` and the
/// state is unchanged.
SKUA_API SkuaCoast2D skua_coast_2d(const SkuaOrbitState2D* state, double mu, double time);

/// In 2D. Solves Lambert's problem: the velocity to leave one point with, so as to coast to another on time.
/// It ignores the ground.
SKUA_API SkuaTransfer2D skua_transfer_2d(const SkuaTransferRequest2D* request);

/// In 2D. The acceleration that the gravity and air of up to 16 planets give a ship now. Zero if an argument
/// is invalid.
SKUA_API SkuaVec2 skua_planet_pull_2d(const SkuaOrbitState2D* state, const SkuaPlanet2D* planets,
    int32_t planet_count);

/// In 2D. Predicts `duration` seconds of coasting among up to 16 planets, and stops if it hits one. `points`,
/// which may be empty, receives positions at even times from now to `duration`; after an early end they
/// repeat the last position. The work is at most 4,096 integration steps, plus one for each point.
SKUA_API SkuaCoast2D skua_predict_coast_2d(const SkuaOrbitState2D* state, const SkuaPlanet2D* planets,
    int32_t planet_count, double duration, SkuaVec2* points, int32_t point_count);

/// In 2D. Converts a state from the world to the strip. Every arcade function returns zeros if an argument is
/// invalid.
SKUA_API SkuaOrbitState2D skua_to_arcade_2d(const SkuaArcadeOrbit2D* orbit, const SkuaOrbitState2D* world);

/// In 2D. Converts a state from the strip to the world, for drawing. To convert a heading, pass it as the
/// velocity.
SKUA_API SkuaOrbitState2D skua_from_arcade_2d(const SkuaArcadeOrbit2D* orbit,
    const SkuaOrbitState2D* strip);

/// In 2D. A state on the strip after coasting for `dt` seconds.
SKUA_API SkuaOrbitState2D skua_arcade_drift_2d(const SkuaArcadeOrbit2D* orbit,
    const SkuaOrbitState2D* strip, double dt);

/// In 2D. The target to pass to intercept() or rendezvous() for a ship on the strip. It is the target's
/// nearest wrapped copy, with its distance and speed along x rescaled to the ship's own altitude.
SKUA_API SkuaOrbitState2D skua_arcade_target_2d(const SkuaArcadeOrbit2D* orbit,
    const SkuaOrbitState2D* ship, const SkuaOrbitState2D* target);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
