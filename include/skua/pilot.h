// An autopilot for ships that have an engine, a limited turn rate and no brakes.
//
// On each tick, describe the ship as a Craft and call an order, such as rendezvous(). Apply the Manoeuvre
// that it returns with move_craft(), with the game's own physics, or through effort_for() and allocate().
// Every function that takes `dt` needs it to be above 0.
#pragma once

#include <cstdint>

#include "skua/attitude.h"
#include "skua/avoid.h"
#include "skua/math.h"
#include "skua/shape.h"

namespace skua {

/// A ship's state and limits. Vectors are in world axes unless they say otherwise.
struct Craft {
  Vec3 position = {};               ///< Of its centre.
  Vec3 velocity = {};               ///< Length per second.
  Vec3 heading = {1, 0, 0};         ///< The direction of the main thrust; any length but 0.
  double acceleration = 0;          ///< From the main engine at full throttle; 0 or more.
  double turn_rate = 0;             ///< The most radians per second; 0 for no limit.
  double turn_acceleration = 0;     ///< The most radians per second squared; 0 for no limit.
  Vec3 angular_velocity = {};       ///< Axis times rad/s. Used only with a turn_acceleration.
  double reverse_acceleration = 0;  ///< From thrusters that push backwards; 0 for none.
  double side_acceleration = 0;     ///< In any direction across the heading; 0 for none.
  double max_speed = 0;             ///< The game caps its speed at this; 0 for no limit.
  double drag = 0;                  ///< Deceleration per unit of speed, in 1/s; 0 or more.
  double light_speed = 0;           ///< Thrust has less effect near this speed; 0 for no limit.
  double radius = 0;                ///< Of its bounding sphere; 0 or more.
  Vec3 gravity = {};                ///< Its present acceleration from outside forces.
  Vec3 up = {};                     ///< The ship's own up; zero if its roll does not matter.
  Vec3 plane_normal = {};           ///< Of a flat game, used as its up; zero in a 3D game.
  Vec3 nose = {1, 0, 0};            ///< Where the nose points, as (heading, left, up).
  double turn_lag = 0;              ///< Seconds for its turning thrusters to spool up; 0 or more.
  Vec3 world_size = {};             ///< Of a world that wraps; 0 on an axis that does not.
  double engine_lag = 0;            ///< Seconds from no thrust to full, or back; 0 or more.
  double command_delay = 0;         ///< Seconds until a manoeuvre takes effect, if known; 0 to learn it.
  double turn_coupling = 0;         ///< The speed that its turning thrusters add for each rad/s; 0 or more.
  /// The fuel that is left, as the change of speed that it can give. 0 for no limit, so pass a negative
  /// number for an empty tank. Orders fly slowly enough to stay within it, or are unreachable.
  double delta_v = 0;
};

/// A Craft in a flat game.
struct Craft2D {
  Vec2 position = {};               ///< Of its centre.
  Vec2 velocity = {};               ///< Length per second.
  double angle = 0;                 ///< The direction of the main thrust, in radians.
  double acceleration = 0;          ///< From the main engine at full throttle; 0 or more.
  double turn_rate = 0;             ///< The most radians per second; 0 for no limit.
  double turn_acceleration = 0;     ///< The most radians per second squared; 0 for no limit.
  double angular_velocity = 0;      ///< Radians per second. Used only with a turn_acceleration.
  double reverse_acceleration = 0;  ///< From thrusters that push backwards; 0 for none.
  double side_acceleration = 0;     ///< To either side; 0 for none.
  double max_speed = 0;             ///< The game caps its speed at this; 0 for no limit.
  double drag = 0;                  ///< Deceleration per unit of speed, in 1/s; 0 or more.
  double light_speed = 0;           ///< Thrust has less effect near this speed; 0 for no limit.
  double radius = 0;                ///< Of its bounding circle; 0 or more.
  Vec2 gravity = {};                ///< Its present acceleration from outside forces.
  double nose_angle = 0;            ///< Radians from the main thrust to the nose.
  double turn_lag = 0;              ///< Seconds for its turning thrusters to spool up; 0 or more.
  Vec2 world_size = {};             ///< Of a world that wraps; 0 on an axis that does not.
  double engine_lag = 0;            ///< Seconds from no thrust to full, or back; 0 or more.
  double command_delay = 0;         ///< Seconds until a manoeuvre takes effect, if known; 0 to learn it.
  double turn_coupling = 0;         ///< The speed that its turning thrusters add for each rad/s; 0 or more.
  /// The fuel that is left, as the change of speed that it can give. 0 for no limit, so pass a negative
  /// number for an empty tank. Orders fly slowly enough to stay within it, or are unreachable.
  double delta_v = 0;
};

/// The target of an order: a point, a body or another ship.
struct Goal {
  Vec3 position = {};      ///< Of its centre.
  Vec3 velocity = {};      ///< Length per second.
  Vec3 acceleration = {};  ///< Its total acceleration, including gravity.
  double radius = 0;       ///< 0 or more.
};

/// A Goal in a flat game.
struct Goal2D {
  Vec2 position = {};      ///< Of its centre.
  Vec2 velocity = {};      ///< Length per second.
  Vec2 acceleration = {};  ///< Its total acceleration, including gravity.
  double radius = 0;       ///< 0 or more.
};

/// What the pilot is doing.
enum class PilotPhase : int32_t {
  coasting,  ///< Waiting, or turning for a burn.
  boosting,  ///< Speeding up towards the goal, or correcting its course.
  braking,   ///< Turning to brake, or braking.
  holding,   ///< Staying in place at the goal.
  docking,   ///< In the docking corridor, or docked. Stop treating the station as an obstacle.
  avoiding,  ///< Avoiding a collision instead of following the order.
};

/// The controls for one tick. To apply them, turn the ship to `heading`, then add `thrust` times dt to its
/// velocity.
struct Manoeuvre {
  /// limited while avoiding a collision. unreachable if the order cannot be met: the controls are then the
  /// best attempt.
  Status status = Status::ok;
  PilotPhase phase = PilotPhase::coasting;  ///< For display.
  bool arrived = false;                     ///< The order is met on this tick.
  Vec3 facing = {1, 0, 0};                  ///< Unit: the direction that the ship is turning to.
  Vec3 up = {};                             ///< Unit: the up to roll to; zero for any.
  Vec3 heading = {1, 0, 0};                 ///< Unit: the heading after this tick's turn.
  Vec3 angular_velocity = {};               ///< After this tick: axis times radians per second.
  double throttle = 0;                      ///< 0 to 1 for the main engine; down to -1 for reverse.
  Vec3 thrust = {};                         ///< Acceleration from all engines, in world axes.
  double time_to_go = 0;                    ///< Estimated seconds to arrive; 0 if there is no estimate.
  Burn first_burn = {};                     ///< The next planned burn, which keep_clear() checks.
  Burn second_burn = {};                    ///< The planned burn after that, usually to brake.
  int32_t index = -1;                       ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle = -1;                    ///< The index of the obstacle being avoided, or -1.
  bool collision_warning = false;           ///< No burn was found that avoids a collision.
  bool stuck = false;                       ///< keep_clear() has long made no progress: find it a path.
  double command_delay = 0;  ///< Seconds of delay that it allows for, told or learned; 0 or more.
  double thrust_gain = 0;    ///< The thrust that the ship has shown, over its stated thrust; 0 until known.
  double turn_gain = 0;      ///< The same for its turn.
  double hold_time = 0;  ///< Seconds that these controls may be held for, if ticks are uneven; otherwise 0.
  double turn_rate = 0;  ///< The most rad/s to turn at, for a ship with a turn_coupling; 0 for no limit.
  double delta_v = 0;    ///< Estimated fuel to arrive, as a change of speed; 0 if there is no estimate.
};

/// A Manoeuvre in a flat game. Turn the ship to `angle`.
struct Manoeuvre2D {
  /// limited while avoiding a collision. unreachable if the order cannot be met: the controls are then the
  /// best attempt.
  Status status = Status::ok;
  PilotPhase phase = PilotPhase::coasting;  ///< For display.
  bool arrived = false;                     ///< The order is met on this tick.
  double facing_angle = 0;                  ///< Radians: the direction that the ship is turning to.
  double angle = 0;                         ///< Radians: the ship's angle after this tick's turn.
  double angular_velocity = 0;              ///< After this tick, in radians per second.
  double throttle = 0;                      ///< 0 to 1 for the main engine; down to -1 for reverse.
  Vec2 thrust = {};                         ///< Acceleration from all engines, in world axes.
  double time_to_go = 0;                    ///< Estimated seconds to arrive; 0 if there is no estimate.
  Burn first_burn = {};                     ///< The next planned burn, which keep_clear() checks.
  Burn second_burn = {};                    ///< The planned burn after that, usually to brake.
  int32_t index = -1;                       ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle = -1;                    ///< The index of the obstacle being avoided, or -1.
  bool collision_warning = false;           ///< No burn was found that avoids a collision.
  bool stuck = false;                       ///< keep_clear() has long made no progress: find it a path.
  double command_delay = 0;  ///< Seconds of delay that it allows for, told or learned; 0 or more.
  double thrust_gain = 0;    ///< The thrust that the ship has shown, over its stated thrust; 0 until known.
  double turn_gain = 0;      ///< The same for its turn.
  double hold_time = 0;  ///< Seconds that these controls may be held for, if ticks are uneven; otherwise 0.
  double turn_rate = 0;  ///< The most rad/s to turn at, for a ship with a turn_coupling; 0 for no limit.
  double delta_v = 0;    ///< Estimated fuel to arrive, as a change of speed; 0 if there is no estimate.
};

/// What an order remembers between ticks. Keep one for each ship, and zero it for each new order.
struct PilotMemory {
  uint64_t opaque[80] = {};
};

/// How the pilot works out its burns.
enum class PilotMethod : int32_t {
  planned,  ///< Plans a turn, a burn, a turn and a braking burn, again on each tick.
  classic,  ///< Iterates on a guess of the arrival time. Slower to arrive, and uses more fuel.
};

/// What counts as arriving, and the limits on the way. Speeds are relative to the goal.
struct ApproachSettings {
  /// The distance between centres that counts as arrived; above 0. It is raised if the hulls and the
  /// clearance need more.
  double distance = 1;
  double speed = 0.5;                         ///< The speed that counts as stopped; above 0.
  double closing_speed = 0;                   ///< The top speed on the way; 0 for no limit.
  double clearance = 0;                       ///< The gap to keep from the goal's hull; 0 or more.
  Vec3 heading = {};                          ///< For the nose on arrival; zero for any. In 2D, only x and y.
  PilotMethod method = PilotMethod::planned;  ///< For intercept(), rendezvous() and arrive().
};

struct RouteSettings {
  ApproachSettings approach = {};  ///< `distance` applies to every point; `heading` only to the last.
  bool loop = false;               ///< After the last point, it goes back to the first.
  bool stop = true;                ///< It stops at the last point, unless it loops.
  /// The width of a corridor along the route, which the whole hull stays inside; 0 for none. The ship then
  /// rounds each corner inside the corridor, and does not pass through the point.
  double corridor = 0;
};

struct FleeSettings {
  double distance = 0;  ///< It coasts once this far away and not being caught up; 0 to flee for ever.
};

/// Speeds are relative to the station, and in the corridor to its turning hull.
struct DockSettings {
  double corridor = 0;                   ///< The length of the straight approach; 0 to work it out.
  double speed = 1;                      ///< The top speed in the corridor; above 0.
  double distance = 0.5;                 ///< From the berth, to count as docked; above 0.
  double angle_tolerance = degrees(10);  ///< Radians from nose to corridor, to count as docked; above 0.
  double closing_speed = 0;              ///< The top speed on the way to the corridor; 0 for no limit.
  double clearance = 0;                  ///< The gap to keep from the station's hull; 0 or more.
  Vec3 angular_velocity = {};            ///< The station's spin: axis times radians a second. In 2D, only z.
};

/// A cone that the ship's weapons can fire into.
struct WeaponArc {
  Vec3 direction = {0, 1, 0};  ///< Its axis, as (nose, left, up); any length but 0.
  double cone = degrees(30);   ///< Radians from its axis to its edge; above 0, up to pi.
};

struct BroadsideSettings {
  double range = 100;       ///< The distance to hold between centres; above 0.
  double tolerance = 0.25;  ///< The allowed error, as a fraction of the range; above 0 and below 1.
};

/// A side of the ship that can be turned to danger, such as a shield.
struct Face {
  Vec3 direction = {1, 0, 0};  ///< As (nose, left, up); any length but 0.
  double strength = 1;         ///< Compared with the other faces; 0 or more.
};

/// Something to turn a face towards. In 2D, z is 0.
struct Danger {
  Vec3 position = {};  ///< In the world.
  double weight = 1;   ///< Compared with the other dangers; 0 or more.
};

/// A point of a planned path. In 2D, z is 0.
struct PathPoint {
  double time = 0;      ///< Seconds from now.
  Vec3 position = {};   ///< Never wrapped, so that the path is one unbroken line.
  double throttle = 0;  ///< At that point, as in a Manoeuvre.
};

/// Reaches the goal as soon as possible, without slowing down: for ramming, or for a missile with an engine.
/// With a `clearance`, it flies past the goal instead.
Manoeuvre intercept(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                    const ApproachSettings& settings = {});
Manoeuvre2D intercept_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                         const ApproachSettings& settings = {});

