// Generated from the C++ headers by ./dev bindings. Do not edit.
// Coasting under gravity: conics about one planet, paths among several, and the arcade orbit.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_ORBIT_H
#define SKUA_C_ORBIT_H

#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Where something is and how it moves.
typedef struct SkuaOrbitState {
  SkuaVec3 position;  ///< From the planet's centre, for a function that takes `mu`; otherwise in the world.
  SkuaVec3 velocity;  ///< Likewise; units a second.
} SkuaOrbitState;
SKUA_API SkuaOrbitState skua_orbit_state_defaults(void);

/// A conic and a place on it. The first five fields define it, and the rest follow from them.
typedef struct SkuaOrbitElements {
  SkuaStatus status;  ///< `limited` for a straight fall, whose plane is a free choice.
  uint8_t padding0[4];
  double periapsis;  ///< The least distance from the centre.
  double eccentricity;  ///< 0 is a circle, below 1 an ellipse, 1 a parabola.
  double anomaly;  ///< The angle past the periapsis, radians, -pi to pi.
  SkuaVec3 normal;  ///< Unit; the side from which the motion looks anticlockwise.
  SkuaVec3 periapsis_direction;  ///< Unit; on a circle, towards the present position.
  bool closed;  ///< It comes back.
  uint8_t padding1[7];
  double apoapsis;  ///< The greatest distance; 0 unless closed.
  double period;  ///< Seconds; 0 unless closed.
  double energy;  ///< Per unit of mass: below 0 when closed.
  double time_past_periapsis;  ///< Seconds; below 0 while it comes in.
  double inclination;  ///< Of the normal from +z, radians, 0 to pi.
  double node;  ///< Where it rises through z = 0, radians from +x; 0 if it is flat.
  double periapsis_angle;  ///< From the node along the motion, radians, -pi to pi.
} SkuaOrbitElements;
SKUA_API SkuaOrbitElements skua_orbit_elements_defaults(void);

typedef struct SkuaCoast {
  SkuaStatus status;  ///< `limited` if it ended early: on the ground, or out of steps.
  uint8_t padding0[4];
  SkuaOrbitState state;  ///< At the end.
  double time;  ///< Seconds to the end.
  int32_t planet;  ///< The index of the planet that it hit, or -1.
  uint8_t padding1[4];
} SkuaCoast;
SKUA_API SkuaCoast skua_coast_defaults(void);

/// A request for the coasting paths between two points.
typedef struct SkuaTransferRequest {
  double mu;  ///< Above 0.
  SkuaVec3 from;  ///< From the planet's centre; not zero.
  SkuaVec3 to;  ///< Likewise.
  double time;  ///< Seconds, above 0.
  SkuaVec3 normal;  ///< The side from which the motion looks anticlockwise.
  int32_t revolutions;  ///< Whole extra turns, 0 or more.
  uint8_t padding0[4];
} SkuaTransferRequest;
SKUA_API SkuaTransferRequest skua_transfer_request_defaults(void);

typedef struct SkuaTransfer {
  SkuaStatus status;  ///< `unreachable` if the time is too short for the revolutions.
  int32_t path_count;  ///< Of paths: 1, or 2 with revolutions. The best try is the quickest.
  double time;  ///< The time asked for; or the least that will do, seconds.
  SkuaVec3 departures[2];  ///< Each path's velocity at `from`.
  SkuaVec3 arrivals[2];  ///< And at `to`.
} SkuaTransfer;
SKUA_API SkuaTransfer skua_transfer_defaults(void);

/// A gravity well. It is expected to keep its speed and its turn. Its air moves with it, and slows a ship by
/// air_drag * e^(-altitude / air_scale) * speed².
typedef struct SkuaPlanet {
  SkuaVec3 position;  ///< Of its centre.
  double mu;  ///< 0 or more.
  double radius;  ///< Of the ground, 0 or more.
  SkuaVec3 velocity;  ///< Units a second.
  /// How its velocity turns, as on a circular orbit: axis times radians a second.
  SkuaVec3 angular_velocity;
  double air_height;  ///< Above the ground, where the air ends; 0 for none.
  double air_scale;  ///< The climb that thins the air by a factor of e; 0 for a sixth of its height.
  double air_drag;  ///< At the ground, 1/units, 0 or more.
} SkuaPlanet;
SKUA_API SkuaPlanet skua_planet_defaults(void);

