// Generated from the C++ headers by ./dev bindings. Do not edit.
// The autopilot: orders for a ship with an engine, a finite turn rate and no brakes.
// clang-format off
// NOLINTBEGIN
#ifndef SKUA_C_PILOT_H
#define SKUA_C_PILOT_H

#include <skua/c/attitude.h>
#include <skua/c/avoid.h>
#include <skua/c/math.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What the pilot is doing.
typedef int32_t SkuaPilotPhase;
enum {
  SKUA_PILOT_PHASE_COASTING = 0,  ///< Waiting, or turning for a burn.
  SKUA_PILOT_PHASE_BOOSTING = 1,  ///< Gaining speed towards the goal, or correcting its course.
  SKUA_PILOT_PHASE_BRAKING = 2,  ///< Turning to brake, or braking.
  SKUA_PILOT_PHASE_HOLDING = 3,  ///< Keeping station.
  SKUA_PILOT_PHASE_DOCKING = 4,  ///< In the corridor, or docked: the station is no longer an obstacle.
  SKUA_PILOT_PHASE_AVOIDING = 5,  ///< keep_clear() has set the order aside.
};

typedef int32_t SkuaPilotMethod;
enum {
  SKUA_PILOT_METHOD_PLANNED = 0,  ///< Turn, burn, turn, brake, solved again each tick.
  /// Guess the arrival time, work out how long that would take, and guess again.
  SKUA_PILOT_METHOD_CLASSIC = 1,
};

/// A ship as the pilot sees it. Vectors are in the world.
typedef struct SkuaCraft {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Per second.
  SkuaVec3 heading;  ///< The way that the main engine pushes; any length but 0.
  double acceleration;  ///< At full throttle; 0 or more.
  double turn_rate;  ///< Radians a second; 0 for no limit.
  double turn_acceleration;  ///< Radians a second squared; 0 for no limit.
  SkuaVec3 angular_velocity;  ///< Axis times radians a second; matters with turn_acceleration.
  double reverse_acceleration;  ///< Backwards, without turning; 0 for none.
  double side_acceleration;  ///< In every direction across the heading; 0 for none.
  double max_speed;  ///< The velocity's length is cut to this; 0 for no limit.
  double drag;  ///< Linear, 1/s; 0 or more.
  double light_speed;  ///< Thrust fades as the speed nears this; 0 for no limit.
  double radius;  ///< 0 or more.
  SkuaVec3 gravity;  ///< The outside acceleration on it now, which the pilot allows for.
  SkuaVec3 up;  ///< The ship's own up; zero if its roll does not matter.
  SkuaVec3 plane_normal;  ///< In a flat game, it never rolls and this is its up; otherwise zero.
  SkuaVec3 nose;  ///< If the engine pushes askew: the nose, as (heading, left, up).
  double turn_lag;  ///< Seconds that its turning thrusters take to answer; 0 or more.
  SkuaVec3 world_size;  ///< 0 on an axis that does not wrap.
  double engine_lag;  ///< Seconds from no thrust to full, or back; 0 or more.
  uint8_t padding0[80];
} SkuaCraft;
SKUA_API SkuaCraft skua_craft_defaults(void);

typedef struct SkuaCraft2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Per second.
  double angle;  ///< The angle at which the main engine pushes, in radians.
  double acceleration;  ///< At full throttle; 0 or more.
  double turn_rate;  ///< Radians a second; 0 for no limit.
  double turn_acceleration;  ///< Radians a second squared; 0 for no limit.
  double angular_velocity;  ///< Radians a second; matters with turn_acceleration.
  double reverse_acceleration;  ///< Backwards, without turning; 0 for none.
  double side_acceleration;  ///< To either side; 0 for none.
  double max_speed;  ///< The velocity's length is cut to this; 0 for no limit.
  double drag;  ///< Linear, 1/s; 0 or more.
  double light_speed;  ///< Thrust fades as the speed nears this; 0 for no limit.
  double radius;  ///< 0 or more.
  SkuaVec2 gravity;  ///< The outside acceleration on it now, which the pilot allows for.
  double nose_angle;  ///< If the engine pushes askew: the nose's angle from the heading.
  double turn_lag;  ///< Seconds that its turning thrusters take to answer; 0 or more.
  SkuaVec2 world_size;  ///< 0 on an axis that does not wrap.
  double engine_lag;  ///< Seconds from no thrust to full, or back; 0 or more.
  uint8_t padding0[48];
} SkuaCraft2D;
SKUA_API SkuaCraft2D skua_craft_2d_defaults(void);

