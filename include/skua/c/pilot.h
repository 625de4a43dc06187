// Generated from the C++ headers by ./dev bindings. Do not edit.
// An autopilot for ships that have an engine, a limited turn rate and no brakes.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_PILOT_H
#define SKUA_C_PILOT_H

#include <skua/c/attitude.h>
#include <skua/c/avoid.h>
#include <skua/c/math.h>
#include <skua/c/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What the pilot is doing.
typedef int32_t SkuaPilotPhase;
enum {
  SKUA_PILOT_PHASE_COASTING = 0,  ///< Waiting, or turning for a burn.
  SKUA_PILOT_PHASE_BOOSTING = 1,  ///< Speeding up towards the goal, or correcting its course.
  SKUA_PILOT_PHASE_BRAKING = 2,  ///< Turning to brake, or braking.
  SKUA_PILOT_PHASE_HOLDING = 3,  ///< Staying in place at the goal.
  /// In the docking corridor, or docked. Stop treating the station as an obstacle.
  SKUA_PILOT_PHASE_DOCKING = 4,
  SKUA_PILOT_PHASE_AVOIDING = 5,  ///< Avoiding a collision instead of following the order.
};

/// How the pilot works out its burns.
typedef int32_t SkuaPilotMethod;
enum {
  SKUA_PILOT_METHOD_PLANNED = 0,  ///< Plans a turn, a burn, a turn and a braking burn, again on each tick.
  /// Iterates on a guess of the arrival time. Slower to arrive, and uses more fuel.
  SKUA_PILOT_METHOD_CLASSIC = 1,
};

/// A ship's state and limits. Vectors are in world axes unless they say otherwise.
typedef struct SkuaCraft {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Length per second.
  SkuaVec3 heading;  ///< The direction of the main thrust; any length but 0.
  double acceleration;  ///< From the main engine at full throttle; 0 or more.
  double turn_rate;  ///< The most radians per second; 0 for no limit.
  double turn_acceleration;  ///< The most radians per second squared; 0 for no limit.
  SkuaVec3 angular_velocity;  ///< Axis times rad/s. Used only with a turn_acceleration.
  double reverse_acceleration;  ///< From thrusters that push backwards; 0 for none.
  double side_acceleration;  ///< In any direction across the heading; 0 for none.
  double max_speed;  ///< The game caps its speed at this; 0 for no limit.
  double drag;  ///< Deceleration per unit of speed, in 1/s; 0 or more.
  double light_speed;  ///< Thrust has less effect near this speed; 0 for no limit.
  double radius;  ///< Of its bounding sphere; 0 or more.
  SkuaVec3 gravity;  ///< Its present acceleration from outside forces.
  SkuaVec3 up;  ///< The ship's own up; zero if its roll does not matter.
  SkuaVec3 plane_normal;  ///< Of a flat game, used as its up; zero in a 3D game.
  SkuaVec3 nose;  ///< Where the nose points, as (heading, left, up).
  double turn_lag;  ///< Seconds for its turning thrusters to spool up; 0 or more.
  SkuaVec3 world_size;  ///< Of a world that wraps; 0 on an axis that does not.
  double engine_lag;  ///< Seconds from no thrust to full, or back; 0 or more.
  double command_delay;  ///< Seconds until a manoeuvre takes effect, if known; 0 to learn it.
  double turn_coupling;  ///< The speed that its turning thrusters add for each rad/s; 0 or more.
  /// The fuel that is left, as the change of speed that it can give. 0 for no limit, so pass a negative
  /// number for an empty tank. Orders fly slowly enough to stay within it, or are unreachable.
  double delta_v;
  uint8_t padding0[56];
} SkuaCraft;
SKUA_API SkuaCraft skua_craft_defaults(void);