/// The look of orbits without their mechanics: a flat strip, drawn round a planet. On the strip x is the
/// distance along the ground and wraps, y is the altitude, and z is the distance along the normal. A ship
/// keeps its velocity there, but x passes more slowly the higher it is, so a lower ship overtakes.
typedef struct SkuaArcadeOrbit {
  SkuaVec3 position;  ///< Of the planet, which is taken to stand still.
  double radius;  ///< At altitude 0; above 0. The strip is 2 pi times this long.
  SkuaVec3 normal;  ///< The side from which +x looks anticlockwise.
} SkuaArcadeOrbit;
SKUA_API SkuaArcadeOrbit skua_arcade_orbit_defaults(void);

typedef struct SkuaOrbitState2D {
  SkuaVec2 position;  ///< As in 3D.
  SkuaVec2 velocity;  ///< Units a second.
} SkuaOrbitState2D;
SKUA_API SkuaOrbitState2D skua_orbit_state_2d_defaults(void);

typedef struct SkuaOrbitElements2D {
  SkuaStatus status;  ///< `limited` for a straight fall.
  uint8_t padding0[4];
  double periapsis;  ///< The least distance from the centre.
  double eccentricity;  ///< 0 is a circle, below 1 an ellipse, 1 a parabola.
  double anomaly;  ///< The angle past the periapsis along the motion, radians, -pi to pi.
  double periapsis_angle;  ///< Where the periapsis lies, radians from +x towards +y.
  bool clockwise;  ///< The motion runs from +y towards +x.
  bool closed;  ///< It comes back.
  uint8_t padding1[6];
  double apoapsis;  ///< The greatest distance; 0 unless closed.
  double period;  ///< Seconds; 0 unless closed.
  double energy;  ///< Per unit of mass: below 0 when closed.
  double time_past_periapsis;  ///< Seconds; below 0 while it comes in.
} SkuaOrbitElements2D;
SKUA_API SkuaOrbitElements2D skua_orbit_elements_2d_defaults(void);

typedef struct SkuaCoast2D {
  SkuaStatus status;  ///< As in 3D.
  uint8_t padding0[4];
  SkuaOrbitState2D state;  ///< At the end.
  double time;  ///< Seconds to the end.
  int32_t planet;  ///< The index of the planet that it hit, or -1.
  uint8_t padding1[4];
} SkuaCoast2D;
SKUA_API SkuaCoast2D skua_coast_2d_defaults(void);

typedef struct SkuaTransferRequest2D {
  double mu;  ///< Above 0.
  SkuaVec2 from;  ///< From the planet's centre; not zero.
  SkuaVec2 to;  ///< Likewise.
  double time;  ///< Seconds, above 0.
  bool clockwise;  ///< The motion runs from +y towards +x.
  uint8_t padding0[3];
  int32_t revolutions;  ///< Whole extra turns, 0 or more.
} SkuaTransferRequest2D;
SKUA_API SkuaTransferRequest2D skua_transfer_request_2d_defaults(void);

typedef struct SkuaTransfer2D {
  SkuaStatus status;  ///< As in 3D.
  int32_t path_count;  ///< Of paths: 1 or 2.
  double time;  ///< The time asked for; or the least that will do, seconds.
  SkuaVec2 departures[2];  ///< Each path's velocity at `from`.
  SkuaVec2 arrivals[2];  ///< And at `to`.
} SkuaTransfer2D;
SKUA_API SkuaTransfer2D skua_transfer_2d_defaults(void);

typedef struct SkuaPlanet2D {
  SkuaVec2 position;  ///< Of its centre.
  double mu;  ///< 0 or more.
  double radius;  ///< Of the ground, 0 or more.
  SkuaVec2 velocity;  ///< Units a second.
  double angular_velocity;  ///< How its velocity turns, radians a second.
  double air_height;  ///< Above the ground, where the air ends; 0 for none.
  double air_scale;  ///< The climb that thins the air by a factor of e; 0 for a sixth of its height.
  double air_drag;  ///< At the ground, 1/units, 0 or more.
} SkuaPlanet2D;
SKUA_API SkuaPlanet2D skua_planet_2d_defaults(void);

typedef struct SkuaArcadeOrbit2D {
  SkuaVec2 position;  ///< Of the planet. +x on the strip runs from +x towards +y in the world.
  double radius;  ///< At altitude 0; above 0.
} SkuaArcadeOrbit2D;
SKUA_API SkuaArcadeOrbit2D skua_arcade_orbit_2d_defaults(void);

SKUA_API SkuaOrbitElements skua_orbit_elements(const SkuaOrbitState* state, double mu);