/// What an order is about: a point, a body or another ship.
typedef struct SkuaGoal {
  SkuaVec3 position;  ///< Of its centre.
  SkuaVec3 velocity;  ///< Per second.
  SkuaVec3 acceleration;  ///< All of it, gravity included.
  double radius;  ///< 0 or more.
} SkuaGoal;
SKUA_API SkuaGoal skua_goal_defaults(void);

typedef struct SkuaGoal2D {
  SkuaVec2 position;  ///< Of its centre.
  SkuaVec2 velocity;  ///< Per second.
  SkuaVec2 acceleration;  ///< All of it, gravity included.
  double radius;  ///< 0 or more.
} SkuaGoal2D;
SKUA_API SkuaGoal2D skua_goal_2d_defaults(void);

/// This tick's controls. Turn to `heading`, then add `thrust` times dt to the velocity.
typedef struct SkuaManoeuvre {
  SkuaStatus status;  ///< limited while avoiding or held by a limit; unreachable with a best try.
  SkuaPilotPhase phase;  ///< For display.
  bool arrived;  ///< The order's condition holds now.
  uint8_t padding0[7];
  SkuaVec3 facing;  ///< Unit: the way that the pilot wants the engine to push.
  SkuaVec3 up;  ///< Unit: the way that it wants the ship's up; zero for any.
  SkuaVec3 heading;  ///< Unit: as far towards `facing` as this tick's turn goes.
  SkuaVec3 angular_velocity;  ///< After this tick: axis times radians a second.
  double throttle;  ///< 0 to 1; down to -1, as a share of reverse thrust.
  SkuaVec3 thrust;  ///< The engines' acceleration: the throttle's and any sideways.
  double time_to_go;  ///< Seconds, as now planned; 0 when there is no end to reach.
  SkuaBurn first_burn;  ///< The next that is planned.
  SkuaBurn second_burn;  ///< The one after, to arrive.
  int32_t index;  ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle;  ///< From keep_clear(): the one being avoided, or -1.
  bool collision_warning;  ///< From keep_clear(): no burn was found that avoids contact.
  uint8_t padding1[79];
} SkuaManoeuvre;
SKUA_API SkuaManoeuvre skua_manoeuvre_defaults(void);

typedef struct SkuaManoeuvre2D {
  SkuaStatus status;  ///< limited while avoiding or held by a limit; unreachable with a best try.
  SkuaPilotPhase phase;  ///< For display.
  bool arrived;  ///< The order's condition holds now.
  uint8_t padding0[7];
  double facing_angle;  ///< The angle at which the pilot wants the engine to push.
  double angle;  ///< As far towards that as this tick's turn goes.
  double angular_velocity;  ///< After this tick, in radians a second.
  double throttle;  ///< 0 to 1; down to -1, as a share of reverse thrust.
  SkuaVec2 thrust;  ///< The engines' acceleration: the throttle's and any sideways.
  double time_to_go;  ///< Seconds, as now planned; 0 when there is no end to reach.
  SkuaBurn first_burn;  ///< The next that is planned.
  SkuaBurn second_burn;  ///< The one after, to arrive.
  int32_t index;  ///< The waypoint, arc or face in use, or -1.
  int32_t obstacle;  ///< From keep_clear(): the one being avoided, or -1.
  bool collision_warning;  ///< From keep_clear(): no burn was found that avoids contact.
  uint8_t padding1[63];
} SkuaManoeuvre2D;
SKUA_API SkuaManoeuvre2D skua_manoeuvre_2d_defaults(void);

/// One for each ship; zero is fresh. Zero it when the ship gets a new order.
typedef struct SkuaPilotMemory {
  uint64_t opaque[80];
} SkuaPilotMemory;

/// How to get there. Distances are from centre to centre.
typedef struct SkuaApproachSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double distance;  ///< Near enough; above 0. Bodies that would touch get a little more.
  double speed;  ///< Slow enough, relative to the goal, for orders that stop; above 0.
  double closing_speed;  ///< The most, relative to the goal, on the way; 0 for no limit.
  double clearance;  ///< The gap to keep from the goal's hull; 0 or more.
  SkuaVec3 heading;  ///< Of the nose on arrival; zero for any. In 2D, x and y.
  SkuaPilotMethod method;  ///< For intercept() and rendezvous().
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
  SkuaApproachSettings approach;  ///< `distance` is how near to pass; `heading` is for the last point.
  bool loop;  ///< Goes round again for ever.
  bool stop;  ///< Stops at the last point, unless it loops.
  uint8_t padding1[6];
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
  double distance;  ///< Far enough: it coasts while this far and drawing away; 0 for no limit.
} SkuaFleeSettings;
SKUA_API void skua_flee_settings_init(SkuaFleeSettings* value, uint32_t size);
static inline SkuaFleeSettings skua_flee_settings_defaults(void) {
  SkuaFleeSettings value;
  skua_flee_settings_init(&value, sizeof value);
  return value;
}