/// A Craft in a flat game.
typedef struct SkuaCraft2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Length per second.
  double angle;  ///< The direction of the main thrust, in radians.
  double acceleration;  ///< From the main engine at full throttle; 0 or more.
  double turn_rate;  ///< The most radians per second; 0 for no limit.
  double turn_acceleration;  ///< The most radians per second squared; 0 for no limit.
  double angular_velocity;  ///< Radians per second. Used only with a turn_acceleration.
  double reverse_acceleration;  ///< From thrusters that push backwards; 0 for none.
  double side_acceleration;  ///< To either side; 0 for none.
  double max_speed;  ///< The game caps its speed at this; 0 for no limit.
  double drag;  ///< Deceleration per unit of speed, in 1/s; 0 or more.
  double light_speed;  ///< Thrust has less effect near this speed; 0 for no limit.
  double radius;  ///< Of its bounding circle; 0 or more.
  SkuaVec2 gravity;  ///< Its present acceleration from outside forces.
  double nose_angle;  ///< Radians from the main thrust to the nose.
  double turn_lag;  ///< Seconds for its turning thrusters to spool up; 0 or more.
  SkuaVec2 world_size;  ///< Of a world that wraps; 0 on an axis that does not.
  double engine_lag;  ///< Seconds from no thrust to full, or back; 0 or more.
  double command_delay;  ///< Seconds until a manoeuvre takes effect, if known; 0 to learn it.
  double turn_coupling;  ///< The speed that its turning thrusters add for each rad/s; 0 or more.
  /// The fuel that is left, as the change of speed that it can give. 0 for no limit, so pass a negative
  /// number for an empty tank. Orders fly slowly enough to stay within it, or are unreachable.
  double delta_v;
  uint8_t padding0[24];
} SkuaCraft2D;
SKUA_API SkuaCraft2D skua_craft_2d_defaults(void);

/// The target of an order: a point, a body or another ship.
typedef struct SkuaGoal {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Length per second.
  SkuaVec3 acceleration;  ///< Its total acceleration, including gravity.
  double radius;  ///< 0 or more.
} SkuaGoal;
SKUA_API SkuaGoal skua_goal_defaults(void);

/// A Goal in a flat game.
typedef struct SkuaGoal2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Length per second.
  SkuaVec2 acceleration;  ///< Its total acceleration, including gravity.
  double radius;  ///< 0 or more.
} SkuaGoal2D;
SKUA_API SkuaGoal2D skua_goal_2d_defaults(void);

/// The controls for one tick. To apply them, turn the ship to `heading`, then add `thrust` times dt to its
/// velocity.
typedef struct SkuaManoeuvre {
  /// limited while avoiding a collision. unreachable if the order cannot be met: the controls are then the
  /// best attempt.
  SkuaStatus status;
  SkuaPilotPhase phase;  ///< For display.
  bool arrived;  ///< The order is met on this tick.
  uint8_t padding0[7];
  SkuaVec3 facing;  ///< Unit: the direction that the ship is turning to.
  SkuaVec3 up;  ///< Unit: the up to roll to; zero for any.
  SkuaVec3 heading;  ///< Unit: the heading after this tick's turn.
  SkuaVec3 angular_velocity;  ///< After this tick: axis times radians per second.
  double throttle;  ///< 0 to 1 for the main engine; down to -1 for reverse.
  SkuaVec3 thrust;  ///< Acceleration from all engines, in world axes.
  double time_to_go;  ///< Estimated seconds to arrive; 0 if there is no estimate.
  SkuaBurn first_burn;  ///< The next planned burn, which keep_clear() checks.
  SkuaBurn second_burn;  ///< The planned burn after that, usually to brake.
  int32_t index;  ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle;  ///< The index of the obstacle being avoided, or -1.
  bool collision_warning;  ///< No burn was found that avoids a collision.
  bool stuck;  ///< keep_clear() has long made no progress: find it a path.
  uint8_t padding1[6];
  double command_delay;  ///< Seconds of delay that it allows for, told or learned; 0 or more.
  double thrust_gain;  ///< The thrust that the ship has shown, over its stated thrust; 0 until known.
  double turn_gain;  ///< The same for its turn.
  double hold_time;  ///< Seconds that these controls may be held for, if ticks are uneven; otherwise 0.
  double turn_rate;  ///< The most rad/s to turn at, for a ship with a turn_coupling; 0 for no limit.
  double delta_v;  ///< Estimated fuel to arrive, as a change of speed; 0 if there is no estimate.
  uint8_t padding2[24];
} SkuaManoeuvre;
SKUA_API SkuaManoeuvre skua_manoeuvre_defaults(void);

