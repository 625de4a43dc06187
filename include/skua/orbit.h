// Coasting under gravity: conics about one planet, paths among several, and the arcade orbit.
//
// `mu` is a planet's mass times the constant of gravity: its pull at distance r is mu / r².
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// Where something is and how it moves.
struct OrbitState {
  Vec3 position = {};  ///< From the planet's centre, for a function that takes `mu`; otherwise in the world.
  Vec3 velocity = {};  ///< Likewise; units a second.
};

/// A conic and a place on it. The first five fields define it, and the rest follow from them.
struct OrbitElements {
  Status status = Status::invalid;       ///< `limited` for a straight fall, whose plane is a free choice.
  double periapsis = 0;                  ///< The least distance from the centre.
  double eccentricity = 0;               ///< 0 is a circle, below 1 an ellipse, 1 a parabola.
  double anomaly = 0;                    ///< The angle past the periapsis, radians, -pi to pi.
  Vec3 normal = {0, 0, 1};               ///< Unit; the side from which the motion looks anticlockwise.
  Vec3 periapsis_direction = {1, 0, 0};  ///< Unit; on a circle, towards the present position.
  bool closed = false;                   ///< It comes back.
  double apoapsis = 0;                   ///< The greatest distance; 0 unless closed.
  double period = 0;                     ///< Seconds; 0 unless closed.
  double energy = 0;                     ///< Per unit of mass: below 0 when closed.
  double time_past_periapsis = 0;        ///< Seconds; below 0 while it comes in.
  double inclination = 0;                ///< Of the normal from +z, radians, 0 to pi.
  double node = 0;                       ///< Where it rises through z = 0, radians from +x; 0 if it is flat.
  double periapsis_angle = 0;            ///< From the node along the motion, radians, -pi to pi.
};

OrbitElements orbit_elements(const OrbitState& state, double mu);

struct Coast {
  Status status = Status::invalid;  ///< `limited` if it ended early: on the ground, or out of steps.
  OrbitState state = {};            ///< At the end.
  double time = 0;                  ///< Seconds to the end.
  int32_t planet = -1;              ///< The index of the planet that it hit, or -1.
};

/// The state that elements describe; their status is ignored. `invalid` for an anomaly that an open path
/// never reaches.
Coast orbit_state(const OrbitElements& elements, double mu);

/// The state after coasting about one point mass for a time, which may be negative. Exact for every conic.
Coast coast(const OrbitState& state, double mu, double time);

/// A request for the coasting paths between two points.
struct TransferRequest {
  double mu = 0;            ///< Above 0.
  Vec3 from = {};           ///< From the planet's centre; not zero.
  Vec3 to = {};             ///< Likewise.
  double time = 0;          ///< Seconds, above 0.
  Vec3 normal = {0, 0, 1};  ///< The side from which the motion looks anticlockwise.
  int32_t revolutions = 0;  ///< Whole extra turns, 0 or more.
};

struct Transfer {
  Status status = Status::invalid;  ///< `unreachable` if the time is too short for the revolutions.
  int32_t path_count = 0;           ///< Of paths: 1, or 2 with revolutions. The best try is the quickest.
  double time = 0;                  ///< The time asked for; or the least that will do, seconds.
  Vec3 departures[2] = {{}, {}};    ///< Each path's velocity at `from`.
  Vec3 arrivals[2] = {{}, {}};      ///< And at `to`.
};

/// Lambert's problem.
Transfer transfer(const TransferRequest& request);

/// A gravity well. It is expected to keep its speed and its turn. Its air moves with it, and slows a ship
/// by air_drag * e^(-altitude / air_scale) * speed².
struct Planet {
  Vec3 position = {};  ///< Of its centre.
  double mu = 0;       ///< 0 or more.
  double radius = 0;   ///< Of the ground, 0 or more.
  Vec3 velocity = {};  ///< Units a second.
  Vec3 angular_velocity =
      {};                 ///< How its velocity turns, as on a circular orbit: axis times radians a second.
  double air_height = 0;  ///< Above the ground, where the air ends; 0 for none.
  double air_scale = 0;   ///< The climb that thins the air by a factor of e; 0 for a sixth of its height.
  double air_drag = 0;    ///< At the ground, 1/units, 0 or more.
};

/// The acceleration that gravity and air give a ship now. Zero if an argument is invalid.
Vec3 planet_pull(const OrbitState& state, const Planet* planets, int32_t planet_count);

/// Coasts among up to 16 planets, in at most 4,096 steps and one for each point. `points`, which may be
/// empty, gets the path at even times from now to the end; they stay at the end if it comes early.
Coast predict_coast(const OrbitState& state, const Planet* planets, int32_t planet_count, double duration,
                    Vec3* points, int32_t point_count);