typedef struct SkuaDockSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double corridor;  ///< The length of the straight run in; 0 for what the ship needs.
  double speed;  ///< The most along the corridor; above 0.
  double distance;  ///< From the berth, to count as docked; above 0.
  double angle_tolerance;  ///< Between the nose and the corridor, likewise; above 0.
  double closing_speed;  ///< The most on the way to the corridor; 0 for no limit.
  double clearance;  ///< The gap to keep from the station's hull on that way; 0 or more.
} SkuaDockSettings;
SKUA_API void skua_dock_settings_init(SkuaDockSettings* value, uint32_t size);
static inline SkuaDockSettings skua_dock_settings_defaults(void) {
  SkuaDockSettings value;
  skua_dock_settings_init(&value, sizeof value);
  return value;
}

/// A cone that weapons cover.
typedef struct SkuaWeaponArc {
  SkuaVec3 direction;  ///< As (nose, left, up); any length but 0.
  double cone;  ///< Above 0, up to pi.
} SkuaWeaponArc;
SKUA_API SkuaWeaponArc skua_weapon_arc_defaults(void);

typedef struct SkuaBroadsideSettings {
  uint32_t size;  ///< Of this struct, in bytes; its defaults function sets it.
  uint8_t padding0[4];
  double range;  ///< To hold, from centre to centre; above 0.
  double tolerance;  ///< The share by which the range may stray, above 0 and below 1.
} SkuaBroadsideSettings;
SKUA_API void skua_broadside_settings_init(SkuaBroadsideSettings* value, uint32_t size);
static inline SkuaBroadsideSettings skua_broadside_settings_defaults(void) {
  SkuaBroadsideSettings value;
  skua_broadside_settings_init(&value, sizeof value);
  return value;
}

/// A side of the ship, such as a shield.
typedef struct SkuaFace {
  SkuaVec3 direction;  ///< As (nose, left, up); any length but 0.
  double strength;  ///< 0 or more.
} SkuaFace;
SKUA_API SkuaFace skua_face_defaults(void);

/// Something to turn a face to. In 2D, z is 0.
typedef struct SkuaDanger {
  SkuaVec3 position;  ///< In the world.
  double weight;  ///< How much it matters; 0 or more.
} SkuaDanger;
SKUA_API SkuaDanger skua_danger_defaults(void);

/// A point of a planned path. In 2D, z is 0.
typedef struct SkuaPathPoint {
  double time;  ///< Seconds from now.
  SkuaVec3 position;  ///< Not wrapped, so that the path is one line.
  double throttle;  ///< There.
} SkuaPathPoint;
SKUA_API SkuaPathPoint skua_path_point_defaults(void);