/// Flies to the goal without touching it, matches its velocity, and stays there.
Manoeuvre rendezvous(const Craft& craft, const Goal& goal, PilotMemory& memory, double dt,
                     const ApproachSettings& settings = {});
Manoeuvre2D rendezvous_2d(const Craft2D& craft, const Goal2D& goal, PilotMemory& memory, double dt,
                          const ApproachSettings& settings = {});

/// Stops at a point, and stays there.
Manoeuvre arrive(const Craft& craft, Vec3 point, PilotMemory& memory, double dt,
                 const ApproachSettings& settings = {});
Manoeuvre2D arrive_2d(const Craft2D& craft, Vec2 point, PilotMemory& memory, double dt,
                      const ApproachSettings& settings = {});

/// Keeps a place in a formation, at `offset` from the leader. The offset is in the formation's axes. `frame`
/// rotates those into world axes, and `frame_angular_velocity` is how fast they are turning.
Manoeuvre follow(const Craft& craft, const Goal& leader, Vec3 offset, Quat frame, Vec3 frame_angular_velocity,
                 PilotMemory& memory, double dt, const ApproachSettings& settings = {});
Manoeuvre2D follow_2d(const Craft2D& craft, const Goal2D& leader, Vec2 offset, double frame_angle,
                      double frame_angular_velocity, PilotMemory& memory, double dt,
                      const ApproachSettings& settings = {});

