// Unpowered motion under gravity: orbits round one planet, transfers between two points, paths among several
// planets, and a simplified "arcade" orbit. skua/navigation.h has the autopilot that flies these.
//
// `mu` is a planet's gravitational parameter, its mass times G: gravity at a distance r is mu / r².
#pragma once

#include <cstdint>

#include "skua/math.h"

namespace skua {

/// A position and a velocity. They are relative to the planet for a function that takes `mu`, and in the
/// world otherwise.
struct OrbitState {
  Vec3 position = {};  ///< Units.
  Vec3 velocity = {};  ///< Units a second.
};

/// The size, shape and orientation of an orbit, and a place on it. The five fields from `periapsis` to
/// `periapsis_direction` define it, and the rest are derived from them.
struct OrbitElements {
  Status status = Status::invalid;  ///< `limited` for a vertical fall, whose plane is arbitrary.
  double periapsis = 0;             ///< The least distance from the planet's centre.
  double eccentricity = 0;          ///< 0 is a circle, below 1 an ellipse, 1 a parabola, more a hyperbola.
  double anomaly = 0;               ///< The true anomaly: radians past the periapsis, -pi to pi.
  Vec3 normal = {0, 0, 1};          ///< Unit, along position x velocity: the orbit's axis.
  /// Unit, from the centre; on a circle, towards the present position.
  Vec3 periapsis_direction = {1, 0, 0};
  bool closed = false;             ///< The orbit is a circle or an ellipse.
  double apoapsis = 0;             ///< The greatest distance; 0 unless closed.
  double period = 0;               ///< Seconds; 0 unless closed.
  double energy = 0;               ///< Kinetic plus potential, per unit of mass; below 0 if closed.
  double time_past_periapsis = 0;  ///< Seconds; below 0 while approaching the periapsis.
  double inclination = 0;          ///< The angle from +z to the normal, radians, 0 to pi.
  double node = 0;                 ///< Where it rises through z = 0, radians from +x; 0 if it lies there.
  double periapsis_angle = 0;      ///< From the node to the periapsis along the motion, radians, -pi to pi.
};

/// The orbit that passes through a state. `mu` must be above 0, and the position must not be the centre.
OrbitElements orbit_elements(const OrbitState& state, double mu);

/// Where a coast ends.
struct Coast {
  Status status = Status::invalid;  ///< `limited` if it ended early: on the ground, or out of steps.
  OrbitState state = {};            ///< At the end.
  double time = 0;                  ///< Seconds from the start to the end.
  int32_t planet = -1;              ///< The index of the planet that it hit, or -1.
};

/// The reverse of orbit_elements(). It reads only the five defining fields. The status is `invalid` for an
/// anomaly that a parabola or hyperbola never reaches.
Coast orbit_state(const OrbitElements& elements, double mu);

/// The state after coasting round one planet for `time` seconds, which may be negative. It is exact for every
/// kind of orbit, and ignores the ground. If the result would overflow, it is `limited` and the state is
/// unchanged.
Coast coast(const OrbitState& state, double mu, double time);

/// Asks for the unpowered paths from one point to another in a given time.
struct TransferRequest {
  double mu = 0;            ///< Above 0.
  Vec3 from = {};           ///< Relative to the planet's centre; not zero.
  Vec3 to = {};             ///< Likewise.
  double time = 0;          ///< The time of flight, seconds; above 0.
  Vec3 normal = {0, 0, 1};  ///< Picks the way round: position x velocity points to this side.
  int32_t revolutions = 0;  ///< Whole laps to make on the way, 0 or more.
};

struct Transfer {
  Status status = Status::invalid;  ///< `unreachable` if the time is too short for the revolutions.
  int32_t path_count = 0;           ///< 1, or 2 with revolutions. If `unreachable`, 1: the quickest path.
  double time = 0;                  ///< Seconds: the time asked for, or if `unreachable` the least possible.
  Vec3 departures[2] = {{}, {}};    ///< Each path's velocity at `from`.
  Vec3 arrivals[2] = {{}, {}};      ///< Each path's velocity at `to`.
};

/// Solves Lambert's problem: the velocity to leave one point with, so as to coast to another on time. It
/// ignores the ground.
Transfer transfer(const TransferRequest& request);

/// A planet, moon or star. Predictions assume that it keeps its speed and its rate of turn. Its air moves
/// with it, and decelerates a ship by air_drag * e^(-altitude / air_scale) * speed².
struct Planet {
  Vec3 position = {};          ///< Of its centre.
  double mu = 0;               ///< 0 or more.
  double radius = 0;           ///< Of the ground, 0 or more.
  Vec3 velocity = {};          ///< Units a second.
  Vec3 angular_velocity = {};  ///< How its velocity turns, not its spin: axis times radians a second.
  double air_height = 0;       ///< The altitude at which the air ends; 0 for no air.
  double air_scale = 0;        ///< The height that thins the air by a factor of e; 0 for air_height / 6.
  double air_drag = 0;         ///< The drag coefficient at the ground, per unit of length; 0 or more.
};

/// The acceleration that the gravity and air of up to 16 planets give a ship now. Zero if an argument is
/// invalid.
Vec3 planet_pull(const OrbitState& state, const Planet* planets, int32_t planet_count);

/// Predicts `duration` seconds of coasting among up to 16 planets, and stops if it hits one. `points`, which
/// may be empty, receives positions at even times from now to `duration`; after an early end they repeat the
/// last position. The work is at most 4,096 integration steps, plus one for each point.
Coast predict_coast(const OrbitState& state, const Planet* planets, int32_t planet_count, double duration,
                    Vec3* points, int32_t point_count);

/// Looks like orbiting, without orbital mechanics. Ships move on a flat strip that is drawn wrapped round a
/// planet. On the strip, x is the distance along the ground and wraps, y is the altitude, and z is the
/// distance along the normal. A coasting ship keeps its velocity on the strip, but its x changes more slowly
/// the higher it is, so a lower ship overtakes.
struct ArcadeOrbit {
  Vec3 position = {};       ///< Of the planet, which is assumed not to move.
  double radius = 0;        ///< At altitude 0; above 0. The strip is 2 pi times this long.
  Vec3 normal = {0, 0, 1};  ///< The planet's axis: +x on the strip runs anticlockwise about it.
};

/// Converts a state from the world to the strip. Every arcade function returns zeros if an argument is
/// invalid.
OrbitState to_arcade(const ArcadeOrbit& orbit, const OrbitState& world);

/// Converts a state from the strip to the world, for drawing. To convert a heading, pass it as the velocity.
OrbitState from_arcade(const ArcadeOrbit& orbit, const OrbitState& strip);

/// A state on the strip after coasting for `dt` seconds.
OrbitState arcade_drift(const ArcadeOrbit& orbit, const OrbitState& strip, double dt);

/// The target to pass to intercept() or rendezvous() for a ship on the strip. It is the target's nearest
/// wrapped copy, with its distance and speed along x rescaled to the ship's own altitude.
OrbitState arcade_target(const ArcadeOrbit& orbit, const OrbitState& ship, const OrbitState& target);

struct OrbitState2D {
  Vec2 position = {};  ///< Units.
  Vec2 velocity = {};  ///< Units a second.
};

struct OrbitElements2D {
  Status status = Status::invalid;  ///< `limited` for a vertical fall.
  double periapsis = 0;             ///< The least distance from the planet's centre.
  double eccentricity = 0;          ///< 0 is a circle, below 1 an ellipse, 1 a parabola, more a hyperbola.
  double anomaly = 0;               ///< Radians past the periapsis, along the motion, -pi to pi.
  double periapsis_angle = 0;       ///< Where the periapsis lies, radians from +x towards +y.
  bool clockwise = false;           ///< The motion runs from +y towards +x.
  bool closed = false;              ///< The orbit is a circle or an ellipse.
  double apoapsis = 0;              ///< The greatest distance; 0 unless closed.
  double period = 0;                ///< Seconds; 0 unless closed.
  double energy = 0;                ///< Kinetic plus potential, per unit of mass; below 0 if closed.
  double time_past_periapsis = 0;   ///< Seconds; below 0 while approaching the periapsis.
};

struct Coast2D {
  Status status = Status::invalid;  ///< `limited` if it ended early: on the ground, or out of steps.
  OrbitState2D state = {};          ///< At the end.
  double time = 0;                  ///< Seconds from the start to the end.
  int32_t planet = -1;              ///< The index of the planet that it hit, or -1.
};

struct TransferRequest2D {
  double mu = 0;            ///< Above 0.
  Vec2 from = {};           ///< Relative to the planet's centre; not zero.
  Vec2 to = {};             ///< Likewise.
  double time = 0;          ///< The time of flight, seconds; above 0.
  bool clockwise = false;   ///< The motion runs from +y towards +x.
  int32_t revolutions = 0;  ///< Whole laps to make on the way, 0 or more.
};

struct Transfer2D {
  Status status = Status::invalid;  ///< `unreachable` if the time is too short for the revolutions.
  int32_t path_count = 0;           ///< 1, or 2 with revolutions. If `unreachable`, 1: the quickest path.
  double time = 0;                  ///< Seconds: the time asked for, or if `unreachable` the least possible.
  Vec2 departures[2] = {{}, {}};    ///< Each path's velocity at `from`.
  Vec2 arrivals[2] = {{}, {}};      ///< Each path's velocity at `to`.
};

struct Planet2D {
  Vec2 position = {};           ///< Of its centre.
  double mu = 0;                ///< 0 or more.
  double radius = 0;            ///< Of the ground, 0 or more.
  Vec2 velocity = {};           ///< Units a second.
  double angular_velocity = 0;  ///< How its velocity turns, not its spin: radians a second.
  double air_height = 0;        ///< The altitude at which the air ends; 0 for no air.
  double air_scale = 0;         ///< The height that thins the air by a factor of e; 0 for air_height / 6.
  double air_drag = 0;          ///< The drag coefficient at the ground, per unit of length; 0 or more.
};

struct ArcadeOrbit2D {
  Vec2 position = {};  ///< Of the planet. +x on the strip runs from +x towards +y in the world.
  double radius = 0;   ///< At altitude 0; above 0.
};

/// The same functions for a 2D game.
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