/// The state that elements describe; their status is ignored. `invalid` for an anomaly that an open path
/// never reaches.
SKUA_API SkuaCoast skua_orbit_state(const SkuaOrbitElements* elements, double mu);

/// The state after coasting about one point mass for a time, which may be negative. Exact for every conic.
SKUA_API SkuaCoast skua_coast(const SkuaOrbitState* state, double mu, double time);

/// Lambert's problem.
SKUA_API SkuaTransfer skua_transfer(const SkuaTransferRequest* request);

/// The acceleration that gravity and air give a ship now. Zero if an argument is invalid.
SKUA_API SkuaVec3 skua_planet_pull(const SkuaOrbitState* state, const SkuaPlanet* planets,
    int32_t planet_count);

/// Coasts among up to 16 planets, in at most 4,096 steps and one for each point. `points`, which may be
/// empty, gets the path at even times from now to the end; they stay at the end if it comes early.
SKUA_API SkuaCoast skua_predict_coast(const SkuaOrbitState* state, const SkuaPlanet* planets,
    int32_t planet_count, double duration, SkuaVec3* points, int32_t point_count);

/// A state in the world as one on the strip. Zeros if an argument is invalid, here and below.
SKUA_API SkuaOrbitState skua_to_arcade(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* world);

/// A state on the strip as one in the world, for drawing. Pass a heading as the velocity to convert it.
SKUA_API SkuaOrbitState skua_from_arcade(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* strip);

/// A state on the strip after coasting for `dt` seconds.
SKUA_API SkuaOrbitState skua_arcade_drift(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* strip,
    double dt);

/// What a ship on the strip should hand to an ordinary intercept or rendezvous as its target: the nearest
/// copy, with the gap and the speed as they are at the ship's own altitude.
SKUA_API SkuaOrbitState skua_arcade_target(const SkuaArcadeOrbit* orbit, const SkuaOrbitState* ship,
    const SkuaOrbitState* target);

/// The same functions in a flat game.
SKUA_API SkuaOrbitElements2D skua_orbit_elements_2d(const SkuaOrbitState2D* state, double mu);

/// In a flat game. The state that elements describe; their status is ignored. `invalid` for an anomaly that
/// an open path never reaches.
SKUA_API SkuaCoast2D skua_orbit_state_2d(const SkuaOrbitElements2D* elements, double mu);

/// In a flat game. The state after coasting about one point mass for a time, which may be negative. Exact for
/// every conic.
SKUA_API SkuaCoast2D skua_coast_2d(const SkuaOrbitState2D* state, double mu, double time);

/// In a flat game. Lambert's problem.
SKUA_API SkuaTransfer2D skua_transfer_2d(const SkuaTransferRequest2D* request);

/// In a flat game. The acceleration that gravity and air give a ship now. Zero if an argument is invalid.
SKUA_API SkuaVec2 skua_planet_pull_2d(const SkuaOrbitState2D* state, const SkuaPlanet2D* planets,
    int32_t planet_count);

/// In a flat game. Coasts among up to 16 planets, in at most 4,096 steps and one for each point. `points`,
/// which may be empty, gets the path at even times from now to the end; they stay at the end if it comes
/// early.
SKUA_API SkuaCoast2D skua_predict_coast_2d(const SkuaOrbitState2D* state, const SkuaPlanet2D* planets,
    int32_t planet_count, double duration, SkuaVec2* points, int32_t point_count);

/// In a flat game. A state in the world as one on the strip. Zeros if an argument is invalid, here and below.
SKUA_API SkuaOrbitState2D skua_to_arcade_2d(const SkuaArcadeOrbit2D* orbit, const SkuaOrbitState2D* world);

/// In a flat game. A state on the strip as one in the world, for drawing. Pass a heading as the velocity to
/// convert it.
SKUA_API SkuaOrbitState2D skua_from_arcade_2d(const SkuaArcadeOrbit2D* orbit,
    const SkuaOrbitState2D* strip);

/// In a flat game. A state on the strip after coasting for `dt` seconds.
SKUA_API SkuaOrbitState2D skua_arcade_drift_2d(const SkuaArcadeOrbit2D* orbit,
    const SkuaOrbitState2D* strip, double dt);

/// In a flat game. What a ship on the strip should hand to an ordinary intercept or rendezvous as its target:
/// the nearest copy, with the gap and the speed as they are at the ship's own altitude.
SKUA_API SkuaOrbitState2D skua_arcade_target_2d(const SkuaArcadeOrbit2D* orbit,
    const SkuaOrbitState2D* ship, const SkuaOrbitState2D* target);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