/// Passes through the points in order, slowing down as each corner needs. It needs at least one point.
Manoeuvre fly_route(const Craft& craft, const Vec3* points, int32_t point_count, PilotMemory& memory,
                    double dt, const RouteSettings& settings = {});
Manoeuvre2D fly_route_2d(const Craft2D& craft, const Vec2* points, int32_t point_count, PilotMemory& memory,
                         double dt, const RouteSettings& settings = {});

/// Runs from a pursuer at full thrust. The status is unreachable if the pursuer is closing and is faster than
/// the ship's top speed, or the ship has no engine.
Manoeuvre flee(const Craft& craft, const Goal& pursuer, PilotMemory& memory, double dt,
               const FleeSettings& settings = {});
Manoeuvre2D flee_2d(const Craft2D& craft, const Goal2D& pursuer, PilotMemory& memory, double dt,
                    const FleeSettings& settings = {});

/// Flies round the station to the mouth of a straight corridor, then slowly down it, nose first. `berth` is
/// the offset from the station's centre to where the ship's centre ends up. `axis` points from the berth out
/// along the corridor. Both are in world axes, as they are on this tick. Once the ship has arrived, the game
/// should attach it to the station. To follow a corridor that turns, a ship needs side and reverse thrusters.
Manoeuvre dock(const Craft& craft, const Goal& station, Vec3 berth, Vec3 axis, PilotMemory& memory, double dt,
               const DockSettings& settings = {});
