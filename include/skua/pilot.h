// The autopilot: orders for a ship with an engine, a finite turn rate and no brakes.
//
// Each tick, describe the ship, call an order, and apply the Manoeuvre that comes back: with move_craft(),
// with the game's own physics, or through effort_for() and allocate().
#pragma once

#include <cstdint>

#include "skua/attitude.h"
#include "skua/avoid.h"
#include "skua/math.h"

namespace skua {

/// A ship as the pilot sees it. Vectors are in the world.
struct Craft {
  Vec3 position = {};               ///< Of its centre.
  Vec3 velocity = {};               ///< Per second.
  Vec3 heading = {1, 0, 0};         ///< The way that the main engine pushes; any length but 0.
  double acceleration = 0;          ///< At full throttle; 0 or more.
  double turn_rate = 0;             ///< Radians a second; 0 for no limit.
  double turn_acceleration = 0;     ///< Radians a second squared; 0 for no limit.
  Vec3 angular_velocity = {};       ///< Axis times radians a second; matters with turn_acceleration.
  double reverse_acceleration = 0;  ///< Backwards, without turning; 0 for none.
  double side_acceleration = 0;     ///< In every direction across the heading; 0 for none.
  double max_speed = 0;             ///< The velocity's length is cut to this; 0 for no limit.
  double drag = 0;                  ///< Linear, 1/s; 0 or more.
  double light_speed = 0;           ///< Thrust fades as the speed nears this; 0 for no limit.
  double radius = 0;                ///< 0 or more.
  Vec3 gravity = {};                ///< The outside acceleration on it now, which the pilot allows for.
  Vec3 up = {};                     ///< The ship's own up; zero if its roll does not matter.
  Vec3 plane_normal = {};           ///< In a flat game, it never rolls and this is its up; otherwise zero.
  Vec3 nose = {1, 0, 0};            ///< If the engine pushes askew: the nose, as (heading, left, up).
  double turn_lag = 0;              ///< Seconds that its turning thrusters take to answer; 0 or more.
  Vec3 world_size = {};             ///< 0 on an axis that does not wrap.
  double engine_lag = 0;            ///< Seconds from no thrust to full, or back; 0 or more.
};

struct Craft2D {
  Vec2 position = {};               ///< Of its centre.
  Vec2 velocity = {};               ///< Per second.
  double angle = 0;                 ///< The angle at which the main engine pushes, in radians.
  double acceleration = 0;          ///< At full throttle; 0 or more.
  double turn_rate = 0;             ///< Radians a second; 0 for no limit.
  double turn_acceleration = 0;     ///< Radians a second squared; 0 for no limit.
  double angular_velocity = 0;      ///< Radians a second; matters with turn_acceleration.
  double reverse_acceleration = 0;  ///< Backwards, without turning; 0 for none.
  double side_acceleration = 0;     ///< To either side; 0 for none.
  double max_speed = 0;             ///< The velocity's length is cut to this; 0 for no limit.
  double drag = 0;                  ///< Linear, 1/s; 0 or more.
  double light_speed = 0;           ///< Thrust fades as the speed nears this; 0 for no limit.
  double radius = 0;                ///< 0 or more.
  Vec2 gravity = {};                ///< The outside acceleration on it now, which the pilot allows for.
  double nose_angle = 0;            ///< If the engine pushes askew: the nose's angle from the heading.
  double turn_lag = 0;              ///< Seconds that its turning thrusters take to answer; 0 or more.
  Vec2 world_size = {};             ///< 0 on an axis that does not wrap.
  double engine_lag = 0;            ///< Seconds from no thrust to full, or back; 0 or more.
};

/// What an order is about: a point, a body or another ship.
struct Goal {
  Vec3 position = {};      ///< Of its centre.
  Vec3 velocity = {};      ///< Per second.
  Vec3 acceleration = {};  ///< All of it, gravity included.
  double radius = 0;       ///< 0 or more.
};

struct Goal2D {
  Vec2 position = {};      ///< Of its centre.
  Vec2 velocity = {};      ///< Per second.
  Vec2 acceleration = {};  ///< All of it, gravity included.
  double radius = 0;       ///< 0 or more.
};

/// What the pilot is doing.
enum class PilotPhase : int32_t {
  coasting,  ///< Waiting, or turning for a burn.
  boosting,  ///< Gaining speed towards the goal, or correcting its course.
  braking,   ///< Turning to brake, or braking.
  holding,   ///< Keeping station.
  docking,   ///< In the corridor, or docked: the station is no longer an obstacle.
  avoiding,  ///< keep_clear() has set the order aside.
};

/// This tick's controls. Turn to `heading`, then add `thrust` times dt to the velocity.
struct Manoeuvre {
  Status status = Status::ok;  ///< limited while avoiding or held by a limit; unreachable with a best try.
  PilotPhase phase = PilotPhase::coasting;  ///< For display.
  bool arrived = false;                     ///< The order's condition holds now.
  Vec3 facing = {1, 0, 0};                  ///< Unit: the way that the pilot wants the engine to push.
  Vec3 up = {};                             ///< Unit: the way that it wants the ship's up; zero for any.
  Vec3 heading = {1, 0, 0};                 ///< Unit: as far towards `facing` as this tick's turn goes.
  Vec3 angular_velocity = {};               ///< After this tick: axis times radians a second.
  double throttle = 0;                      ///< 0 to 1; down to -1, as a share of reverse thrust.
  Vec3 thrust = {};                         ///< The engines' acceleration: the throttle's and any sideways.
  double time_to_go = 0;                    ///< Seconds, as now planned; 0 when there is no end to reach.
  Burn first_burn = {};                     ///< The next that is planned.
  Burn second_burn = {};                    ///< The one after, to arrive.
  int32_t index = -1;                       ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle = -1;                    ///< From keep_clear(): the one being avoided, or -1.
  bool collision_warning = false;           ///< From keep_clear(): no burn was found that avoids contact.
};

struct Manoeuvre2D {
  Status status = Status::ok;  ///< limited while avoiding or held by a limit; unreachable with a best try.
  PilotPhase phase = PilotPhase::coasting;  ///< For display.
  bool arrived = false;                     ///< The order's condition holds now.
  double facing_angle = 0;                  ///< The angle at which the pilot wants the engine to push.
  double angle = 0;                         ///< As far towards that as this tick's turn goes.
  double angular_velocity = 0;              ///< After this tick, in radians a second.
  double throttle = 0;                      ///< 0 to 1; down to -1, as a share of reverse thrust.
  Vec2 thrust = {};                         ///< The engines' acceleration: the throttle's and any sideways.
  double time_to_go = 0;                    ///< Seconds, as now planned; 0 when there is no end to reach.
  Burn first_burn = {};                     ///< The next that is planned.
  Burn second_burn = {};                    ///< The one after, to arrive.
  int32_t index = -1;                       ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle = -1;                    ///< From keep_clear(): the one being avoided, or -1.
  bool collision_warning = false;           ///< From keep_clear(): no burn was found that avoids contact.
};

/// One for each ship; zero is fresh. Zero it when the ship gets a new order.
struct PilotMemory {
  uint64_t opaque[80] = {};
};

enum class PilotMethod : int32_t {
  planned,  ///< Turn, burn, turn, brake, solved again each tick.
  classic,  ///< Guess the arrival time, work out how long that would take, and guess again.
};

/// How to get there. Distances are from centre to centre.
struct ApproachSettings {
  double distance = 1;       ///< Near enough; above 0. Bodies that would touch get a little more.
  double speed = 0.5;        ///< Slow enough, relative to the goal, for orders that stop; above 0.
  double closing_speed = 0;  ///< The most, relative to the goal, on the way; 0 for no limit.
  double clearance = 0;      ///< The gap to keep from the goal's hull; 0 or more.
  Vec3 heading = {};         ///< Of the nose on arrival; zero for any. In 2D, x and y.
  PilotMethod method = PilotMethod::planned;  ///< For intercept() and rendezvous().
};

struct RouteSettings {
  ApproachSettings approach = {};  ///< `distance` is how near to pass; `heading` is for the last point.
  bool loop = false;               ///< Goes round again for ever.
  bool stop = true;                ///< Stops at the last point, unless it loops.
};

struct FleeSettings {
  double distance = 0;  ///< Far enough: it coasts while this far and drawing away; 0 for no limit.
};

struct DockSettings {
  double corridor = 0;                   ///< The length of the straight run in; 0 for what the ship needs.
  double speed = 1;                      ///< The most along the corridor; above 0.
  double distance = 0.5;                 ///< From the berth, to count as docked; above 0.
  double angle_tolerance = degrees(10);  ///< Between the nose and the corridor, likewise; above 0.
  double closing_speed = 0;              ///< The most on the way to the corridor; 0 for no limit.
  double clearance = 0;                  ///< The gap to keep from the station's hull on that way; 0 or more.
};

/// A cone that weapons cover.
struct WeaponArc {
  Vec3 direction = {0, 1, 0};  ///< As (nose, left, up); any length but 0.
  double cone = degrees(30);   ///< Above 0, up to pi.
};

struct BroadsideSettings {
  double range = 100;       ///< To hold, from centre to centre; above 0.
  double tolerance = 0.25;  ///< The share by which the range may stray, above 0 and below 1.
};

/// A side of the ship, such as a shield.
struct Face {
  Vec3 direction = {1, 0, 0};  ///< As (nose, left, up); any length but 0.
  double strength = 1;         ///< 0 or more.
};

/// Something to turn a face to. In 2D, z is 0.
struct Danger {
  Vec3 position = {};  ///< In the world.
  double weight = 1;   ///< How much it matters; 0 or more.
};

/// A point of a planned path. In 2D, z is 0.
struct PathPoint {
  double time = 0;      ///< Seconds from now.
  Vec3 position = {};   ///< Not wrapped, so that the path is one line.
  double throttle = 0;  ///< There.
};

/// Reaches the goal as soon as can be, at any speed: ramming, or a missile with an engine.
Manoeuvre intercept(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                    const ApproachSettings& settings = {});
Manoeuvre2D intercept_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                         const ApproachSettings& settings = {});