/// Reaches the goal as soon as can be, at any speed: ramming, or a missile with an engine.
SKUA_API SkuaManoeuvre skua_intercept(const SkuaCraft* craft, const SkuaGoal* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// In a flat game. Reaches the goal as soon as can be, at any speed: ramming, or a missile with an engine.
SKUA_API SkuaManoeuvre2D skua_intercept_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// Gets near the goal without touching it, matches its velocity, and stays.
SKUA_API SkuaManoeuvre skua_rendezvous(const SkuaCraft* craft, const SkuaGoal* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// In a flat game. Gets near the goal without touching it, matches its velocity, and stays.
SKUA_API SkuaManoeuvre2D skua_rendezvous_2d(const SkuaCraft2D* craft, const SkuaGoal2D* goal,
    SkuaPilotMemory* memory, double dt, const SkuaApproachSettings* settings);

/// Stops at a point, and stays.
SKUA_API SkuaManoeuvre skua_arrive(const SkuaCraft* craft, SkuaVec3 point, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings);

/// In a flat game. Stops at a point, and stays.
SKUA_API SkuaManoeuvre2D skua_arrive_2d(const SkuaCraft2D* craft, SkuaVec2 point, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings);

/// Keeps a place in a formation. `offset` is in the formation's axes, which `frame` turns into the world's
/// and which themselves turn at `frame_angular_velocity`.
SKUA_API SkuaManoeuvre skua_follow(const SkuaCraft* craft, const SkuaGoal* leader, SkuaVec3 offset,
    SkuaQuat frame, SkuaVec3 frame_angular_velocity, SkuaPilotMemory* memory, double dt,
    const SkuaApproachSettings* settings);

/// In a flat game. Keeps a place in a formation. `offset` is in the formation's axes, which `frame` turns
/// into the world's and which themselves turn at `frame_angular_velocity`.
SKUA_API SkuaManoeuvre2D skua_follow_2d(const SkuaCraft2D* craft, const SkuaGoal2D* leader,
    SkuaVec2 offset, double frame_angle, double frame_angular_velocity, SkuaPilotMemory* memory,
    double dt, const SkuaApproachSettings* settings);

/// Passes through the points in order, slowing only as much as each corner needs.
SKUA_API SkuaManoeuvre skua_fly_route(const SkuaCraft* craft, const SkuaVec3* points, int32_t point_count,
    SkuaPilotMemory* memory, double dt, const SkuaRouteSettings* settings);

/// In a flat game. Passes through the points in order, slowing only as much as each corner needs.
SKUA_API SkuaManoeuvre2D skua_fly_route_2d(const SkuaCraft2D* craft, const SkuaVec2* points,
    int32_t point_count, SkuaPilotMemory* memory, double dt, const SkuaRouteSettings* settings);

/// Gets away from a pursuer. unreachable when that is faster than the ship can ever be, and closing.
SKUA_API SkuaManoeuvre skua_flee(const SkuaCraft* craft, const SkuaGoal* pursuer, SkuaPilotMemory* memory,
    double dt, const SkuaFleeSettings* settings);

/// In a flat game. Gets away from a pursuer. unreachable when that is faster than the ship can ever be, and
/// closing.
SKUA_API SkuaManoeuvre2D skua_flee_2d(const SkuaCraft2D* craft, const SkuaGoal2D* pursuer,
    SkuaPilotMemory* memory, double dt, const SkuaFleeSettings* settings);

/// Flies round the station to the mouth of a corridor, then slowly down it, nose first. `berth` is where the
/// ship's centre ends, counted from the station's; `axis` points out along the corridor. The game latches the
/// ship once it has arrived.
SKUA_API SkuaManoeuvre skua_dock(const SkuaCraft* craft, const SkuaGoal* station, SkuaVec3 berth,
    SkuaVec3 axis, SkuaPilotMemory* memory, double dt, const SkuaDockSettings* settings);

/// In a flat game. Flies round the station to the mouth of a corridor, then slowly down it, nose first.
/// `berth` is where the ship's centre ends, counted from the station's; `axis` points out along the corridor.
/// The game latches the ship once it has arrived.
SKUA_API SkuaManoeuvre2D skua_dock_2d(const SkuaCraft2D* craft, const SkuaGoal2D* station, SkuaVec2 berth,
    SkuaVec2 axis, SkuaPilotMemory* memory, double dt, const SkuaDockSettings* settings);

/// Holds a range with one of the arcs bearing. It has arrived while one bears within the range's tolerance.
SKUA_API SkuaManoeuvre skua_broadside(const SkuaCraft* craft, const SkuaGoal* enemy,
    const SkuaWeaponArc* arcs, int32_t arc_count, SkuaPilotMemory* memory, double dt,
    const SkuaBroadsideSettings* settings);

/// In a flat game. Holds a range with one of the arcs bearing. It has arrived while one bears within the
/// range's tolerance.
SKUA_API SkuaManoeuvre2D skua_broadside_2d(const SkuaCraft2D* craft, const SkuaGoal2D* enemy,
    const SkuaWeaponArc* arcs, int32_t arc_count, SkuaPilotMemory* memory, double dt,
    const SkuaBroadsideSettings* settings);

/// Turns the strongest of the faces to the dangers, and coasts. Pass one face to choose it. Dangers that are
/// not numbers are passed over.
SKUA_API SkuaManoeuvre skua_face_dangers(const SkuaCraft* craft, const SkuaFace* faces,
    int32_t face_count, const SkuaDanger* dangers, int32_t danger_count, SkuaPilotMemory* memory,
    double dt);

/// In a flat game. Turns the strongest of the faces to the dangers, and coasts. Pass one face to choose it.
/// Dangers that are not numbers are passed over.
SKUA_API SkuaManoeuvre2D skua_face_dangers_2d(const SkuaCraft2D* craft, const SkuaFace* faces,
    int32_t face_count, const SkuaDanger* dangers, int32_t danger_count, SkuaPilotMemory* memory,
    double dt);

/// Turns to a change of velocity and, once facing it, burns: the step for orders of the game's own. Gravity
/// and drag are left to act. With no change, it stops turning and coasts.
SKUA_API SkuaManoeuvre skua_make_burn(const SkuaCraft* craft, SkuaVec3 change, double dt);

/// In a flat game. Turns to a change of velocity and, once facing it, burns: the step for orders of the
/// game's own. Gravity and drag are left to act. With no change, it stops turning and coasts.
SKUA_API SkuaManoeuvre2D skua_make_burn_2d(const SkuaCraft2D* craft, SkuaVec2 change, double dt);

/// An order's manoeuvre if that keeps clear of the obstacles, or else a way round. In 2D, obstacles have z =
/// 0.
SKUA_API SkuaManoeuvre skua_keep_clear(const SkuaCraft* craft, const SkuaManoeuvre* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings);

/// In a flat game. An order's manoeuvre if that keeps clear of the obstacles, or else a way round. In 2D,
/// obstacles have z = 0.
SKUA_API SkuaManoeuvre2D skua_keep_clear_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    const SkuaObstacle* obstacles, int32_t obstacle_count, SkuaAvoidMemory* memory, double dt,
    const SkuaAvoidSettings* settings);

/// How far away an obstacle of at most this speed and radius can matter to keep_clear().
SKUA_API double skua_keep_clear_range(const SkuaCraft* craft, const SkuaManoeuvre* order,
    double obstacle_speed, double obstacle_radius, const SkuaAvoidSettings* settings);

/// In a flat game. How far away an obstacle of at most this speed and radius can matter to keep_clear().
SKUA_API double skua_keep_clear_range_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* order,
    double obstacle_speed, double obstacle_radius, const SkuaAvoidSettings* settings);