/// A Manoeuvre in a flat game. Turn the ship to `angle`.
typedef struct SkuaManoeuvre2D {
  /// limited while avoiding a collision. unreachable if the order cannot be met: the controls are then the
  /// best attempt.
  SkuaStatus status;
  SkuaPilotPhase phase;  ///< For display.
  bool arrived;  ///< The order is met on this tick.
  uint8_t padding0[7];
  double facing_angle;  ///< Radians: the direction that the ship is turning to.
  double angle;  ///< Radians: the ship's angle after this tick's turn.
  double angular_velocity;  ///< After this tick, in radians per second.
  double throttle;  ///< 0 to 1 for the main engine; down to -1 for reverse.
  SkuaVec2 thrust;  ///< Acceleration from all engines, in world axes.
  double time_to_go;  ///< Estimated seconds to arrive; 0 if there is no estimate.
  SkuaBurn first_burn;  ///< The next planned burn, which keep_clear() checks.
  SkuaBurn second_burn;  ///< The planned burn after that, usually to brake.
  int32_t index;  ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle;  ///< The index of the obstacle being avoided, or -1.
  bool collision_warning;  ///< No burn was found that avoids a collision.
  bool stuck;  ///< keep_clear() has long made no progress: find it a path.
  uint8_t padding1[6];
  double command_delay;  ///< Seconds of delay that it allows for, told or learned; 0 or more.
  double thrust_gain;  ///< The thrust that the ship has shown, over its stated thrust; 0 until known.
  double turn_gain;  ///< The same for its turn.
  double hold_time;  ///< Seconds that these controls may be held for, if ticks are uneven; otherwise 0.
  double turn_rate;  ///< The most rad/s to turn at, for a ship with a turn_coupling; 0 for no limit.
  double delta_v;  ///< Estimated fuel to arrive, as a change of speed; 0 if there is no estimate.
  uint8_t padding2[8];
} SkuaManoeuvre2D;
SKUA_API SkuaManoeuvre2D skua_manoeuvre_2d_defaults(void);

/// What an order remembers between ticks. Keep one for each ship, and zero it for each new order.
typedef struct SkuaPilotMemory {
  uint64_t opaque[80];
} SkuaPilotMemory;

/// What counts as arriving, and the limits on the way. Speeds are relative to the goal.
typedef struct SkuaApproachSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  /// The distance between centres that counts as arrived; above 0. It is raised if the hulls and the
  /// clearance need more.
  double distance;
  double speed;  ///< The speed that counts as stopped; above 0.
  double closing_speed;  ///< The top speed on the way; 0 for no limit.
  double clearance;  ///< The gap to keep from the goal's hull; 0 or more.
  SkuaVec3 heading;  ///< For the nose on arrival; zero for any. In 2D, only x and y.
  SkuaPilotMethod method;  ///< For intercept(), rendezvous() and arrive().
  uint8_t padding1[60];
} SkuaApproachSettings;
SKUA_API void skua_approach_settings_init(SkuaApproachSettings* value, uint32_t size);
static inline SkuaApproachSettings skua_approach_settings_defaults(void) {
  SkuaApproachSettings value;
  skua_approach_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaRouteSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  SkuaApproachSettings approach;  ///< `distance` applies to every point; `heading` only to the last.
  bool loop;  ///< After the last point, it goes back to the first.
  bool stop;  ///< It stops at the last point, unless it loops.
  uint8_t padding1[6];
  /// The width of a corridor along the route, which the whole hull stays inside; 0 for none. The ship then
  /// rounds each corner inside the corridor, and does not pass through the point.
  double corridor;
} SkuaRouteSettings;
SKUA_API void skua_route_settings_init(SkuaRouteSettings* value, uint32_t size);
static inline SkuaRouteSettings skua_route_settings_defaults(void) {
  SkuaRouteSettings value;
  skua_route_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaFleeSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double distance;  ///< It coasts once this far away and not being caught up; 0 to flee for ever.
} SkuaFleeSettings;
SKUA_API void skua_flee_settings_init(SkuaFleeSettings* value, uint32_t size);
static inline SkuaFleeSettings skua_flee_settings_defaults(void) {
  SkuaFleeSettings value;
  skua_flee_settings_init(&value, sizeof value);
  return value;
}