/// The look of orbits without their mechanics: a flat strip, drawn round a planet. On the strip x is the
/// distance along the ground and wraps, y is the altitude, and z is the distance along the normal. A ship
/// keeps its velocity there, but x passes more slowly the higher it is, so a lower ship overtakes.
struct ArcadeOrbit {
  Vec3 position = {};       ///< Of the planet, which is taken to stand still.
  double radius = 0;        ///< At altitude 0; above 0. The strip is 2 pi times this long.
  Vec3 normal = {0, 0, 1};  ///< The side from which +x looks anticlockwise.
};

/// A state in the world as one on the strip. Zeros if an argument is invalid, here and below.
OrbitState to_arcade(const ArcadeOrbit& orbit, const OrbitState& world);

/// A state on the strip as one in the world, for drawing. Pass a heading as the velocity to convert it.
OrbitState from_arcade(const ArcadeOrbit& orbit, const OrbitState& strip);

/// A state on the strip after coasting for `dt` seconds.
OrbitState arcade_drift(const ArcadeOrbit& orbit, const OrbitState& strip, double dt);

/// What a ship on the strip should hand to an ordinary intercept or rendezvous as its target: the nearest
/// copy, with the gap and the speed as they are at the ship's own altitude.
OrbitState arcade_target(const ArcadeOrbit& orbit, const OrbitState& ship, const OrbitState& target);

struct OrbitState2D {
  Vec2 position = {};  ///< As in 3D.
  Vec2 velocity = {};  ///< Units a second.
};

struct OrbitElements2D {
  Status status = Status::invalid;  ///< `limited` for a straight fall.
  double periapsis = 0;             ///< The least distance from the centre.
  double eccentricity = 0;          ///< 0 is a circle, below 1 an ellipse, 1 a parabola.
  double anomaly = 0;               ///< The angle past the periapsis along the motion, radians, -pi to pi.
  double periapsis_angle = 0;       ///< Where the periapsis lies, radians from +x towards +y.
  bool clockwise = false;           ///< The motion runs from +y towards +x.
  bool closed = false;              ///< It comes back.
  double apoapsis = 0;              ///< The greatest distance; 0 unless closed.
  double period = 0;                ///< Seconds; 0 unless closed.
  double energy = 0;                ///< Per unit of mass: below 0 when closed.
  double time_past_periapsis = 0;   ///< Seconds; below 0 while it comes in.
};

struct Coast2D {
  Status status = Status::invalid;  ///< As in 3D.
  OrbitState2D state = {};          ///< At the end.
  double time = 0;                  ///< Seconds to the end.
  int32_t planet = -1;              ///< The index of the planet that it hit, or -1.
};

struct TransferRequest2D {
  double mu = 0;            ///< Above 0.
  Vec2 from = {};           ///< From the planet's centre; not zero.
  Vec2 to = {};             ///< Likewise.
  double time = 0;          ///< Seconds, above 0.
  bool clockwise = false;   ///< The motion runs from +y towards +x.
  int32_t revolutions = 0;  ///< Whole extra turns, 0 or more.
};

struct Transfer2D {
  Status status = Status::invalid;  ///< As in 3D.
  int32_t path_count = 0;           ///< Of paths: 1 or 2.
  double time = 0;                  ///< The time asked for; or the least that will do, seconds.
  Vec2 departures[2] = {{}, {}};    ///< Each path's velocity at `from`.
  Vec2 arrivals[2] = {{}, {}};      ///< And at `to`.
};

struct Planet2D {
  Vec2 position = {};           ///< Of its centre.
  double mu = 0;                ///< 0 or more.
  double radius = 0;            ///< Of the ground, 0 or more.
  Vec2 velocity = {};           ///< Units a second.
  double angular_velocity = 0;  ///< How its velocity turns, radians a second.
  double air_height = 0;        ///< Above the ground, where the air ends; 0 for none.
  double air_scale = 0;  ///< The climb that thins the air by a factor of e; 0 for a sixth of its height.
  double air_drag = 0;   ///< At the ground, 1/units, 0 or more.
};

struct ArcadeOrbit2D {
  Vec2 position = {};  ///< Of the planet. +x on the strip runs from +x towards +y in the world.
  double radius = 0;   ///< At altitude 0; above 0.
};

/// The same functions in a flat game.
OrbitElements2D orbit_elements_2d(const OrbitState2D& state, double mu);
Coast2D orbit_state_2d(const OrbitElements2D& elements, double mu);
Coast2D coast_2d(const OrbitState2D& state, double mu, double time);
Transfer2D transfer_2d(const TransferRequest2D& request);
Vec2 planet_pull_2d(const OrbitState2D& state, const Planet2D* planets, int32_t planet_count);
Coast2D predict_coast_2d(const OrbitState2D& state, const Planet2D* planets, int32_t planet_count,
                         double duration, Vec2* points, int32_t point_count);
OrbitState2D to_arcade_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& world);
OrbitState2D from_arcade_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& strip);
OrbitState2D arcade_drift_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& strip, double dt);
OrbitState2D arcade_target_2d(const ArcadeOrbit2D& orbit, const OrbitState2D& ship,
                              const OrbitState2D& target);

}  // namespace skua