Manoeuvre2D dock_2d(const Craft2D& craft, const Goal2D& station, Vec2 berth, Vec2 axis, PilotMemory& memory,
                    double dt, const DockSettings& settings = {});

/// Holds a range from the enemy while keeping it inside one of the weapon arcs. It needs at least one arc.
/// `arrived` is true while the enemy is inside an arc and the range is within its tolerance.
Manoeuvre broadside(const Craft& craft, const Goal& enemy, const WeaponArc* arcs, int32_t arc_count,
                    PilotMemory& memory, double dt, const BroadsideSettings& settings = {});
Manoeuvre2D broadside_2d(const Craft2D& craft, const Goal2D& enemy, const WeaponArc* arcs, int32_t arc_count,
                         PilotMemory& memory, double dt, const BroadsideSettings& settings = {});

/// Coasts, and turns the strongest face towards the dangers. It needs at least one face; pass only one to
/// choose it yourself. Invalid dangers are skipped. `arrived` is true within 5 degrees.
Manoeuvre face_dangers(const Craft& craft, const Face* faces, int32_t face_count, const Danger* dangers,
                       int32_t danger_count, PilotMemory& memory, double dt);
Manoeuvre2D face_dangers_2d(const Craft2D& craft, const Face* faces, int32_t face_count,
                            const Danger* dangers, int32_t danger_count, PilotMemory& memory, double dt);