/// Speeds are relative to the station, and in the corridor to its turning hull.
typedef struct SkuaDockSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double corridor;  ///< The length of the straight approach; 0 to work it out.
  double speed;  ///< The top speed in the corridor; above 0.
  double distance;  ///< From the berth, to count as docked; above 0.
  double angle_tolerance;  ///< Radians from nose to corridor, to count as docked; above 0.
  double closing_speed;  ///< The top speed on the way to the corridor; 0 for no limit.
  double clearance;  ///< The gap to keep from the station's hull; 0 or more.
  SkuaVec3 angular_velocity;  ///< The station's spin: axis times radians a second. In 2D, only z.
} SkuaDockSettings;
SKUA_API void skua_dock_settings_init(SkuaDockSettings* value, uint32_t size);
static inline SkuaDockSettings skua_dock_settings_defaults(void) {
  SkuaDockSettings value;
  skua_dock_settings_init(&value, sizeof value);
  return value;
}

/// A cone that the ship's weapons can fire into.
typedef struct SkuaWeaponArc {
  SkuaVec3 direction;  ///< Its axis, as (nose, left, up); any length but 0.
  double cone;  ///< Radians from its axis to its edge; above 0, up to pi.
} SkuaWeaponArc;
SKUA_API SkuaWeaponArc skua_weapon_arc_defaults(void);

typedef struct SkuaBroadsideSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double range;  ///< The distance to hold between centres; above 0.
  double tolerance;  ///< The allowed error, as a fraction of the range; above 0 and below 1.
} SkuaBroadsideSettings;
SKUA_API void skua_broadside_settings_init(SkuaBroadsideSettings* value, uint32_t size);
static inline SkuaBroadsideSettings skua_broadside_settings_defaults(void) {
  SkuaBroadsideSettings value;
  skua_broadside_settings_init(&value, sizeof value);
  return value;
}

/// A side of the ship that can be turned to danger, such as a shield.
typedef struct SkuaFace {
  SkuaVec3 direction;  ///< As (nose, left, up); any length but 0.
  double strength;  ///< Compared with the other faces; 0 or more.
} SkuaFace;
SKUA_API SkuaFace skua_face_defaults(void);

/// Something to turn a face towards. In 2D, z is 0.
typedef struct SkuaDanger {
  SkuaVec3 position;  ///< In the world.
  double weight;  ///< Compared with the other dangers; 0 or more.
} SkuaDanger;
SKUA_API SkuaDanger skua_danger_defaults(void);

/// A point of a planned path. In 2D, z is 0.
typedef struct SkuaPathPoint {
  double time;  ///< Seconds from now.
  SkuaVec3 position;  ///< Never wrapped, so that the path is one unbroken line.
  double throttle;  ///< At that point, as in a Manoeuvre.
} SkuaPathPoint;
SKUA_API SkuaPathPoint skua_path_point_defaults(void);