/// Gets near the goal without touching it, matches its velocity, and stays.
Manoeuvre rendezvous(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                     const ApproachSettings& settings = {});
Manoeuvre2D rendezvous_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                          const ApproachSettings& settings = {});

/// Stops at a point, and stays.
Manoeuvre arrive(const Craft& craft, Vec3 point, PilotMemory& memory, double dt,
                 const ApproachSettings& settings = {});
Manoeuvre2D arrive_2d(const Craft2D& craft, Vec2 point, PilotMemory& memory, double dt,
                      const ApproachSettings& settings = {});

/// Keeps a place in a formation. `offset` is in the formation's axes, which `frame` turns into the world's
/// and which themselves turn at `frame_angular_velocity`.
Manoeuvre follow(const Craft& craft, const Goal& leader, Vec3 offset, Quat frame, Vec3 frame_angular_velocity,
                 PilotMemory& memory, double dt, const ApproachSettings& settings = {});
Manoeuvre2D follow_2d(const Craft2D& craft, const Goal2D& leader, Vec2 offset, double frame_angle,
                      double frame_angular_velocity, PilotMemory& memory, double dt,
                      const ApproachSettings& settings = {});

/// Passes through the points in order, slowing only as much as each corner needs.
Manoeuvre fly_route(const Craft& craft, const Vec3* points, int32_t point_count, PilotMemory& memory,
                    double dt, const RouteSettings& settings = {});