/// Turns towards a change of velocity, and fires the engine once it points that way. Use it to write orders
/// of your own, passing the change that is still needed on each tick. It does not cancel gravity or drag. For
/// a change of zero, the ship stops turning and coasts.
Manoeuvre make_burn(const Craft& craft, Vec3 change, double dt);
Manoeuvre2D make_burn_2d(const Craft2D& craft, Vec2 change, double dt);

/// Adds collision avoidance to an order. Returns `order` if its planned burns keep clear of the obstacles,
/// and otherwise a manoeuvre that avoids them. If still obstacles close the way to the order's goal, it
/// follows their edge until it is free. In 2D, obstacles have z = 0.
Manoeuvre keep_clear(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                     int32_t obstacle_count, AvoidMemory& memory, double dt,
                     const AvoidSettings& settings = {});
Manoeuvre2D keep_clear_2d(const Craft2D& craft, const Manoeuvre2D& order, const Obstacle* obstacles,
                          int32_t obstacle_count, AvoidMemory& memory, double dt,
                          const AvoidSettings& settings = {});

/// keep_clear(), with the shapes of a level too. In the manoeuvre's `obstacle`, they are numbered after the
/// obstacles. Invalid shapes are skipped.
Manoeuvre keep_clear_of_shapes(const Craft& craft, const Manoeuvre& order, const Obstacle* obstacles,
                               int32_t obstacle_count, const Shape* shapes, int32_t shape_count,
                               AvoidMemory& memory, double dt, const AvoidSettings& settings = {});
Manoeuvre2D keep_clear_of_shapes_2d(const Craft2D& craft, const Manoeuvre2D& order, const Obstacle* obstacles,
                                    int32_t obstacle_count, const Shape* shapes, int32_t shape_count,
                                    AvoidMemory& memory, double dt, const AvoidSettings& settings = {});

/// The distance within which an obstacle of at most this speed and radius can matter to keep_clear(). Use it
/// as the radius for find_near(). It is 0 for an invalid argument.
double keep_clear_range(const Craft& craft, const Manoeuvre& order, double obstacle_speed,
                        double obstacle_radius, const AvoidSettings& settings = {});
double keep_clear_range_2d(const Craft2D& craft, const Manoeuvre2D& order, double obstacle_speed,
                           double obstacle_radius, const AvoidSettings& settings = {});

/// Predicts the ship's path under its last order, for drawing. It covers the present leg, such as the way to
/// the next waypoint, and assumes that the goal keeps its acceleration and that nothing is in the way. It
/// needs room for at least two points. The status is ok if the path ends on arrival, and otherwise limited.
/// It simulates up to 600 ticks, so do not call it for every ship.
Preview preview_flight(const Craft& craft, const PilotMemory& memory, PathPoint* points, int32_t point_count);
Preview preview_flight_2d(const Craft2D& craft, const PilotMemory& memory, PathPoint* points,
                          int32_t point_count);

/// Returns the ship one tick later, for a game with no physics of its own. Thrust drains its tank. If an
/// argument is invalid, the ship is returned unmoved, with 0 in place of any number that is not finite.
Craft move_craft(const Craft& craft, const Manoeuvre& manoeuvre, double dt);
Craft2D move_craft_2d(const Craft2D& craft, const Manoeuvre2D& manoeuvre, double dt);

/// Describes a rigid body with thrusters as a Craft, whose heading is the direction of its strongest burn.
/// `nose` is in the body's axes. Afterwards, set its radius, its gravity and any limits that the game
/// imposes. For an invalid argument, it returns a Craft that every order rejects.
Craft craft_of(const RigidBody& body, const ShipLimits& limits, Vec3 position, Vec3 nose);
Craft2D craft_of_2d(const RigidBody2D& body, const ShipLimits& limits, Vec2 position, Vec2 nose);

/// Turns a manoeuvre for a Craft from craft_of() into the force and torque to pass to allocate().
Effort effort_for(const RigidBody& body, const ShipLimits& limits, const Craft& craft,
                  const Manoeuvre& manoeuvre, double dt);
Effort2D effort_for_2d(const RigidBody2D& body, const ShipLimits& limits, const Craft2D& craft,
                       const Manoeuvre2D& manoeuvre, double dt);

}  // namespace skua