/// Reaches the goal as soon as possible, without slowing down: for ramming, or for a missile with an engine.
/// With a `clearance`, it flies past the goal instead.
SKUA_API SkuaManoeuvre skua_intercept(const SkuaCraft* craft, const SkuaGoal* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// In 2D. Reaches the goal as soon as possible, without slowing down: for ramming, or for a missile with an
/// engine. With a `clearance`, it flies past the goal instead.
SKUA_API SkuaManoeuvre2D skua_intercept_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// Flies to the goal without touching it, matches its velocity, and stays there.
SKUA_API SkuaManoeuvre skua_rendezvous(const SkuaCraft* craft, const SkuaGoal* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// In 2D. Flies to the goal without touching it, matches its velocity, and stays there.
SKUA_API SkuaManoeuvre2D skua_rendezvous_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// Stops at a point, and stays there.
SKUA_API SkuaManoeuvre skua_arrive(const SkuaCraft* craft, SkuaVec3 point, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings);

/// In 2D. Stops at a point, and stays there.
SKUA_API SkuaManoeuvre2D skua_arrive_2d(const SkuaCraft2D* craft, SkuaVec2 point, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings);

/// Keeps a place in a formation, at `offset` from the leader. The offset is in the formation's axes. `frame`
/// rotates those into world axes, and `frame_angular_velocity` is how fast they are turning.
SKUA_API SkuaManoeuvre skua_follow(const SkuaCraft* craft, const SkuaGoal* leader, SkuaVec3 offset,
    SkuaQuat frame, SkuaVec3 frame_angular_velocity, SkuaPilotMemory* memory, double dt,
    const SkuaApproachSettings* settings);

/// In 2D. Keeps a place in a formation, at `offset` from the leader. The offset is in the formation's axes.
/// `frame` rotates those into world axes, and `frame_angular_velocity` is how fast they are turning.
SKUA_API SkuaManoeuvre2D skua_follow_2d(const SkuaCraft2D* craft, const SkuaGoal2D* leader,
    SkuaVec2 offset, double frame_angle, double frame_angular_velocity, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings);

/// Passes through the points in order, slowing down as each corner needs. It needs at least one point.
SKUA_API SkuaManoeuvre skua_fly_route(const SkuaCraft* craft, const SkuaVec3* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaRouteSettings* settings);

/// In 2D. Passes through the points in order, slowing down as each corner needs. It needs at least one point.
SKUA_API SkuaManoeuvre2D skua_fly_route_2d(const SkuaCraft2D* craft, const SkuaVec2* points,
    int32_t point_count, SkuaPilotMemory* memory, double dt, const SkuaRouteSettings* settings);

/// Runs from a pursuer at full thrust. The status is unreachable if the pursuer is closing and is faster than
/// the ship's top speed, or the ship has no engine.
SKUA_API SkuaManoeuvre skua_flee(const SkuaCraft* craft, const SkuaGoal* pursuer, SkuaPilotMemory* memory,
    double dt, const SkuaFleeSettings* settings);

/// In 2D. Runs from a pursuer at full thrust. The status is unreachable if the pursuer is closing and is
/// faster than the ship's top speed, or the ship has no engine.
SKUA_API SkuaManoeuvre2D skua_flee_2d(const SkuaCraft2D* craft, const SkuaGoal2D* pursuer,
    SkuaPilotMemory* memory, double dt, const SkuaFleeSettings* settings);

/// Flies round the station to the mouth of a straight corridor, then slowly down it, nose first. `berth` is
/// the offset from the station's centre to where the ship's centre ends up. `axis` points from the berth out
/// along the corridor. Both are in world axes, as they are on this tick. Once the ship has arrived, the game
/// should attach it to the station. To follow a corridor that turns, a ship needs side and reverse thrusters.
SKUA_API SkuaManoeuvre skua_dock(const SkuaCraft* craft, const SkuaGoal* station, SkuaVec3 berth,
    SkuaVec3 axis, SkuaPilotMemory* memory, double dt, const SkuaDockSettings* settings);

/// In 2D. Flies round the station to the mouth of a straight corridor, then slowly down it, nose first.
/// `berth` is the offset from the station's centre to where the ship's centre ends up. `axis` points from the
/// berth out along the corridor. Both are in world axes, as they are on this tick. Once the ship has arrived,
/// the game should attach it to the station. To follow a corridor that turns, a ship needs side and reverse
/// thrusters.
SKUA_API SkuaManoeuvre2D skua_dock_2d(const SkuaCraft2D* craft, const SkuaGoal2D* station, SkuaVec2 berth,
    SkuaVec2 axis, SkuaPilotMemory* memory, double dt, const SkuaDockSettings* settings);

/// Holds a range from the enemy while keeping it inside one of the weapon arcs. It needs at least one arc.
/// `arrived` is true while the enemy is inside an arc and the range is within its tolerance.
SKUA_API SkuaManoeuvre skua_broadside(const SkuaCraft* craft, const SkuaGoal* enemy,
    const SkuaWeaponArc* arcs, int32_t arc_count, SkuaPilotMemory* memory, double dt,
    const SkuaBroadsideSettings* settings);

/// In 2D. Holds a range from the enemy while keeping it inside one of the weapon arcs. It needs at least one
/// arc. `arrived` is true while the enemy is inside an arc and the range is within its tolerance.
SKUA_API SkuaManoeuvre2D skua_broadside_2d(const SkuaCraft2D* craft, const SkuaGoal2D* enemy,
    const SkuaWeaponArc* arcs, int32_t arc_count, SkuaPilotMemory* memory, double dt,
    const SkuaBroadsideSettings* settings);

/// Coasts, and turns the strongest face towards the dangers. It needs at least one face; pass only one to
/// choose it yourself. Invalid dangers are skipped. `arrived` is true within 5 degrees.
SKUA_API SkuaManoeuvre skua_face_dangers(const SkuaCraft* craft, const SkuaFace* faces,
    int32_t face_count, const SkuaDanger* dangers, int32_t danger_count, SkuaPilotMemory* memory,
    double dt);

/// In 2D. Coasts, and turns the strongest face towards the dangers. It needs at least one face; pass only one
/// to choose it yourself. Invalid dangers are skipped. `arrived` is true within 5 degrees.
SKUA_API SkuaManoeuvre2D skua_face_dangers_2d(const SkuaCraft2D* craft, const SkuaFace* faces,
    int32_t face_count, const SkuaDanger* dangers, int32_t danger_count, SkuaPilotMemory* memory,
    double dt);

/// Turns towards a change of velocity, and fires the engine once it points that way. Use it to write orders
/// of your own, passing the change that is still needed on each tick. It does not cancel gravity or drag. For
/// a change of zero, the ship stops turning and coasts.
SKUA_API SkuaManoeuvre skua_make_burn(const SkuaCraft* craft, SkuaVec3 change, double dt);

/// In 2D. Turns towards a change of velocity, and fires the engine once it points that way. Use it to write
/// orders of your own, passing the change that is still needed on each tick. It does not cancel gravity or
/// drag. For a change of zero, the ship stops turning and coasts.
SKUA_API SkuaManoeuvre2D skua_make_burn_2d(const SkuaCraft2D* craft, SkuaVec2 change, double dt);

/// Adds collision avoidance to an order. Returns `order` if its planned burns keep clear of the obstacles,
/// and otherwise a manoeuvre that avoids them. If still obstacles close the way to the order's goal, it
/// follows their edge until it is free. In 2D, obstacles have z = 0.
SKUA_API SkuaManoeuvre skua_keep_clear(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings);

/// In 2D. Adds collision avoidance to an order. Returns `order` if its planned burns keep clear of the
/// obstacles, and otherwise a manoeuvre that avoids them. If still obstacles close the way to the order's
/// goal, it follows their edge until it is free. In 2D, obstacles have z = 0.
SKUA_API SkuaManoeuvre2D skua_keep_clear_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings);

/// keep_clear(), with the shapes of a level too. In the manoeuvre's `obstacle`, they are numbered after the
/// obstacles. Invalid shapes are skipped.
SKUA_API SkuaManoeuvre skua_keep_clear_of_shapes(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, const SkuaShape* shapes, int32_t shape_count,
    SkuaAvoidMemory* memory, double dt, const SkuaAvoidSettings* settings);

/// In 2D. keep_clear(), with the shapes of a level too. In the manoeuvre's `obstacle`, they are numbered
/// after the obstacles. Invalid shapes are skipped.
SKUA_API SkuaManoeuvre2D skua_keep_clear_of_shapes_2d(const SkuaCraft2D* craft,
    const SkuaManoeuvre2D* order, const SkuaObstacle* obstacles, int32_t obstacle_count,
    const SkuaShape* shapes, int32_t shape_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings);

/// The distance within which an obstacle of at most this speed and radius can matter to keep_clear(). Use it
/// as the radius for find_near(). It is 0 for an invalid argument.
SKUA_API double skua_keep_clear_range(const SkuaCraft* craft, const SkuaManoeuvre* order,
    double obstacle_speed, double obstacle_radius, const SkuaAvoidSettings* settings);

/// In 2D. The distance within which an obstacle of at most this speed and radius can matter to keep_clear().
/// Use it as the radius for find_near(). It is 0 for an invalid argument.
SKUA_API double skua_keep_clear_range_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    double obstacle_speed, double obstacle_radius, const SkuaAvoidSettings* settings);