Manoeuvre2D fly_route_2d(const Craft2D& craft, const Vec2* points, int32_t point_count, PilotMemory& memory,
                         double dt, const RouteSettings& settings = {});

/// Gets away from a pursuer. unreachable when that is faster than the ship can ever be, and closing.
Manoeuvre flee(const Craft& craft, const Goal& pursuer, PilotMemory& memory, double dt,
               const FleeSettings& settings = {});
Manoeuvre2D flee_2d(const Craft2D& craft, const Goal2D& pursuer, PilotMemory& memory, double dt,
                    const FleeSettings& settings = {});

/// Flies round the station to the mouth of a corridor, then slowly down it, nose first. `berth` is where the
/// ship's centre ends, counted from the station's; `axis` points out along the corridor. The game latches
/// the ship once it has arrived.
Manoeuvre dock(const Craft& craft, const Goal& station, Vec3 berth, Vec3 axis, PilotMemory& memory, double dt,
               const DockSettings& settings = {});
Manoeuvre2D dock_2d(const Craft2D& craft, const Goal2D& station, Vec2 berth, Vec2 axis, PilotMemory& memory,
                    double dt, const DockSettings& settings = {});

/// Holds a range with one of the arcs bearing. It has arrived while one bears within the range's tolerance.
Manoeuvre broadside(const Craft& craft, const Goal& enemy, const WeaponArc* arcs, int32_t arc_count,
                    PilotMemory& memory, double dt, const BroadsideSettings& settings = {});