/// Flies the last order's present leg ahead, as if the goal kept its acceleration and nothing were in the
/// way. It needs two points or more. ok when they end on arrival, and otherwise limited. It costs up to 600
/// ticks: for drawing, not for every ship.
SKUA_API SkuaPreview skua_preview_flight(const SkuaCraft* craft, const SkuaPilotMemory* memory,
    SkuaPathPoint* points, int32_t point_count);

/// In a flat game. Flies the last order's present leg ahead, as if the goal kept its acceleration and nothing
/// were in the way. It needs two points or more. ok when they end on arrival, and otherwise limited. It costs
/// up to 600 ticks: for drawing, not for every ship.
SKUA_API SkuaPreview skua_preview_flight_2d(const SkuaCraft2D* craft, const SkuaPilotMemory* memory,
    SkuaPathPoint* points, int32_t point_count);

/// The ship one tick later, for a game with no physics of its own. With an invalid argument it stays as it
/// was, but for 0 in the place of any number that is not finite.
SKUA_API SkuaCraft skua_move_craft(const SkuaCraft* craft, const SkuaManoeuvre* manoeuvre, double dt);

/// In a flat game. The ship one tick later, for a game with no physics of its own. With an invalid argument
/// it stays as it was, but for 0 in the place of any number that is not finite.
SKUA_API SkuaCraft2D skua_move_craft_2d(const SkuaCraft2D* craft, const SkuaManoeuvre2D* manoeuvre,
    double dt);

/// A player-built ship as a Craft, with its heading along its strongest burn. `nose` is in the body's axes.
/// Set its radius, gravity and any limits of the game's own afterwards.
SKUA_API SkuaCraft skua_craft_of(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    SkuaVec3 position, SkuaVec3 nose);

/// In a flat game. A player-built ship as a Craft, with its heading along its strongest burn. `nose` is in
/// the body's axes. Set its radius, gravity and any limits of the game's own afterwards.
SKUA_API SkuaCraft2D skua_craft_of_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    SkuaVec2 position, SkuaVec2 nose);

/// The force and torque to ask of allocate() for a manoeuvre of that Craft.
SKUA_API SkuaEffort skua_effort_for(const SkuaRigidBody* body, const SkuaShipLimits* limits,
    const SkuaCraft* craft, const SkuaManoeuvre* manoeuvre, double dt);

/// In a flat game. The force and torque to ask of allocate() for a manoeuvre of that Craft.
SKUA_API SkuaEffort2D skua_effort_for_2d(const SkuaRigidBody2D* body, const SkuaShipLimits* limits,
    const SkuaCraft2D* craft, const SkuaManoeuvre2D* manoeuvre, double dt);

#ifdef __cplusplus
}
#endif
#endif
// NOLINTEND