/// Predicts the ship's path under its last order, for drawing. It covers the present leg, such as the way to
/// the next waypoint, and assumes that the goal keeps its acceleration and that nothing is in the way. It
/// needs room for at least two points. The status is ok if the path ends on arrival, and otherwise limited.
/// It simulates up to 600 ticks, so do not call it for every ship.
SKUA_API SkuaPreview skua_preview_flight(const SkuaCraft* craft, const SkuaPilotMemory* memory,
    SkuaPathPoint* points, int32_t point_count);

/// In 2D. Predicts the ship's path under its last order, for drawing. It covers the present leg, such as the
/// way to the next waypoint, and assumes that the goal keeps its acceleration and that nothing is in the way.
/// It needs room for at least two points. The status is ok if the path ends on arrival, and otherwise
/// limited. It simulates up to 600 ticks, so do not call it for every ship.
SKUA_API SkuaPreview skua_preview_flight_2d(const SkuaCraft2D* craft, const SkuaPilotMemory* memory,
    SkuaPathPoint* points, int32_t point_count);

/// Returns the ship one tick later, for a game with no physics of its own. Thrust drains its tank. If an
/// argument is invalid, the ship is returned unmoved, with 0 in place of any number that is not finite.
SKUA_API SkuaCraft skua_move_craft(const SkuaCraft* craft, const SkuaManoeuvre* manoeuvre, double dt);