Manoeuvre2D broadside_2d(const Craft2D& craft, const Goal2D& enemy, const WeaponArc* arcs, int32_t arc_count,
                         PilotMemory& memory, double dt, const BroadsideSettings& settings = {});

/// Turns the strongest of the faces to the dangers, and coasts. Pass one face to choose it. Dangers that are
/// not numbers are passed over.
Manoeuvre face_dangers(const Craft& craft, const Face* faces, int32_t face_count, const Danger* dangers,
                       int32_t danger_count, PilotMemory& memory, double dt);
Manoeuvre2D face_dangers_2d(const Craft2D& craft, const Face* faces, int32_t face_count,
                            const Danger* dangers, int32_t danger_count, PilotMemory& memory, double dt);

/// Turns to a change of velocity and, once facing it, burns: the step for orders of the game's own. Gravity
/// and drag are left to act. With no change, it stops turning and coasts.
Manoeuvre make_burn(const Craft& craft, Vec3 change, double dt);
Manoeuvre2D make_burn_2d(const Craft2D& craft, Vec2 change, double dt);

/// An order's manoeuvre if that keeps clear of the obstacles, or else a way round. In 2D, obstacles have z =
/// 0.
Manoeuvre keep_clear(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                     int32_t obstacle_count, AvoidMemory& memory, double dt,
                     const AvoidSettings& settings = {});
Manoeuvre2D keep_clear_2d(const Craft2D& craft, const Manoeuvre2D& order, const Obstacle* obstacles,
                          int32_t obstacle_count, AvoidMemory& memory, double dt,
                          const AvoidSettings& settings = {});

/// How far away an obstacle of at most this speed and radius can matter to keep_clear().
double keep_clear_range(const Craft& craft, const Manoeuvre& order, double obstacle_speed,
                        double obstacle_radius, const AvoidSettings& settings = {});
double keep_clear_range_2d(const Craft2D& craft, const Manoeuvre2D& order, double obstacle_speed,
                           double obstacle_radius, const AvoidSettings& settings = {});

/// Flies the last order's present leg ahead, as if the goal kept its acceleration and nothing were in the
/// way. It needs two points or more. ok when they end on arrival, and otherwise limited. It costs up to 600
/// ticks: for drawing, not for every ship.
Preview preview_flight(const Craft& craft, const PilotMemory& memory, PathPoint* points, int32_t point_count);
Preview preview_flight_2d(const Craft2D& craft, const PilotMemory& memory, PathPoint* points,
                          int32_t point_count);

/// The ship one tick later, for a game with no physics of its own. With an invalid argument it stays as it
/// was, but for 0 in the place of any number that is not finite.
Craft move_craft(const Craft& craft, const Manoeuvre& manoeuvre, double dt);
Craft2D move_craft_2d(const Craft2D& craft, const Manoeuvre2D& manoeuvre, double dt);

/// A player-built ship as a Craft, with its heading along its strongest burn. `nose` is in the body's axes.
/// Set its radius, gravity and any limits of the game's own afterwards.
Craft craft_of(const RigidBody& body, const ShipLimits& limits, Vec3 position, Vec3 nose);
Craft2D craft_of_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 position, Vec2 nose);

/// The force and torque to ask of allocate() for a manoeuvre of that Craft.
Effort effort_for(const RigidBody& body, const ShipLimits& limits, const Craft& craft,
                  const Manoeuvre& manoeuvre, double dt);
Effort2D effort_for_2d(const RigidBody2D& body, const ShipLimits& limits, const Craft2D& craft,
                       const Manoeuvre2D& manoeuvre, double dt);

}  // namespace skua