/// In 2D. Returns the ship one tick later, for a game with no physics of its own. Thrust drains its tank. If
/// an argument is invalid, the ship is returned unmoved, with 0 in place of any number that is not finite.
SKUA_API SkuaCraft2D skua_move_craft_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* manoeuvre,
    double dt);

/// Describes a rigid body with thrusters as a Craft, whose heading is the direction of its strongest burn.
/// `nose` is in the body's axes. Afterwards, set its radius, its gravity and any limits that the game
/// imposes. For an invalid argument, it returns a Craft that every order rejects.
SKUA_API SkuaCraft skua_craft_of(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaVec3 position, SkuaVec3 nose);

/// In 2D. Describes a rigid body with thrusters as a Craft, whose heading is the direction of its strongest
/// burn. `nose` is in the body's axes. Afterwards, set its radius, its gravity and any limits that the game
/// imposes. For an invalid argument, it returns a Craft that every order rejects.
SKUA_API SkuaCraft2D skua_craft_of_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    SkuaVec2 position, SkuaVec2 nose);

/// Turns a manoeuvre for a Craft from craft_of() into the force and torque to pass to allocate().
SKUA_API SkuaEffort skua_effort_for(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    const SkuaCraft* craft, const SkuaManoeuvre* manoeuvre, double dt);

/// In 2D. Turns a manoeuvre for a Craft from craft_of() into the force and torque to pass to allocate().
SKUA_API SkuaEffort2D skua_effort_for_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    const SkuaCraft2D* craft, const SkuaManoeuvre2D* manoeuvre, double dt);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
